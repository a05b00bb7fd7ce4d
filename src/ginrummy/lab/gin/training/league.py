"""Whom the learner meets, and under which rules. The champion's policy and the three levels are not among them."""

from dataclasses import replace

import numpy as np

from ginrummy.games.gin.engine.simulator.players import Habits
from ginrummy.rules.house import CLASSIC, PRESETS, Rules

CLASSIC_SHARE = 0.76  # of matches
_PRESET_SHARE = 0.16
_LATE_START_SHARE = 0.6
ODD_RULES = (
    Rules(gin_bonus=20, undercut_bonus=10),
    Rules(tie_is_undercut=False),
    Rules(gin_bonus=20, undercut_bonus=10, tie_is_undercut=False, oklahoma=True, oklahoma_ace_knocks=True),
    Rules(gin_bonus=20, undercut_bonus=10, opening_offer=True, big_gin_bonus=31, target=150),
    Rules(gin_bonus=0, undercut_bonus=0, target=50),
    Rules(gin_bonus=0, undercut_bonus=60, knock_limit=7),
    Rules(gin_bonus=80, undercut_bonus=0, target=200, spades_double=True),
    Rules(gin_bonus=500, undercut_bonus=500, big_gin_bonus=1, target=250),
    Rules(knock_limit=3, target=50, opening_offer=True),
    Rules(knock_limit=5, target=250, big_gin_bonus=100),
    replace(PRESETS["oklahoma"].rules, target=150, opening_offer=True),
    replace(PRESETS["straight"].rules, target=1),
)
_OTHER_PRESETS = tuple(
    preset.rules for preset in PRESETS.values() if preset.rules != CLASSIC and not preset.rules.hollywood
)
# Their self-play hands are the ones counted for the match equity table.
COUNTED_RULES = (CLASSIC, PRESETS["straight"].rules)


def draw_rules(random: np.random.Generator) -> Rules:
    lot = random.random()
    if lot < CLASSIC_SHARE:
        return CLASSIC
    choices = _OTHER_PRESETS if lot < CLASSIC_SHARE + _PRESET_SHARE else ODD_RULES
    return choices[random.integers(len(choices))]


def draw_scores(random: np.random.Generator, rules: Rules) -> tuple[int, int]:
    """Where self-play starts. The end of a close match is rare, is played differently, and decides the most."""
    if random.random() >= _LATE_START_SHARE:
        return 0, 0
    first, second = random.permutation([random.uniform(0.65, 1), random.triangular(0.1, 1, 1)]) * rules.target
    return min(int(first), rules.target - 1), min(int(second), rules.target - 1)


def draw_habits(random: np.random.Generator) -> Habits:
    """A simple player with more patience, greed or caution than the baseline."""
    knocks_at, greed, caution = (int(random.choice(values)) for values in ((0, 0, 3, 6, 10), (0, 1, 2, 3), (0, 4, 8)))
    return Habits(knocks_at, greed, caution)
