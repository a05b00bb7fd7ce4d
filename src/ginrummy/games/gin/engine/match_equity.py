"""The match equity table: the chance of winning the match from any score, between equal players.

The table is solved from how Master's own hands end. That depends on how near each player is to the target, since a
player who needs five points knocks at once, so the endings are counted by bands of the points still needed.
"""

from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import NAMES
from ginrummy.games.compiler.jit import Floats, Struct, jitable, kernel
from ginrummy.rules.house import CLASSIC, Rules

MatchEquities: TypeAlias = NDArray[np.float64]  # by the points that we need, and then that they need

BY_KNOCK, BY_UNDERCUT, BY_GIN = _OUTCOMES = range(3)
WITH_KNOCKS, GIN_ONLY = _KNOCK_RULES = range(2)
MARGINS = 64  # the difference in deadwood, before any bonus
BAND_TOPS = (5, 12, 25, 35, 55)
BANDS = len(BAND_TOPS) + 1
# Hands counted by: the knock limit, the winner's band, the loser's band, the outcome and the margin.
ENDINGS_SHAPE = (len(_KNOCK_RULES), BANDS, BANDS, len(_OUTCOMES), MARGINS)
LARGEST_PAYOFF = 4.0
_TYPICAL_MARGIN, _LEAST_TYPICAL_BONUS = 10, 20


@jitable
def band_of(needed: int) -> int:
    band = 0
    for top in BAND_TOPS:
        band += needed > top
    return band


@kernel
def _solve(wins: NDArray[np.float64], amounts: NDArray[np.int64], equities: MatchEquities) -> None:
    """`wins[band, their band, i]` is how often a hand is won by `amounts[i]` points."""
    equities[0, :], equities[:, 0] = 1.0, 0.0
    for needed in range(1, len(equities)):
        band = band_of(needed)
        for they_need in range(1, needed):
            their_band = band_of(they_need)
            equity = total = 0.0
            for index in range(len(amounts)):
                won, lost = wins[band, their_band, index], wins[their_band, band, index]
                after_winning = 1 - equities[they_need, max(needed - amounts[index], 0)]
                equity += won * after_winning + lost * equities[needed, max(they_need - amounts[index], 0)]
                total += won + lost
            # At the edge of a band the counts' noise could make a point worth less than nothing.
            equity = max(min(equity / total, equities[needed - 1, they_need]), equities[needed, they_need - 1])
            equities[needed, they_need], equities[they_need, needed] = equity, 1 - equity
        equities[needed, needed] = 0.5


def solve_match_equities(endings: Floats, rules: Rules) -> MatchEquities:
    """The table for these rules. Lower knock limits are taken as a mixture of the classic game and Straight Gin."""
    knocking = sum(map(rules.limit_for, NAMES)) / (len(NAMES) * CLASSIC.knock_limit)
    doubling = (sum(map(rules.multiplier_for, NAMES)) - len(NAMES)) / len(NAMES)
    shares = endings.astype(np.float64)
    mixed = knocking * shares[WITH_KNOCKS] + (1 - knocking) * shares[GIN_ONLY]
    wins = np.zeros((BANDS, BANDS, rules.target + 1))
    bonuses = {BY_KNOCK: 0, BY_UNDERCUT: rules.undercut_bonus, BY_GIN: rules.gin_bonus}
    for (outcome, bonus), margin in product(bonuses.items(), range(MARGINS)):
        for multiplier, share in ((1, 1 - doubling), (2, doubling)):
            wins[:, :, min((bonus + margin) * multiplier, rules.target)] += share * mixed[:, :, outcome, margin]
    amounts = np.flatnonzero(wins[:, :, 1:].any(axis=(0, 1))) + 1  # a hand worth nothing changes nothing
    equities = np.zeros((rules.target + 1, rules.target + 1))
    _solve(np.ascontiguousarray(wins[:, :, amounts]), amounts, equities)
    return equities


@jitable
def knock_points(terms: Struct, margin: int) -> int:
    """What a knocker scores who has `margin` less deadwood than the defender is left with. Negative when undercut."""
    points: int = margin - terms.undercut_bonus if is_undercut(terms, margin) else margin
    return points


@jitable
def is_undercut(terms: Struct, margin: int) -> bool:
    undercut: bool = margin < terms.tie_is_undercut
    return undercut


@jitable
def equity_after(info_state: Struct, equities: MatchEquities, points: int) -> float:
    """The match equity once this hand is won by `points`, before doubling. Negative points are lost."""
    needed = info_state.target - info_state.score - max(points, 0) * info_state.multiplier
    they_need = info_state.target - info_state.their_score + min(points, 0) * info_state.multiplier
    equity: float = equities[max(needed, 0), max(they_need, 0)]
    return equity


@jitable
def equity_unit(info_state: Struct, equities: MatchEquities) -> float:
    """The match equity that a typical gin is worth in this hand."""
    typical = max(info_state.gin_bonus, info_state.undercut_bonus, _LEAST_TYPICAL_BONUS) + _TYPICAL_MARGIN
    return max((equity_after(info_state, equities, typical) - equity_after(info_state, equities, -typical)) / 2, 1e-12)


@jitable
def payoff(info_state: Struct, equities: MatchEquities, points: int) -> float:
    """The gain from winning `points`, in equity units: a scale that suits the networks at any score and rules."""
    gain = (equity_after(info_state, equities, points) - equity_after(info_state, equities, 0)) / equity_unit(
        info_state, equities
    )
    return min(max(gain, -LARGEST_PAYOFF), LARGEST_PAYOFF)
