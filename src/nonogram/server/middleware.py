"""What every request that reaches Django goes through."""

import ipaddress
import threading
import time
from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, HttpResponseBase

from nonogram.server import config
from nonogram.server.views import refusal

View = Callable[[HttpRequest], HttpResponseBase]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# The most bytes that a request may carry. The first prefix that fits its path applies.
BODY_LIMITS = {
    "/api/v1/games": 3_000_000,  # The longest log allowed takes 2.3 MB.
    "/api/v1/studio/": 2_000_000,  # The browser shrinks an image to half of this.
    "": 64_000,
}


def forwarded(get_response: View) -> View:
    """Take the player's address and scheme from a trusted proxy, and from nobody else."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta, proxies = request.META, config.current().trusted_proxies
        if proxies and _is_among(meta["REMOTE_ADDR"], proxies):
            if meta.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip() == "https":
                meta["wsgi.url_scheme"] = "https"
            # Each proxy adds its caller on the right. Further left is what the caller made up.
            for hop in reversed(meta.get("HTTP_X_FORWARDED_FOR", "").split(",")):
                try:
                    meta["REMOTE_ADDR"] = str(ipaddress.ip_address(hop.strip()))
                except ValueError:
                    break
                if not _is_among(meta["REMOTE_ADDR"], proxies):
                    break
        return get_response(request)

    return middleware


def _is_among(text: str, networks: tuple[config.Network, ...]) -> bool:
    address = ipaddress.ip_address(text)
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in networks)


def safe_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        response.setdefault("Cache-Control", "no-store")
        # Not always: over plain HTTP on a home network, a browser would drop such a cookie.
        if request.is_secure() or config.current().url.startswith("https:"):
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def body_limit_for(path: str) -> int:
    return next(most for start, most in BODY_LIMITS.items() if path.startswith(start))


def body_limit(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        limit = body_limit_for(request.path)
        if int(request.META.get("CONTENT_LENGTH") or 0) > limit:
            return refusal(request, 413, f"A request here can hold at most {limit:,} bytes.")
        return get_response(request)

    return middleware


def reconnect(get_response: View) -> View:
    """Replace a connection that broke while idle. Django's own check would cost every request."""
    thread = threading.local()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        last, thread.used = getattr(thread, "used", 0), time.monotonic()
        if thread.used - last > 1 and connection.connection and not connection.is_usable():
            connection.close()
        return get_response(request)

    return middleware
