"""The health check, and what unknown addresses get."""

from urllib.parse import quote

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.views.decorators.cache import cache_control, never_cache


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


@cache_control(max_age=86_400)
def no_icon(request: HttpRequest) -> HttpResponse:
    """Browsers ask for /favicon.ico unprompted. The page names its own icon."""
    return HttpResponse(status=204)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Send a person to the game, which says that it has no such page. Programs get a 404."""
    is_page = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    if is_page and request.path != "/" and not request.path.startswith(("/api/", "/static/")):
        return HttpResponseRedirect(f"/#{quote(request.path[:200])}")
    return JsonResponse({"detail": "There is nothing at this address."}, status=404)
