"""What a run of matches adds up to. Players are 0 (A) and 1 (B), whichever seat they had."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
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
    """A 95% interval for a win rate measured in mirrored pairs.

    The win rate is ½ + (share won twice − share lost twice) / 2. That difference has a score interval (Tango, 1998),
    which unlike the mean ± 1.96 errors keeps its width when there are few pairs, or when all end the same way.
    """
    pairs = lost_twice + split + won_twice
    low, high = ((1 + _furthest_lead(won_twice, lost_twice, pairs, bound)) / 2 for bound in (-1.0, 1.0))
    return low, high


@dataclass(slots=True)
class Tally:
    """Only whole numbers are summed, so the order in which tallies are added changes nothing."""

    pairs: Counter[int] = field(default_factory=Counter)  # by how many of the two matches A won
    unpaired: Counter[int] = field(default_factory=Counter)  # the same, for the last match of an odd run
    played: Counter[int] = field(default_factory=Counter)  # by A's seat, even before a pair is whole
    endings: Counter[tuple[int | None, str]] = field(default_factory=Counter)  # by the hand's winner
    points: Counter[int] = field(default_factory=Counter)
    decisions: Counter[int] = field(default_factory=Counter)
    nanoseconds: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name in self.__dataclass_fields__:
            getattr(self, name).update(getattr(other, name))

    @property
    def matches(self) -> int:
        return 2 * self.pairs.total() + self.unpaired.total()

    @property
    def wins(self) -> int:
        return 2 * self.pairs[2] + self.pairs[1] + self.unpaired[1]

    @property
    def win_rate(self) -> float:
        return self.wins / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """95%, with the pair as the sample. It allows for either result of an unpaired match's missing twin."""
        at_worst = self.pairs + self.unpaired
        at_best = self.pairs + Counter({wins + 1: count for wins, count in self.unpaired.items()})
        low, _ = paired_interval(at_worst[0], at_worst[1], at_worst[2])
        _, high = paired_interval(at_best[0], at_best[1], at_best[2])
        return low, high

    @property
    def hands(self) -> int:
        return self.endings.total()

    @property
    def void_hands(self) -> int:
        return self.endings[None, "void"]

    def share_won(self, player: int, outcomes: Collection[str]) -> float:
        """The share of all hands that a player won in one of these ways."""
        return sum(self.endings[player, outcome] for outcome in outcomes) / self.hands

    def seconds_a_decision(self, player: int) -> float:
        return self.nanoseconds[player] / max(1, self.decisions[player]) / 1e9
