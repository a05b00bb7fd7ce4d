"""A player's mistakes over many records: which kinds cost most, and the worst moves."""

from collections import Counter
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from ginrummy.games.game import Json, Slip, unlogged
from ginrummy.games.registry import GAMES
from ginrummy.games.seats import Seat
from ginrummy.records.record import AnyRecord
from ginrummy.records.verify import replay


class Mistake(NamedTuple):
    file: str
    hand_number: int
    step: int  # how many of the hand's moves came before
    view: Json  # as the bot protocol has it
    slip: Slip

    @property
    def cost(self) -> float:
        return float(self.slip.played["cost"])


@dataclass(slots=True)
class Mistakes:
    """Of one game. A kind of mistake is known by the advice for it."""

    game: str
    most_kept: int
    matches: int = 0
    won: int = 0
    decisions: int = 0
    cost: float = 0.0
    counts: Counter[str] = field(default_factory=Counter)
    costs: dict[str, float] = field(default_factory=dict)
    worst: list[Mistake] = field(default_factory=list)

    def add(self, other: "Mistakes") -> None:
        self.matches += other.matches
        self.won += other.won
        self.decisions += other.decisions
        self.cost += other.cost
        self.counts += other.counts
        for advice, cost in other.costs.items():
            self.costs[advice] = self.costs.get(advice, 0.0) + cost
        self.worst = nlargest(self.most_kept, self.worst + other.worst, key=lambda each: each.cost)

    @property
    def kinds(self) -> list[str]:
        """The costliest first."""
        return sorted(self.costs, key=self.costs.__getitem__, reverse=True)


def mistakes_in(file: str, record: AnyRecord, most_kept: int) -> Mistakes:
    """Only the record's own player is judged, and only slips are explained, so it is quicker than a review."""
    played, weigh, slips = replay(record), GAMES[record.game].coach.weigh, []
    result = played.state.result
    found = Mistakes(record.game, most_kept, matches=1, won=result is not None and result.winner is Seat.YOU)
    for number, states in enumerate(played.hands, 1):
        for step, (before, after) in enumerate(pairwise(states)):
            seat, move = unlogged(after.log[-1])
            if (before.to_move[0] if seat is None else seat) is not Seat.YOU:
                continue
            if len((view := before.view(Seat.YOU)).legal) < 2:
                continue
            cost, slip = weigh(view, move)
            found.decisions += 1
            found.cost += cost
            if slip:
                found.counts[slip.advice] += 1
                found.costs[slip.advice] = found.costs.get(slip.advice, 0.0) + cost
                slips.append(Mistake(file, number, step, view, slip))
    worst = nlargest(most_kept, slips, key=lambda each: each.cost)
    found.worst = [each._replace(view=each.view.to_json()) for each in worst]
    return found
