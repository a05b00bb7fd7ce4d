"""The features of what one and two draws may make of the ten cards that a move leaves.

A card's *reach* is about the chance of getting it in the next three turns, from the stock or from the opponent.
"""

from math import sqrt

from ginrummy.games.card import Cards, card_value
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import (
    has_long_meld,
    lowest_bit,
    melding_cards,
    popcount,
    without_highest,
)
from ginrummy.games.gin.engine.info_state import unseen_cards
from ginrummy.games.gin.engine.workspace import CARD_VALUES, Workspace
from ginrummy.rules.solver import highest_value, loose_before_throw, loose_cards, points

LOW_DEADWOOD = 4  # enough to undercut most knocks
_TURNS_IN_REACH = 3


@jitable
def _reach(belief: Struct) -> float:
    reach: float = _TURNS_IN_REACH * belief.drawn + belief.released
    return reach


@jitable
def _second_draw(
    row: Struct, workspace: Workspace, eleven: Cards, seconds: Cards, left: int, limit: int, first: Struct
) -> None:
    """Add the pairs of melding draws that start with the card of this belief, which leaves `left` in deadwood."""
    gain = melds = knocks = gins = gain_in_reach = melds_in_reach = gins_in_reach = 0.0
    loose_before = popcount(loose_cards(eleven))
    while seconds:
        card = lowest_bit(seconds)
        seconds &= seconds - 1
        twelve, chance, reach = eleven | 1 << card, workspace.belief[card].drawn, _reach(workspace.belief[card])
        loose = loose_cards(twelve)
        # Four melds of three are not gin: two of their cards must go.
        after = points(without_highest(without_highest(loose))) if loose or has_long_meld(twelve) else LOW_DEADWOOD
        gain += chance * max(left - after, 0)
        melds += chance * (popcount(loose) < loose_before)
        knocks += chance * (after <= limit < left)
        gins += chance * (after == 0)
        gain_in_reach += reach * max(left - after, 0)
        melds_in_reach += reach * (popcount(loose) < loose_before)
        gins_in_reach += reach * (after == 0)
    drawn, reach = first.drawn, _reach(first)
    row.second_draw_gain += 2 * drawn * gain
    row.second_meld_chance += 20 * drawn * melds
    row.knock_in_two += 15 * drawn * knocks
    row.gin_in_two += 20 * drawn * gins
    row.second_gain_in_reach += reach * gain_in_reach / 6
    row.second_meld_in_reach += 1.5 * reach * melds_in_reach
    row.gin_in_two_in_reach += 2 * reach * gins_in_reach


@jitable
def _ending_payoff(workspace: Workspace, left: int, limit: int) -> float:
    """What ending the hand with this deadwood would pay, where that is allowed and pays at all."""
    outlook = workspace.outlook[0]
    best: float = 0.0 if left > limit else max(outlook.knock_payoffs[left], 0.0) if left else outlook.gin_payoff
    return best


@jitable
def _describe_out(row: Struct, belief: Struct, loose: Cards, still_loose: Cards, saved: int) -> None:
    row.offer_gain += belief.offered * saved / 3
    row.gain_in_reach += _reach(belief) * saved / 15
    if popcount(still_loose) < popcount(loose):
        row.meld_chance += 5 * belief.drawn
        row.offer_meld_chance += 6 * belief.offered
        row.released_melds += 3 * belief.released
    elif popcount(still_loose) == popcount(loose):
        row.extend_chance += 8 * belief.drawn
        row.released_extensions += 4 * belief.released


@jitable
def _describe_gin_out(row: Struct, belief: Struct, is_big_gin: bool) -> None:
    row.gin_chance += 8 * belief.drawn
    row.big_gin_chance += 8 * belief.drawn * is_big_gin
    row.offer_gin_chance += 10 * belief.offered
    row.held_gin_outs += belief.loose
    row.free_gin_outs += 8 * belief.drawn * (1 - belief.melds)
    row.released_gin_outs += 5 * belief.released


@jitable
def describe_outs(row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, loose: Cards) -> None:
    """Also gives the candidate its outs, and each loose card its chances of melding, which must start at zero."""
    hand, limit, unseen = candidate.kept, info_state.knock_limit, unseen_cards(info_state)
    deadwood, highest = points(loose), highest_value(loose)
    # First as if no draw melded and each could only replace the highest loose card; then melding ones are put right.
    gain = knock_chance = low_chance = ending = 0.0
    for value in range(1, CARD_VALUES):
        chance, saved = workspace.drawn_by_value[value], max(highest - value, 0)
        gain += chance * saved
        knock_chance += chance * (deadwood - saved <= limit)
        low_chance += chance * (deadwood - saved <= LOW_DEADWOOD)
        ending += chance * _ending_payoff(workspace, deadwood - saved, limit)
    remaining = melding_cards(hand) & (unseen | info_state.theirs)
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        belief, eleven = workspace.belief[card], hand | 1 << card
        still_loose = loose_before_throw(eleven)
        left = points(still_loose) - highest_value(still_loose)
        plain = deadwood - max(highest - card_value(card), 0)
        gain += belief.drawn * (plain - left)
        knock_chance += belief.drawn * (int(left <= limit) - int(plain <= limit))
        low_chance += belief.drawn * (int(left <= LOW_DEADWOOD) - int(plain <= LOW_DEADWOOD))
        ending += belief.drawn * (_ending_payoff(workspace, left, limit) - _ending_payoff(workspace, plain, limit))
        row.knock_in_reach += _reach(belief) * (0 < left <= limit < deadwood)
        row.low_in_reach += _reach(belief) * (0 < left <= LOW_DEADWOOD < deadwood)
        row.near_gin_in_reach += _reach(belief) * (left > 0 and popcount(still_loose) <= 3 <= popcount(loose))
        _describe_out(row, belief, loose, still_loose, deadwood - left)
        if popcount(still_loose) <= popcount(loose):
            candidate.meld_outs |= unseen & 1 << card
        joined = loose & ~still_loose
        while joined:
            workspace.belief[lowest_bit(joined)].meld_chance += belief.drawn
            workspace.belief[lowest_bit(joined)].meld_reach += _reach(belief)
            joined &= joined - 1
        if left == 0:
            candidate.gin_outs |= unseen & 1 << card
            _describe_gin_out(row, belief, still_loose == 0)
        elif unseen >> card & 1:
            # Each pair is counted once: with the outs still to come, and those that this card opens.
            seconds = (remaining | melding_cards(eleven) & ~melding_cards(hand)) & unseen
            _second_draw(row, workspace, eleven, seconds, left, limit, belief)
    row.draw_gain, row.knock_chance, row.low_chance = gain / 5, knock_chance, low_chance
    row.gin_outs, row.gin_in_two_root = popcount(candidate.gin_outs) / 3, sqrt(row.gin_in_two)
    row.next_ending_payoff, candidate.next_deadwood = 4 * ending, deadwood - gain
