"""Hard remembers everything you show, counts the cards still live, and plays for gin."""

from ginrummy.bots.outs import outs
from ginrummy.bots.throws import making_progress, throws_of
from ginrummy.bots.turns import (
    big_gin_pays,
    improves_melds,
    play_turn,
    throwable,
)
from ginrummy.rules.card import Card, mask
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from ginrummy.rules.solver import loose_cards
from ginrummy.rules.view import View

_OUT = 2
_EARLY_STOCK = 24
_SHORT_STOCK = 4


def choose(view: View) -> Move:
    return play_turn(view, lambda view, card: improves_melds(view.cards, card), _throw)


def _throw(view: View) -> Move:
    if big_gin_pays(view):
        return BIG_GIN
    eleven, allowed = view.cards, throwable(view)
    throws = making_progress(throws_of(eleven, allowed), eleven, eleven ^ allowed)
    least, card = min(throws)
    if KNOCKS[card] in view.legal and not (least and _SHORT_STOCK < view.stock < _EARLY_STOCK):
        return KNOCKS[card]
    loose = loose_cards(eleven)
    seen = eleven | mask(event.card for event in view.events if event.card is not None)

    def cost(throw: tuple[int, Card]) -> int:
        return throw[0] - _OUT * (outs(loose & ~(1 << throw[1])) & ~seen).bit_count()

    return DISCARDS[min(throws, key=cost)[1]]
