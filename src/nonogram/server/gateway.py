"""Receive each request whole, and only then give it one of Django's few threads.

Under plain WSGI a thread waits for the body, so a few phones that lose their signal in the
middle of an upload stop the server for everyone. Django's own ASGI handler avoids that, but
starts a thread and a database connection for each request.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from nonogram.server.middleware import body_limit_for

BODY_SECONDS = 120
_IN_MEMORY = 64_000  # Larger bodies wait on disk.

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Response = tuple[int, list[tuple[str, str]], bytes]

_TOO_SLOW: Response = (
    408,
    [("Content-Type", "application/json"), ("Connection", "close")],
    b'{"detail": "The request took too long to arrive."}',
)


class Gateway:
    """An ASGI application that runs a WSGI one."""

    def __init__(self, application: WSGIApplication, threads: int) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(threads)
        # Leaderboard reads are short. Side by side they mostly fight for the interpreter lock,
        # and on a thread of their own they neither wait for uploads nor hold them up.
        self._reader = ThreadPoolExecutor(1)

    async def __call__(
        self, scope: Message, receive: Receive, send: Callable[[Message], Awaitable[None]]
    ) -> None:
        environ = _environ(scope)
        with SpooledTemporaryFile(_IN_MEMORY) as body:
            try:
                size = await _read(environ, receive, body, body_limit_for(scope["path"]))
            except ConnectionError:
                return
            except TimeoutError:
                status, headers, content = _TOO_SLOW
            else:
                environ.update({"wsgi.input": body, "CONTENT_LENGTH": str(size)})
                is_read = scope["path"].startswith("/api/v1/leaderboards/")
                status, headers, content = await asyncio.get_running_loop().run_in_executor(
                    self._reader if is_read else self._threads, self._run, environ
                )
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": content})

    def _run(self, environ: WSGIEnvironment) -> Response:
        started: list[Any] = []

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            started[:] = int(status[:3]), headers

        parts = self._application(environ, start_response)
        try:
            content = b"".join(parts)
        finally:
            if hasattr(parts, "close"):
                parts.close()
        return started[0], started[1], content


async def _read(environ: WSGIEnvironment, receive: Receive, body: IO[bytes], limit: int) -> int:
    """The body's size. Reading stops past the limit, and Django then refuses the request."""
    declared = int(environ.pop("HTTP_CONTENT_LENGTH", 0))
    if "HTTP_TRANSFER_ENCODING" not in environ and not 0 < declared <= limit:
        return declared
    size, more = 0, True
    async with asyncio.timeout(BODY_SECONDS):
        while more and size <= limit:
            message = await receive()
            if message["type"] != "http.request":
                raise ConnectionError
            size += body.write(message.get("body", b""))
            more = message.get("more_body", False)
    body.seek(0)
    return size


def _environ(scope: Message) -> WSGIEnvironment:
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
    }
    for name, raw in scope["headers"]:
        if b"_" in name:  # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
            continue
        key, value = f"HTTP_{name.decode().upper().replace('-', '_')}", raw.decode("latin-1")
        if key in environ and key != "HTTP_CONTENT_LENGTH":
            value = f"{environ[key]}{'; ' if key == 'HTTP_COOKIE' else ','}{value}"
        environ[key] = value
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    return environ
