"""The features of the ten cards that a move leaves: what they are now, and what two draws may make of them."""

from math import sqrt

from ginrummy.bots.master.compiling import Record, jitable
from ginrummy.bots.master.features import DEADWOOD_UNIT, LOOSE_COUNTS, LOOSE_SLOTS
from ginrummy.bots.master.lanes import count, lowest
from ginrummy.bots.master.mind import CARD_VALUES, Mind
from ginrummy.bots.master.shapes import extending_cards, has_long_meld, highest_card, melding_cards, without_highest
from ginrummy.bots.master.sight import unseen_cards
from ginrummy.rules.card import Cards, card_value
from ginrummy.rules.solver import highest_value, loose_before_throw, loose_cards, points, run_cards

LOW_DEADWOOD = 4  # enough to undercut most knocks
_PAIR_SCALE = 50  # brings the chance of two given draws to about one
_WELL_PLACED = 0.12  # a loose card with this chance of melding is no burden


@jitable
def _second_draw(row: Record, mind: Mind, eleven: Cards, seconds: Cards, left: int, limit: int, first: float) -> None:
    """Add the pairs of melding draws that start with one of chance `first`, which leaves `left` in deadwood."""
    gain = melds = knocks = gins = 0.0
    loose_before = count(loose_cards(eleven))
    while seconds:
        card = lowest(seconds)
        seconds &= seconds - 1
        twelve, chance = eleven | 1 << card, mind.odds[card].drawn
        loose = loose_cards(twelve)
        # Four melds of three are not gin: two of their cards must go.
        after = points(without_highest(without_highest(loose))) if loose or has_long_meld(twelve) else LOW_DEADWOOD
        gain += chance * max(left - after, 0)
        melds += chance * (count(loose) < loose_before)
        knocks += chance * (after <= limit < left)
        gins += chance * (after == 0)
    row.second_draw_gain += 2 * first * gain
    row.second_meld_chance += 20 * first * melds
    row.knock_in_two += 15 * first * knocks
    row.gin_in_two += 20 * first * gins


@jitable
def _next_draw(row: Record, candidate: Record, mind: Mind, sight: Record, loose: Cards) -> None:
    hand, limit, unseen = candidate.kept, sight.knock_limit, unseen_cards(sight)
    deadwood, highest = points(loose), highest_value(loose)
    # First as if no draw melded and each could only replace the highest loose card; then melding ones are put right.
    gain = knock_chance = low_chance = 0.0
    for value in range(1, CARD_VALUES):
        chance, saved = mind.drawn_by_value[value], max(highest - value, 0)
        gain += chance * saved
        knock_chance += chance * (deadwood - saved <= limit)
        low_chance += chance * (deadwood - saved <= LOW_DEADWOOD)
    candidate.meld_outs = candidate.gin_outs = 0
    waiting = melding_cards(hand) & (unseen | sight.theirs)
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        odds, eleven = mind.odds[card], hand | 1 << card
        still_loose = loose_before_throw(eleven)
        left = points(still_loose) - highest_value(still_loose)
        plain = deadwood - max(highest - card_value(card), 0)
        gain += odds.drawn * (plain - left)
        knock_chance += odds.drawn * (int(left <= limit) - int(plain <= limit))
        low_chance += odds.drawn * (int(left <= LOW_DEADWOOD) - int(plain <= LOW_DEADWOOD))
        row.offer_gain += odds.offered * (deadwood - left) / 3
        if count(still_loose) < count(loose):
            row.meld_chance += 5 * odds.drawn
            row.offer_meld_chance += 6 * odds.offered
        elif count(still_loose) == count(loose):
            row.extend_chance += 8 * odds.drawn
        if count(still_loose) <= count(loose):
            candidate.meld_outs |= unseen & 1 << card
        joined = loose & ~still_loose
        while joined:
            mind.odds[lowest(joined)].meld_chance += odds.drawn
            joined &= joined - 1
        if left == 0:
            candidate.gin_outs |= unseen & 1 << card
            row.gin_chance += 8 * odds.drawn
            row.big_gin_chance += 8 * odds.drawn * (still_loose == 0)
            row.offer_gin_chance += 10 * odds.offered
            row.held_gin_outs += odds.loose
            row.free_gin_outs += 8 * odds.drawn * (1 - odds.melds)
        elif unseen >> card & 1:
            # Each pair is counted once: with the outs still to come, and those that this card opens.
            seconds = (waiting | melding_cards(eleven) & ~melding_cards(hand)) & unseen
            _second_draw(row, mind, eleven, seconds, left, limit, odds.drawn)
    row.draw_gain, row.knock_chance, row.low_chance = gain / 5, knock_chance, low_chance
    row.gin_outs, row.gin_in_two_root = count(candidate.gin_outs) / 3, sqrt(row.gin_in_two)


@jitable
def _describe_loose_cards(row: Record, mind: Mind, loose: Cards) -> None:
    """The highest few one by one, and sums over all. A card is idle if no single draw would meld it."""
    least_danger, slot = 1.0, 0
    while loose:
        card = highest_card(loose)
        loose ^= 1 << card
        odds, value = mind.odds[card], card_value(card)
        pair_chance = _PAIR_SCALE * odds.pair_chance
        if slot < LOOSE_SLOTS:
            row.loose_value[slot], row.loose_danger[slot] = value / 10, 3 * odds.melds
            row.loose_meld_chance[slot], row.loose_pair_chance[slot] = 10 * odds.meld_chance, pair_chance
        slot += 1
        if odds.meld_chance == 0:
            row.idle_count += 1 / 3
            row.idle_points += value / 20
            row.idle_pair_chance += pair_chance / 2
            row.idle_danger += 2 * odds.melds
        row.stuck_points += value / 20 * max(1 - odds.meld_chance / _WELL_PLACED, 0.0)
        row.pair_chance += pair_chance / 3
        row.total_danger += odds.melds
        row.total_gin_danger += 5 * odds.gins
        row.points_laid_off += odds.extends * value / 3
        least_danger = min(least_danger, odds.melds)
    row.least_danger = 3 * least_danger if slot else 0.0


@jitable
def points_exposed(mind: Mind, sight: Record, melded: Cards) -> float:
    """The deadwood that they can expect to lay off on these melds."""
    exposed, waiting = 0.0, extending_cards(melded) & (unseen_cards(sight) | sight.theirs)
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        exposed += mind.odds[card].loose * card_value(card)
    return exposed


@jitable
def describe_hand(row: Record, candidate: Record, mind: Mind, sight: Record) -> None:
    """Fill in the hand's features, which must start at zero, and the candidate's outs."""
    hand = candidate.kept
    loose = waiting = loose_cards(hand)
    while waiting:
        mind.odds[lowest(waiting)].meld_chance = 0
        waiting &= waiting - 1
    deadwood = points(loose)
    row.deadwood, row.small_deadwood = deadwood / DEADWOOD_UNIT, max(12 - deadwood, 0) / 8
    row.may_knock = deadwood <= sight.knock_limit
    row.run_cards, row.shown_loose = count(run_cards(hand ^ loose)) / 6, count(loose & sight.shown)
    for slot in range(LOOSE_COUNTS):
        row.loose_count[slot] = count(loose) <= slot + 1
    row.points_exposed = points_exposed(mind, sight, hand ^ loose) / 3
    if deadwood:
        _next_draw(row, candidate, mind, sight, loose)
        _describe_loose_cards(row, mind, loose)
    else:
        candidate.meld_outs = candidate.gin_outs = 0
