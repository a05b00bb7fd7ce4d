"""A player's firsts at one game: those that they have earned, and those still to earn."""

from collections.abc import Iterable
from typing import NamedTuple

from ginrummy.games.game import Game
from ginrummy.play import calendar
from ginrummy.store import milestones
from ginrummy.store.database import Database


class Win(NamedTuple):
    earned_at: str | None
    without_help: bool


class Shelf(NamedTuple):
    wins: dict[str | None, Win]  # by level, and None for a friend
    hands: dict[str, str | None]  # when each first was earned


def _earliest(times: Iterable[float | None]) -> str | None:
    known = [time for time in times if time is not None]
    return calendar.timestamp(min(known)) if known else None


def shelf_of(database: Database, player_id: str, game: Game) -> Shelf:
    with database.snapshot() as connection:
        wins = milestones.first_wins(connection, player_id, game.id)
        outcomes = milestones.first_outcomes(connection, player_id, game.id)
    return Shelf(
        wins={
            level: Win(_earliest(wins.get((level, helped)) for helped in (False, True)), (level, False) in wins)
            for level in (*game.levels, None)
        },
        hands={first: _earliest(map(outcomes.get, included)) for first, included in game.firsts.items()},
    )
