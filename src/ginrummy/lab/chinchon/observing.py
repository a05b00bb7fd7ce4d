"""A view of Chinchón as numbers. docs/library.md lists them."""

from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.memory import memory_of
from ginrummy.games.chinchon.moves import CLOSES, DISCARDS, DRAW, TAKE
from ginrummy.games.chinchon.view import View
from ginrummy.games.seats import Seat
from ginrummy.lab.observing import Observed, Observer, shares


def _moves(rules: Rules) -> tuple[str, ...]:
    cards = dict.fromkeys(rules.pack.cards)
    return DRAW, TAKE, *(moves[card] for moves in (DISCARDS, CLOSES) for card in cards)


def _observe(view: View) -> Observed:
    memory, scores = memory_of(view), shares(view.standing.scores, view.rules.limit)
    return Observed(
        [view.cards, view.pile[-1:], view.pile, memory.theirs, set(memory.refused)],
        [*scores, view.standing.dealer is Seat.YOU, view.stock / len(view.rules.pack.cards)],
    )


OBSERVER = Observer(_moves, lambda rules: {card: card for card in rules.pack.cards}, _observe)
