"""The ways in which a match of any game ends."""

from enum import StrEnum
from typing import NamedTuple

from ginrummy.games.seats import Seat

MOST_HANDS = 200


class Ending(StrEnum):
    TARGET = "target"
    HAND_LIMIT = "hand-limit"
    RESIGNATION = "resignation"
    TIME = "time"  # claimed by the other seat


FORFEITS = frozenset({Ending.RESIGNATION, Ending.TIME})


class Forfeit(NamedTuple):
    """A loss whatever the score."""

    loser: Seat
    ending: Ending
