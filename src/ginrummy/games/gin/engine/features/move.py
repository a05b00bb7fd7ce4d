"""The features of a move itself: the card taken, the card thrown, the showdown, and the stock that it leaves."""

from ginrummy.games.card import RANK_OF_CARD, Card, card_value
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import melding_cards, popcount, related_cards, run_neighbours, same_rank
from ginrummy.games.gin.engine.features.hand import points_exposed
from ginrummy.games.gin.engine.features.layout import DEADWOOD_UNIT
from ginrummy.games.gin.engine.info_state import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, unseen_cards
from ginrummy.games.gin.engine.match_equity import MatchEquities, payoff
from ginrummy.games.gin.engine.workspace import Workspace
from ginrummy.rules.hand import FULL_STOCK, LAST_STOCK
from ginrummy.rules.solver import loose_cards

_LOW_STOCK = 8


@jitable
def _describe_throw(row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, card: Card) -> None:
    belief = workspace.belief[card]
    row.thrown_value = card_value(card) / 10
    row.thrown_melds, row.thrown_extends, row.thrown_gins = 3 * belief.melds, 4 * belief.extends, 8 * belief.gins
    row.thrown_melds_points = belief.melds * card_value(card) / 3
    row.thrown_is_safe = not melding_cards(unseen_cards(info_state) | info_state.theirs) >> card & 1
    row.thrown_was_shown = info_state.shown >> card & 1
    # A throw makes the cards around it look safe, and some of those may be what we are waiting for.
    row.thrown_baits_rank = popcount(candidate.meld_outs & same_rank(card))
    row.thrown_baits_suit = popcount(candidate.meld_outs & run_neighbours(1 << card))
    row.thrown_baits_gin = popcount(candidate.gin_outs & related_cards(1 << card))
    row.thrown_gains, row.thrown_lets_knock = 6 * belief.gains, 6 * belief.lets_knock
    row.thrown_nears_gin, row.thrown_rank[card & RANK_OF_CARD] = 6 * belief.nears_gin, 1


@jitable
def _describe_showdown(
    row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, equities: MatchEquities
) -> None:
    theirs = row.their_likely_deadwood * DEADWOOD_UNIT
    if candidate.deadwood:
        row.knocks = 1
        exposed = points_exposed(workspace, info_state, candidate.kept ^ loose_cards(candidate.kept))
        margin = max(theirs - exposed - candidate.deadwood, 0.0)
    else:
        row.goes_gin = 1
        margin = theirs + (info_state.big_gin_bonus if candidate.action == BIG_GIN else info_state.gin_bonus)
    row.showdown_payoff = payoff(info_state, equities, int(margin + 0.5))


@jitable
def describe_move(
    row: Struct, candidate: Struct, workspace: Workspace, info_state: Struct, equities: MatchEquities
) -> None:
    action = candidate.action
    row.draws, row.passes, row.takes_card = action == DRAW, action == PASS, candidate.takes
    if candidate.takes:
        row.taken_value = card_value(info_state.top) / 10
        row.taken_is_loose = loose_cards(candidate.kept) >> info_state.top & 1
    if action in (KNOCK, BIG_GIN):
        _describe_showdown(row, candidate, workspace, info_state, equities)
        return
    draws_left = info_state.stock - (action == DRAW) - LAST_STOCK
    row.stock_left, row.stock_is_low = draws_left / FULL_STOCK, max(_LOW_STOCK - draws_left, 0) / _LOW_STOCK
    row.last_draw_is_ours = row.stock_is_low * (1 - 2 * (draws_left & 1))
    row.hand_ends, row.one_draw_left = draws_left == 0, draws_left == 1
    if action == DISCARD:
        _describe_throw(row, candidate, workspace, info_state, candidate.card)
    elif action == PASS and not info_state.is_dealer:
        _describe_throw(row, candidate, workspace, info_state, info_state.top)
