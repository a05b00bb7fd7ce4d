"""From losses to a rating on an Elo scale, its interval, and its place among the levels."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path
from typing import NamedTuple

import orjson

from ginrummy.games.gin.bots import LEVELS
from ginrummy.language.words import gettext

MASTER, LOWEST = 2000, 400
SCALE_FILE = Path(__file__).with_name("scale.json")
_Z = 1.96
_NEAR = 20  # rating points within which a player is "about" a level
_DIGITS = 4
# What is assumed of a newcomer, and how many decisions of their own outweigh it.
_ASSUMED_LEVEL, _ASSUMED_DECISIONS, _ASSUMED_DECISIONS_FOR_DISPERSION = "easy", 12, 100


class HandLosses(NamedTuple):
    """Sums over a hand's decisions. Each cost is a share of what was at stake in the hand."""

    decisions: int
    ordinary: float  # the player's costs, as far as the worst of the three lower levels would have gone
    par: float  # the mean cost of those levels' own moves
    gross: float  # the rest of the player's costs
    at_random: float  # the mean cost of all legal moves
    taking: float  # these three are the player's costs again, by kind
    throwing: float
    knocking: float

    @classmethod
    def total(cls, parts: Iterable["HandLosses"]) -> "HandLosses":
        return cls._make(map(sum, zip(*parts, strict=True)))

    def rounded(self) -> "HandLosses":
        return HandLosses._make(round(value, _DIGITS) for value in self)

    @property
    def rates(self) -> tuple[float, float]:
        """Ordinary costs against par, and gross ones against random play."""
        return self.ordinary / (self.par or 1), self.gross / (self.at_random or 1)


class Scale(NamedTuple):
    """What `python -m benchmarks.rating fit` finds."""

    ordinary: float  # the rating points lost for each unit of either rate
    gross: float
    dispersion: float  # a typical player's variance for each point below Master, over one decision
    levels: dict[str, int]


class Estimate(NamedTuple):
    value: int
    low: int
    high: int


@cache
def shipped_scale() -> Scale:
    return Scale(**orjson.loads(SCALE_FILE.read_bytes()))


def deficit_and_variance(hands: Sequence[HandLosses], scale: Scale) -> tuple[float, float]:
    """The points below Master. The variance is by hands, since one misjudgement is often repeated through a hand."""
    total = HandLosses.total(hands)
    ordinary, gross = total.rates
    per_ordinary, per_gross = scale.ordinary / (total.par or 1), scale.gross / (total.at_random or 1)
    residuals = (
        per_ordinary * (hand.ordinary - ordinary * hand.par) + per_gross * (hand.gross - gross * hand.at_random)
        for hand in hands
    )
    variance = sum(residual**2 for residual in residuals) * len(hands) / max(len(hands) - 1, 1)
    return scale.ordinary * ordinary + scale.gross * gross, variance


def estimate(hands: Sequence[HandLosses], scale: Scale) -> Estimate:
    """Of at least one hand.

    Costs are rare and skewed, like counts, so this is a score interval with the variance in step with the deficit. It
    reaches further down than up, and keeps its width when there has been no mistake yet.
    """
    (deficit, variance), decisions = deficit_and_variance(hands, scale), sum(hand.decisions for hand in hands)
    assumed = MASTER - scale.levels[_ASSUMED_LEVEL]
    weight = assumed * _ASSUMED_DECISIONS_FOR_DISPERSION
    blended = (variance * decisions**2 + scale.dispersion * weight) / (deficit * decisions + weight)
    dispersion = max(blended, variance * decisions / (deficit or 1))  # an erratic player is not taken for a typical one
    shift = _Z**2 * dispersion / decisions / 2
    reach = sqrt(shift * (2 * deficit + shift))
    likeliest = (deficit * decisions + assumed * _ASSUMED_DECISIONS) / (decisions + _ASSUMED_DECISIONS)
    deficits = likeliest, max(deficit + shift + reach, likeliest), min(deficit + shift - reach, likeliest)
    return Estimate._make(max(round(MASTER - each), LOWEST) for each in deficits)


def in_words(rating: int, scale: Scale) -> str:
    """Such as "between Medium and Hard"."""
    ladder = [(scale.levels[name], gettext(level.title)) for name, level in LEVELS.items()]
    nearest, title = min(ladder, key=lambda rung: abs(rung[0] - rating))
    if abs(nearest - rating) <= _NEAR:
        return gettext("level with %(level)s", level=title)
    between = (
        gettext("between %(lower)s and %(upper)s", lower=lower, upper=upper)
        for (low, lower), (high, upper) in pairwise(ladder)
        if low < rating < high
    )
    return next(between, gettext("on the way to %(level)s", level=title))


def level_to_play(rating: int | None, scale: Scale) -> str:
    """The weakest that the player has not left behind."""
    return next(name for name in LEVELS if rating is None or rating <= scale.levels[name] + _NEAR)
