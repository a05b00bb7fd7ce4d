"""A 95% interval for a win rate measured in mirrored pairs.

A pair is won twice, split or lost twice, so the win rate is ½ + (share won twice − share lost twice) / 2. That
difference of paired proportions has a score interval (Tango, 1998), which unlike the mean ± 1.96 errors keeps its
width when there are few pairs, or when every pair ends the same way.
"""

from math import sqrt

_Z = 1.959964
_HALVINGS = 50


def _is_plausible(lead: float, won: int, lost: int, pairs: int) -> bool:
    linear = (2 * pairs - won + lost) * lead - won - lost
    root = sqrt(max(0.0, linear * linear + 8 * pairs * lost * lead * (1 - lead)))
    likeliest_lost_share = (root - linear) / (4 * pairs)
    variance = pairs * (2 * likeliest_lost_share + lead * (1 - lead))
    miss = won - lost - pairs * lead
    return miss * miss <= _Z * _Z * variance


def _furthest_lead(won: int, lost: int, pairs: int, bound: float) -> float:
    inside, outside = (won - lost) / pairs, bound
    for _ in range(_HALVINGS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if _is_plausible(middle, won, lost, pairs) else (inside, middle)
    return outside


def paired_interval(lost_twice: int, split: int, won_twice: int) -> tuple[float, float]:
    pairs = lost_twice + split + won_twice
    low, high = ((1 + _furthest_lead(won_twice, lost_twice, pairs, bound)) / 2 for bound in (-1.0, 1.0))
    return low, high
