"""Upgrading the first release's database with 100,000 matches in it, once killed half-way and then to the end.

Usage: python -m benchmarks.upgrade [sqlite|postgresql]
"""

import sys
import time

from sqlalchemy import func, select

from benchmarks.crowd import new_database
from benchmarks.parts import report
from ginrummy.play.runtime.tokens import new_id
from ginrummy.store.database import Database
from ginrummy.store.migrate import open_database
from harness.old_schema import Rows, add_rows, kill_upgrade_after, released_database, released_rows, tables_of

MATCHES, BATCH, MATCHES_A_PLAYER, MATCHES_A_REVIEW = 100_000, 1000, 5, 20
HANDS_A_MATCH = 8
MOST_SECONDS = 60


def copies(released: Rows) -> Rows:
    """A batch of one really played match under new players and ids, each with hands and some with a review."""
    match = next(match for match in released["matches"] if match["finished_at"])
    match = match | {"kind": "casual", "replay_id": None, "challenge_id": None, "hands_played": HANDS_A_MATCH}
    player, review = released["players"][0] | {"recovery_hash": None}, released["reviews"][0]
    owners, ids = [new_id() for _ in range(BATCH // MATCHES_A_PLAYER)], [new_id() for _ in range(BATCH)]
    hands = list(enumerate((released["hands"] * HANDS_A_MATCH)[:HANDS_A_MATCH], 1))
    return {
        "players": [player | {"id": owner} for owner in owners],
        "matches": [match | {"id": id, "player_id": owners[place % len(owners)]} for place, id in enumerate(ids)],
        "hands": [hand | {"match_id": id, "number": number} for id in ids for number, hand in hands],
        "reviews": [review | {"match_id": id} for id in ids[::MATCHES_A_REVIEW]],
    }


def counts(database: Database) -> dict[str, int]:
    with database.reading() as connection:
        tables = tables_of(connection).tables.items()
        return {
            name: connection.execute(select(func.count()).select_from(table)).scalar_one() for name, table in tables
        }


def main(kind: str = "sqlite") -> int:
    with new_database(kind) as url:
        database, released = released_database(url), released_rows()
        with database.writing() as connection:
            tables = tables_of(connection)
            for _ in range(MATCHES // BATCH):
                add_rows(connection, tables, copies(released))
        before = counts(database)
        kill_upgrade_after("INSERT INTO hands", url)
        after_kill, began = counts(database), time.perf_counter()
        open_database(url).close()
        seconds, after = time.perf_counter() - began, counts(database)
        database.close()
    size = ", ".join(f"{before[table]:,} {table}" for table in ("matches", "hands", "reviews"))
    expected = before | {"seats": 2 * before["matches"]}
    changed_by_kill = [name for name in before | after_kill if before.get(name) != after_kill.get(name)]
    miscounted = [name for name, rows in expected.items() if after[name] != rows]
    verdicts = [
        report(f"Tables changed by an upgrade that was killed: {changed_by_kill or 'none'}", not changed_by_kill),
        report(f"{kind}: {size} in {seconds:.0f} s", seconds < MOST_SECONDS),
        report(f"Tables with a wrong count of rows afterwards: {miscounted or 'none'}", not miscounted),
    ]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
