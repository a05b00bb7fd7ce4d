"""One row of named numbers for each candidate move, each of roughly unit size.

A new feature goes on the end of `FIELDS`: a network ignores the columns past those that it was trained on.
"""

from typing import Any

import numpy as np

RECENT_THROWS, FIRST_THROWS, LOOSE_SLOTS, LOOSE_COUNTS = 4, 3, 4, 7
PAYOFF_MARGINS = (3, 12, 28)
DEADWOOD_UNIT = 25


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

FIELDS = [*_HISTORY, *_BELIEF, *_MOVE, *_HAND]
FEATURES = np.dtype(FIELDS)
HISTORY_WIDTH, FEATURE_WIDTH = width(_HISTORY), width(FIELDS)
