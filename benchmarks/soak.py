"""A worker's memory through ten minutes of Master and Medium matches. Usage: python -m benchmarks.soak"""

import sys

import psutil

from benchmarks.crowd import Crowd, Tally, match_player, new_database
from benchmarks.parts import report
from harness.server import Server

MINUTES = 10
MOVES_A_SECOND = 200
MOST_MEGABYTES = 300


def main() -> int:
    tally, sizes = Tally(), []
    with new_database("sqlite") as url, Server(url, preload_master="on") as server:
        # Wait for Master to load. Until it has, all but the first few of its players are told to try again.
        Crowd(server, match_player("master"), 1).run(1)
        crowds = [Crowd(server, match_player(level), 100) for level in ("master", "medium")]
        for minute in range(1, MINUTES + 1):
            for crowd in crowds:
                crowd.run(30, tally, MOVES_A_SECOND)
            sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
            print(f"minute {minute:>2}: {sizes[-1]:.0f} MB after {len(tally.latencies):,} requests", flush=True)
    verdicts = [
        report(f"the worker peaked at {max(sizes):.0f} MB", max(sizes) < MOST_MEGABYTES),
        report(f"it grew by {sizes[-1] - sizes[1]:.1f} MB after minute 2", sizes[-1] < 1.03 * sizes[1]),
        report(f"{tally.errors} errors", tally.errors == 0),
    ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
