"""Ranking results on the same deals: winners above losers, then by margin, and all who gave up equal last."""

from collections.abc import Mapping
from itertools import accumulate

_WIN = 100_000  # far above any margin
LAST = -_WIN


def standing_for(margin: int, *, won: bool, gave_up: bool) -> int:
    """One number that orders them."""
    return LAST if gave_up else won * _WIN + margin


def won_and_margin(standing: int) -> tuple[bool, int]:
    won = standing > _WIN // 2
    return won, standing - won * _WIN


def ranks_of(counts: Mapping[int, int]) -> dict[int, int]:
    """The rank that each standing shares, given how many have it."""
    best_first = sorted(counts, reverse=True)
    return dict(zip(best_first, accumulate(map(counts.__getitem__, best_first), initial=1), strict=False))
