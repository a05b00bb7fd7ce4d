"""The baseline yardstick: Todd Neller's simple player for the EAAI-2021 Gin Rummy challenge.

It takes the pile's card if that would be in any meld, throws a random one of the cards that leave the least deadwood,
and knocks as soon as it may.
"""

from collections.abc import Sequence
from hashlib import blake2s
from typing import TypeVar

from ginrummy.games.card import Card
from ginrummy.games.errors import IllegalError
from ginrummy.games.gin.bots.heuristics.outs import outs
from ginrummy.games.gin.bots.heuristics.throws import throws_of
from ginrummy.games.gin.bots.heuristics.turns import play_turn, throwable
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Move
from ginrummy.rules.view import View

T = TypeVar("T")


def any_of(options: Sequence[T], view: View) -> T:
    """The view itself is the seed, so a player needs no state and a run can be repeated."""
    if len(options) == 1:
        return options[0]
    position = b"%d %d %d" % (view.cards, view.hand_number, len(view.events))
    return options[int.from_bytes(blake2s(position, digest_size=8).digest()) % len(options)]


def at_random(view: View) -> Move:
    """The `random` player: every legal move is as likely as any other."""
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    return any_of(view.legal, view)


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
