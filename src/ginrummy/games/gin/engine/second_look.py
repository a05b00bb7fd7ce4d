"""A second look: the critic values a few moves against sampled hands, and so sees what their features leave out.

A knock is settled exactly against each hand. Values are payoffs, as the networks' are.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Floats, Struct, Structs, jitable, kernel
from ginrummy.games.gin.engine.chance import new_generator
from ginrummy.games.gin.engine.critic import CRITIC_FEATURES, MATCHUP_START, describe_matchup, describe_their_hand
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH
from ginrummy.games.gin.engine.hand_sampler import BATCH, SamplerMemory, new_sampler_memory, sample_hands
from ginrummy.games.gin.engine.info_state import BIG_GIN, KNOCK
from ginrummy.games.gin.engine.match_equity import MatchEquities, equity_unit, payoff
from ginrummy.games.gin.engine.network import Network, copy_row, forward
from ginrummy.games.gin.engine.policy import greedy_choice
from ginrummy.games.gin.engine.simulator.showdown import settle_knock
from ginrummy.games.gin.engine.workspace import MOST_CANDIDATES, Workspace, feature_rows, new_activations

# Fitted against rollouts: a network's own opinion is worth so many hands, and even endless hands are not the truth.
_PRIOR_HANDS, _MOST_TRUST = 24, 0.8
# How far a look may well move the gap between two moves, in payoff.
_DOUBT, _LATE_DOUBT, _KNOCK_DOUBT = 0.07, 0.11, 0.2
_LATE_STOCK = 16
_WORTH_A_LOOK = 0.006  # the least match equity that must be in doubt, which sets how long Master thinks
_MOST_AT_STAKE = 0.25  # equity unit, or a match of one hand would be looked at throughout
_MOST_HANDS = 4 * BATCH

_LOOK = np.dtype([("is_weighed", np.bool_), ("total", np.float64), ("value", np.float64)], align=True)


class Looker(NamedTuple):
    """The networks of a second look, and one thread's memory for it."""

    critic: Network
    sampler: Network
    sampler_memory: SamplerMemory
    generators: Structs
    hands: NDArray[np.int64]  # the latest batch
    payoffs: NDArray[np.float64]  # by candidate, against each of those
    looks: Structs  # by candidate
    rows: Structs
    matrix: Floats
    activations: Network


def new_looker(critic: Network, sampler: Network) -> Looker:
    return Looker(
        critic,
        sampler,
        new_sampler_memory(sampler),
        new_generator(0),
        np.zeros(BATCH, np.int64),
        np.zeros((MOST_CANDIDATES, BATCH)),
        np.zeros(MOST_CANDIDATES, _LOOK),
        *feature_rows(MOST_CANDIDATES, CRITIC_FEATURES),
        new_activations(MOST_CANDIDATES, [critic]),
    )


@jitable
def trust_in(hands: int) -> float:
    """The weight of the mean over so many hands, against a network's own opinion."""
    return _MOST_TRUST * hands / (hands + _PRIOR_HANDS)


@jitable
def _is_showdown(candidate: Struct) -> bool:
    return candidate.action in (KNOCK, BIG_GIN)


@jitable
def _weigh_against(
    looker: Looker, workspace: Workspace, info_state: Struct, equities: MatchEquities, listed: int, world: int
) -> None:
    theirs, matrix, rows = looker.hands[world], looker.matrix, 0
    matrix[0, FEATURE_WIDTH:] = 0
    their_outs = describe_their_hand(looker.rows[0], info_state, theirs, False, 0, equities)
    for index in range(listed):
        candidate = workspace.candidates[index]
        if looker.looks[index].is_weighed and not _is_showdown(candidate):
            copy_row(matrix, 0, matrix, rows, MATCHUP_START)
            copy_row(workspace.matrix, index, matrix, rows, FEATURE_WIDTH)
            matrix[rows, MATCHUP_START:] = 0
            describe_matchup(looker.rows[rows], candidate, info_state, equities, theirs, their_outs)
            rows += 1
    forward(looker.critic, matrix, rows, looker.activations)
    row = 0
    for index in range(listed):
        candidate = workspace.candidates[index]
        if looker.looks[index].is_weighed and _is_showdown(candidate):
            _, _, points = settle_knock(info_state, candidate.kept, theirs)
            looker.payoffs[index, world] = payoff(info_state, equities, points)
        elif looker.looks[index].is_weighed:
            looker.payoffs[index, world] = looker.activations[-1][row, 0]
            row += 1


@jitable
def _weigh_batch(
    looker: Looker, workspace: Workspace, info_state: Struct, equities: MatchEquities, listed: int
) -> None:
    sample_hands(looker.hands, workspace, info_state, looker.sampler, looker.sampler_memory, looker.generators[0])
    for world in range(BATCH):
        _weigh_against(looker, workspace, info_state, equities, listed, world)


@jitable
def _narrow_down(looker: Looker, workspace: Workspace, info_state: Struct, stake: float, best: int, hands: int) -> int:
    """Stop weighing the moves that more hands are unlikely to put first. Returns how many rivals are left."""
    rivals, ordinary = 0, _LATE_DOUBT if info_state.stock <= _LATE_STOCK else _DOUBT
    for index, look in enumerate(looker.looks):
        if look.is_weighed and index != best:
            is_alike = _is_showdown(workspace.candidates[index]) == _is_showdown(workspace.candidates[best])
            doubt = (ordinary if is_alike else _KNOCK_DOUBT) * _PRIOR_HANDS / (hands + _PRIOR_HANDS)
            look.is_weighed = stake * (doubt - looker.looks[best].value + look.value) > _WORTH_A_LOOK
            rivals += look.is_weighed
    return rivals


@jitable
def reconsider(looker: Looker, workspace: Workspace, info_state: Struct, equities: MatchEquities, listed: int) -> int:
    """Master's choice among candidates that have been scored: the policy's, unless a close call looks otherwise."""
    best, hands = greedy_choice(workspace, listed), 0
    for index, look in enumerate(looker.looks):
        look.is_weighed = index < listed and workspace.candidates[index].shortlisted
        look.total, look.value = 0.0, workspace.candidates[index].score
    looker.generators[0].state = info_state.hand
    stake = min(equity_unit(info_state, equities), _MOST_AT_STAKE)
    while hands < _MOST_HANDS and _narrow_down(looker, workspace, info_state, stake, best, hands):
        _weigh_batch(looker, workspace, info_state, equities, listed)
        hands, best = hands + BATCH, -1
        for index, look in enumerate(looker.looks):
            if look.is_weighed:
                for world in range(BATCH):
                    look.total += looker.payoffs[index, world]
                score = workspace.candidates[index].score
                look.value = score + trust_in(hands) * (look.total / hands - score)
                best = index if best < 0 or look.value > looker.looks[best].value else best
    return best


@kernel
def masters_choice(
    looker: Looker, workspace: Workspace, info_states: Structs, equities: MatchEquities, listed: int
) -> int:
    return reconsider(looker, workspace, info_states[0], equities, listed)


@kernel
def weigh_another_batch(
    looker: Looker, workspace: Workspace, info_states: Structs, equities: MatchEquities, listed: int
) -> None:
    """Fill the looker's `hands`, and the `payoffs` of the candidates that are marked as weighed."""
    _weigh_batch(looker, workspace, info_states[0], equities, listed)
