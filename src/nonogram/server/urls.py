from django.urls import path

from nonogram.server import views

urlpatterns = [
    path("healthz", views.health),
    path("favicon.ico", views.no_icon),
]
handler404 = views.not_found
