"""What the critic is shown beyond the player's own features: the other hand, and what is really in the stock."""

import numpy as np

from ginrummy.bots.master.compiling import Record, jitable
from ginrummy.bots.master.features import DEADWOOD_UNIT, FIELDS, floats, width
from ginrummy.bots.master.lanes import count
from ginrummy.bots.master.shapes import extending_cards, melding_cards, paired_ranks, run_neighbours, without_highest
from ginrummy.bots.master.sight import DISCARD, PASS, unseen_cards
from ginrummy.bots.master.stakes import Chances, payoff
from ginrummy.lab.simulator.players import Habits
from ginrummy.rules.card import Cards
from ginrummy.rules.solver import highest_value, loose_before_throw, loose_cards, points

_THEIR_HAND = [
    *floats("is_simple", "knocks_at", "true_deadwood", "true_small_deadwood", "true_loose", "true_few_loose"),
    *floats("true_idle", "true_gin_chance", "true_meld_chance", "true_extend_chance", "true_knock_chance"),
    *floats("true_draw_gain", "true_near_gin_chance", "our_gin_payoff"),
]
_MEETING = [
    *floats("gin_outs_in_stock", "meld_outs_in_stock", "gin_outs_they_spare", "meld_outs_they_spare"),
    *floats("gin_out_is_their_highest", "meld_out_is_their_highest", "gin_outs_they_ignore"),
    *floats("their_gin_outs_we_spare", "their_meld_outs_we_spare", "our_knock_payoff", "their_knock_payoff"),
    *floats("their_gin_payoff", "gives_gain", "gives_meld", "gives_extension", "gives_knock", "gives_gin"),
    *floats("gives_near_gin", "gives_end_payoff"),
]
CRITIC_FEATURES = np.dtype([*FIELDS, *_THEIR_HAND, *_MEETING])
CRITIC_WIDTH = width([*FIELDS, *_THEIR_HAND, *_MEETING])
MEETING_START = CRITIC_WIDTH - width(_MEETING)
_NEAR_GIN = 3  # loose cards among eleven


@jitable
def _knock_points(terms: Record, knocker: Cards, knocker_loose: Cards, defender_loose: Cards) -> int:
    """Roughly what a knock would score: direct lay-offs only."""
    margin = points(defender_loose & ~extending_cards(knocker ^ knocker_loose)) - points(knocker_loose)
    scored: int = margin if margin > 0 else margin - terms.undercut_bonus
    return scored


@jitable
def describe_their_hand(
    row: Record, sight: Record, hand: Cards, is_simple: bool, habits: Habits, chances: Chances
) -> tuple[Cards, Cards]:
    """Fill in what all candidates share. Returns the cards that would meld for them, and those that would be gin."""
    loose, stock = loose_cards(hand), unseen_cards(sight) & ~hand
    deadwood, share = points(loose), 1 / count(stock)
    row.is_simple, row.knocks_at = is_simple, is_simple * habits.knocks_at / 10
    row.true_deadwood, row.true_small_deadwood = deadwood / DEADWOOD_UNIT, max(12 - deadwood, 0) / 8
    row.true_loose, row.true_few_loose = count(loose) / 4, max(5 - count(loose), 0) / 2
    row.true_idle = count(loose & ~paired_ranks(loose) & ~run_neighbours(loose)) / 3
    row.our_gin_payoff = payoff(sight, chances, sight.gin_bonus + deadwood) - 1
    meld_outs = gin_outs = 0
    waiting = stock | melding_cards(hand)
    while waiting:
        bit = waiting & -waiting
        waiting ^= bit
        still_loose = loose_before_throw(hand | bit)
        left, chance = points(still_loose) - highest_value(still_loose), share * (bit & stock != 0)
        meld_outs |= bit * (count(still_loose) <= count(loose))
        gin_outs |= bit * (left == 0)
        row.true_gin_chance += 8 * chance * (left == 0)
        row.true_near_gin_chance += 3 * chance * (count(still_loose) <= _NEAR_GIN)
        row.true_meld_chance += 5 * chance * (count(still_loose) < count(loose))
        row.true_extend_chance += 8 * chance * (count(still_loose) == count(loose))
        row.true_knock_chance += chance * (left <= sight.knock_limit)
        row.true_draw_gain += chance * (deadwood - left) / 5
    return meld_outs, gin_outs


@jitable
def _describe_gift(row: Record, sight: Record, chances: Chances, theirs: Cards, gift: Cards, our_loose: Cards) -> None:
    loose, with_gift = loose_cards(theirs), loose_before_throw(theirs | gift)
    kept_loose = without_highest(with_gift)
    left = points(kept_loose)
    row.gives_gain = (points(loose) - left) / 10
    row.gives_meld, row.gives_extension = count(with_gift) < count(loose), count(with_gift) == count(loose)
    row.gives_knock, row.gives_gin = left <= sight.knock_limit, left == 0
    row.gives_near_gin = count(with_gift) <= min(_NEAR_GIN, count(loose))
    if left == 0:
        row.gives_end_payoff = row.their_gin_payoff - 1
    elif left <= sight.knock_limit:
        knocker = (theirs | gift) ^ with_gift ^ kept_loose
        row.gives_end_payoff = payoff(sight, chances, -_knock_points(sight, knocker, kept_loose, our_loose))


@jitable
def describe_meeting(
    row: Record, candidate: Record, sight: Record, chances: Chances, theirs: Cards, their_outs: tuple[Cards, Cards]
) -> None:
    """Fill in how a candidate's ten cards, and the card that it throws, meet their hand."""
    their_meld_outs, their_gin_outs = their_outs
    ours, our_loose, their_loose = candidate.kept, loose_cards(candidate.kept), loose_cards(theirs)
    stock = unseen_cards(sight) & ~theirs
    their_highest = their_loose ^ without_highest(their_loose)
    row.gin_outs_in_stock = 8 * count(candidate.gin_outs & stock) / count(stock)
    row.meld_outs_in_stock = 4 * count(candidate.meld_outs & stock) / count(stock)
    row.gin_outs_they_ignore = 8 * count(candidate.gin_outs & stock & ~their_meld_outs) / count(stock)
    row.gin_outs_they_spare = count(candidate.gin_outs & their_loose)
    row.meld_outs_they_spare = count(candidate.meld_outs & their_loose) / 2
    row.gin_out_is_their_highest = candidate.gin_outs & their_highest != 0
    row.meld_out_is_their_highest = candidate.meld_outs & their_highest != 0
    row.their_gin_outs_we_spare = count(their_gin_outs & our_loose)
    row.their_meld_outs_we_spare = count(their_meld_outs & our_loose) / 2
    row.our_knock_payoff = payoff(sight, chances, _knock_points(sight, ours, our_loose, their_loose))
    row.their_knock_payoff = payoff(sight, chances, -_knock_points(sight, theirs, their_loose, our_loose))
    row.their_gin_payoff = payoff(sight, chances, -sight.gin_bonus - candidate.deadwood) + 1
    if candidate.action == DISCARD:
        _describe_gift(row, sight, chances, theirs, 1 << candidate.card, our_loose)
    elif candidate.action == PASS and not sight.is_dealer:
        _describe_gift(row, sight, chances, theirs, 1 << sight.top, our_loose)
