"""What a move costs as the database and the match grow. Usage: python -m benchmarks.growth [sqlite|postgresql]"""

import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from statistics import fmean

import orjson
from sqlalchemy import insert, select

from benchmarks.crowd import Crowd, Tally, match_player, new_database
from benchmarks.parts import report
from ginrummy.games.gin.game import GIN
from ginrummy.play.features import open_site
from ginrummy.play.match import moves, starting
from ginrummy.play.runtime.tokens import hashed, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules
from ginrummy.store.migrate import open_database
from ginrummy.store.tables import devices, hands, matches, players, seats
from harness.server import Server
from harness.strategy import simple_move

SIZES = (10_000, 100_000)
MATCHES_A_PLAYER = 5
BATCH = 1000
MOST_RATIO = 1.2
LENGTHS = (range(1, 4), range(8, 13), range(35, 201))


def play_match(site: Site, rules: Rules, costs: dict[int, list[float]]) -> str:
    """In this process, noting the CPU time of each move under its hand's number."""
    visitor = Visitor(None, "")
    match = starting.start(site, visitor, GIN, "medium", rules)
    while not match["result"]:
        move, began = simple_move(match["view"]), time.process_time()
        match = moves.play(site, visitor, match["id"], move, match["seq"])
        orjson.dumps(match)
        costs[match["view"]["hand_number"]].append(time.process_time() - began)
    return match["id"]


def fill(url: str, count: int) -> None:
    """With copies of one really played match, under new players and ids."""
    site = open_site(open_database(url), rate_limits=False)
    model = play_match(site, Rules(), defaultdict(list))
    with site.database.writing() as connection:
        player = connection.execute(select(players)).mappings().one()
        match = connection.execute(select(matches)).mappings().one()
        both = connection.execute(select(seats)).mappings().all()
        played = connection.execute(select(hands).where(hands.c.match_id == model)).mappings().all()
        for _ in range(count // BATCH):
            owners = [new_id() for _ in range(BATCH // MATCHES_A_PLAYER)]
            copies = [{**match, "id": new_id()} for _ in range(BATCH)]
            seated = [
                {**seat, "match_id": copy["id"], "player_id": seat["player_id"] and owner}
                for copy, owner in zip(copies, owners * MATCHES_A_PLAYER, strict=True)
                for seat in both
            ]
            connection.execute(insert(players), [{**player, "id": owner} for owner in owners])
            connection.execute(insert(devices), [{"token_hash": hashed(owner), "player_id": owner} for owner in owners])
            connection.execute(insert(matches), copies)
            connection.execute(insert(seats), seated)
            connection.execute(insert(hands), [{**hand, "match_id": copy["id"]} for copy in copies for hand in played])
    site.close()


def by_database_size(kind: str) -> bool:
    with ExitStack() as running:
        crowds = []
        for size in SIZES:
            url = running.enter_context(new_database(kind))
            fill(url, size)
            crowds.append(Crowd(running.enter_context(Server(url)), match_player("medium")))
            crowds[-1].run(2)
        tallies = [Tally() for _ in crowds]
        for _ in range(5):
            for crowd, tally in zip(crowds, tallies, strict=True):
                crowd.run(2, tally)
    for size, tally in zip(SIZES, tallies, strict=True):
        print(f"{size:>8,} stored matches: {tally.cpu_each * 1e6:.0f} µs of CPU a move, {tally.rate:.0f} a second")
    ratio = tallies[1].cpu_each / tallies[0].cpu_each
    return report(f"ten times the matches cost {ratio:.2f} times as much", ratio < MOST_RATIO)


def by_match_length(kind: str) -> bool:
    costs: dict[int, list[float]] = defaultdict(list)
    with new_database(kind) as url:
        site = open_site(open_database(url), rate_limits=False)
        for _ in range(25):
            play_match(site, Rules(target=500, gin_bonus=0, undercut_bonus=0), costs)
        site.close()
    longest = max(costs)
    means = [fmean(cost for number in numbers for cost in costs[number]) for numbers in LENGTHS]
    for numbers, mean in zip(LENGTHS, means, strict=True):
        print(f"hands {numbers.start} to {min(numbers[-1], longest)}: {mean * 1e6:.0f} µs without HTTP")
    ratio = means[1] / means[0]  # a reply lists every hand, so the rare match of dozens does cost more
    return report(f"the last hands of a usual match cost {ratio:.2f} times the first", ratio < MOST_RATIO)


if __name__ == "__main__":
    database_kind = sys.argv[1] if len(sys.argv) > 1 else "sqlite"
    sys.exit(not all([by_match_length(database_kind), by_database_size(database_kind)]))
