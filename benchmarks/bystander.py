"""A bystander's moves while one client does its worst, on a server with its limits on.

Usage: python -m benchmarks.bystander [sqlite|postgresql] [WORD]    (WORD picks the floods that have it in their name)
"""

import sys
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import count
from multiprocessing import get_context

import httpx2

from benchmarks import floods
from benchmarks.crowd import Connection, Crowd, Tally, Turn, match_player, new_database
from benchmarks.floods import Flood
from benchmarks.parts import report
from ginrummy.web.visitors import COOKIE
from harness.server import Server

MOVES_A_SECOND = 60
FLOOD_SECONDS, IDLE_SECONDS = 8, 1.5


def bystanders(server: Server) -> Crowd:
    """Each at an address of their own, and already in a match."""
    numbers = count(1)

    def join(connection: Connection) -> Turn:
        connection.more_headers = b"\r\nX-Forwarded-For: 198.51.100.%d" % next(numbers)
        return match_player("medium")(connection)

    crowd = Crowd(server, join)
    crowd.run(0.5)
    return crowd


def warm_up(server: Server, every: list[Flood]) -> None:
    """Wait for Master's kernels and the stored review. What a first start costs is in `responsiveness`."""
    with httpx2.Client(base_url=server.address, timeout=120, trust_env=False) as http:
        for ask in (ask for flood in every for ask in flood.asks if "/hint" in ask.path or "/review" in ask.path):
            while http.get(ask.path, headers={"cookie": f"{COOKIE}={ask.token}"}).status_code == 202:
                time.sleep(0.2)


def moves_during(flood: Flood, server: Server, crowd: Crowd, client: Executor) -> tuple[Tally, int]:
    """Also counts the flood's requests that were answered."""
    sending = client.submit(floods.send, server.port, flood, FLOOD_SECONDS)
    moves, statuses = crowd.run(FLOOD_SECONDS, rate=MOVES_A_SECOND), sending.result()
    for ask in flood.asks:
        if not statuses[ask._replace(body=None), ask.status]:
            raise RuntimeError(f"In {flood.name!r}, {ask.path[:40]} never gave {ask.status}.")
    return moves, statuses.total()


def main(kind: str = "sqlite", word: str = "") -> int:
    idle, results = Tally(), {}
    with new_database(kind) as url, ProcessPoolExecutor(1, get_context("spawn")) as client:
        chosen = [flood for flood in client.submit(floods.prepare, url).result() if word in flood.name]
        with Server(url, rate_limits="on", trusted_proxies="127.0.0.1") as server:
            warm_up(server, chosen)
            crowd = bystanders(server)
            for flood in chosen:
                crowd.run(IDLE_SECONDS, idle, MOVES_A_SECOND)
                results[flood.name] = moves_during(flood, server, crowd, client)
    idle_p99, verdicts = idle.percentile_ms(0.99), []
    print(f"idle: median {idle.percentile_ms(0.5):.1f} ms, p99 {idle_p99:.1f} ms, over {len(idle.latencies)} moves")
    for name, (moves, answered) in results.items():
        median, p99, worst = map(moves.percentile_ms, (0.5, 0.99, 1))
        figures = (
            f"{name}, asked {answered} times: median {median:.1f} ms, worst {worst:.0f} ms, {moves.errors} refused, "
            f"p99 {p99:.1f} ms, {p99 / idle_p99:.1f} times idle"
        )
        verdicts.append(report(figures, not moves.errors))
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
