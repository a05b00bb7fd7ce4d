"""Glicko-2, from Mark Glickman's "Example of the Glicko-2 system". The steps are numbered as they are there."""

from collections.abc import Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

TAU = 0.5  # how freely a volatility changes
MOST_DEVIATION = 350.0
_MIDDLE, _SCALE = 1500.0, 173.7178
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float = _MIDDLE
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06


def _new_volatility(volatility: float, phi: float, variance: float, delta: float) -> float:
    """Step 5: the root of `f`, by the Illinois algorithm."""
    start, spread = log(volatility**2), phi**2 + variance

    def f(x: float) -> float:
        return exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2) - (x - start) / TAU**2

    a, b = start, log(delta**2 - spread) if delta**2 > spread else start - TAU
    while delta**2 <= spread and f(b) < 0:
        b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)


def rated(own: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """After a rating period with at least one game. Each is an opponent and a score: 1 for a win, 0 for a loss."""
    mu, phi = (own.value - _MIDDLE) / _SCALE, own.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in games:  # steps 3 and 4
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (own.value - opponent.value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _new_volatility(own.volatility, phi, 1 / information, surprise / information)
    phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)  # steps 6 and 7
    return Rating(_MIDDLE + _SCALE * (mu + phi**2 * surprise), min(_SCALE * phi, MOST_DEVIATION), volatility)


def rested(own: Rating, periods: int) -> Rating:
    """After so many periods without a game, it is less sure."""
    return own._replace(deviation=min(hypot(own.deviation, _SCALE * own.volatility * sqrt(periods)), MOST_DEVIATION))
