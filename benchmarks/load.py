"""Real matches under load, beside a bare FastAPI route. Usage: python -m benchmarks.load [sqlite|postgresql]"""

import random
import sys

from benchmarks import bare_route
from benchmarks.crowd import Connection, Crowd, Tally, Turn, match_player, new_database
from benchmarks.parts import report
from harness.server import Server

ROUNDS, ROUND_SECONDS = 5, 2
ARRIVAL_SECONDS, HALF_LOAD_SECONDS = 2, 20
LEAST_SHARE = {"medium": 0.6, "master": 0.5}
MOST_P99_MS = 100
PACED_PLAYERS = 200


def counter_client(connection: Connection) -> Turn:
    path = f"/counters/{random.randrange(bare_route.COUNTERS)}"

    async def turn() -> int:
        return (await connection.ask("POST", path, {"by": 1}))[0]

    return turn


def daily_newcomer(connection: Connection) -> Turn:
    async def turn() -> int:
        connection.cookie = b""
        return (await connection.ask("POST", "/api/daily"))[0]

    return turn


def print_row(name: str, tally: Tally) -> None:
    print(
        f"{name:<22}{tally.rate:>8.0f}{tally.percentile_ms(0.5):>9.1f}{tally.percentile_ms(0.99):>9.1f}"
        f"{tally.cpu_each * 1e6:>9.0f}{tally.errors:>8}"
    )


def main(kind: str = "sqlite") -> int:
    bare_command = [sys.executable, bare_route.__file__]
    with new_database(kind) as url, Server(url) as site, Server(url, command=bare_command) as bare:
        players = {"bare": (bare, counter_client)} | {level: (site, match_player(level)) for level in LEAST_SHARE}
        crowds = {name: Crowd(server, join) for name, (server, join) in players.items()}
        crowds["new Daily players"] = Crowd(site, daily_newcomer)
        for crowd in crowds.values():
            crowd.run(1)
            crowd.run(2)  # the first run waited for Master to load
        tallies = {name: Tally() for name in crowds}
        for _ in range(ROUNDS):
            for name, crowd in crowds.items():
                crowd.run(ROUND_SECONDS, tallies[name])
        for name, (server, join) in players.items():
            # A new crowd's first requests all make a player or a deal, which is more than half the measured load.
            crowd, rate = Crowd(server, join, PACED_PLAYERS), tallies[name].rate / 2
            tallies[f"{name}, arriving"] = crowd.run(ARRIVAL_SECONDS, rate=rate)
            tallies[f"{name}, half load"] = crowd.run(HALF_LOAD_SECONDS, rate=rate)
    print(f"{kind:<22}{'a second':>8}{'p50 ms':>9}{'p99 ms':>9}{'CPU µs':>9}{'errors':>8}")
    for name, tally in tallies.items():
        print_row(name, tally)
    holds = [not tally.errors for tally in tallies.values()]
    for level, least in LEAST_SHARE.items():
        share = tallies["bare"].cpu_each / tallies[level].cpu_each
        is_quick = share >= least and tallies[f"{level}, half load"].percentile_ms(0.99) < MOST_P99_MS
        holds.append(report(f"{level}: {share:.2f} of the bare route's throughput by CPU time", is_quick))
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
