"""The deadwood model: how the opponent's deadwood is distributed, and so what a knock or a gin would be worth.

The belief net speaks of single cards. This small network sums those up by rank, and speaks of the whole hand.
"""

from itertools import pairwise

from ginrummy.games.card import RANK_OF_CARD, card_value
from ginrummy.games.compiler.jit import Floats, Struct, jitable
from ginrummy.games.gin.engine.bitboards import lowest_bit
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT, FEW_LOOSE_COUNTS, HISTORY_WIDTH, SUMMARY_THROWS
from ginrummy.games.gin.engine.info_state import unseen_cards
from ginrummy.games.gin.engine.match_equity import MatchEquities, knock_points, payoff
from ginrummy.games.gin.engine.network import Network, copy_row, forward, sigmoid
from ginrummy.games.gin.engine.simd import load, store
from ginrummy.games.gin.engine.workspace import KNOCK_COUNTS, MOST_DEADWOOD, Workspace

# The first outputs are the chances that their deadwood is at most each of these.
DEADWOOD_TOPS = bytes((*range(13), 14, 16, 18, 20, 22, 25, 28, 32, 37, 44))
_BANDS = len(DEADWOOD_TOPS)
_TYPICAL_DEADWOOD = bytes((0, *((below + top + 1) // 2 for below, top in pairwise(DEADWOOD_TOPS)), 52))  # of each band
# Then, that they have at most one loose card, two, and so on; and that they end the hand on their next turn, or soon.
FEW_LOOSE = _BANDS
KNOCKS_NEXT, GINS_NEXT, ENDS_SOON, DEADWOOD_OUTPUTS = range(_BANDS + FEW_LOOSE_COUNTS, _BANDS + FEW_LOOSE_COUNTS + 4)
_LANDMARKS = (2, 7, 14)


@jitable
def _summarise_their_play(row: Struct, info_state: Struct) -> None:
    throws, values, lowest_at, taken_at = info_state.their_throws, info_state.their_throw_values, 0, -1
    for turn in range(throws):
        lowest_at = turn if values[turn] <= values[lowest_at] else lowest_at
        if turn < SUMMARY_THROWS:
            row.their_throws[turn] = 1 - values[turn] / 10
    remaining = info_state.thrown | info_state.theirs
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        if info_state.theirs >> card & 1:
            taken_at = max(taken_at, info_state.seen_at[card])
        else:
            row.thrown_by_rank[card & RANK_OF_CARD] += 0.5
    row.since_their_lowest = min(throws - lowest_at, SUMMARY_THROWS) / 5
    row.since_their_take = min(throws - taken_at, SUMMARY_THROWS) / 5


@jitable
def _summarise_belief(workspace: Workspace, info_state: Struct) -> None:
    row, shared = workspace.summary[0], workspace.shared[0]
    workspace.summary_matrix[0, :] = 0
    copy_row(workspace.shared_matrix, 0, workspace.summary_matrix, 0, HISTORY_WIDTH)
    _summarise_their_play(row, info_state)
    row.is_low, row.can_knock, row.is_high = shared.they_are_low, shared.they_can_knock, shared.they_are_high
    remaining = unseen_cards(info_state) | info_state.theirs
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        belief, rank = workspace.belief[card], card & RANK_OF_CARD
        row.unseen_by_rank[rank] += (1 - (info_state.theirs >> card & 1)) / 4
        row.known_by_rank[rank] += info_state.theirs >> card & 1
        row.loose_by_rank[rank] += 2 * belief.loose
        row.melded_by_rank[rank] += belief.held - belief.loose
        row.deadwood += belief.loose * card_value(card) / DEADWOOD_UNIT
        row.gin_outs += belief.gins * (1 - belief.held)
        row.meld_outs += belief.melds * (1 - belief.held) / 4


@jitable
def _value_showdowns(workspace: Workspace, info_state: Struct, equities: MatchEquities, at_most: Floats) -> None:
    """`at_most` is the network's output. A knock's *count* is its deadwood plus whatever they lay off."""
    outlook, gin_payoff, below = workspace.outlook[0], 0.0, 0.0
    by_margin = outlook.payoff_by_margin
    for index in range(len(by_margin)):
        by_margin[index] = payoff(info_state, equities, knock_points(info_state, index - KNOCK_COUNTS))
    outlook.knock_payoffs[:] = 0
    bottom = 0
    for band in range(_BANDS + 1):
        chance, typical = max(at_most[band] - below, 0.0) if band < _BANDS else 1 - below, _TYPICAL_DEADWOOD[band]
        gin_payoff += chance * payoff(info_state, equities, info_state.gin_bonus + typical)
        for count in range(KNOCK_COUNTS):
            outlook.knock_payoffs[count] += chance * by_margin[KNOCK_COUNTS + typical - count]
        top = int(DEADWOOD_TOPS[band]) if band < _BANDS else MOST_DEADWOOD
        for deadwood in range(bottom, top + 1):
            outlook.at_most[deadwood] = below + chance * (deadwood - bottom + 1) / (top - bottom + 1)
        below, bottom = below + chance, top + 1
    outlook.gin_payoff = gin_payoff


@jitable
def update_outlook(workspace: Workspace, info_state: Struct, equities: MatchEquities, deadwood_net: Network) -> None:
    """Fill `workspace.outlook`, and the shared features that come from it. The belief must be up to date."""
    _summarise_belief(workspace, info_state)
    forward(deadwood_net, workspace.summary_matrix, 1, workspace.activations)
    outputs, shared, outlook = workspace.activations[-1], workspace.shared[0], workspace.outlook[0]
    store(outputs, 0, 0, sigmoid(load(outputs, 0, 0)))
    _value_showdowns(workspace, info_state, equities, outputs[0])
    for slot, deadwood in enumerate(_LANDMARKS):
        shared.their_deadwood_at_most[slot] = 2 * outlook.at_most[deadwood]
    for slot in range(FEW_LOOSE_COUNTS):
        shared.their_loose_at_most[slot] = 2 * outputs[0, FEW_LOOSE + slot]
    shared.they_knock_next, shared.they_gin_next = 5 * outputs[0, KNOCKS_NEXT], 8 * outputs[0, GINS_NEXT]
    shared.they_end_soon, shared.likely_gin_payoff = 3 * outputs[0, ENDS_SOON], 2 * (outlook.gin_payoff - 1)
