"""The order in which requests are served when one client sends many, and the limit on a request's head."""

import asyncio
import socket
from http.client import HTTPResponse

import pytest

from ginrummy.web import turns
from ginrummy.web.protocol import MOST_HEAD_BYTES
from harness.server import Server
from tests.clients import Player


class Door:
    """Requests are named by their address, device and number, like "ax1". Each lasts until it is let go."""

    def __init__(self):
        self.served, self.refused, self.let_go = [], [], asyncio.Event()
        self.turns = turns.Turns(self._serve, lambda scope: scope["name"][1], self._refuse)

    async def _serve(self, scope, _receive, _send):
        self.served.append(scope["name"])
        await self.let_go.wait()

    async def _refuse(self, scope, _receive, _send):
        self.refused.append(scope["name"])

    async def arrive(self, names):
        scopes = [{"type": "http", "client": (name[0], 1), "name": name} for name in names.split()]
        requests = [asyncio.create_task(self.turns(scope, None, None)) for scope in scopes]
        await asyncio.sleep(0)
        return requests

    async def finish(self, requests):
        self.let_go.set()
        await asyncio.gather(*requests)
        return " ".join(self.served)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def door(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN_SECONDS", 1000)
    return Door()


@pytest.mark.anyio
async def test_an_address_is_served_one_request_at_a_time_and_its_devices_take_turns(door):
    requests = await door.arrive("ax1 ax2 ax3 ay1 bz1")
    assert door.served == ["ax1", "bz1"]
    assert await door.finish(requests) == "ax1 bz1 ay1 ax2 ax3"


@pytest.mark.anyio
async def test_a_request_that_hangs_loses_its_turn(door, monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN_SECONDS", 0.001)
    requests = await door.arrive("ax1 ax2")
    async with asyncio.timeout(60):
        while door.served != ["ax1", "ax2"]:
            await asyncio.sleep(0.001)
    assert not any(request.done() for request in requests)
    await door.finish(requests)


@pytest.mark.anyio
async def test_a_full_line_refuses_only_its_own_address_and_a_cancelled_request_leaves_it(door, monkeypatch):
    monkeypatch.setattr(turns, "MOST_IN_LINE", 3)
    first, cancelled, *rest = await door.arrive("ax1 ay1 ay2 ax2 bz1")
    cancelled.cancel()
    await asyncio.wait([cancelled])
    later = await door.arrive("ax3")
    assert (await door.finish([first, *rest, *later]), door.refused) == ("ax1 bz1 ay2 ax3", ["ax2"])


@pytest.mark.slow
def test_a_real_server_takes_turns_and_refuses_a_head_past_its_limit(sqlite_url):
    start, end = b"GET /healthz HTTP/1.1\r\nHost: site\r\nCookie: ", b"\r\n\r\n"
    room = MOST_HEAD_BYTES - len(start + end)
    with Server(sqlite_url, rate_limits="on") as server:
        player = Player.of(server)
        match = player.finish(player.start(target=50))
        assert len(player.get(f"/api/matches/{match['id']}/replay")["hands"]) == len(match["hands"])
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            for size, status in [(room, 200), (room, 200), (room + 1, 431)]:
                connection.sendall(start + b"x" * size + end)
                answer = HTTPResponse(connection)
                answer.begin()
                body = answer.read()
                assert answer.status == status
    assert b"address and headers can be 16 KB at most" in body
