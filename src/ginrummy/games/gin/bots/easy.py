"""Easy remembers nothing, takes a discard only to finish a meld, and knocks as soon as it may."""

from ginrummy.games.card import Card
from ginrummy.games.gin.bots.heuristics.throws import throws_of
from ginrummy.games.gin.bots.heuristics.turns import improves_melds, play_turn, throwable
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from ginrummy.rules.view import View


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    return improves_melds(view.cards, card)


def _throw(view: View) -> Move:
    if BIG_GIN in view.legal:
        return BIG_GIN
    _, card = min(throws_of(view.cards, throwable(view)))
    return KNOCKS[card] if KNOCKS[card] in view.legal else DISCARDS[card]
