"""One decision: update the belief, describe each candidate, and score it."""

from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.candidates import list_candidates
from ginrummy.games.gin.engine.deadwood_model import update_outlook
from ginrummy.games.gin.engine.features.endings import describe_endings
from ginrummy.games.gin.engine.features.hand import describe_hand
from ginrummy.games.gin.engine.features.history import describe_history
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH, SHARED_WIDTH
from ginrummy.games.gin.engine.features.move import describe_move
from ginrummy.games.gin.engine.match_equity import MatchEquities
from ginrummy.games.gin.engine.network import Network, copy_row, forward_alike
from ginrummy.games.gin.engine.opponent_model import BeliefNet, update_belief, update_draw_chances
from ginrummy.games.gin.engine.workspace import Workspace


@jitable
def prepare_turn(
    workspace: Workspace, info_state: Struct, equities: MatchEquities, belief_net: BeliefNet, deadwood_net: Network
) -> int:
    """Fill in the shared features and the belief. Our own draw says nothing of their play, so once a turn is enough."""
    describe_history(workspace.shared[0], info_state, equities)
    cards = update_belief(workspace, info_state, belief_net)
    update_outlook(workspace, info_state, equities, deadwood_net)
    return cards


@jitable
def score_candidates(
    workspace: Workspace, info_state: Struct, equities: MatchEquities, policy: Network, phase: int, everything: bool
) -> int:
    """List, describe and score the candidates of a turn that has been prepared. Returns their number."""
    update_draw_chances(workspace, info_state)
    listed = list_candidates(workspace.candidates, info_state, phase, everything)
    for index in range(listed):
        row, candidate = workspace.rows[index], workspace.candidates[index]
        copy_row(workspace.shared_matrix, 0, workspace.matrix, index, FEATURE_WIDTH)
        describe_hand(row, candidate, workspace, info_state)
        describe_move(row, candidate, workspace, info_state, equities)
        describe_endings(row, candidate, workspace, info_state, equities)
    forward_alike(policy, workspace.matrix, listed, SHARED_WIDTH, workspace.shared_sums, workspace.activations)
    for index in range(listed):
        workspace.candidates[index].score = workspace.activations[-1][index, 0]
    return listed


@jitable
def greedy_choice(workspace: Workspace, listed: int) -> int:
    """The shortlisted candidate with the highest score; of equals, the first."""
    best = 0
    for index in range(1, listed):
        candidate, leader = workspace.candidates[index], workspace.candidates[best]
        if (candidate.shortlisted, candidate.score) > (leader.shortlisted, leader.score):
            best = index
    return best
