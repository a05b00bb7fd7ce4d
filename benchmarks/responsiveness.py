"""Whether the site stays quick while it does slow things: its first start, hints, and a queue of reviews.

Usage: python -m benchmarks.responsiveness
"""

import sys
import time
from tempfile import TemporaryDirectory

import httpx2

from benchmarks.crowd import Crowd, Json, Tally, match_player, new_database
from benchmarks.parts import report
from harness.server import Server
from harness.strategy import simple_move

MOVES_A_SECOND = 50
QUEUED_REVIEWS = 60
MOST_P99_MS = 100


def figures(tally: Tally) -> str:
    return f"median {tally.percentile_ms(0.5):.1f} ms, p99 {tally.percentile_ms(0.99):.1f} ms"


def moves_for(seconds: float, server: Server) -> Tally:
    return Crowd(server, match_player("hard")).run(seconds, rate=MOVES_A_SECOND)


def play(http: httpx2.Client, level: str, hints: Tally | None = None) -> Json:
    match: Json = http.post("/api/matches", json={"level": level}).json()
    while not match["result"]:
        path, began = f"/api/matches/{match['id']}", time.perf_counter()
        if hints is not None and "deal" not in match["view"]["legal"]:
            http.get(f"{path}/hint").raise_for_status()
            hints.latencies.append(time.perf_counter() - began)
        match = http.post(f"{path}/moves", json={"move": simple_move(match["view"]), "seq": match["seq"]}).json()
    return match


def main() -> int:
    began = time.perf_counter()
    with (
        TemporaryDirectory() as empty_cache,
        new_database("sqlite") as url,
        Server(url, preload_master="on", cache_dir=empty_cache) as server,
        httpx2.Client(base_url=server.address, timeout=120, trust_env=False) as http,
    ):
        http.get("/").raise_for_status()
        first_page, compiling, hints = time.perf_counter() - began, moves_for(4, server), Tally()
        play(http, "master")
        print(f"Master had played its first match {time.perf_counter() - began:.0f} s after the start")
        play(http, "medium", hints)
        reviews = [f"/api/matches/{play(http, 'easy')['id']}/review" for _ in range(QUEUED_REVIEWS)]
        idle = moves_for(5, server)
        for review in reviews:
            http.get(review)
        queued, was_still_queued = moves_for(5, server), http.get(reviews[-1]).status_code == 202
    print(f"The home page came {first_page:.1f} s after a first start")
    verdicts = [
        report(f"Moves while the kernels compile: {figures(compiling)}", compiling.percentile_ms(0.99) < MOST_P99_MS),
        report(f"A hint, over HTTP: {figures(hints)}", hints.percentile_ms(0.99) < MOST_P99_MS),
        report(
            f"Moves behind a queue of reviews: {figures(queued)}; with none: {figures(idle)}",
            was_still_queued and queued.percentile_ms(0.5) < 1.5 * idle.percentile_ms(0.5),
        ),
    ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
