"""Who can sit at a simulated table: a network, or one of a family of simple players that includes the baseline."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ginrummy.games.card import Card, Cards
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import NO_CARD, lowest_bit, melding_cards, popcount, run_neighbours, same_rank
from ginrummy.games.gin.engine.candidates import AT_FORCED_DRAW, AT_OFFER, AT_THROW
from ginrummy.games.gin.engine.info_state import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, unseen_cards
from ginrummy.games.gin.engine.match_equity import MatchEquities
from ginrummy.games.gin.engine.network import DEPTH, Network
from ginrummy.games.gin.engine.opponent_model import BeliefNet
from ginrummy.games.gin.engine.policy import greedy_choice, prepare_turn, score_candidates
from ginrummy.games.gin.engine.simulator.table import random_uniform
from ginrummy.games.gin.engine.weights import Weights
from ginrummy.games.gin.engine.workspace import Workspace, new_workspace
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

    belief_net: BeliefNet
    deadwood_net: Network
    policy: Network
    is_simple: bool
    habits: Habits


def network_player(weights: Weights) -> Player:
    return Player(weights.belief_net, weights.deadwood_net, weights.policy, False, BASELINE)


def simple_player(habits: Habits = BASELINE) -> Player:
    blank = np.zeros((1, 1), np.float32)
    return Player(BeliefNet(blank, blank, blank, blank), (blank,) * DEPTH, (blank,) * DEPTH, True, habits)


def workspace_for(*players: Player) -> Workspace:
    networks = [network for player in players for network in (player.deadwood_net, player.policy)]
    return new_workspace(networks, [player.belief_net for player in players])


@jitable
def _simple_throw(table: Struct, info_state: Struct, habits: Habits, taken: Cards) -> Turn:
    eleven = info_state.hand | taken
    if info_state.big_gin_bonus and deadwood(eleven) == 0:
        return taken != 0, BIG_GIN, NO_CARD
    knocks_at = min(habits.knocks_at, info_state.knock_limit)
    weighs_more = habits.greed + habits.caution > 0 and deadwood_after_best_throw(eleven) > knocks_at
    least, best, remaining = MORE_THAN_ANY_DEADWOOD, 0, eleven ^ taken
    while remaining:
        bit = remaining & -remaining
        remaining ^= bit
        cost = deadwood(eleven ^ bit)
        if weighs_more:
            cost -= habits.greed * popcount(melding_cards(eleven ^ bit) & unseen_cards(info_state))
            cost += habits.caution * ((run_neighbours(bit) | same_rank(lowest_bit(bit))) & info_state.theirs != 0)
        best = bit if cost < least else best | bit * (cost == least)
        least = min(least, cost)
    for _ in range(int(random_uniform(table) * popcount(best))):
        best &= best - 1
    card = lowest_bit(best)
    return taken != 0, KNOCK if deadwood(eleven ^ 1 << card) <= knocks_at else DISCARD, card


@jitable
def simple_turn(table: Struct, info_state: Struct, habits: Habits) -> Turn:
    if table.phase == AT_THROW:
        return _simple_throw(table, info_state, habits, 0)
    if table.phase != AT_FORCED_DRAW and melding_cards(info_state.hand) >> info_state.top & 1:
        return _simple_throw(table, info_state, habits, 1 << info_state.top)
    return False, PASS if table.phase == AT_OFFER else DRAW, NO_CARD


@jitable
def turn_of(candidate: Struct) -> Turn:
    return candidate.takes, candidate.action, candidate.card


@jitable
def score_turn(table: Struct, info_state: Struct, equities: MatchEquities, player: Player, workspace: Workspace) -> int:
    """Score the candidates by the player's policy, and return their number. A forced draw has none."""
    if table.phase != AT_THROW:
        prepare_turn(workspace, info_state, equities, player.belief_net, player.deadwood_net)
    if table.phase == AT_FORCED_DRAW:
        return 0
    return score_candidates(workspace, info_state, equities, player.policy, table.phase, False)


@jitable
def greedy_turn(workspace: Workspace, listed: int) -> Turn:
    return turn_of(workspace.candidates[greedy_choice(workspace, listed)]) if listed else (False, DRAW, NO_CARD)


@jitable
def network_turn(
    table: Struct, info_state: Struct, equities: MatchEquities, player: Player, workspace: Workspace
) -> Turn:
    """The move of this player's policy, with no second look."""
    return greedy_turn(workspace, score_turn(table, info_state, equities, player, workspace))
