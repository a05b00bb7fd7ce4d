"""Two simulated people at one table, who learn of each other's moves as the page does: an event, and then a read."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from benchmarks.crowd import Connection, Json

Ask = Callable[[Connection, str, str, Json | None], Awaitable[tuple[int, Json]]]
_SEQ = re.compile(rb'data: \{"seq": (\d+)\}')
_RECONNECT_SECONDS = 1


async def ask_once(connection: Connection, method: str, path: str, body: Json | None) -> tuple[int, Json]:
    return await connection.ask(method, path, body)


async def events(connection: Connection, path: str) -> AsyncIterator[int]:
    """Each `seq` on one stream, until it ends."""
    reader, writer = await asyncio.open_connection("127.0.0.1", connection.port)
    try:
        writer.write(
            f"GET {path}/events?all=true HTTP/1.1\r\nHost: site\r\nCookie: ".encode() + connection.cookie + b"\r\n\r\n"
        )
        if b" 200 " not in await reader.readline():
            return
        while (line := await reader.readline()) not in (b"", b"0\r\n"):
            if found := _SEQ.match(line):
                yield int(found[1])
    finally:
        writer.close()


class Heard(NamedTuple):
    event_at: float
    read_at: float
    match: Json


class Person:
    def __init__(self, connection: Connection, ask: Ask, match: Json) -> None:
        self.connection, self.match = connection, match
        self.path = f"/api/matches/{match['id']}"
        self._ask = ask
        self._seq = -1
        self._news = asyncio.Event()

    async def listen(self, next_port: Callable[[], int]) -> None:
        """Until it is cancelled."""
        stream = Connection(self.connection.port)
        stream.cookie = self.connection.cookie
        while True:
            with suppress(OSError):
                async for seq in events(stream, self.path):
                    self._seq = seq
                    self._news.set()
            await asyncio.sleep(_RECONNECT_SECONDS)
            stream.port = next_port()

    async def hear_of(self, seq: int) -> Heard:
        while self._seq < seq:
            self._news.clear()
            await self._news.wait()
        event_at = time.perf_counter()
        _, self.match = await self._ask(self.connection, "GET", self.path, None)
        return Heard(event_at, time.perf_counter(), self.match)


async def sit_down(host: Connection, guest: Connection, ask: Ask = ask_once) -> tuple[Person, Person]:
    for connection in (host, guest):  # so that a start which is sent again is from the same player
        await ask(connection, "GET", "/api/me", None)
    _, invited = await ask(host, "POST", "/api/invitations", {"move_seconds": 30})
    _, match = await ask(guest, "POST", f"/api/invitations/{invited['id']}/accept", None)
    _, hosts = await ask(host, "GET", f"/api/matches/{match['id']}", None)
    return Person(host, ask, hosts), Person(guest, ask, match)


def mover_first(people: tuple[Person, Person]) -> tuple[Person, Person]:
    return people if people[0].match["view"]["legal"] else people[::-1]
