"""The luck of a draw, as a control variate: what the card did for the drawer, less the mean over the stock.

The critic says what each of these features is worth. Whatever it says, their weighted sum averages exactly zero, so
taking it off an outcome removes noise and adds no bias.
"""

import numpy as np

from ginrummy.games.card import Card, Cards, card_value
from ginrummy.games.compiler.jit import Floats, Struct, jitable
from ginrummy.games.gin.engine.bitboards import lowest_bit, melding_cards, popcount, without_highest
from ginrummy.games.gin.engine.critic import rough_knock_points
from ginrummy.games.gin.engine.features.layout import floats, width
from ginrummy.games.gin.engine.features.outs import LOW_DEADWOOD
from ginrummy.games.gin.engine.info_state import unseen_cards
from ginrummy.games.gin.engine.match_equity import MatchEquities, payoff
from ginrummy.rules.solver import deadwood_after_best_throw, loose_before_throw, loose_cards, points

_FIELDS = [
    *floats("gin", "gin_payoff", "meld", "extension", "gain", "may_knock", "knock_wins", "knock_loses", "low"),
    *floats("near_gin", "gin_outs", "outs_opened", "rank_value"),
    *floats("their_meld_out", "their_gin_out", "their_idle_meld_out", "their_idle_gin_out", "their_high_out"),
]
LUCK_FEATURES, LUCK_WIDTH = np.dtype(_FIELDS), width(_FIELDS)
FIRST_LUCK_OUTPUT = 1  # the critic's outputs are a value, and then a weight for each feature
_NEAR_GIN = 2  # loose cards among ten


@jitable
def _gin_outs(hand: Cards, stock: Cards) -> int:
    outs, remaining = 0, melding_cards(hand) & stock
    while remaining:
        outs += deadwood_after_best_throw(hand | remaining & -remaining) == 0
        remaining &= remaining - 1
    return outs


@jitable
def describe_luck(
    row: Struct,
    info_state: Struct,
    equities: MatchEquities,
    theirs: Cards,
    their_outs: tuple[Cards, Cards],
    drawn: Card,
) -> None:
    """Add to a row of zeros. `info_state` is the drawer's, before the draw."""
    hand, stock = info_state.hand, unseen_cards(info_state) & ~theirs
    loose, their_loose, outs = loose_cards(hand), loose_cards(theirs), melding_cards(hand)
    gin_payoff = payoff(info_state, equities, info_state.gin_bonus + points(their_loose))
    their_meld_outs, their_gin_outs = their_outs
    remaining = stock
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        bit, weight = 1 << card, (card == drawn) - 1 / popcount(stock)
        before_throw = loose_before_throw(hand | bit)
        kept_loose = without_highest(before_throw)
        kept, left = (hand | bit) ^ before_throw ^ kept_loose, points(kept_loose)
        is_idle, is_theirs = before_throw & bit != 0, their_meld_outs & bit != 0
        if left == 0:
            row.gin += weight
            row.gin_payoff += weight * gin_payoff
            continue
        row.meld += weight * (popcount(before_throw) < popcount(loose))
        row.extension += weight * (popcount(before_throw) == popcount(loose))
        row.gain += weight * (points(loose) - left) / 10
        row.low += weight * (left <= LOW_DEADWOOD)
        row.near_gin += weight * (popcount(kept_loose) <= _NEAR_GIN)
        row.outs_opened += weight * is_idle * popcount(melding_cards(hand | bit) & ~outs & stock) / 2
        row.rank_value += weight * is_idle * card_value(card) / 10
        row.their_meld_out += weight * is_theirs
        row.their_gin_out += weight * (their_gin_outs & bit != 0)
        row.their_idle_meld_out += weight * (is_idle and is_theirs)
        row.their_idle_gin_out += weight * (is_idle and their_gin_outs & bit != 0)
        row.their_high_out += weight * (is_theirs and not kept & bit)
        if kept & bit and popcount(kept_loose) <= _NEAR_GIN + 1:
            row.gin_outs += weight * 5 * (_gin_outs(kept, stock) - _gin_outs(hand, stock)) / popcount(stock)
        if left <= info_state.knock_limit:
            knock = payoff(info_state, equities, rough_knock_points(info_state, kept, kept_loose, their_loose))
            row.may_knock += weight
            row.knock_wins += weight * 2 * max(knock, 0.0)
            row.knock_loses += weight * min(knock, 0.0)


@jitable
def luck_payoff(features: Floats, critic_outputs: Floats) -> float:
    luck = 0.0
    for column in range(LUCK_WIDTH):
        luck += features[column] * critic_outputs[FIRST_LUCK_OUTPUT + column]
    return luck
