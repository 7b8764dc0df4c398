"""Start the real `nonogram serve`, on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager

COMMAND = [sys.executable, "-m", "nonogram"]
START_SECONDS = 90
SECRET = "a secret for tests, and for nothing else"
# Set by `make test-postgres`: a cluster in which the server tests may make databases.
TEST_DATABASE = os.environ.get("NONOGRAM_TEST_DATABASE_URL", "")


def environment(env=None):
    """This process's environment, without any settings meant for a real server."""
    ours = ("NONOGRAM_", "DATABASE_URL", "DJANGO_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**kept, **(env or {})}


class Server:
    """A running server. `url` has no final slash."""

    def __init__(self, data_dir, env=None, port=None, killable=False):
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--port", str(port or 0), "--data-dir", str(data_dir)],
            env=environment(env),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            start_new_session=killable,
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

    def kill(self):
        """End a killable server and its workers at once, with no chance to tidy up."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def close(self):
        self.stop()
        self.process.stdout.close()
        self._log.close()


@contextmanager
def running_server(data_dir, env=None, port=None, killable=False):
    server = Server(data_dir, env, port, killable)
    try:
        yield server
    finally:
        server.close()


def run(*arguments, env=None, typed=""):
    """Run a `nonogram` command to its end."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(env), input=typed, capture_output=True, text=True, timeout=120
    )


PASSWORD = "a quiet grid of squares"


def submit(client, path, **fields):
    """Post a form as a browser would, with an httpx client whose base_url is the server."""
    token = client.get("/api/v1/me").json()["csrf_token"]
    return client.post(path, data={"csrfmiddlewaretoken": token, **fields})


def sign_up(client, name, **fields):
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    return submit(client, "/accounts/signup/", username=name, **passwords, **fields)


def sign_in(client, name, password=PASSWORD):
    return submit(client, "/accounts/login/", login=name, password=password)


def upload(client, *games):
    """The server's result for each game."""
    headers = {"X-CSRFToken": client.get("/api/v1/me").json()["csrf_token"]}
    response = client.post("/api/v1/games", json={"games": games}, headers=headers)
    return response.raise_for_status().json()["results"]


def board(client, size=5, **query):
    return client.get(f"/api/v1/leaderboards/{size}", params=query).raise_for_status().json()


def account(client):
    return client.get("/api/v1/me").json()["account"]
