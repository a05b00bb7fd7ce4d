"""The site behind a real nginx, with the configuration in the docs."""

import socket
import ssl
from contextlib import ExitStack

import httpx2
import pytest

from harness.nginx import Nginx
from harness.server import Server
from tests.clients import Player
from tests.waiting import eventually

pytestmark = pytest.mark.slow


def test_the_example_plays_and_logs_no_link_even_when_the_site_is_down(sqlite_url):
    with Server(sqlite_url) as server, Nginx(server.port, server.port) as nginx:
        trust = ssl.create_default_context(cafile=nginx.certificate)
        player = Player(httpx2.Client(base_url=nginx.address, verify=trust, timeout=60, trust_env=False))
        match = player.finish(player.start(target=1))
        assert "; Secure" in player.http.get("/").headers["set-cookie"]
        assert "untrusted" not in server.log

        link = f"/play/{match['id']}"
        assert player.http.post(link, content=b" " * 20_000).status_code == 413
        server.stop()
        assert player.http.get(link, headers={"referer": nginx.address + link}).status_code == 502
        eventually(lambda: "GET 502" in nginx.logs)
        assert match["id"] not in nginx.logs


def test_the_example_redirects_to_https_speaks_tls_1_3_and_limits_an_addresss_connections(sqlite_url):
    with Server(sqlite_url) as server, Nginx(server.port, server.port) as nginx, ExitStack() as held:
        moved = httpx2.get(f"http://127.0.0.1:{nginx.plain_port}/daily?a=1", trust_env=False)
        assert (moved.status_code, moved.headers["location"]) == (308, "https://gin.example/daily?a=1")

        trust = ssl.create_default_context(cafile=nginx.certificate)
        for _ in range(400):
            connection = socket.create_connection(("127.0.0.1", nginx.port), timeout=60)
            connection = held.enter_context(trust.wrap_socket(connection, server_hostname="127.0.0.1"))
            connection.sendall(b"POST /api/daily HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n")
        assert connection.version() == "TLSv1.3"
        eventually(lambda: httpx2.get(nginx.address, verify=trust, trust_env=False).status_code == 429, seconds=20)
