"""How clearing out grows with the players. Usage: python -m benchmarks.clear_out [sqlite|postgresql]"""

import sys
import time
from contextlib import closing

from benchmarks.crowd import new_database
from ginrummy.games.game import DEAL
from ginrummy.games.gin.game import GIN
from ginrummy.play import upkeep
from ginrummy.play.features import open_site
from ginrummy.play.match import moves, starting
from ginrummy.play.site import Visitor
from ginrummy.rules import Rules
from ginrummy.store.migrate import open_database
from harness.records import add_players, copy_match

SIZES = (5_000, 50_000)


def seconds_for(kind: str, size: int) -> float:
    """Half of the players have moved, and half have only started a match."""
    with new_database(kind) as url, closing(open_site(open_database(url), clock=lambda: 0, rate_limits=False)) as site:
        visitor = Visitor(None, "")
        unplayed, played = (starting.start(site, visitor, GIN, "easy", Rules())["id"] for _ in range(2))
        moves.play(site, visitor, played, DEAL, 0)
        for match_id in (unplayed, played):
            copy_match(site.database, match_id, size // 2, add_players(site.database, size // 2))
        began = time.perf_counter()
        cleared = upkeep.clear_out(site.database, time.time())
        seconds = time.perf_counter() - began
    if cleared != size // 2:
        raise RuntimeError(f"{cleared:,} of {size:,} players were cleared out.")
    print(f"{size:>7,} players: {seconds:.2f} s")
    return seconds


def main(kind: str = "sqlite") -> None:
    few, many = (seconds_for(kind, size) for size in SIZES)
    print(f"Ten times the players take {many / few:.1f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
