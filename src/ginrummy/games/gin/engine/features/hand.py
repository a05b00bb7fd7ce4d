"""The features of the ten cards that a move leaves, as they are now."""

from ginrummy.games.card import RANK_OF_CARD, Cards, card_value
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import (
    extending_cards,
    has_long_meld,
    highest_card,
    lowest_bit,
    popcount,
    related_cards,
)
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT, LOOSE_COUNTS, LOOSE_SLOTS, LOWER_SLOTS
from ginrummy.games.gin.engine.features.outs import describe_outs
from ginrummy.games.gin.engine.info_state import unseen_cards
from ginrummy.games.gin.engine.workspace import Workspace
from ginrummy.rules.solver import loose_cards, points, run_cards

_PAIR_SCALE = 50  # brings the chance of two given draws to about one
_WELL_PLACED = 0.12  # a loose card with this chance of melding is no burden
_SAFE_ENOUGH = 0.15  # a card is safer the further its chance of melding for them is under this


@jitable
def _describe_loose_cards(row: Struct, candidate: Struct, workspace: Workspace, loose: Cards) -> None:
    """The highest few one by one, and sums over all. A card is idle if no single draw would meld it."""
    least_danger = least_idle_danger = least_gin_danger = 1.0
    slot = 0
    while loose:
        card = highest_card(loose)
        loose ^= 1 << card
        belief, value = workspace.belief[card], card_value(card)
        pair_chance = _PAIR_SCALE * belief.pair_chance
        if slot < LOOSE_SLOTS:
            row.loose_value[slot], row.loose_danger[slot] = value / 10, 3 * belief.melds
            row.loose_meld_chance[slot], row.loose_pair_chance[slot] = 10 * belief.meld_chance, pair_chance
        elif slot < LOOSE_SLOTS + LOWER_SLOTS:
            lower = slot - LOOSE_SLOTS
            row.lower_value[lower], row.lower_danger[lower] = value / 10, 3 * belief.melds
            row.lower_meld_chance[lower] = 10 * belief.meld_chance
        slot += 1
        row.loose_ranks[card & RANK_OF_CARD] += 1
        if belief.meld_chance == 0:
            row.idle_count += 1 / 3
            row.idle_points += value / 20
            row.idle_pair_chance += pair_chance / 2
            row.idle_danger += 2 * belief.melds
            least_idle_danger = min(least_idle_danger, belief.melds)
        row.stuck_points += value / 20 * max(1 - belief.meld_chance / _WELL_PLACED, 0.0)
        row.pair_chance += pair_chance / 3
        row.total_danger += belief.melds
        row.total_gin_danger += 5 * belief.gins
        row.points_laid_off += belief.extends * value / 3
        candidate.layoffs += belief.extends * value
        out_of_reach, safety = 1 / (1 + 4 * belief.meld_reach), max(1 - belief.melds / _SAFE_ENOUGH, 0.0)
        row.points_out_of_reach += out_of_reach * value / 20
        row.cards_out_of_reach += out_of_reach / 3
        row.safe_cards += safety * out_of_reach
        row.safe_points += safety * out_of_reach * value / 8
        least_danger, least_gin_danger = min(least_danger, belief.melds), min(least_gin_danger, belief.gins)
    row.least_danger, row.least_gin_danger = 3 * least_danger, 15 * least_gin_danger
    row.least_idle_danger = 3 * least_idle_danger if row.idle_count else 0.0


@jitable
def _describe_what_takes_betray(row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct) -> None:
    """The outs near a card that we were seen to take, which they will be slow to throw."""
    shown = (info_state.shown | candidate.takes << info_state.top) & candidate.kept
    remaining = candidate.meld_outs & related_cards(shown)
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        row.outs_betrayed += 4 * workspace.belief[card].released
        row.gin_outs_betrayed += 6 * workspace.belief[card].released * (candidate.gin_outs >> card & 1)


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
        belief = workspace.belief[lowest_bit(remaining)]
        belief.meld_chance = belief.meld_reach = 0
        remaining &= remaining - 1
    deadwood = points(loose)
    row.deadwood, row.small_deadwood = deadwood / DEADWOOD_UNIT, max(12 - deadwood, 0) / 8
    row.may_knock = deadwood <= info_state.knock_limit
    row.run_cards, row.shown_loose = popcount(run_cards(hand ^ loose)) / 6, popcount(loose & info_state.shown)
    for slot in range(LOOSE_COUNTS):
        row.loose_count[slot] = popcount(loose) <= slot + 1
    row.points_exposed = points_exposed(workspace, info_state, hand ^ loose) / 3
    row.long_meld = has_long_meld(hand ^ loose)
    candidate.meld_outs = candidate.gin_outs = candidate.layoffs = candidate.next_deadwood = 0
    if deadwood:
        describe_outs(row, candidate, workspace, info_state, loose)
        _describe_loose_cards(row, candidate, workspace, loose)
        _describe_what_takes_betray(row, candidate, workspace, info_state)
