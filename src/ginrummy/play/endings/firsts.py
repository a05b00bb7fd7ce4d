"""What a player did for the first time in a match. A first that cannot be proved is not claimed."""

from typing import Literal, TypeAlias

from ginrummy.rules import Outcome
from ginrummy.store import milestones
from ginrummy.store.database import Connection
from ginrummy.store.matches import SeatedMatch
from ginrummy.store.milestones import EarlierWins

First: TypeAlias = Literal["win", "win-without-help", "big-gin", "gin", "undercut"]

_HANDS: dict[First, set[str]] = {
    "big-gin": {Outcome.BIG_GIN},
    "gin": {Outcome.GIN, Outcome.BIG_GIN},
    "undercut": {Outcome.UNDERCUT},
}


def first_win(earlier: EarlierWins, *, helped: bool) -> list[First]:
    if not earlier.in_all:
        return ["win"]
    return [] if helped or earlier.without_help else ["win-without-help"]


def first_hands(connection: Connection, match: SeatedMatch) -> list[First]:
    won = milestones.outcomes_won(connection, match)
    return [
        first
        for first, outcomes in _HANDS.items()
        if first in won and not milestones.may_have_won_before(connection, match, outcomes)
    ]
