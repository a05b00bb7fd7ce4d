"""The kernel that serves a real game: from the public events of a hand to scored candidates."""

import numpy as np

from ginrummy.games.card import Card, Cards
from ginrummy.games.compiler.jit import Struct, Structs, jitable, kernel
from ginrummy.games.gin.engine.bitboards import NO_CARD
from ginrummy.games.gin.engine.info_state import DRAW, observe_deal, observe_own_move, observe_their_move
from ginrummy.games.gin.engine.match_equity import MatchEquities, equity_after, equity_unit
from ginrummy.games.gin.engine.network import forward
from ginrummy.games.gin.engine.policy import prepare_turn, score_candidates
from ginrummy.games.gin.engine.weights import Weights
from ginrummy.games.gin.engine.workspace import Workspace

EVENT = np.dtype([(name, np.int64) for name in ("is_theirs", "action", "card")])


@jitable
def _replay(info_state: Struct, hand: Cards, upcard: Card, events: Structs, seat: int) -> None:
    observe_deal(info_state, hand, upcard)
    for event in events:
        if event.is_theirs != seat:
            observe_their_move(info_state, event.action, event.card)
        else:
            observe_own_move(info_state, event.action, event.card)


@kernel
def replay_both_seats(info_states: Structs, hand: Cards, upcard: Card, events: Structs, drawn: Cards) -> None:
    """As for `evaluate_turn`. The second seat's hand is left empty."""
    _replay(info_states[0], hand | drawn, upcard, events, 0)
    _replay(info_states[1], 0, upcard, events, 1)
    if drawn:
        observe_own_move(info_states[0], DRAW, NO_CARD)
        observe_their_move(info_states[1], DRAW, NO_CARD)


@kernel
def evaluate_turn(
    workspace: Workspace,
    info_states: Structs,
    equities: MatchEquities,
    weights: Weights,
    hand: Cards,
    upcard: Card,
    events: Structs,
    drawn: Cards,
    phase: int,
    with_equity: bool,
) -> int:
    """Score every candidate of a turn and, if `with_equity`, give each its match equity. Returns their number.

    `hand` and `events` are as they were when the turn began, and `drawn` is the card since drawn from the stock.
    """
    info_state = info_states[0]
    _replay(info_state, hand, upcard, events, 0)
    # Only a view that contradicts itself needs these.
    info_state.theirs &= ~(hand | drawn | info_state.pile)
    info_state.pile &= ~(hand | drawn)
    prepare_turn(workspace, info_state, equities, weights.belief_net, weights.deadwood_net)
    if drawn:
        observe_own_move(info_state, DRAW, NO_CARD)
        info_state.hand |= drawn
    listed = score_candidates(workspace, info_state, equities, weights.policy, phase, True)
    if with_equity:
        forward(weights.value_net, workspace.matrix, listed, workspace.activations)
        before, unit = equity_after(info_state, equities, 0), equity_unit(info_state, equities)
        for index in range(listed):
            workspace.candidates[index].equity = before + unit * workspace.activations[-1][index, 0]
    return listed
