"""The opponent model: one small network, shared by all cards, gives a belief about each.

A card is described by tokens: what has become of it and of the fifteen cards around it, and how long ago. Each token
selects an embedding, and these are summed with the history's contribution to make the first layer.
"""

from typing import NamedTuple

from ginrummy.games.card import LANE_WIDTH, PACK, RANK_OF_CARD, RANKS, SUITS, Card, card_value
from ginrummy.games.compiler.jit import Floats, Struct, jitable
from ginrummy.games.gin.engine.bitboards import lowest_bit, popcount, same_rank
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT
from ginrummy.games.gin.engine.info_state import CARD_SLOTS, unseen_cards
from ginrummy.games.gin.engine.network import LINEAR, RELU, dense, sigmoid
from ginrummy.games.gin.engine.simd import VECTOR_WIDTH, broadcast, load, maximum, store
from ginrummy.games.gin.engine.workspace import TOKENS_A_CARD, Workspace

# The network's outputs. Those about the whole hand are averaged over the cards. The first Master lacks the last four.
HELD, LOOSE, MELDS, EXTENDS, GINS, OFFERED = range(6)
IS_LOW, CAN_KNOCK, IS_HIGH, KNOCKS_AT_ONCE = WHOLE_HAND_OUTPUTS = tuple(range(6, 10))
GAINS, LETS_KNOCK, NEARS_GIN, RELEASED, BELIEF_OUTPUTS = range(10, 15)
LARGE_GAIN = 24

_OFF_THE_SUIT, _UNSEEN, _OURS, _OURS_SHOWN, _UPCARD, _GIVEN_UP, _JUST_TAKEN, _TAKEN = range(8)
_AGES = 4
_THROWN = _TAKEN + 1  # this and the next have a state for every age
_PASSED = _THROWN + _AGES
_STATES = _PASSED + _AGES
_LAST_SLOT = CARD_SLOTS - 1
_RUN_STEPS = (-3, -2, -1, 1, 2, 3)
# Where each kind of token starts, in blocks of `_STATES` rows. The card's own token has a block for each rank.
_SAME_RANK = len(RANKS)
_RANK_BELOW, _RANK_ABOVE, _SAME_SUIT = _SAME_RANK + 1, _SAME_RANK + 2, _SAME_RANK + 3
TOKEN_KINDS = (_SAME_SUIT + len(_RUN_STEPS)) * _STATES
_OTHER_SUITS = len(SUITS) - 1


class BeliefNet(NamedTuple):
    embeddings: Floats  # a row for each kind of token
    context: Floats  # a layer from the history, added to every card's embeddings
    hidden: Floats
    outputs: Floats


@jitable
def _state_of(info_state: Struct, card: Card) -> int:
    bit = 1 << card
    if bit & info_state.hand:
        return _OURS_SHOWN if bit & info_state.shown else _OURS
    if not bit & (info_state.pile | info_state.theirs):
        return _UNSEEN if bit & PACK else _OFF_THE_SUIT
    turns_ago = info_state.their_throws - info_state.seen_at[card]
    age: int = (turns_ago > 1) + (turns_ago > 3) + (turns_ago > 6)
    if bit & info_state.theirs:
        return _TAKEN if age else _JUST_TAKEN
    if bit & info_state.given_up:
        return _GIVEN_UP
    if bit & info_state.thrown:
        return _THROWN + age
    return _PASSED + age if bit & info_state.passed else _UPCARD


@jitable
def _gather_tokens(workspace: Workspace, row: int, card: Card) -> None:
    """Steps off either end of a suit land on the spare bits between the suits."""
    states, tokens = workspace.card_states, workspace.tokens[row]
    tokens[0] = (card & RANK_OF_CARD) * _STATES + states[card]
    filled = 1
    for suits_on in range(1, _OTHER_SUITS + 1):
        other = card + suits_on * LANE_WIDTH
        tokens[filled] = _SAME_RANK * _STATES + states[other & _LAST_SLOT]
        tokens[filled + 1] = _RANK_BELOW * _STATES + states[other - 1 & _LAST_SLOT]
        tokens[filled + 2] = _RANK_ABOVE * _STATES + states[other + 1 & _LAST_SLOT]
        filled += 3
    for slot, step in enumerate(_RUN_STEPS):
        tokens[filled + slot] = (_SAME_SUIT + slot) * _STATES + states[card + step & _LAST_SLOT]


@jitable
def update_belief(workspace: Workspace, info_state: Struct, belief_net: BeliefNet) -> int:
    """Fill `workspace.belief` for every card that is not buried in the pile, and return how many those are."""
    first, second, outputs = workspace.belief_activations
    for card in range(CARD_SLOTS):
        workspace.card_states[card] = _state_of(info_state, card)
    dense(workspace.shared_matrix, 1, belief_net.context, workspace.belief_context, LINEAR)
    remaining = PACK & ~info_state.pile | 1 << info_state.top
    rows = popcount(remaining)
    for row in range(rows):
        workspace.belief_cards[row] = card = lowest_bit(remaining)
        remaining &= remaining - 1
        _gather_tokens(workspace, row, card)
        for column in range(0, belief_net.embeddings.shape[1], VECTOR_WIDTH):
            total = load(workspace.belief_context, 0, column)
            for slot in range(TOKENS_A_CARD):
                total = total + load(belief_net.embeddings, workspace.tokens[row, slot], column)
            store(first, row, column, maximum(total, broadcast(RELU)))
    dense(first, rows, belief_net.hidden, second, RELU)
    dense(second, rows, belief_net.outputs, outputs, LINEAR)
    for row in range(rows):
        store(outputs, row, 0, sigmoid(load(outputs, row, 0)))
    _store_belief(workspace, info_state, rows)
    return rows


@jitable
def _store_belief(workspace: Workspace, info_state: Struct, rows: int) -> None:
    outputs, unseen = workspace.belief_activations[-1], unseen_cards(info_state)
    is_low = can_knock = is_high = knocks_at_once = 0.0
    for row in range(rows):
        card = workspace.belief_cards[row]
        belief, is_hidden, is_theirs = workspace.belief[card], unseen >> card & 1, info_state.theirs >> card & 1
        belief.held = outputs[row, HELD] if is_hidden else is_theirs
        belief.loose = outputs[row, LOOSE] * (is_hidden | is_theirs)
        belief.offered = outputs[row, OFFERED] * (is_hidden | is_theirs)
        belief.melds, belief.extends, belief.gins = outputs[row, MELDS], outputs[row, EXTENDS], outputs[row, GINS]
        belief.gains, belief.lets_knock = outputs[row, GAINS], outputs[row, LETS_KNOCK]
        belief.nears_gin, belief.released = outputs[row, NEARS_GIN], outputs[row, RELEASED] * (is_hidden | is_theirs)
        is_low += outputs[row, IS_LOW]
        can_knock += outputs[row, CAN_KNOCK]
        is_high += outputs[row, IS_HIGH]
        knocks_at_once += outputs[row, KNOCKS_AT_ONCE]
    shared = workspace.shared[0]
    shared.they_are_low, shared.they_can_knock = 2 * is_low / rows, 2 * can_knock / rows
    shared.they_are_high, shared.they_knock_at_once = 2 * is_high / rows, 2 * knocks_at_once / rows


@jitable
def _chance_of_a_pair(workspace: Workspace, card: Card) -> float:
    belief = workspace.belief
    two_below, below = belief[card - 2 & _LAST_SLOT].drawn, belief[card - 1 & _LAST_SLOT].drawn
    above, two_above = belief[card + 1].drawn, belief[card + 2].drawn
    chance: float = two_below * below + below * above + above * two_above
    others, earlier = same_rank(card) ^ 1 << card, 0.0
    while others:
        drawn = belief[lowest_bit(others)].drawn
        others &= others - 1
        chance += earlier * drawn
        earlier += drawn
    return 2 * chance


@jitable
def update_draw_chances(workspace: Workspace, info_state: Struct) -> None:
    """Turn the belief into chances for the next card of the stock. Called again once we have drawn one."""
    unseen, total = unseen_cards(info_state), 1e-6
    for card in range(CARD_SLOTS):
        workspace.belief[card].drawn = (1 - workspace.belief[card].held) * (unseen >> card & 1)
        total += workspace.belief[card].drawn
    workspace.drawn_by_value[:] = 0
    deadwood = loose = gin_chance = meld_chance = 0.0
    remaining = unseen | info_state.theirs
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        belief = workspace.belief[card]
        belief.drawn /= total
        workspace.drawn_by_value[card_value(card)] += belief.drawn
        deadwood += belief.loose * card_value(card)
        loose += belief.loose
        gin_chance += belief.drawn * belief.gins
        meld_chance += belief.drawn * belief.melds
    shared = workspace.shared[0]
    shared.their_likely_deadwood, shared.their_likely_loose = deadwood / DEADWOOD_UNIT, loose / 4
    shared.their_gin_chance, shared.their_meld_chance = 10 * gin_chance, 5 * meld_chance
    remaining = info_state.hand | 1 << info_state.top
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        workspace.belief[card].pair_chance = _chance_of_a_pair(workspace, card)
