"""The features that every candidate of a turn shares: the stakes, and how the opponent has played."""

from ginrummy.bots.master.compiling import Record, jitable
from ginrummy.bots.master.features import FIRST_THROWS, PAYOFF_MARGINS, RECENT_THROWS
from ginrummy.bots.master.lanes import count
from ginrummy.bots.master.shapes import extending_cards, melding_cards
from ginrummy.bots.master.stakes import Chances, payoff
from ginrummy.rules.card import ACES
from ginrummy.rules.hand import FULL_STOCK
from ginrummy.rules.solver import loose_cards, points

_ACE_TO_THREE = 0b111 * ACES
_USUAL_GIN_MARGIN, _USUAL_UNDERCUT_MARGIN = 10, 3


@jitable
def _describe_match(row: Record, sight: Record, chances: Chances) -> None:
    row.score, row.their_score = min(sight.score, 100) / 100, min(sight.their_score, 100) / 100
    row.they_scored_small = 0 < sight.their_score < sight.gin_bonus  # so they are willing to knock
    row.hand_number = min(sight.hand_number, 12) / 8
    row.is_dealer = sight.is_dealer
    row.knock_limit, row.gin_only = 1 - sight.knock_limit / 10, sight.knock_limit == 0
    for slot, margin in enumerate(PAYOFF_MARGINS):
        row.knock_win_payoff[slot] = payoff(sight, chances, margin)
        row.knock_loss_payoff[slot] = payoff(sight, chances, -margin)
    gin, undercut = sight.gin_bonus + _USUAL_GIN_MARGIN, sight.undercut_bonus + _USUAL_UNDERCUT_MARGIN
    row.gin_win_payoff, row.gin_loss_payoff = payoff(sight, chances, gin) - 1, payoff(sight, chances, -gin) + 1
    row.undercut_win_payoff = payoff(sight, chances, undercut) - 1
    row.undercut_loss_payoff = payoff(sight, chances, -undercut) + 1
    best_bonus = max(sight.big_gin_bonus, sight.gin_bonus)
    row.big_gin_payoff = payoff(sight, chances, best_bonus + _USUAL_GIN_MARGIN) - payoff(sight, chances, gin)


@jitable
def _describe_their_throws(row: Record, sight: Record) -> None:
    throws, values = sight.their_throws, sight.their_throw_values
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
def describe_history(row: Record, sight: Record, chances: Chances) -> None:
    _describe_match(row, sight, chances)
    _describe_their_throws(row, sight)
    row.stock = 2 * sight.stock / FULL_STOCK - 1
    row.opening = max(4 - sight.their_throws, 0) / 4
    row.takes, row.their_takes = min(sight.takes, 6) / 3, min(sight.their_takes, 6) / 3
    row.they_just_took = sight.their_takes_in_a_row > 0
    row.their_known_points = points(sight.theirs) / 20
    melded = sight.theirs ^ loose_cards(sight.theirs)
    row.their_known_melded = min(count(melding_cards(sight.theirs) | extending_cards(melded)), 6) / 3
    row.their_given_up = min(count(sight.given_up), 3) / 2
    row.their_low_takes = count(sight.theirs & _ACE_TO_THREE) / 2
