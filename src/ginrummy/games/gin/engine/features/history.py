"""The features that every candidate of a turn shares: the state of the match, and how the opponent has played."""

from ginrummy.games.card import ACES
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import extending_cards, melding_cards, popcount
from ginrummy.games.gin.engine.features.layout import FIRST_THROWS, PAYOFF_MARGINS, RECENT_THROWS
from ginrummy.games.gin.engine.match_equity import MatchEquities, payoff
from ginrummy.rules.hand import FULL_STOCK
from ginrummy.rules.solver import loose_cards, points

_ACE_TO_THREE = 0b111 * ACES
_USUAL_GIN_MARGIN, _USUAL_UNDERCUT_MARGIN = 10, 3
_NEAR = 50  # points from the target


@jitable
def _describe_match(row: Struct, info_state: Struct, equities: MatchEquities) -> None:
    row.score, row.their_score = min(info_state.score, 100) / 100, min(info_state.their_score, 100) / 100
    row.they_scored_small = 0 < info_state.their_score < info_state.gin_bonus  # so they are willing to knock
    row.hand_number = min(info_state.hand_number, 12) / 8
    row.we_are_near = max(1 - (info_state.target - info_state.score) / (_NEAR * info_state.multiplier), 0.0)
    row.they_are_near = max(1 - (info_state.target - info_state.their_score) / (_NEAR * info_state.multiplier), 0.0)
    row.is_dealer = info_state.is_dealer
    row.knock_limit, row.gin_only = 1 - info_state.knock_limit / 10, info_state.knock_limit == 0
    for slot, margin in enumerate(PAYOFF_MARGINS):
        row.knock_win_payoff[slot] = payoff(info_state, equities, margin)
        row.knock_loss_payoff[slot] = payoff(info_state, equities, -margin)
    gin, undercut = info_state.gin_bonus + _USUAL_GIN_MARGIN, info_state.undercut_bonus + _USUAL_UNDERCUT_MARGIN
    row.gin_win_payoff = payoff(info_state, equities, gin) - 1
    row.gin_loss_payoff = payoff(info_state, equities, -gin) + 1
    row.undercut_win_payoff = payoff(info_state, equities, undercut) - 1
    row.undercut_loss_payoff = payoff(info_state, equities, -undercut) + 1
    best_bonus = max(info_state.big_gin_bonus, info_state.gin_bonus)
    row.big_gin_payoff = payoff(info_state, equities, best_bonus + _USUAL_GIN_MARGIN) - payoff(
        info_state, equities, gin
    )


@jitable
def _describe_their_throws(row: Struct, info_state: Struct) -> None:
    throws, values = info_state.their_throws, info_state.their_throw_values
    for slot in range(RECENT_THROWS):
        row.their_recent_throws[slot] = 1 - values[throws - 1 - slot] / 10 if slot < throws else 0.0
    for slot in range(FIRST_THROWS):
        row.their_first_throws[slot] = 1 - values[slot] / 10 if slot < throws else 0.0
    total, least, rises = 0, 10, 0
    for turn in range(throws):
        value = values[turn]
        total += 10 - value
        rises += value > least
        least = min(least, value)
    row.their_mean_throw = total / max(throws, 1) / 5
    row.their_lowest_throw = 1 - least / 10
    row.their_rising_throws = min(rises, 12) / 6


@jitable
def describe_history(row: Struct, info_state: Struct, equities: MatchEquities) -> None:
    _describe_match(row, info_state, equities)
    _describe_their_throws(row, info_state)
    row.stock = 2 * info_state.stock / FULL_STOCK - 1
    row.opening = max(4 - info_state.their_throws, 0) / 4
    row.takes, row.their_takes = min(info_state.takes, 6) / 3, min(info_state.their_takes, 6) / 3
    row.they_just_took = info_state.their_takes_in_a_row > 0
    row.their_known_points = points(info_state.theirs) / 20
    melded = info_state.theirs ^ loose_cards(info_state.theirs)
    row.their_known_melded = min(popcount(melding_cards(info_state.theirs) | extending_cards(melded)), 6) / 3
    row.their_given_up = min(popcount(info_state.given_up), 3) / 2
    row.their_low_takes = popcount(info_state.theirs & _ACE_TO_THREE) / 2
