"""The information state: what one seat has seen of a hand, kept up move by move.

The policy is given nothing else, in play or in training.
"""

from typing import NamedTuple

import numpy as np

from ginrummy.games.card import LANE_WIDTH, PACK, SUITS, Card, Cards, card_value
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import NO_CARD
from ginrummy.rules.hand import FULL_STOCK, MOST_THROWS

CARD_SLOTS = len(SUITS) * LANE_WIDTH
DRAW, TAKE, PASS, DISCARD, KNOCK, BIG_GIN = range(6)


class Terms(NamedTuple):
    """What a hand is played under, from one seat. "Their" is the opponent's, here and in all the kernels."""

    target: int
    score: int
    their_score: int
    hand_number: int
    is_dealer: bool
    knock_limit: int
    multiplier: int
    gin_bonus: int
    undercut_bonus: int
    big_gin_bonus: int
    tie_is_undercut: bool


_CARD_SETS = (
    "hand",
    "shown",  # ours, taken from the pile
    "theirs",  # theirs, taken from the pile
    "pile",
    "thrown",  # by them
    "given_up",  # taken by them, and thrown later
    "passed",  # on offer to them, and left
)
_COUNTS = ("top", "stock", "takes", "takes_in_a_row", "their_takes", "their_takes_in_a_row", "their_throws")
INFO_STATE = np.dtype(
    [
        *((name, np.int64) for name in (*Terms._fields, *_CARD_SETS, *_COUNTS)),
        ("seen_at", np.int8, CARD_SLOTS),  # how many throws they had made when they last acted on each card
        ("their_throw_values", np.int8, MOST_THROWS),
    ],
    align=True,
)


@jitable
def observe_deal(info_state: Struct, hand: Cards, upcard: Card) -> None:
    info_state.hand, info_state.pile, info_state.top, info_state.stock = hand, 1 << upcard, upcard, FULL_STOCK
    info_state.shown = info_state.theirs = info_state.thrown = info_state.given_up = info_state.passed = 0
    info_state.takes = info_state.takes_in_a_row = info_state.their_takes = info_state.their_takes_in_a_row = (
        info_state.their_throws
    ) = 0


@jitable
def observe_own_move(info_state: Struct, action: int, card: Card) -> None:
    """Note the public part of our move. The caller keeps `hand`."""
    if action == DRAW:
        info_state.stock -= 1
        info_state.takes_in_a_row = 0
    elif action == TAKE:
        info_state.shown |= 1 << card
        info_state.pile &= ~(1 << card)
        info_state.takes += 1
        info_state.takes_in_a_row += 1
    elif action == DISCARD:
        info_state.shown &= ~(1 << card)
        info_state.pile |= 1 << card
        info_state.top = card


@jitable
def observe_their_move(info_state: Struct, action: int, card: Card) -> None:
    if action in (DRAW, PASS):
        if info_state.top != NO_CARD:
            info_state.passed |= 1 << info_state.top
            info_state.seen_at[info_state.top] = info_state.their_throws
        info_state.stock -= action == DRAW
        info_state.their_takes_in_a_row = 0
    elif action == TAKE:
        info_state.theirs |= 1 << card
        info_state.pile &= ~(1 << card)
        info_state.seen_at[card] = info_state.their_throws
        info_state.their_takes += 1
        info_state.their_takes_in_a_row += 1
    elif action == DISCARD and info_state.their_throws < MOST_THROWS:
        info_state.given_up |= info_state.theirs & 1 << card
        info_state.theirs &= ~(1 << card)
        info_state.thrown |= 1 << card
        info_state.pile |= 1 << card
        info_state.top = card
        info_state.seen_at[card] = info_state.their_throws
        info_state.their_throw_values[info_state.their_throws] = card_value(card)
        info_state.their_throws += 1


@jitable
def unseen_cards(info_state: Struct) -> Cards:
    """The cards that are in the stock or hidden in their hand."""
    seen: Cards = info_state.hand | info_state.theirs | info_state.pile
    return PACK & ~seen
