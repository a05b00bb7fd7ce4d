"""How good the cards were as dealt, beside what chance gives."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from ginrummy.play.shapes import Json
from ginrummy.rules.card import ACES, Cards
from ginrummy.rules.solver import deadwood, run_cards, set_cards

_ACES_TO_THREES = ACES * 0b111
_NORMAL_95 = 1.96


class Measure(NamedTuple):
    of: Callable[[Cards], float]
    mean: float  # over all ten-card hands, like the spread; a test checks both against a large sample
    spread: float


MEASURES = {
    "deadwood": Measure(deadwood, 56.57, 13.77),
    "has_meld": Measure(lambda hand: bool(run_cards(hand) | set_cards(hand)), 0.398, 0.49),
    "low_cards": Measure(lambda hand: (hand & _ACES_TO_THREES).bit_count(), 2.308, 1.209),
}


def dealt_json(deals: list[tuple[Cards, Cards]]) -> Json | None:
    """`usual` is how far from chance a fair average over this many hands stays, 19 times in 20."""
    if not deals:
        return None
    compared = {
        name: {
            "you": fmean(measure.of(yours) for yours, _ in deals),
            "opponent": fmean(measure.of(theirs) for _, theirs in deals),
            "chance": measure.mean,
            "usual": _NORMAL_95 * measure.spread / sqrt(len(deals)),
        }
        for name, measure in MEASURES.items()
    }
    return {"hands": len(deals), **compared}
