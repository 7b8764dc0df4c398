import re
import subprocess

import httpx
import pytest

from nonogram.server import network
from tests.support.server import COMMAND, environment, running_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("data")) as server:
        yield server


def test_it_answers_under_any_host_name(server):
    response = httpx.get(f"{server.url}/healthz", headers={"Host": "attic.home.test:8000"})
    assert response.json() == {"status": "ok"}
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert httpx.get(f"{server.url}/favicon.ico").is_success


def test_an_unknown_address_leads_people_to_the_game(server):
    response = httpx.get(f"{server.url}/no/such page", headers={"Accept": "text/html"})
    assert response.headers["Location"] == "/#/no/such%20page"
    assert httpx.get(f"{server.url}/static/0/main.js").status_code == 404


def test_a_taken_port_gets_a_plain_message(server, tmp_path):
    command = [*COMMAND, "serve", "--port", str(server.port), "--data-dir", str(tmp_path)]
    result = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert re.fullmatch(f"nonogram: port {server.port} is already in use.*\n", result.stderr)


def test_it_stops_cleanly(tmp_path):
    with running_server(tmp_path) as server, httpx.Client() as client:
        client.get(f"{server.url}/healthz")
        server.stop()
        assert server.process.returncode == 0
        assert "Traceback" not in server.log()
        assert network.claim("127.0.0.1", server.port) == ("127.0.0.1", server.port)


def test_listening_everywhere_names_the_address_for_a_phone(monkeypatch):
    monkeypatch.setattr(network, "_home_address", lambda: "192.168.1.20")
    here, phone = network.greeting("0.0.0.0", 8000).splitlines()
    assert here.endswith("http://127.0.0.1:8000/")
    assert phone.endswith("http://192.168.1.20:8000/")
