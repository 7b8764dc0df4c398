"""Start the real `nonogram serve`, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "nonogram"]
START_SECONDS = 90


def environment(env=None):
    """This process's environment, without any settings meant for a real server."""
    ours = ("NONOGRAM_", "DATABASE_URL", "DJANGO_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**kept, **(env or {})}


class Server:
    """A running server. `url` has no final slash."""

    def __init__(self, data_dir, env=None, port=None):
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--port", str(port or 0), "--data-dir", str(data_dir)],
            env=environment(env),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        watchdog = threading.Timer(START_SECONDS, self.process.kill)
        watchdog.start()
        greeting = self.process.stdout.readline()
        watchdog.cancel()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
        if not address:
            self.stop()
            raise RuntimeError(f"the server did not start:\n{greeting}{self.log()}")
        self.url, self.port = address[0], int(address[1])

    def log(self):
        """All that it has written to standard error."""
        self._log.seek(0)
        return self._log.read()

    def stop(self):
        """Ask it to stop, and wait until it has."""
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()

    def close(self):
        self.stop()
        self.process.stdout.close()
        self._log.close()


@contextmanager
def running_server(data_dir, env=None, port=None):
    server = Server(data_dir, env, port)
    try:
        yield server
    finally:
        server.close()
