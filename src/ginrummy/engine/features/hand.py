"""The features of the ten cards that a move leaves: what they are now, and what two draws may make of them."""

from math import sqrt

from ginrummy.engine.bitboards import (
    extending_cards,
    has_long_meld,
    highest_card,
    lowest_bit,
    melding_cards,
    popcount,
    without_highest,
)
from ginrummy.engine.compiler.jit import Struct, jitable
from ginrummy.engine.features.layout import DEADWOOD_UNIT, LOOSE_COUNTS, LOOSE_SLOTS
from ginrummy.engine.info_state import unseen_cards
from ginrummy.engine.workspace import CARD_VALUES, Workspace
from ginrummy.rules.card import Cards, card_value
from ginrummy.rules.solver import highest_value, loose_before_throw, loose_cards, points, run_cards

LOW_DEADWOOD = 4  # enough to undercut most knocks
_PAIR_SCALE = 50  # brings the chance of two given draws to about one
_WELL_PLACED = 0.12  # a loose card with this chance of melding is no burden


@jitable
def _second_draw(
    row: Struct, workspace: Workspace, eleven: Cards, seconds: Cards, left: int, limit: int, first: float
) -> None:
    """Add the pairs of melding draws that start with one of chance `first`, which leaves `left` in deadwood."""
    gain = melds = knocks = gins = 0.0
    loose_before = popcount(loose_cards(eleven))
    while seconds:
        card = lowest_bit(seconds)
        seconds &= seconds - 1
        twelve, chance = eleven | 1 << card, workspace.belief[card].drawn
        loose = loose_cards(twelve)
        # Four melds of three are not gin: two of their cards must go.
        after = points(without_highest(without_highest(loose))) if loose or has_long_meld(twelve) else LOW_DEADWOOD
        gain += chance * max(left - after, 0)
        melds += chance * (popcount(loose) < loose_before)
        knocks += chance * (after <= limit < left)
        gins += chance * (after == 0)
    row.second_draw_gain += 2 * first * gain
    row.second_meld_chance += 20 * first * melds
    row.knock_in_two += 15 * first * knocks
    row.gin_in_two += 20 * first * gins


@jitable
def _next_draw(row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, loose: Cards) -> None:
    hand, limit, unseen = candidate.kept, info_state.knock_limit, unseen_cards(info_state)
    deadwood, highest = points(loose), highest_value(loose)
    # First as if no draw melded and each could only replace the highest loose card; then melding ones are put right.
    gain = knock_chance = low_chance = 0.0
    for value in range(1, CARD_VALUES):
        chance, saved = workspace.drawn_by_value[value], max(highest - value, 0)
        gain += chance * saved
        knock_chance += chance * (deadwood - saved <= limit)
        low_chance += chance * (deadwood - saved <= LOW_DEADWOOD)
    candidate.meld_outs = candidate.gin_outs = 0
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
        row.offer_gain += belief.offered * (deadwood - left) / 3
        if popcount(still_loose) < popcount(loose):
            row.meld_chance += 5 * belief.drawn
            row.offer_meld_chance += 6 * belief.offered
        elif popcount(still_loose) == popcount(loose):
            row.extend_chance += 8 * belief.drawn
        if popcount(still_loose) <= popcount(loose):
            candidate.meld_outs |= unseen & 1 << card
        joined = loose & ~still_loose
        while joined:
            workspace.belief[lowest_bit(joined)].meld_chance += belief.drawn
            joined &= joined - 1
        if left == 0:
            candidate.gin_outs |= unseen & 1 << card
            row.gin_chance += 8 * belief.drawn
            row.big_gin_chance += 8 * belief.drawn * (still_loose == 0)
            row.offer_gin_chance += 10 * belief.offered
            row.held_gin_outs += belief.loose
            row.free_gin_outs += 8 * belief.drawn * (1 - belief.melds)
        elif unseen >> card & 1:
            # Each pair is counted once: with the outs still to come, and those that this card opens.
            seconds = (remaining | melding_cards(eleven) & ~melding_cards(hand)) & unseen
            _second_draw(row, workspace, eleven, seconds, left, limit, belief.drawn)
    row.draw_gain, row.knock_chance, row.low_chance = gain / 5, knock_chance, low_chance
    row.gin_outs, row.gin_in_two_root = popcount(candidate.gin_outs) / 3, sqrt(row.gin_in_two)


@jitable
def _describe_loose_cards(row: Struct, workspace: Workspace, loose: Cards) -> None:
    """The highest few one by one, and sums over all. A card is idle if no single draw would meld it."""
    least_danger, slot = 1.0, 0
    while loose:
        card = highest_card(loose)
        loose ^= 1 << card
        belief, value = workspace.belief[card], card_value(card)
        pair_chance = _PAIR_SCALE * belief.pair_chance
        if slot < LOOSE_SLOTS:
            row.loose_value[slot], row.loose_danger[slot] = value / 10, 3 * belief.melds
            row.loose_meld_chance[slot], row.loose_pair_chance[slot] = 10 * belief.meld_chance, pair_chance
        slot += 1
        if belief.meld_chance == 0:
            row.idle_count += 1 / 3
            row.idle_points += value / 20
            row.idle_pair_chance += pair_chance / 2
            row.idle_danger += 2 * belief.melds
        row.stuck_points += value / 20 * max(1 - belief.meld_chance / _WELL_PLACED, 0.0)
        row.pair_chance += pair_chance / 3
        row.total_danger += belief.melds
        row.total_gin_danger += 5 * belief.gins
        row.points_laid_off += belief.extends * value / 3
        least_danger = min(least_danger, belief.melds)
    row.least_danger = 3 * least_danger if slot else 0.0


@jitable
def points_exposed(workspace: Workspace, info_state: Struct, melded: Cards) -> float:
    """The deadwood that they can expect to lay off on these melds."""
    exposed, remaining = 0.0, extending_cards(melded) & (unseen_cards(info_state) | info_state.theirs)
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        exposed += workspace.belief[card].loose * card_value(card)
    return exposed


@jitable
def describe_hand(row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct) -> None:
    """Fill in the hand's features, which must start at zero, and the candidate's outs."""
    hand = candidate.kept
    loose = remaining = loose_cards(hand)
    while remaining:
        workspace.belief[lowest_bit(remaining)].meld_chance = 0
        remaining &= remaining - 1
    deadwood = points(loose)
    row.deadwood, row.small_deadwood = deadwood / DEADWOOD_UNIT, max(12 - deadwood, 0) / 8
    row.may_knock = deadwood <= info_state.knock_limit
    row.run_cards, row.shown_loose = popcount(run_cards(hand ^ loose)) / 6, popcount(loose & info_state.shown)
    for slot in range(LOOSE_COUNTS):
        row.loose_count[slot] = popcount(loose) <= slot + 1
    row.points_exposed = points_exposed(workspace, info_state, hand ^ loose) / 3
    if deadwood:
        _next_draw(row, candidate, workspace, info_state, loose)
        _describe_loose_cards(row, workspace, loose)
    else:
        candidate.meld_outs = candidate.gin_outs = 0
