"""The hand sampler: whole hands that the opponent may hold, given how they have played.

It settles the unseen cards one at a time, from the kings down. A network gives each its chance of being theirs, in the
light of the belief and of those settled already. So every hand is drawn afresh and is possible, whatever the history:
there is no chain to stick. In what order their cards came has no bearing on the play to come, and is not sampled.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import LANE_WIDTH, RANK_OF_CARD, RANKS, Card, Cards, card_value
from ginrummy.games.compiler.jit import Floats, Struct, Structs, jitable
from ginrummy.games.gin.engine.bitboards import highest_card, lowest_bit, popcount
from ginrummy.games.gin.engine.chance import next_uniform
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT, FEW_LOOSE_COUNTS, HISTORY_WIDTH, floats, width
from ginrummy.games.gin.engine.info_state import CARD_SLOTS, unseen_cards
from ginrummy.games.gin.engine.network import Network, copy_row, forward_alike, sigmoid
from ginrummy.games.gin.engine.simd import load, store
from ginrummy.games.gin.engine.workspace import MOST_DEADWOOD, Workspace, feature_rows, new_activations
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.solver import loose_cards, points, run_cards, set_cards

# To a card's neighbours: the same rank in the other suits, and two ranks either way in its own.
_STEPS = (LANE_WIDTH, 2 * LANE_WIDTH, 3 * LANE_WIDTH, -2, -1, 1, 2)
_NEIGHBOURS, _LAST_SLOT = len(_STEPS), CARD_SLOTS - 1
_FEW = 4
BATCH = 32  # hands that are sampled side by side

_CARD = [
    *floats("history", each=HISTORY_WIDTH),
    *floats("loose_at_most", each=FEW_LOOSE_COUNTS),
    *floats("rank", each=len(RANKS)),
    *floats("held", "held_root", "loose", "melds", "extends", "gins", "offered"),
    *floats("near_open", "near_held", "near_loose", "near_thrown", "near_passed", "near_known", each=_NEIGHBOURS),
    *floats("open_cards", "open_held", "open_loose", "open_points", "settled_loose", "settled_points"),
]
# A loose card that is settled as theirs is *stuck* if no open card can meld it, and otherwise *pending*.
_PARTIAL_HAND = [
    *floats("near_theirs", each=_NEIGHBOURS),
    *floats("few_places", "few_stuck", each=_FEW),
    *floats("places", "surplus", "scaled_held", "crowding", "stuck", "stuck_points", "pending", "pending_points"),
    *floats("gain", "melded", "extension", "is_stuck", "is_pending", "strands", "stranded_points", "spare_places"),
    *floats("deadwood_fits", "fits_with", "fits_without", "last_fits_with", "may_knock_with"),
]
SAMPLER_FEATURES = np.dtype([*_CARD, *_PARTIAL_HAND])
SAMPLER_WIDTH, _CARD_WIDTH = width([*_CARD, *_PARTIAL_HAND]), width(_CARD)


class SamplerMemory(NamedTuple):
    rows: Structs
    matrix: Floats
    card_sums: Floats
    activations: Network


def new_sampler_memory(sampler: Network) -> SamplerMemory:
    activations = new_activations(BATCH, [sampler])
    return SamplerMemory(*feature_rows(BATCH, SAMPLER_FEATURES), new_activations(BATCH, [sampler])[0], activations)


@jitable
def has_choice(hand: Cards, still_open: Cards) -> bool:
    """Whether the next of the open cards might be in the hand, and might not."""
    return 0 < HAND_SIZE - popcount(hand) < popcount(still_open)


@jitable
def describe_card(
    rows: Structs, matrix: Floats, index: int, workspace: Workspace, info_state: Struct, card: Card, later: Cards
) -> float:
    """Start a row with what holds in every hand. Returns how many of this and the `later` cards they likely hold."""
    row, belief = rows[index], workspace.belief[card]
    matrix[index, :] = 0
    copy_row(workspace.shared_matrix, 0, matrix, index, HISTORY_WIDTH)
    for slot in range(FEW_LOOSE_COUNTS):
        row.loose_at_most[slot] = workspace.shared[0].their_loose_at_most[slot]
    row.rank[card & RANK_OF_CARD], row.held, row.held_root = 1, 2 * belief.held, sqrt(belief.held)
    row.loose, row.melds, row.extends = 3 * belief.loose, 2 * belief.melds, 4 * belief.extends
    row.gins, row.offered = 8 * belief.gins, 8 * belief.offered
    possible = unseen_cards(info_state) | info_state.theirs
    for slot, step in enumerate(_STEPS):
        near = card + step & _LAST_SLOT
        row.near_open[slot], row.near_known[slot] = later >> near & 1, info_state.theirs >> near & 1
        row.near_thrown[slot], row.near_passed[slot] = info_state.thrown >> near & 1, info_state.passed >> near & 1
        if possible >> near & 1:
            row.near_held[slot], row.near_loose[slot] = (
                2 * workspace.belief[near].held,
                3 * workspace.belief[near].loose,
            )
    open_held = 1e-3
    while possible:
        other = lowest_bit(possible)
        possible &= possible - 1
        loose = workspace.belief[other].loose
        if (later | 1 << card) >> other & 1:
            open_held += workspace.belief[other].held
            row.open_loose += loose / 3
            row.open_points += loose * card_value(other) / DEADWOOD_UNIT
        else:
            row.settled_loose += loose / 3
            row.settled_points += loose * card_value(other) / DEADWOOD_UNIT
    row.open_cards, row.open_held = popcount(later) / 15, open_held / 5
    return open_held


@jitable
def _stuck(hand: Cards, loose: Cards, still_open: Cards) -> Cards:
    if popcount(hand) == HAND_SIZE:
        return loose
    return loose & ~run_cards(hand | still_open) & ~set_cards(hand | still_open)


@jitable
def _chance_of_at_least(workspace: Workspace, deadwood: int) -> float:
    chance: float = 1.001 - (workspace.outlook[0].at_most[min(deadwood, MOST_DEADWOOD) - 1] if deadwood else 0.0)
    return chance


@jitable
def describe_partial_hand(
    row: Struct, workspace: Workspace, info_state: Struct, hand: Cards, card: Card, later: Cards, open_held: float
) -> None:
    """Finish a row, whose remaining columns must be zero."""
    bit, places, loose = 1 << card, HAND_SIZE - popcount(hand), loose_cards(hand)
    loose_with = loose_cards(hand | bit)
    stuck, stuck_without = _stuck(hand, loose, later | bit), _stuck(hand, loose, later)
    stuck_with, pending = _stuck(hand | bit, loose_with, later), loose ^ stuck
    for slot, step in enumerate(_STEPS):
        row.near_theirs[slot] = hand >> (card + step & _LAST_SLOT) & 1
    for slot in range(_FEW):
        row.few_places[slot], row.few_stuck[slot] = places == slot + 1, popcount(stuck) > slot
    row.places, row.surplus, row.crowding = places / 5, (open_held - places) / 2, 2 * places / (popcount(later) + 1)
    row.scaled_held = min(2 * workspace.belief[card].held * places / open_held, 3.0)
    row.stuck, row.stuck_points = popcount(stuck) / 3, points(stuck) / 15
    row.pending, row.pending_points = popcount(pending) / 2, points(pending) / 15
    row.gain, row.is_stuck = max(points(loose) - points(loose_with), 0) / 10, stuck_with & bit != 0
    row.melded, row.extension = popcount(loose_with) < popcount(loose), popcount(loose_with) == popcount(loose)
    row.is_pending, row.spare_places = loose_with & ~stuck_with & bit != 0, min(places - popcount(pending), 3) / 2
    row.strands, row.stranded_points = popcount(stuck_without & ~stuck), points(stuck_without & ~stuck) / 10
    fits = _chance_of_at_least(workspace, points(stuck))
    row.deadwood_fits = fits
    row.fits_with = 2 * (1 - min(_chance_of_at_least(workspace, points(stuck_with)) / fits, 1.0))
    row.fits_without = 2 * (1 - min(_chance_of_at_least(workspace, points(stuck_without)) / fits, 1.0))
    row.last_fits_with = (places <= 2) * 2 * (1 - _chance_of_at_least(workspace, points(loose_with) + 1))
    row.may_knock_with = places == 1 and points(loose_with) <= info_state.knock_limit


@jitable
def sample_hands(
    hands: NDArray[np.int64],
    workspace: Workspace,
    info_state: Struct,
    sampler: Network,
    memory: SamplerMemory,
    generator: Struct,
) -> None:
    """Fill `hands`, at most `BATCH` of them, in a turn that has been prepared."""
    hands[:] = info_state.theirs
    still_open, outputs = unseen_cards(info_state), memory.activations[-1]
    while still_open:
        card = highest_card(still_open)
        later = still_open ^ 1 << card
        open_held, rows = describe_card(memory.rows, memory.matrix, 0, workspace, info_state, card, later), 0
        for hand in hands:
            if has_choice(hand, still_open):
                memory.matrix[rows, _CARD_WIDTH:] = 0
                describe_partial_hand(memory.rows[rows], workspace, info_state, hand, card, later, open_held)
                rows += 1
        forward_alike(sampler, memory.matrix, rows, _CARD_WIDTH, memory.card_sums, memory.activations)
        row = 0
        for index in range(len(hands)):
            is_theirs = popcount(hands[index]) < HAND_SIZE
            if has_choice(hands[index], still_open):
                store(outputs, row, 0, sigmoid(load(outputs, row, 0)))
                is_theirs = next_uniform(generator) < outputs[row, 0]
                row += 1
            hands[index] |= is_theirs << card
        still_open = later
