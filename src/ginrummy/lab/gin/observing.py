"""A view of Gin Rummy as numbers. docs/library.md lists them."""

from ginrummy.games.card import NAMES, Card, each
from ginrummy.games.seats import Seat
from ginrummy.lab.observing import Observed, Observer, shares
from ginrummy.rules.hand import FULL_STOCK
from ginrummy.rules.moves import DEAL, MOVE_NAMES, Action
from ginrummy.rules.view import View

_MOVES = tuple(move for move in MOVE_NAMES if move != DEAL)
_DRAW, _TAKE = Action.DRAW, Action.TAKE  # an enum is slow to look into


def _observe(view: View) -> Observed:
    pile = [] if view.upcard is None else [view.upcard]
    theirs: set[Card] = set()
    thrown: set[Card] = set()
    for by_opponent, action, card in view.events:
        if action is _TAKE:
            card = pile.pop()
            if by_opponent:
                theirs.add(card)
        elif card is not None and action is not _DRAW:
            pile.append(card)
            if by_opponent:
                theirs.discard(card)
                thrown.add(card)
    table = view.dealer is Seat.YOU, view.stock / FULL_STOCK, view.knock_limit / 10, view.multiplier - 1
    return Observed(
        (each(view.cards), pile[-1:], pile, theirs, thrown), [*shares(view.scores, view.rules.target), *table]
    )


OBSERVER = Observer(lambda _rules: _MOVES, lambda _rules: NAMES, _observe)
