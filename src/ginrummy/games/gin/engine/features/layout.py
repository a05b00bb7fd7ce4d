"""One row of named numbers for each candidate move, each of roughly unit size.

A new feature goes on the end of `FIELDS`: a network ignores the columns past those that it was trained on.
"""

from typing import Any

import numpy as np

from ginrummy.games.card import RANKS

RECENT_THROWS, FIRST_THROWS, LOOSE_SLOTS, LOWER_SLOTS, LOOSE_COUNTS, FEW_LOOSE_COUNTS = 4, 3, 4, 3, 7, 4
PAYOFF_MARGINS = (3, 12, 28)
DEADWOOD_UNIT = 25
SUMMARY_THROWS = 12


def floats(*names: str, each: int = 1) -> list[tuple[Any, ...]]:
    return [(name, np.float32) if each == 1 else (name, np.float32, each) for name in names]


def width(fields: list[tuple[Any, ...]]) -> int:
    return np.dtype(fields).itemsize // np.dtype(np.float32).itemsize


# The match and the hand so far. The belief net is given these too.
_HISTORY = [
    *floats("score", "their_score", "they_scored_small", "hand_number", "is_dealer", "knock_limit", "gin_only"),
    *floats("knock_win_payoff", "knock_loss_payoff", each=len(PAYOFF_MARGINS)),
    *floats("gin_win_payoff", "gin_loss_payoff", "undercut_win_payoff", "undercut_loss_payoff", "big_gin_payoff"),
    *floats("stock", "opening", "takes", "their_takes", "they_just_took", "their_known_points", "their_known_melded"),
    *floats("their_recent_throws", each=RECENT_THROWS),
    *floats("their_first_throws", each=FIRST_THROWS),
    *floats("their_mean_throw", "their_lowest_throw", "their_rising_throws", "their_given_up", "their_low_takes"),
]
# What the belief makes of their hand as a whole.
_BELIEF = floats(
    "their_likely_deadwood",
    "their_likely_loose",
    "their_gin_chance",
    "their_meld_chance",
    "they_are_low",
    "they_can_knock",
    "they_are_high",
    "they_knock_at_once",
)
_MOVE = [
    *floats("draws", "passes", "takes_card", "knocks", "goes_gin", "showdown_payoff", "taken_value", "taken_is_loose"),
    *floats("stock_left", "stock_is_low", "last_draw_is_ours", "hand_ends", "one_draw_left"),
    *floats("thrown_value", "thrown_melds", "thrown_melds_points", "thrown_extends", "thrown_gins", "thrown_is_safe"),
    *floats("thrown_was_shown", "thrown_baits_rank", "thrown_baits_suit"),
]
# The ten cards that the move leaves. Chances are over the next draw, or the next two.
_HAND = [
    *floats("deadwood", "small_deadwood", "may_knock", "run_cards", "shown_loose"),
    *floats("loose_count", each=LOOSE_COUNTS),
    *floats("draw_gain", "knock_chance", "low_chance", "gin_chance", "gin_outs", "meld_chance", "extend_chance"),
    *floats("big_gin_chance", "offer_gain", "offer_gin_chance", "offer_meld_chance", "held_gin_outs", "free_gin_outs"),
    *floats("second_draw_gain", "second_meld_chance", "knock_in_two", "gin_in_two", "gin_in_two_root"),
    *floats("loose_value", "loose_meld_chance", "loose_pair_chance", "loose_danger", each=LOOSE_SLOTS),
    *floats("idle_count", "idle_points", "idle_pair_chance", "idle_danger", "stuck_points", "pair_chance"),
    *floats("least_danger", "total_danger", "total_gin_danger", "points_laid_off", "points_exposed"),
]
# The first Master knows only the columns above.
# What the deadwood model makes of their hand, and how near each side is to the target. All candidates share these.
_OUTLOOK = [
    *floats("their_deadwood_at_most", each=3),
    *floats("their_loose_at_most", each=FEW_LOOSE_COUNTS),
    *floats("they_knock_next", "they_gin_next", "they_end_soon", "likely_gin_payoff", "we_are_near", "they_are_near"),
]
# How the hand could end with the cards that the move leaves.
_ENDINGS = [
    *floats("ending_payoff", "ending_bare_payoff", "ending_undercut", "declined_payoff", "declined_undercut"),
    *floats("next_ending_payoff", "their_gin_loss", "their_later_gin_loss", "gin_exposure", "knock_exposure"),
    *floats("their_knock_loss", each=2),
    *floats("undercuts_them", "thrown_gin_loss", "thrown_knock_loss"),
]
# Outs that the opponent may yet throw, and throws still to come.
_LATER_TURNS = [
    *floats("released_melds", "released_extensions", "released_gin_outs", "gain_in_reach", "knock_in_reach"),
    *floats("low_in_reach", "near_gin_in_reach", "second_gain_in_reach", "second_meld_in_reach", "gin_in_two_in_reach"),
    *floats("points_out_of_reach", "cards_out_of_reach", "outs_betrayed", "gin_outs_betrayed", "thrown_baits_gin"),
    *floats("thrown_gains", "thrown_lets_knock", "thrown_nears_gin"),
    *floats("safe_cards", "safe_points", "least_idle_danger", "least_gin_danger", "long_meld"),
]
# The cards themselves, suits aside.
_RAW_CARDS = [
    *floats("lower_value", "lower_meld_chance", "lower_danger", each=LOWER_SLOTS),
    *floats("loose_ranks", "thrown_rank", each=len(RANKS)),
]

FIELDS = [*_HISTORY, *_BELIEF, *_MOVE, *_HAND, *_OUTLOOK, *_ENDINGS, *_LATER_TURNS, *_RAW_CARDS]
FEATURES = np.dtype(FIELDS)
HISTORY_WIDTH, SHARED_WIDTH, FEATURE_WIDTH = width(_HISTORY), width([*_HISTORY, *_BELIEF]), width(FIELDS)

# What the deadwood model is given: the history, and sums of the belief.
_SUMMARY = [
    *floats("history", each=HISTORY_WIDTH),
    *floats("loose_by_rank", "melded_by_rank", each=len(RANKS)),
    *floats("is_low", "can_knock", "is_high", "deadwood", "gin_outs", "meld_outs"),
    *floats("unseen_by_rank", "known_by_rank", "thrown_by_rank", each=len(RANKS)),
    *floats("their_throws", each=SUMMARY_THROWS),
    *floats("since_their_take", "since_their_lowest"),
]
BELIEF_SUMMARY, SUMMARY_WIDTH = np.dtype(_SUMMARY), width(_SUMMARY)
