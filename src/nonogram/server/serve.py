"""Prepare the data folder, then run Django under Granian until told to stop."""

import http.client
import multiprocessing
import os
import threading
import time
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from django.core.wsgi import get_wsgi_application
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server
from platformdirs import user_data_path

from nonogram.errors import NonogramError
from nonogram.server import assets, network
from nonogram.server.files import with_files

THREADS = 4  # Each holds a database connection, and Granian's default is hundreds.
SHUTDOWN_SECONDS = 5


def serve(host: str, port: int, data_dir: Path | None) -> None:
    address, port = network.claim(host, port)
    data_dir = (data_dir or user_data_path("nonogram", appauthor=False)).resolve()
    os.environ["DJANGO_SETTINGS_MODULE"] = "nonogram.server.settings"
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        build = assets.build(data_dir / "assets")
    except OSError as error:
        raise NonogramError(f"cannot use the data folder {data_dir}: {error.strerror}") from None
    server = _AnnouncingServer(
        "nonogram",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        blocking_threads=THREADS,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_level=LogLevels.error,
    )
    server.serve(target_loader=partial(_start_worker, build), wrap_loader=False)


def _start_worker(build: Path) -> WSGIApplication:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    return with_files(get_wsgi_application(), build)


def _end_with(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed server would hold its port."""
    parent.join()
    os._exit(1)


class _AnnouncingServer(Server):  # type: ignore[misc,valid-type]
    """Says where to play, but not before a worker answers."""

    def startup(self, *args: Any) -> None:
        super().startup(*args)
        threading.Thread(target=self._announce, daemon=True).start()

    def _announce(self) -> None:
        while not self._answers():
            time.sleep(0.02)
        print(
            network.greeting(self.bind_addr, self.bind_port),
            "Ctrl+C stops the server.",
            sep="\n",
            flush=True,
        )

    def _answers(self) -> bool:
        connection = http.client.HTTPConnection(
            network.local_address(self.bind_addr), self.bind_port, timeout=5
        )
        try:
            connection.request("HEAD", "/favicon.ico")
            connection.getresponse()
        except (OSError, http.client.HTTPException):
            return False
        finally:
            connection.close()
        return True
