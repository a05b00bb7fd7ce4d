"""A view as numbers, for a learner. A game whose moves can all be listed has an `OBSERVER` in `lab/ID/observing.py`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

MOST = 2  # of any number, either way: a card has one twin at most


class Observed(NamedTuple):
    planes: Sequence[Iterable[Hashable]]  # each is some of the cards
    numbers: Sequence[float]


class Observer(NamedTuple):
    """Trained networks rest on every order here, so a change needs a new name for the environment."""

    moves: Callable[[Any], Sequence[object]]  # all that a view can list under these rules
    cards: Callable[[Any], Mapping[Any, str]]  # as planes have them, with their names
    observe: Callable[[Any], Observed]


def shares(scores: Sequence[int], target: int) -> list[float]:
    return [max(-MOST, min(score / target, MOST)) for score in scores]
