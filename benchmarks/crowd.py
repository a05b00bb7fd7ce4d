"""Simulated players for the server benchmarks. The client is a few lines over a socket, to leave the cores free."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory
from typing import Any

import orjson
import psutil
import uvloop

from harness.postgres import Cluster
from harness.server import Server
from harness.strategy import simple_move

Json = dict[str, Any]


class Connection:
    """One kept-alive connection on loopback, with its cookie."""

    def __init__(self, port: int) -> None:
        self.port, self.cookie = port, b""
        self.more_headers = b""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, method: str, path: str, content: Json | None = None) -> tuple[int, Json]:
        reader, writer = self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        body = orjson.dumps(content) if content else b""
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: site\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        )
        writer.write(head.encode() + self.more_headers + b"\r\nCookie: " + self.cookie + b"\r\n\r\n" + body)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).strip().split(b"\r\n")
        headers = dict(line.split(b": ", 1) for line in lines)
        self.cookie = headers.get(b"set-cookie", self.cookie).partition(b";")[0]
        return int(status.split()[1]), orjson.loads(await reader.readexactly(int(headers[b"content-length"])))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


Turn = Callable[[], Awaitable[int]]  # makes one request, and gives its status


def match_player(
    level: str, game: str = "gin", rules: Mapping[str, int] | None = None, ended: list[Json] | None = None
) -> Callable[[Connection], Turn]:
    """Plays whole matches one after another, starting each with a request like any other. They end in `ended`."""
    start = {"level": level, "game": game, "rules": rules or {}}

    def join(connection: Connection) -> Turn:
        match: Json = {}

        async def turn() -> int:
            nonlocal match
            if match.get("result", True):
                status, match = await connection.ask("POST", "/api/matches", start)
            else:
                move = {"move": simple_move(match["view"]), "seq": match["seq"], "cut": "abc123"}
                status, match = await connection.ask("POST", f"/api/matches/{match['id']}/moves", move)
                if ended is not None and match.get("result"):
                    ended.append(match)
            return status

        return turn

    return join


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    seconds: float = 0
    cpu_seconds: float = 0

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def cpu_each(self) -> float:
        return self.cpu_seconds / len(self.latencies)

    def percentile_ms(self, share: float) -> float:
        return sorted(self.latencies)[int(share * (len(self.latencies) - 1))] * 1000


class Crowd:
    """Players who keep their matches from one run to the next, so that short runs can be interleaved."""

    def __init__(self, server: Server, join: Callable[[Connection], Turn], size: int = 16) -> None:
        self._process = psutil.Process(server.process.pid)
        self._connections = [Connection(server.port) for _ in range(size)]
        self._turns = [join(connection) for connection in self._connections]
        self._rng = random.Random(1)

    async def _play(self, turn: Turn, until: float, rate: float | None, tally: Tally) -> None:
        due = time.perf_counter()
        while True:
            # At a set rate the clock runs from when a request was due, so that a stall cannot hide the wait it causes.
            due = due + self._rng.expovariate(rate / len(self._turns)) if rate else time.perf_counter()
            if due > until:
                return
            if rate:
                await asyncio.sleep(due - time.perf_counter())
            status = await turn()
            tally.errors += status >= 300
            tally.latencies.append(time.perf_counter() - due)

    def run(self, seconds: float, tally: Tally | None = None, rate: float | None = None) -> Tally:
        """As fast as the server answers, or at `rate` requests a second in all."""
        tally = tally or Tally()

        async def together() -> None:
            await asyncio.gather(*(self._play(turn, began + seconds, rate, tally) for turn in self._turns))
            for connection in self._connections:
                connection.close()

        began, cpu_before = time.perf_counter(), self._cpu_seconds()
        uvloop.run(together())
        tally.seconds += time.perf_counter() - began
        tally.cpu_seconds += self._cpu_seconds() - cpu_before
        return tally

    def _cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system


@contextmanager
def new_database(kind: str) -> Iterator[str]:
    """An empty database that flushes every commit to disk."""
    if kind == "postgresql":
        with Cluster(durable=True) as cluster:
            yield cluster.new_database()
    else:
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/site.db"
