"""Easy remembers nothing, takes a discard only to finish a meld, and knocks as soon as it may."""

from ginrummy.bots.turns import improves_melds, play_turn, throwable, throws_with_deadwood
from ginrummy.rules.card import RANK_OF_CARD, Card
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from ginrummy.rules.view import View


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    return improves_melds(view.cards, card)


def _throw(view: View) -> Move:
    if BIG_GIN in view.legal:
        return BIG_GIN
    throws = throws_with_deadwood(view.cards, throwable(view))
    _, card = min(throws, key=lambda throw: (throw[0], -(throw[1] & RANK_OF_CARD)))
    return KNOCKS[card] if KNOCKS[card] in view.legal else DISCARDS[card]
