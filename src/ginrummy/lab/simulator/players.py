"""Who can sit at a simulated table: a network, or one of a family of simple players that includes the baseline."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ginrummy.bots.master.belief import Belief
from ginrummy.bots.master.candidates import AT_OFFER, AT_THROW
from ginrummy.bots.master.compiling import Record, jitable
from ginrummy.bots.master.lanes import count, lowest
from ginrummy.bots.master.mind import Mind
from ginrummy.bots.master.network import SCORER_DEPTH, Network
from ginrummy.bots.master.shapes import NO_CARD, melding_cards, run_neighbours, same_rank
from ginrummy.bots.master.sight import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, unseen_cards
from ginrummy.bots.master.stakes import Chances
from ginrummy.bots.master.thinking import favourite, survey, think
from ginrummy.bots.master.weights import Weights
from ginrummy.lab.simulator.table import AT_FORCED_DRAW, roll
from ginrummy.rules.card import Card, Cards
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.solver import MORE_THAN_ANY_DEADWOOD, deadwood, deadwood_after_best_throw

Turn: TypeAlias = tuple[bool, int, Card]  # whether it starts with a take, the action, and its card


class Habits(NamedTuple):
    """A simple player takes what melds, and throws for the least deadwood. With the defaults it is the baseline."""

    knocks_at: int = CLASSIC.knock_limit
    greed: int = 0  # points of deadwood that it will carry for each unseen card that would meld
    caution: int = 0  # and to keep a card that fits with what the opponent took


BASELINE = Habits()


class Player(NamedTuple):
    """A simple player carries networks too, unused, so that one compiled kernel serves every pairing."""

    belief: Belief
    policy: Network
    is_simple: bool
    habits: Habits


def network_player(weights: Weights) -> Player:
    return Player(weights.belief, weights.policy, False, BASELINE)


def simple_player(habits: Habits = BASELINE) -> Player:
    blank = np.zeros((1, 1), np.float32)
    return Player(Belief(blank, blank, blank, blank), (blank,) * SCORER_DEPTH, True, habits)


@jitable
def _simple_throw(table: Record, sight: Record, habits: Habits, taken: Cards) -> Turn:
    eleven = sight.hand | taken
    if sight.big_gin_bonus and deadwood(eleven) == 0:
        return taken != 0, BIG_GIN, NO_CARD
    knocks_at = min(habits.knocks_at, sight.knock_limit)
    weighs_more = habits.greed + habits.caution > 0 and deadwood_after_best_throw(eleven) > knocks_at
    least, best, waiting = MORE_THAN_ANY_DEADWOOD, 0, eleven ^ taken
    while waiting:
        bit = waiting & -waiting
        waiting ^= bit
        cost = deadwood(eleven ^ bit)
        if weighs_more:
            cost -= habits.greed * count(melding_cards(eleven ^ bit) & unseen_cards(sight))
            cost += habits.caution * ((run_neighbours(bit) | same_rank(lowest(bit))) & sight.theirs != 0)
        best = bit if cost < least else best | bit * (cost == least)
        least = min(least, cost)
    for _ in range(int(roll(table) * count(best))):
        best &= best - 1
    card = lowest(best)
    return taken != 0, KNOCK if deadwood(eleven ^ 1 << card) <= knocks_at else DISCARD, card


@jitable
def simple_turn(table: Record, sight: Record, habits: Habits) -> Turn:
    if table.moment == AT_THROW:
        return _simple_throw(table, sight, habits, 0)
    if table.moment != AT_FORCED_DRAW and melding_cards(sight.hand) >> sight.top & 1:
        return _simple_throw(table, sight, habits, 1 << sight.top)
    return False, PASS if table.moment == AT_OFFER else DRAW, NO_CARD


@jitable
def turn_of(candidate: Record) -> Turn:
    return candidate.takes, candidate.action, candidate.card


@jitable
def network_turn(table: Record, sight: Record, chances: Chances, player: Player, mind: Mind) -> Turn:
    """The move that Master would make with this player's weights."""
    if table.moment != AT_THROW:
        survey(mind, sight, chances, player.belief)
    if table.moment == AT_FORCED_DRAW:
        return False, DRAW, NO_CARD
    listed = think(mind, sight, chances, player.policy, table.moment, False)
    return turn_of(mind.candidates[favourite(mind, listed)])
