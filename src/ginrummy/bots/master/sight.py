"""What one seat has seen of a hand, kept up move by move. Master is given nothing else, in play or in training."""

import numpy as np

from ginrummy.bots.master.compiling import Record, jitable
from ginrummy.bots.master.shapes import NO_CARD
from ginrummy.rules.card import LANE_WIDTH, PACK, SUITS, Card, Cards, card_value
from ginrummy.rules.hand import FULL_STOCK, MOST_THROWS

CARD_SLOTS = len(SUITS) * LANE_WIDTH
DRAW, TAKE, PASS, DISCARD, KNOCK, BIG_GIN = range(6)

# What a hand is played under, from one seat. "Their" is the opponent's, here and in all the kernels.
TERMS = (
    "target",
    "score",
    "their_score",
    "hand_number",
    "is_dealer",
    "knock_limit",
    "multiplier",
    "gin_bonus",
    "undercut_bonus",
    "big_gin_bonus",
)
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
SIGHT = np.dtype(
    [
        *((name, np.int64) for name in (*TERMS, *_CARD_SETS, *_COUNTS)),
        ("seen_at", np.int8, CARD_SLOTS),  # how many throws they had made when they last acted on each card
        ("their_throw_values", np.int8, MOST_THROWS),
    ],
    align=True,
)


@jitable
def see_deal(sight: Record, hand: Cards, upcard: Card) -> None:
    sight.hand, sight.pile, sight.top, sight.stock = hand, 1 << upcard, upcard, FULL_STOCK
    sight.shown = sight.theirs = sight.thrown = sight.given_up = sight.passed = 0
    sight.takes = sight.takes_in_a_row = sight.their_takes = sight.their_takes_in_a_row = sight.their_throws = 0


@jitable
def see_own_move(sight: Record, action: int, card: Card) -> None:
    """Note what the table saw of our move. The caller keeps `hand`."""
    if action == DRAW:
        sight.stock -= 1
        sight.takes_in_a_row = 0
    elif action == TAKE:
        sight.shown |= 1 << card
        sight.pile &= ~(1 << card)
        sight.takes += 1
        sight.takes_in_a_row += 1
    elif action == DISCARD:
        sight.shown &= ~(1 << card)
        sight.pile |= 1 << card
        sight.top = card


@jitable
def see_their_move(sight: Record, action: int, card: Card) -> None:
    if action in (DRAW, PASS):
        if sight.top != NO_CARD:
            sight.passed |= 1 << sight.top
            sight.seen_at[sight.top] = sight.their_throws
        sight.stock -= action == DRAW
        sight.their_takes_in_a_row = 0
    elif action == TAKE:
        sight.theirs |= 1 << card
        sight.pile &= ~(1 << card)
        sight.seen_at[card] = sight.their_throws
        sight.their_takes += 1
        sight.their_takes_in_a_row += 1
    elif action == DISCARD and sight.their_throws < MOST_THROWS:
        sight.given_up |= sight.theirs & 1 << card
        sight.theirs &= ~(1 << card)
        sight.thrown |= 1 << card
        sight.pile |= 1 << card
        sight.top = card
        sight.seen_at[card] = sight.their_throws
        sight.their_throw_values[sight.their_throws] = card_value(card)
        sight.their_throws += 1


@jitable
def unseen_cards(sight: Record) -> Cards:
    """The cards that are in the stock or hidden in their hand."""
    seen: Cards = sight.hand | sight.theirs | sight.pile
    return PACK & ~seen
