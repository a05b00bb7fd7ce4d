"""The features of how the hand could end with the ten cards that a move leaves, each as its effect on the match."""

from ginrummy.games.card import card_value
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import extending_cards, lowest_bit
from ginrummy.games.gin.engine.info_state import BIG_GIN, DISCARD, KNOCK, unseen_cards
from ginrummy.games.gin.engine.match_equity import MatchEquities, knock_points, payoff
from ginrummy.games.gin.engine.workspace import KNOCK_COUNTS, Workspace
from ginrummy.rules.solver import loose_cards

_THEIR_KNOCKS = (3, 8)  # a low count, and a high one


@jitable
def _knock_prospects(candidate: Struct, workspace: Workspace, info_state: Struct) -> tuple[float, float]:
    """A knock's payoff, and the chance of an undercut, if they lay off one card at most."""
    outlook, own = workspace.outlook[0], candidate.deadwood
    remaining = extending_cards(candidate.kept ^ loose_cards(candidate.kept))
    remaining &= unseen_cards(info_state) | info_state.theirs
    expected = undercut = 0.0
    none_yet, tie_wins = 1.0, not info_state.tie_is_undercut
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        chance, count = none_yet * workspace.belief[card].loose, min(own + card_value(card), KNOCK_COUNTS - 1)
        expected += chance * outlook.knock_payoffs[count]
        undercut += chance * outlook.at_most[count - tie_wins]
        none_yet -= chance
    return expected + none_yet * outlook.knock_payoffs[own], undercut + none_yet * outlook.at_most[own - tie_wins]


@jitable
def _describe_their_endings(
    row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, equities: MatchEquities
) -> None:
    at_most, limit = workspace.outlook[0].at_most, info_state.knock_limit
    after_layoffs = max(int(candidate.deadwood - candidate.layoffs + 0.5), 0)
    gin_loss = payoff(info_state, equities, -info_state.gin_bonus - candidate.deadwood)
    after_draw = payoff(info_state, equities, -info_state.gin_bonus - int(candidate.next_deadwood + 0.5))
    row.their_gin_loss, row.their_later_gin_loss = 2 * (gin_loss + 1), 2 * (after_draw + 1)
    row.gin_exposure = gin_loss * row.they_gin_next
    knock_loss = 0.0
    if limit:
        for slot, count in enumerate(_THEIR_KNOCKS):
            loss = payoff(info_state, equities, -knock_points(info_state, after_layoffs - min(count, limit)))
            row.their_knock_loss[slot] = loss
            knock_loss += loss / len(_THEIR_KNOCKS)
        row.knock_exposure = 2 * knock_loss * row.they_knock_next
        if 0 < after_layoffs <= limit:
            row.undercuts_them = 3 * (at_most[limit] - at_most[after_layoffs - 1])
    if candidate.action == DISCARD:
        belief = workspace.belief[candidate.card]
        row.thrown_gin_loss, row.thrown_knock_loss = 8 * belief.gins * gin_loss, 8 * belief.lets_knock * knock_loss


@jitable
def describe_endings(
    row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, equities: MatchEquities
) -> None:
    """After `describe_hand`, whose figures it uses."""
    ends_hand = candidate.action in (KNOCK, BIG_GIN)
    if not candidate.deadwood:
        row.ending_payoff = ends_hand * workspace.outlook[0].gin_payoff
    elif candidate.deadwood <= info_state.knock_limit:
        expected, undercut = _knock_prospects(candidate, workspace, info_state)
        if ends_hand:
            row.ending_payoff, row.ending_undercut = 2 * expected, 2 * undercut
            row.ending_bare_payoff = 2 * workspace.outlook[0].knock_payoffs[candidate.deadwood]
        else:
            row.declined_payoff, row.declined_undercut = 2 * expected, 2 * undercut
    if not ends_hand:
        _describe_their_endings(row, candidate, workspace, info_state, equities)
