"""Django's settings."""

DEBUG = False
ALLOWED_HOSTS = ["*"]  # A home network may know this machine by any name.
ROOT_URLCONF = "nonogram.server.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "nonogram.server.headers.content_security_policy",
]
SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers log an error for it over plain HTTP.
USE_I18N = False
TIME_ZONE = "UTC"
