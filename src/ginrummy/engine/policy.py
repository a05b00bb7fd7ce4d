"""One decision: update the belief, describe each candidate, and score it."""

from ginrummy.engine.candidates import list_candidates
from ginrummy.engine.compiler.jit import Struct, jitable
from ginrummy.engine.features.hand import describe_hand
from ginrummy.engine.features.history import describe_history
from ginrummy.engine.features.move import describe_move
from ginrummy.engine.match_equity import MatchEquities
from ginrummy.engine.network import Network, forward
from ginrummy.engine.opponent_model import BeliefNet, update_belief, update_draw_chances
from ginrummy.engine.workspace import Workspace


@jitable
def prepare_turn(workspace: Workspace, info_state: Struct, equities: MatchEquities, belief_net: BeliefNet) -> int:
    """Fill in the shared features and the belief. Our own draw says nothing of their play, so once a turn is enough."""
    describe_history(workspace.shared[0], info_state, equities)
    return update_belief(workspace, info_state, belief_net)


@jitable
def score_candidates(
    workspace: Workspace, info_state: Struct, equities: MatchEquities, policy: Network, phase: int, everything: bool
) -> int:
    """List, describe and score the candidates of a turn that has been prepared. Returns their number."""
    update_draw_chances(workspace, info_state)
    listed = list_candidates(workspace.candidates, info_state, phase, everything)
    for index in range(listed):
        row, candidate = workspace.rows[index], workspace.candidates[index]
        for column in range(workspace.matrix.shape[1]):
            workspace.matrix[index, column] = workspace.shared_matrix[0, column]
        describe_hand(row, candidate, workspace, info_state)
        describe_move(row, candidate, workspace, info_state, equities)
    forward(policy, workspace.matrix, listed, workspace.activations)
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
