"""Medium is a decent club player: it keeps useful pairs, keeps clear of your cards, and knocks with some judgement.

It is the Daily's opponent, so its play is pinned by a test. To change it, add a module and a new version in `LEVELS`.
All its arithmetic is in whole numbers, and it shares no tuned value with another level.
"""

from ginrummy.bots.outs import in_suit_at, of_same_rank, outs
from ginrummy.bots.turns import (
    big_gin_pays,
    improves_melds,
    making_progress,
    play_turn,
    throwable,
    throws_with_deadwood,
)
from ginrummy.rules.card import NAMES, RANK_OF_CARD, Card, Cards
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Action, Move
from ginrummy.rules.seats import Seat
from ginrummy.rules.solver import loose_cards
from ginrummy.rules.view import View

_POINT = 10
_OUT = 20
_OUT_FADE = 1
_FITS = 30
_COMPLETES = 60
_EARLY_STOCK = 22
_LATE_KNOCK = 5

_FITTING = {card: of_same_rank(card) | in_suit_at(card, 1) | in_suit_at(card, 2) for card in NAMES}


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    return improves_melds(view.cards, card)


def _picked_up(view: View) -> Cards:
    held = 0
    for by, action, card in view.events:
        if by is Seat.OPPONENT and card is not None:
            held = held | 1 << card if action is Action.TAKE else held & ~(1 << card)
    return held


def _throw(view: View) -> Move:
    if big_gin_pays(view):
        return BIG_GIN
    eleven, allowed = view.cards, throwable(view)
    throws = making_progress(throws_with_deadwood(eleven, allowed), eleven, eleven ^ allowed)
    least, card = min(throws)
    if KNOCKS[card] in view.legal and (view.stock >= _EARLY_STOCK or least <= _LATE_KNOCK):
        return KNOCKS[card]
    theirs, loose = _picked_up(view), loose_cards(eleven)

    def cost(throw: tuple[int, Card]) -> tuple[int, int]:
        left, card = throw
        kept = _OUT * (outs(loose & ~(1 << card)) & ~eleven & ~theirs).bit_count()
        return _POINT * left - kept + _FITS * bool(_FITTING[card] & theirs), -(card & RANK_OF_CARD)

    return DISCARDS[min(throws, key=cost)[1]]
