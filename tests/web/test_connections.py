"""Connections that say nothing, or too little, and proxies that say the wrong thing."""

import socket
import sys
from contextlib import ExitStack

import pytest

from harness.server import Server
from tests.clients import Player

pytestmark = pytest.mark.slow

IMPATIENT = "from ginrummy import cli; from ginrummy.web import protocol; protocol.ARRIVAL_SECONDS = 1; cli.main()"
WHOLE = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
POST = b"POST /api/daily HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n"


def test_a_request_that_never_arrives_loses_its_connection_and_an_idle_one_is_kept(sqlite_url):
    with Server(sqlite_url, command=[sys.executable, "-c", IMPATIENT, "serve"]) as server, ExitStack() as held:

        def after(*pieces):
            connection = held.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=10))
            for piece in pieces:
                connection.sendall(piece)
                if piece == WHOLE:
                    while b'"ok"' not in connection.recv(4096):
                        pass
            return connection

        idle = after(WHOLE)
        for unfinished in (after(), after(WHOLE[:20]), after(POST + b"{"), after(WHOLE, b"\r\n"), after(WHOLE, b"G")):
            assert unfinished.recv(100) == b""
        idle.sendall(WHOLE)
        assert idle.recv(100).startswith(b"HTTP/1.1 200")


def test_a_proxy_that_hides_the_host_is_logged_once(sqlite_url):
    with Server(sqlite_url) as server:
        for _ in range(2):
            assert Player.of(server).http.post("/api/daily", headers={"origin": "https://gin.example"}).is_client_error
        (warning,) = server.logged("refused a request whose Origin or Referer is not its Host")
        assert warning["host"] == f"127.0.0.1:{server.port}"
