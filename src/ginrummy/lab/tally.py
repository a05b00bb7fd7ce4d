"""What a run of matches adds up to. Players are 0 (A) and 1 (B), whichever seat they had."""

from collections import Counter
from dataclasses import dataclass, field

from ginrummy.lab.interval import paired_interval
from ginrummy.rules.showdown import Outcome

WINNING_OUTCOMES = (Outcome.KNOCK, Outcome.UNDERCUT, Outcome.GIN, Outcome.BIG_GIN)


@dataclass(slots=True)
class Tally:
    """Only whole numbers are summed, so the order in which tallies are added changes nothing."""

    pairs: Counter[int] = field(default_factory=Counter)  # by how many of the two matches A won
    unpaired: Counter[int] = field(default_factory=Counter)  # the same, for the last match of an odd run
    endings: Counter[tuple[int | None, Outcome]] = field(default_factory=Counter)  # by the hand's winner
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
        return self.endings[None, Outcome.VOID]

    def gin_share(self, player: int) -> float:
        """The share of all hands in which a player went gin."""
        return (self.endings[player, Outcome.GIN] + self.endings[player, Outcome.BIG_GIN]) / self.hands

    def seconds_a_decision(self, player: int) -> float:
        return self.nanoseconds[player] / max(1, self.decisions[player]) / 1e9
