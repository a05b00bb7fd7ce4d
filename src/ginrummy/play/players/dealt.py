"""How good the cards were as dealt, beside what chance gives."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.rules.card import ACES, Cards
from ginrummy.rules.solver import deadwood, run_cards, set_cards

_ACES_TO_THREES = ACES * 0b111
_NORMAL_95 = 1.96


class BesideChance(TypedDict):
    you: float
    opponent: float
    chance: float
    usual: float


class Dealt(TypedDict):
    hands: int
    deadwood: BesideChance
    has_meld: BesideChance
    low_cards: BesideChance


class Measure(NamedTuple):
    of: Callable[[Cards], float]
    mean: float  # over all ten-card hands, like the spread; a test checks both against a large sample
    spread: float


MEASURES = {
    "deadwood": Measure(deadwood, 56.57, 13.77),
    "has_meld": Measure(lambda hand: bool(run_cards(hand) | set_cards(hand)), 0.398, 0.49),
    "low_cards": Measure(lambda hand: (hand & _ACES_TO_THREES).bit_count(), 2.308, 1.209),
}


def _compare(measure: Measure, deals: list[tuple[Cards, Cards]]) -> BesideChance:
    """`usual` is how far from chance a fair average over this many hands stays, 19 times in 20."""
    return {
        "you": fmean(measure.of(yours) for yours, _ in deals),
        "opponent": fmean(measure.of(theirs) for _, theirs in deals),
        "chance": measure.mean,
        "usual": _NORMAL_95 * measure.spread / sqrt(len(deals)),
    }


def beside_chance(deals: list[tuple[Cards, Cards]]) -> Dealt | None:
    if not deals:
        return None
    return {
        "hands": len(deals),
        "deadwood": _compare(MEASURES["deadwood"], deals),
        "has_meld": _compare(MEASURES["has_meld"], deals),
        "low_cards": _compare(MEASURES["low_cards"], deals),
    }
