"""A view's moves, each with the chance of winning the match: the engine's outlook for the hand, and then the scores."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from ginrummy.games.canasta.engine import search
from ginrummy.games.canasta.engine import table as t
from ginrummy.games.canasta.memory import memory_of, unseen_by
from ginrummy.games.canasta.moves import DISCARD, DISCARDS, DRAW, PASS, TAKE, meaning
from ginrummy.games.canasta.pack import JOKER, RANK_OF, RANKS, RED_THREES, Melds, cards_in, value_of, wilds_in
from ginrummy.games.canasta.plans import Planner
from ginrummy.games.canasta.position import Position
from ginrummy.games.canasta.view import View
from ginrummy.games.compiler.jit import Floats
from ginrummy.games.foresight.mind import NEVER, Outlook, mind_of, stored_layers
from ginrummy.games.foresight.race import Race
from ginrummy.games.seats import Seat

SHIPPED = Path(__file__).with_name("hard-1.npz")

_KIND = {card: t.JOKER if card == JOKER else RANKS.index(rank) for card, rank in RANK_OF.items()}
RACE = Race(spread=1550.0, winners_points=1900.0, total_share=0.45, tie_break=2e-6)
# The network learnt against itself, and so counts on a small pile being declined. People take what they are given.
_CAUTION = 15.0


def _counts(cards: Iterable[str]) -> list[int]:
    counts = [0] * t.KINDS
    for card in cards:
        counts[_KIND[card]] += card not in RED_THREES
    return counts


def _meld_rows(melds: Melds) -> tuple[list[int], list[int]]:
    sizes, wilds = [0] * t.KINDS, [0] * t.KINDS
    for rank, meld in melds.items():
        sizes[RANKS.index(rank)], wilds[RANKS.index(rank)] = len(meld), wilds_in(meld)
    return sizes, wilds


def _by_kind(ages: dict[str, int]) -> list[int]:
    return [ages.get(rank, 0) for rank in RANKS] + [0]


class Thinker:
    """About one view, in which there is a move to make."""

    def __init__(self, view: View, layers: list[Floats] | None = None) -> None:
        self.view, self.mind, self.work = (
            view,
            mind_of(layers or stored_layers(SHIPPED), _CAUTION),
            np.empty(search.WORK, np.int64),
        )
        position, memory = view.position, memory_of(view)
        table = self.table = np.zeros(t.SHAPE, np.int64)
        table[t.THEIR_SIZE], table[t.THEIR_WILDS] = _meld_rows(view.their_melds)
        table[t.KNOWN], table[t.UNSEEN] = _counts(memory.theirs), _counts(unseen_by(view, memory))
        table[t.PASSED], table[t.THROWN] = _by_kind(memory.passed), _by_kind(memory.thrown)
        now = table[t.NOW]
        now[t.THEY_HOLD], now[t.STOCK], now[t.THEIR_MINIMUM] = view.standing.held[1], position.stock, view.their_minimum
        now[t.THEIR_POINTS], now[t.THEIR_REDS] = value_of(cards_in(view.their_melds)), len(view.red_threes[1])
        now[t.NEEDED], now[t.DRAWS] = position.rules.canastas_to_go_out, position.rules.draw
        now[t.CONCEALED] = not memory.had_melded
        self._reds = len(view.red_threes[Seat.YOU]) + sum(card in RED_THREES for card in position.pile)
        self._set(table, position)

    def _set(self, table: t.Table, position: Position) -> None:
        """All that the player's own turn can change."""
        table[t.HAND], table[t.PILE] = _counts(position.cards), _counts(position.pile)
        table[t.SIZE], table[t.WILDS] = _meld_rows(position.melds)
        now, piled = table[t.NOW], sum(card in RED_THREES for card in position.pile)
        now[t.TOP], now[t.PILE_REDS] = _KIND[position.pile[-1]] if position.pile else 0, piled
        now[t.MINIMUM], now[t.POINTS], now[t.REDS] = (
            position.minimum,
            value_of(cards_in(position.melds)),
            self._reds - piled,
        )

    def _think(self, asked: int, position: Position | None = None) -> tuple[Outlook, Outlook, int]:
        table = self.table
        if position:
            self._set(table := table.copy(), position)
        return search.think(table, asked, self.work, self.mind)

    def _planned(self, place: int) -> str | None:
        laid = zip(RANKS, self.work[place, t.LAID].tolist(), self.work[place, t.LAID_WILDS].tolist(), strict=False)
        plan = {rank: (naturals, wilds) for rank, naturals, wilds in laid if naturals or wilds}
        return Planner(self.view.position).move(plan) if plan or place == search.TAKEN else None

    def outlooks(self, move: str) -> tuple[Outlook, Outlook]:
        """Of playing on and of going out, with the best end to the turn after any legal move."""
        meant, position = meaning(move), self.view.position
        if meant.word == PASS:
            return (NEVER, 0.0, 0.0), self._think(search.TO_PASS)[0]
        if meant.word == DRAW:
            return self._think(search.TO_DRAW)[:2]
        if meant.word == DISCARD and len(position.cards) > 1:
            return self._think(_KIND[meant.card])[:2]
        after = position._replace(cards=()) if meant.word == DISCARD else position.after_laying(meant)
        return self._think(search.TO_PLAY, after)[:2]

    def shortlist(self) -> dict[str, tuple[Outlook, Outlook]]:
        """The search's own move, and what only the scores can weigh against it: going out, or leaving the pile."""
        view, position = self.view, self.view.position
        found: dict[str, tuple[Outlook, Outlook]] = {}
        if position.has_picked_up:
            playing, out, throw = self._think(search.TO_PLAY)
            if throw >= 0:
                card = next(card for card in position.cards if _KIND[card] == throw)
                found[self._planned(search.PLAYED) or DISCARDS[card]] = playing, (NEVER, 0.0, 0.0)
            others = [Planner(position).going_out() or view.legal[-1]] if out[0] > NEVER or not found else []
            others += view.legal[-1:] if len(position.cards) == 1 else []
        else:
            playing, out, _ = self._think(search.TO_TAKE)
            if max(playing[0], out[0]) > NEVER and (move := self._planned(search.TAKEN)):
                found[move] = playing, out
            others = [move for move in view.legal if not found or not move.startswith(TAKE)]
        return found | {move: self.outlooks(move) for move in others if move not in found}

    def chances(self, more: Iterable[str] = ()) -> dict[str, float]:
        """Of the shortlist, and of any `more` moves."""
        found = self.shortlist()
        like = max(playing for playing, _ in found.values())
        found |= {move: self.outlooks(move) for move in more if move not in found}
        return RACE.chances(self.view.position.rules.target, self.view.standing.scores, found, like)
