"""Reading the opponent's hand. One small network, shared by all cards, answers questions about each.

A card is described by clues: what has become of it and of the fifteen cards around it, and how long ago. Each clue
selects a row of weights, and the rows are summed with the history's contribution to make the first layer.
"""

from typing import NamedTuple

from ginrummy.bots.master.compiling import Floats, Record, jitable
from ginrummy.bots.master.features import DEADWOOD_UNIT
from ginrummy.bots.master.lanes import LANES, count, larger, load, lowest, spread, store
from ginrummy.bots.master.mind import CLUES_A_CARD, Mind
from ginrummy.bots.master.network import LINEAR, RECTIFIED, dense, squash
from ginrummy.bots.master.shapes import same_rank
from ginrummy.bots.master.sight import CARD_SLOTS, unseen_cards
from ginrummy.rules.card import LANE_WIDTH, PACK, RANK_OF_CARD, RANKS, SUITS, Card, card_value

# The network's answers. The last four are about the whole hand, and are averaged over the cards.
HELD, LOOSE, MELDS, EXTENDS, GINS, OFFERED, IS_LOW, CAN_KNOCK, IS_HIGH, KNOCKS_AT_ONCE = range(10)
ANSWERS = 10

_OFF_THE_SUIT, _UNSEEN, _OURS, _OURS_SHOWN, _UPCARD, _GIVEN_UP, _JUST_TAKEN, _TAKEN = range(8)
_THROWN, _PASSED, _AGES = 8, 12, 4  # each of these two has a state for every age
_STATES = 16
_LAST_SLOT = CARD_SLOTS - 1
_RUN_STEPS = (-3, -2, -1, 1, 2, 3)
# Where each kind of clue starts, in blocks of `_STATES` rows. The card's own clue has a block for each rank.
_SAME_RANK = len(RANKS)
_RANK_BELOW, _RANK_ABOVE, _SAME_SUIT = _SAME_RANK + 1, _SAME_RANK + 2, _SAME_RANK + 3
CLUE_KINDS = (_SAME_SUIT + len(_RUN_STEPS)) * _STATES
_OTHER_SUITS = len(SUITS) - 1


class Belief(NamedTuple):
    clues: Floats
    context: Floats
    hidden: Floats
    answers: Floats


@jitable
def _state_of(sight: Record, card: Card) -> int:
    bit = 1 << card
    if bit & sight.hand:
        return _OURS_SHOWN if bit & sight.shown else _OURS
    if not bit & (sight.pile | sight.theirs):
        return _UNSEEN if bit & PACK else _OFF_THE_SUIT
    turns_ago = sight.their_throws - sight.seen_at[card]
    age: int = (turns_ago > 1) + (turns_ago > 3) + (turns_ago > 6)
    if bit & sight.theirs:
        return _TAKEN if age else _JUST_TAKEN
    if bit & sight.given_up:
        return _GIVEN_UP
    if bit & sight.thrown:
        return _THROWN + age
    return _PASSED + age if bit & sight.passed else _UPCARD


@jitable
def _gather_clues(mind: Mind, row: int, card: Card) -> None:
    """Steps off either end of a suit land on the spare bits between the lanes."""
    states, clues = mind.card_states, mind.clues[row]
    clues[0] = (card & RANK_OF_CARD) * _STATES + states[card]
    filled = 1
    for suits_on in range(1, _OTHER_SUITS + 1):
        cousin = card + suits_on * LANE_WIDTH
        clues[filled] = _SAME_RANK * _STATES + states[cousin & _LAST_SLOT]
        clues[filled + 1] = _RANK_BELOW * _STATES + states[cousin - 1 & _LAST_SLOT]
        clues[filled + 2] = _RANK_ABOVE * _STATES + states[cousin + 1 & _LAST_SLOT]
        filled += 3
    for slot, step in enumerate(_RUN_STEPS):
        clues[filled + slot] = (_SAME_SUIT + slot) * _STATES + states[card + step & _LAST_SLOT]


@jitable
def read_their_hand(mind: Mind, sight: Record, belief: Belief) -> int:
    """Fill `mind.odds` for every card that is not buried in the pile, and return how many those are."""
    first, second, answers = mind.belief_activations
    for card in range(CARD_SLOTS):
        mind.card_states[card] = _state_of(sight, card)
    dense(mind.shared_matrix, 1, belief.context, mind.belief_context, LINEAR)
    waiting = PACK & ~sight.pile | 1 << sight.top
    rows = count(waiting)
    for row in range(rows):
        mind.read_cards[row] = card = lowest(waiting)
        waiting &= waiting - 1
        _gather_clues(mind, row, card)
        for column in range(0, first.shape[1], LANES):
            total = load(mind.belief_context, 0, column)
            for slot in range(CLUES_A_CARD):
                total = total + load(belief.clues, mind.clues[row, slot], column)
            store(first, row, column, larger(total, spread(RECTIFIED)))
    dense(first, rows, belief.hidden, second, RECTIFIED)
    dense(second, rows, belief.answers, answers, LINEAR)
    for row in range(rows):
        store(answers, row, 0, squash(load(answers, row, 0)))
    _keep_answers(mind, sight, rows)
    return rows


@jitable
def _keep_answers(mind: Mind, sight: Record, rows: int) -> None:
    answers, unseen = mind.belief_activations[-1], unseen_cards(sight)
    is_low = can_knock = is_high = knocks_at_once = 0.0
    for row in range(rows):
        card = mind.read_cards[row]
        odds, is_hidden, is_theirs = mind.odds[card], unseen >> card & 1, sight.theirs >> card & 1
        odds.held = answers[row, HELD] if is_hidden else is_theirs
        odds.loose = answers[row, LOOSE] * (is_hidden | is_theirs)
        odds.offered = answers[row, OFFERED] * (is_hidden | is_theirs)
        odds.melds, odds.extends, odds.gins = answers[row, MELDS], answers[row, EXTENDS], answers[row, GINS]
        is_low += answers[row, IS_LOW]
        can_knock += answers[row, CAN_KNOCK]
        is_high += answers[row, IS_HIGH]
        knocks_at_once += answers[row, KNOCKS_AT_ONCE]
    shared = mind.shared[0]
    shared.they_are_low, shared.they_can_knock = 2 * is_low / rows, 2 * can_knock / rows
    shared.they_are_high, shared.they_knock_at_once = 2 * is_high / rows, 2 * knocks_at_once / rows


@jitable
def _chance_of_a_pair(mind: Mind, card: Card) -> float:
    odds = mind.odds
    two_below, below = odds[card - 2 & _LAST_SLOT].drawn, odds[card - 1 & _LAST_SLOT].drawn
    above, two_above = odds[card + 1].drawn, odds[card + 2].drawn
    chance: float = two_below * below + below * above + above * two_above
    cousins, earlier = same_rank(card) ^ 1 << card, 0.0
    while cousins:
        drawn = odds[lowest(cousins)].drawn
        cousins &= cousins - 1
        chance += earlier * drawn
        earlier += drawn
    return 2 * chance


@jitable
def weigh_draws(mind: Mind, sight: Record) -> None:
    """Turn the belief into chances for the next card of the stock. Called again once we have drawn one."""
    unseen, total = unseen_cards(sight), 1e-6
    for card in range(CARD_SLOTS):
        mind.odds[card].drawn = (1 - mind.odds[card].held) * (unseen >> card & 1)
        total += mind.odds[card].drawn
    mind.drawn_by_value[:] = 0
    deadwood = loose = gin_chance = meld_chance = 0.0
    waiting = unseen | sight.theirs
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        odds = mind.odds[card]
        odds.drawn /= total
        mind.drawn_by_value[card_value(card)] += odds.drawn
        deadwood += odds.loose * card_value(card)
        loose += odds.loose
        gin_chance += odds.drawn * odds.gins
        meld_chance += odds.drawn * odds.melds
    shared = mind.shared[0]
    shared.their_likely_deadwood, shared.their_likely_loose = deadwood / DEADWOOD_UNIT, loose / 4
    shared.their_gin_chance, shared.their_meld_chance = 10 * gin_chance, 5 * meld_chance
    waiting = sight.hand | 1 << sight.top
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        mind.odds[card].pair_chance = _chance_of_a_pair(mind, card)
