"""Finding melds and takes. There are too many to list, but these always include one if there is any.

A move that leaves two cards is legal only if one of the smallest steps or openings is. Any other goes out.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, islice
from typing import TypeAlias

from ginrummy.games.canasta.moves import DISCARDS, DRAW, MELD, PASS, TAKE, Move, spelt
from ginrummy.games.canasta.pack import (
    CANASTA,
    LEAST_MELD,
    MOST_WILDS,
    NATURAL_RANKS,
    RANK_OF,
    RANK_VALUES,
    THREE,
    VALUES,
    WILD,
    Held,
    by_rank,
    wilds_in,
)
from ginrummy.games.canasta.position import LEAST_KEPT, Position

Plan: TypeAlias = Mapping[str, tuple[int, int]]  # by rank, how many naturals and wild cards to lay from the hand


def cards_laid(plan: Plan) -> int:
    return sum(map(sum, plan.values()))


class Planner:
    """For melds once the player has picked up, and for takes until then."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.held = by_rank(position.cards)
        self.wilds = self.held.pop(WILD, ())[::-1]  # jokers are laid first
        self.counts = {rank: len(cards) for rank, cards in self.held.items()}
        self.threes = self.counts.pop(THREE, 0)
        self.sizes = {rank: len(meld) for rank, meld in position.melds.items() if rank != THREE}
        self.top = "" if position.has_picked_up else RANK_OF[position.pile[-1]]
        self.in_hand = len(position.cards)
        if self.top:
            self.sizes[self.top] = self.sizes.get(self.top, 0) + 1
            self.in_hand += len(position.rest_of_pile)

    def room(self, rank: str) -> int:
        """For more wild cards."""
        return MOST_WILDS - wilds_in(self.position.melds.get(rank, ()))

    def move(self, plan: Plan) -> str | None:
        """If it is legal."""
        wilds = iter(self.wilds)
        groups: dict[str, Held] = {self.top: ()} if self.top else {}
        for rank, (naturals, wild) in plan.items():
            if naturals or wild:
                groups[rank] = (*self.held.get(rank, ())[:naturals], *islice(wilds, wild))
        word = TAKE if self.top else MELD
        return spelt(word, groups) if groups and not self.position.refusal(Move(word, "", groups)) else None

    def moves(self, plans: Iterable[Plan]) -> Iterator[str]:
        return filter(None, map(self.move, plans))

    def naturals(self) -> Plan:
        """Every natural that melds without a wild card."""
        counts, sizes = self.counts, self.sizes
        return {rank: (counts.get(rank, 0), 0) for rank in {**sizes, **counts} if self._size(rank) >= LEAST_MELD}

    def _size(self, rank: str) -> int:
        return self.counts.get(rank, 0) + self.sizes.get(rank, 0)

    def with_pairs(self) -> Plan:
        """And a wild card on each pair while they last, the top card's first and then the dearest."""
        pairs = [rank for rank in self.counts if self._size(rank) == 2]
        pairs.sort(key=self.top.__ne__)
        return {**self.naturals(), **{rank: (self.counts[rank], 1) for rank in pairs[: len(self.wilds)]}}

    def _spare(self, plan: Plan) -> int:
        return len(self.wilds) - sum(wilds for _, wilds in plan.values())

    def with_canastas(self, plan: Plan) -> Plan:
        """And spare wild cards wherever they finish a canasta, the nearest first."""
        more, spare = dict(plan), self._spare(plan)
        for short, rank in sorted((CANASTA - self.sizes.get(rank, 0) - sum(plan[rank]), rank) for rank in plan):
            naturals, wilds = plan[rank]
            if 0 < short <= min(spare, self.room(rank) - wilds):
                more[rank], spare = (naturals, wilds + short), spare - short
        return more

    def everything(self, *, spoiling: bool = False) -> Plan:
        """The most cards and points, but for black threes. Only `spoiling` puts a wild card on a natural canasta."""
        plan = dict(self.with_canastas(self.with_pairs()))
        spare = self._spare(plan)

        def harm(rank: str) -> int:
            is_mixed = plan[rank][1] or self.room(rank) < MOST_WILDS
            return 0 if is_mixed else 1 if self._size(rank) < CANASTA else 2

        for rank in sorted(plan, key=harm) if spare else ():
            if spoiling or harm(rank) < 2:
                more = min(spare, self.room(rank) - plan[rank][1])
                plan[rank], spare = (plan[rank][0], plan[rank][1] + more), spare - more
        return plan

    def going_out(self) -> str | None:
        """A move that leaves one card at most."""
        if self.in_hand - len(self.position.cards) + sum(self._size(rank) == 1 for rank in self.counts) >= LEAST_KEPT:
            return None
        threes = {THREE: (self.threes, 0)} if self.threes >= LEAST_MELD or THREE in self.position.melds else {}
        plans = ({**self.everything(spoiling=spoiling), **threes} for spoiling in (False, True))
        return next(self.moves(plan for plan in plans if self.in_hand - cards_laid(plan) < LEAST_KEPT), None)

    def openings(self) -> list[Plan]:
        """The one with the fewest wild cards, and the one with the fewest cards."""
        wild_points = [0, *accumulate(map(VALUES.__getitem__, self.wilds))]
        needed = self.position.minimum - (RANK_VALUES[self.top] if self.top else 0)
        most = sum(RANK_VALUES[rank] * naturals for rank, (naturals, _) in self.with_pairs().items())
        if most + wild_points[-1] < needed or (self.top and self.counts.get(self.top, 0) < 2):
            return []
        # By the wild cards and all the cards used: the most that the naturals are worth, and how.
        partial: dict[tuple[int, int], tuple[int, Plan]] = {(0, 0): (0, {})}
        enough: dict[tuple[int, int], Plan] = {}
        for rank in sorted((rank for rank, count in self.counts.items() if count > 1), key=self.top.__ne__):
            before, partial = partial, {} if rank == self.top else dict(partial)
            for (wilds, cards), (points, plan) in before.items():
                for naturals, more in self._groups(rank, len(self.wilds) - wilds):
                    key, worth = (wilds + more, cards + naturals + more), points + naturals * RANK_VALUES[rank]
                    if self.in_hand - key[1] < LEAST_KEPT:
                        continue
                    if worth + wild_points[key[0]] >= needed:
                        enough.setdefault(key, {**plan, rank: (naturals, more)})
                    elif key not in partial or worth > partial[key][0]:
                        partial[key] = worth, {**plan, rank: (naturals, more)}
        return [enough[min(enough)], enough[min(enough, key=lambda key: key[::-1])]] if enough else []

    def _groups(self, rank: str, spare: int) -> list[tuple[int, int]]:
        return [
            (naturals, wilds)
            for wilds in range(min(spare, MOST_WILDS) + 1)
            for naturals in range(2, self.counts[rank] + 1)
            if naturals + wilds + self.sizes.get(rank, 0) >= LEAST_MELD
        ]

    def natural_steps(self, ranks: Iterable[str]) -> Iterator[Plan]:
        """One rank at a time, with as many as possible first."""
        for rank in ranks:
            for naturals in range(self.counts.get(rank, 0), max(LEAST_MELD - 1 - self.sizes.get(rank, 0), 0), -1):
                yield {rank: (naturals, 0)}

    def wild_steps(self, ranks: Iterable[str]) -> Iterator[Plan]:
        """One wild card, on a meld or with a pair."""
        for rank in ranks if self.wilds else ():
            if self._size(rank) >= 2:
                yield {rank: (max(2 - self.sizes.get(rank, 0), 0), 1)}

    def takes(self) -> list[str]:
        """The cheapest first."""
        position, top = self.position, self.top
        if top not in NATURAL_RANKS or self._size(top) < 2 or (position.is_frozen and self.counts.get(top, 0) < 2):
            return []
        if position.minimum:
            found = list(self.moves(self.openings()))
        else:
            least = 2 if position.is_frozen or top not in position.melds else 0
            found = [*islice(self.moves([{top: (least, 0)}, *self.wild_steps(top)]), 1)]
        return _distinct([*found, self.going_out()])

    def melds(self) -> list[str]:
        if self.position.minimum:
            return _distinct([*self.moves(self.openings()), self.going_out()])
        found = [next(self.moves(self.natural_steps(rank)), None) for rank in self.counts if self._size(rank) > 2]
        if not any(found):
            found = [next(self.moves(self.wild_steps(NATURAL_RANKS)), None)]
        return _distinct([*found, self.going_out()])


def _distinct(moves: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, moves)))


def legal_moves(position: Position) -> list[str]:
    planner = Planner(position)
    if position.has_picked_up:
        return [*planner.melds(), *map(DISCARDS.__getitem__, dict.fromkeys(position.cards))]
    return [*planner.takes(), *([DRAW] if position.stock else [] if position.must_take else [PASS])]


def why_no_take(position: Position) -> str:
    """The code of the rule in the way, for a player who is to pick up and has no take."""
    planner = Planner(position)
    top = planner.top
    if cause := position.pile_refusal({top: planner.held.get(top, ())}):
        return cause.code
    if top not in planner.with_pairs():
        return "top-does-not-meld"
    return "below-minimum" if position.minimum else "keep-two"
