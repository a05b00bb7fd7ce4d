"""Bitboards: a set of cards is one integer, with a lane of bits for each suit, so a few shifts search a whole hand."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ginrummy.games.card import ACES, LANE, LANE_WIDTH, PACK, RANK_OF_CARD, Card, Cards
from ginrummy.games.compiler.jit import jitable
from ginrummy.rules.solver import run_cards, set_cards

NO_CARD = -1
_DIAMONDS, _HEARTS, _SPADES = LANE_WIDTH, 2 * LANE_WIDTH, 3 * LANE_WIDTH


def _bit_instruction(build: Callable[[Any, Any], Any]) -> Any:
    """A processor instruction on one integer, which Numba does not offer."""

    def typed(typing: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, arguments: build(builder, *arguments)

    return intrinsic(typed)


popcount: Callable[[Cards], int] = _bit_instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit: Callable[[Cards], Card] = _bit_instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))


@jitable
def same_rank(card: Card) -> Cards:
    return ACES << (card & RANK_OF_CARD)


@jitable
def run_neighbours(some: Cards) -> Cards:
    """The cards of the same suit within two ranks."""
    return (some << 1 | some >> 1 | some << 2 | some >> 2) & PACK


@jitable
def related_cards(some: Cards) -> Cards:
    """The cards that could share a meld of three with one of these."""
    return run_neighbours(some) | ((some | some >> _DIAMONDS | some >> _HEARTS | some >> _SPADES) & LANE) * ACES


@jitable
def paired_ranks(hand: Cards) -> Cards:
    """All four cards of each rank that the hand has two or more of."""
    diamonds, hearts, spades = hand >> _DIAMONDS, hand >> _HEARTS, hand >> _SPADES
    return ((hand & diamonds | hearts & spades | (hand | diamonds) & (hearts | spades)) & LANE) * ACES


@jitable
def melding_cards(hand: Cards) -> Cards:
    """The cards outside the hand that would make a meld with two in it."""
    adjacent = hand & hand >> 1
    runs = adjacent >> 1 | adjacent << 2 | (hand & hand >> 2) << 1
    return (runs | paired_ranks(hand)) & PACK & ~hand


@jitable
def extending_cards(melded: Cards) -> Cards:
    """The cards that would lengthen a run or a set of these."""
    runs = run_cards(melded)
    return (runs << 1 | runs >> 1 | paired_ranks(set_cards(melded))) & PACK & ~melded


@jitable
def has_long_meld(hand: Cards) -> bool:
    four_in_a_row = hand & hand >> 1 & hand >> 2 & hand >> 3
    return (four_in_a_row | hand & hand >> _DIAMONDS & hand >> _HEARTS & hand >> _SPADES) != 0


@jitable
def highest_card(some: Cards) -> Card:
    """The card of the highest rank, of one or more."""
    ranks = (some | some >> _DIAMONDS | some >> _HEARTS | some >> _SPADES) & LANE
    for shift in (1, 2, 4, 8):
        ranks |= ranks >> shift
    return lowest_bit(some & (ranks ^ ranks >> 1) * ACES)


@jitable
def without_highest(some: Cards) -> Cards:
    return some ^ 1 << highest_card(some) if some else 0
