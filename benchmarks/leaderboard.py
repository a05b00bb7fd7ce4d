"""The leaderboard, with your own rank, on a day of 100,000 entries. Usage: python -m benchmarks.leaderboard"""

import random
import sys
import time
from collections import Counter

from sqlalchemy import delete, insert

from benchmarks.crowd import Connection, Crowd, Json, Turn, new_database
from benchmarks.parts import report
from ginrummy.games.gin.game import GIN
from ginrummy.play import calendar
from ginrummy.play.daily import tries
from ginrummy.play.daily.standing import standing_of
from ginrummy.play.features import open_site
from ginrummy.play.match import moves
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Visitor
from ginrummy.store.daily import UNFINISHED
from ginrummy.store.migrate import open_database
from ginrummy.store.tables import daily_entries, players, standing_tallies
from ginrummy.web.visitors import COOKIE
from harness.rows import finished_daily
from harness.server import Server
from harness.strategy import simple_move

ENTRIES = 100_000
UNFINISHED_SHARE = 0.15
MOST_P99_MS = 25


def made_up_standing(rng: random.Random) -> int | None:
    if rng.random() < UNFINISHED_SHARE:
        return None
    won = rng.random() < 0.5
    yours, theirs = sorted((rng.randrange(100), 100 + int(rng.expovariate(1 / 20))), reverse=won)
    return standing_of(finished_daily((yours, theirs), (rng.randint(1, 8), rng.randint(1, 8))))


def fill_day(url: str, now: float) -> Visitor:
    """Everyone else's entries are made up. The returned visitor really plays."""
    site, visitor, rng = open_site(open_database(url), clock=lambda: now), Visitor(None, ""), random.Random(1)
    match, _ = tries.start(site, visitor, GIN)
    day = {"game": GIN.id, "day": match["day"]}
    standings = {new_id(): made_up_standing(rng) for _ in range(ENTRIES - 1)}
    tallies = Counter(UNFINISHED if each is None else each for each in [*standings.values(), None])
    with site.database.writing() as connection:
        connection.execute(
            insert(players), [{"id": id, "name": id, "name_locked": False, "created_at": now} for id in standings]
        )
        entries = [{**day, "player_id": id, "match_id": id, "standing": each} for id, each in standings.items()]
        connection.execute(insert(daily_entries), entries)
        counts = [{**day, "standing": standing, "players": count} for standing, count in tallies.items()]
        connection.execute(delete(standing_tallies))
        connection.execute(insert(standing_tallies), counts)
        if site.database.file is None:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum soon would
    while not match["result"]:
        match = moves.play(site, visitor, match["id"], simple_move(match["view"]), match["seq"])
    site.close()
    return visitor


def measure(kind: str, state: str, now: float) -> bool:
    seen: Json = {}

    def reader(connection: Connection) -> Turn:
        connection.cookie = f"{COOKIE}={visitor.token}".encode()

        async def turn() -> int:
            status, board = await connection.ask("GET", f"/api/daily/{calendar.day_at(now)}/leaderboard")
            seen.update(board)
            return status

        return turn

    with new_database(kind) as url:
        visitor = fill_day(url, now)
        with Server(url) as server:
            Crowd(server, reader, 1).run(1)
            tally = Crowd(server, reader, 1).run(4)
    figures = f"median {tally.percentile_ms(0.5):.1f} ms, p99 {tally.percentile_ms(0.99):.1f} ms"
    text = f"{kind}, {state} day, rank {seen['you']['rank']:,} of {seen['players']:,}: {figures}"
    return report(text, tally.percentile_ms(0.99) < MOST_P99_MS and not tally.errors)


if __name__ == "__main__":
    days = {"open": time.time(), "closed": time.time() - 3 * 86400}
    verdicts = [measure(kind, state, now) for kind in ("sqlite", "postgresql") for state, now in days.items()]
    sys.exit(not all(verdicts))
