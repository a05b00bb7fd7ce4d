"""What the critic is shown beyond the player's own features: the other hand, and what is really in the stock."""

import numpy as np

from ginrummy.games.card import Cards
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import (
    extending_cards,
    melding_cards,
    paired_ranks,
    popcount,
    run_neighbours,
    without_highest,
)
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT, FIELDS, floats, width
from ginrummy.games.gin.engine.info_state import DISCARD, PASS, unseen_cards
from ginrummy.games.gin.engine.match_equity import MatchEquities, knock_points, payoff
from ginrummy.rules.solver import highest_value, loose_before_throw, loose_cards, points

_THEIR_HAND = [
    *floats("is_simple", "knocks_at", "true_deadwood", "true_small_deadwood", "true_loose", "true_few_loose"),
    *floats("true_idle", "true_gin_chance", "true_meld_chance", "true_extend_chance", "true_knock_chance"),
    *floats("true_draw_gain", "true_near_gin_chance", "our_gin_payoff"),
]
_MATCHUP = [
    *floats("gin_outs_in_stock", "meld_outs_in_stock", "gin_outs_they_spare", "meld_outs_they_spare"),
    *floats("gin_out_is_their_highest", "meld_out_is_their_highest", "gin_outs_they_ignore"),
    *floats("their_gin_outs_we_spare", "their_meld_outs_we_spare", "our_knock_payoff", "their_knock_payoff"),
    *floats("their_gin_payoff", "gives_gain", "gives_meld", "gives_extension", "gives_knock", "gives_gin"),
    *floats("gives_near_gin", "gives_end_payoff"),
]
CRITIC_FEATURES = np.dtype([*FIELDS, *_THEIR_HAND, *_MATCHUP])
CRITIC_WIDTH = width([*FIELDS, *_THEIR_HAND, *_MATCHUP])
MATCHUP_START = CRITIC_WIDTH - width(_MATCHUP)
_NEAR_GIN = 3  # loose cards among eleven


@jitable
def rough_knock_points(terms: Struct, knocker: Cards, knocker_loose: Cards, defender_loose: Cards) -> int:
    """Roughly what a knock would score: direct lay-offs only."""
    margin = points(defender_loose & ~extending_cards(knocker ^ knocker_loose)) - points(knocker_loose)
    return knock_points(terms, margin)


@jitable
def describe_their_hand(
    row: Struct, info_state: Struct, hand: Cards, is_simple: bool, knocks_at: int, equities: MatchEquities
) -> tuple[Cards, Cards]:
    """Fill in what all candidates share. Returns the cards that would meld for them, and those that would be gin."""
    loose, stock = loose_cards(hand), unseen_cards(info_state) & ~hand
    deadwood, share = points(loose), 1 / popcount(stock)
    row.is_simple, row.knocks_at = is_simple, is_simple * knocks_at / 10
    row.true_deadwood, row.true_small_deadwood = deadwood / DEADWOOD_UNIT, max(12 - deadwood, 0) / 8
    row.true_loose, row.true_few_loose = popcount(loose) / 4, max(5 - popcount(loose), 0) / 2
    row.true_idle = popcount(loose & ~paired_ranks(loose) & ~run_neighbours(loose)) / 3
    row.our_gin_payoff = payoff(info_state, equities, info_state.gin_bonus + deadwood) - 1
    meld_outs = gin_outs = 0
    remaining = stock | melding_cards(hand)
    while remaining:
        bit = remaining & -remaining
        remaining ^= bit
        still_loose = loose_before_throw(hand | bit)
        left, chance = points(still_loose) - highest_value(still_loose), share * (bit & stock != 0)
        meld_outs |= bit * (popcount(still_loose) <= popcount(loose))
        gin_outs |= bit * (left == 0)
        row.true_gin_chance += 8 * chance * (left == 0)
        row.true_near_gin_chance += 3 * chance * (popcount(still_loose) <= _NEAR_GIN)
        row.true_meld_chance += 5 * chance * (popcount(still_loose) < popcount(loose))
        row.true_extend_chance += 8 * chance * (popcount(still_loose) == popcount(loose))
        row.true_knock_chance += chance * (left <= info_state.knock_limit)
        row.true_draw_gain += chance * (deadwood - left) / 5
    return meld_outs, gin_outs


@jitable
def _describe_throw_to_them(
    row: Struct, info_state: Struct, equities: MatchEquities, theirs: Cards, thrown: Cards, our_loose: Cards
) -> None:
    loose, with_thrown = loose_cards(theirs), loose_before_throw(theirs | thrown)
    kept_loose = without_highest(with_thrown)
    left = points(kept_loose)
    row.gives_gain = (points(loose) - left) / 10
    row.gives_meld = popcount(with_thrown) < popcount(loose)
    row.gives_extension = popcount(with_thrown) == popcount(loose)
    row.gives_knock, row.gives_gin = left <= info_state.knock_limit, left == 0
    row.gives_near_gin = popcount(with_thrown) <= min(_NEAR_GIN, popcount(loose))
    if left == 0:
        row.gives_end_payoff = row.their_gin_payoff - 1
    elif left <= info_state.knock_limit:
        knocker = (theirs | thrown) ^ with_thrown ^ kept_loose
        row.gives_end_payoff = payoff(
            info_state, equities, -rough_knock_points(info_state, knocker, kept_loose, our_loose)
        )


@jitable
def describe_matchup(
    row: Struct,
    candidate: Struct,
    info_state: Struct,
    equities: MatchEquities,
    theirs: Cards,
    their_outs: tuple[Cards, Cards],
) -> None:
    """Fill in how a candidate's ten cards, and the card that it throws, meet their hand."""
    their_meld_outs, their_gin_outs = their_outs
    ours, our_loose, their_loose = candidate.kept, loose_cards(candidate.kept), loose_cards(theirs)
    stock = unseen_cards(info_state) & ~theirs
    their_highest = their_loose ^ without_highest(their_loose)
    row.gin_outs_in_stock = 8 * popcount(candidate.gin_outs & stock) / popcount(stock)
    row.meld_outs_in_stock = 4 * popcount(candidate.meld_outs & stock) / popcount(stock)
    row.gin_outs_they_ignore = 8 * popcount(candidate.gin_outs & stock & ~their_meld_outs) / popcount(stock)
    row.gin_outs_they_spare = popcount(candidate.gin_outs & their_loose)
    row.meld_outs_they_spare = popcount(candidate.meld_outs & their_loose) / 2
    row.gin_out_is_their_highest = candidate.gin_outs & their_highest != 0
    row.meld_out_is_their_highest = candidate.meld_outs & their_highest != 0
    row.their_gin_outs_we_spare = popcount(their_gin_outs & our_loose)
    row.their_meld_outs_we_spare = popcount(their_meld_outs & our_loose) / 2
    row.our_knock_payoff = payoff(info_state, equities, rough_knock_points(info_state, ours, our_loose, their_loose))
    row.their_knock_payoff = payoff(
        info_state, equities, -rough_knock_points(info_state, theirs, their_loose, our_loose)
    )
    row.their_gin_payoff = payoff(info_state, equities, -info_state.gin_bonus - candidate.deadwood) + 1
    if candidate.action == DISCARD:
        _describe_throw_to_them(row, info_state, equities, theirs, 1 << candidate.card, our_loose)
    elif candidate.action == PASS and not info_state.is_dealer:
        _describe_throw_to_them(row, info_state, equities, theirs, 1 << info_state.top, our_loose)
