"""One decision: read the opponent, describe each candidate, and score it."""

from ginrummy.bots.master.belief import Belief, read_their_hand, weigh_draws
from ginrummy.bots.master.candidates import list_candidates
from ginrummy.bots.master.compiling import Record, jitable
from ginrummy.bots.master.features import DEADWOOD_UNIT
from ginrummy.bots.master.history import describe_history
from ginrummy.bots.master.lanes import count
from ginrummy.bots.master.mind import Mind
from ginrummy.bots.master.network import Network, forward
from ginrummy.bots.master.prospects import describe_hand, points_exposed
from ginrummy.bots.master.shapes import melding_cards, run_neighbours, same_rank
from ginrummy.bots.master.sight import BIG_GIN, DISCARD, DRAW, KNOCK, PASS, unseen_cards
from ginrummy.bots.master.stakes import Chances, payoff
from ginrummy.rules.card import Card, card_value
from ginrummy.rules.hand import FULL_STOCK, LAST_STOCK
from ginrummy.rules.solver import loose_cards

_LOW_STOCK = 8


@jitable
def survey(mind: Mind, sight: Record, chances: Chances, belief: Belief) -> int:
    """Take stock at the start of a turn. Our own draw says nothing new of their play, so once a turn is enough."""
    describe_history(mind.shared[0], sight, chances)
    return read_their_hand(mind, sight, belief)


@jitable
def _describe_throw(row: Record, candidate: Record, mind: Mind, sight: Record, card: Card) -> None:
    odds = mind.odds[card]
    row.thrown_value = card_value(card) / 10
    row.thrown_melds, row.thrown_extends, row.thrown_gins = 3 * odds.melds, 4 * odds.extends, 8 * odds.gins
    row.thrown_melds_points = odds.melds * card_value(card) / 3
    row.thrown_is_safe = not melding_cards(unseen_cards(sight) | sight.theirs) >> card & 1
    row.thrown_was_shown = sight.shown >> card & 1
    # A throw makes the cards around it look safe, and some of those may be what we are waiting for.
    row.thrown_baits_rank = count(candidate.meld_outs & same_rank(card))
    row.thrown_baits_suit = count(candidate.meld_outs & run_neighbours(1 << card))


@jitable
def _describe_showdown(row: Record, candidate: Record, mind: Mind, sight: Record, chances: Chances) -> None:
    theirs = row.their_likely_deadwood * DEADWOOD_UNIT
    if candidate.deadwood:
        row.knocks = 1
        exposed = points_exposed(mind, sight, candidate.kept ^ loose_cards(candidate.kept))
        margin = max(theirs - exposed - candidate.deadwood, 0.0)
    else:
        row.goes_gin = 1
        margin = theirs + (sight.big_gin_bonus if candidate.action == BIG_GIN else sight.gin_bonus)
    row.showdown_payoff = payoff(sight, chances, int(margin + 0.5))


@jitable
def _describe_move(row: Record, candidate: Record, mind: Mind, sight: Record, chances: Chances) -> None:
    action = candidate.action
    row.draws, row.passes, row.takes_card = action == DRAW, action == PASS, candidate.takes
    if candidate.takes:
        row.taken_value = card_value(sight.top) / 10
        row.taken_is_loose = loose_cards(candidate.kept) >> sight.top & 1
    if action in (KNOCK, BIG_GIN):
        _describe_showdown(row, candidate, mind, sight, chances)
        return
    draws_left = sight.stock - (action == DRAW) - LAST_STOCK
    row.stock_left, row.stock_is_low = draws_left / FULL_STOCK, max(_LOW_STOCK - draws_left, 0) / _LOW_STOCK
    row.last_draw_is_ours = row.stock_is_low * (1 - 2 * (draws_left & 1))
    row.hand_ends, row.one_draw_left = draws_left == 0, draws_left == 1
    if action == DISCARD:
        _describe_throw(row, candidate, mind, sight, candidate.card)
    elif action == PASS and not sight.is_dealer:
        _describe_throw(row, candidate, mind, sight, sight.top)


@jitable
def think(mind: Mind, sight: Record, chances: Chances, policy: Network, moment: int, everything: bool) -> int:
    """List, describe and score the candidates of a turn that has been surveyed. Returns their number."""
    weigh_draws(mind, sight)
    listed = list_candidates(mind.candidates, sight, moment, everything)
    for index in range(listed):
        row, candidate = mind.rows[index], mind.candidates[index]
        for column in range(mind.matrix.shape[1]):
            mind.matrix[index, column] = mind.shared_matrix[0, column]
        describe_hand(row, candidate, mind, sight)
        _describe_move(row, candidate, mind, sight, chances)
    forward(policy, mind.matrix, listed, mind.activations)
    for index in range(listed):
        mind.candidates[index].score = mind.activations[-1][index, 0]
    return listed


@jitable
def favourite(mind: Mind, listed: int) -> int:
    """The shortlisted candidate with the highest score; of equals, the first."""
    best = 0
    for index in range(1, listed):
        candidate, leader = mind.candidates[index], mind.candidates[best]
        if (candidate.shortlisted, candidate.score) > (leader.shortlisted, leader.score):
            best = index
    return best
