"""The baseline yardstick: Todd Neller's simple player for the EAAI-2021 Gin Rummy challenge.

It takes the pile's card if that would be in any meld, throws a random one of the cards that leave the least deadwood,
and knocks as soon as it may.
"""

from ginrummy.bots.heuristics.outs import outs
from ginrummy.bots.heuristics.throws import throws_of
from ginrummy.bots.heuristics.turns import play_turn, throwable
from ginrummy.lab.chance import any_of
from ginrummy.rules.card import Card
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from ginrummy.rules.view import View


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    return bool(outs(view.cards) >> card & 1)


def _throw(view: View) -> Move:
    if BIG_GIN in view.legal:
        return BIG_GIN
    throws = throws_of(view.cards, throwable(view))
    least, _ = min(throws)
    card = any_of([card for left, card in throws if left == least], view)
    return KNOCKS[card] if KNOCKS[card] in view.legal else DISCARDS[card]
