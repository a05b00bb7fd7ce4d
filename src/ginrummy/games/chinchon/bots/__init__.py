"""Chinchón's levels and yardsticks. Only Hard has compiled code."""

from ginrummy.games.levels import Level, Version
from ginrummy.language.marks import N_

_SIMPLE = f"{__name__}.simple"

LEVELS = {
    "easy": Level(
        N_("Easy"),
        N_("Takes from the pile only to make a new meld, and closes as soon as it may."),
        {1: Version(_SIMPLE, "easy")},
    ),
    "medium": Level(
        N_("Medium"),
        N_("Keeps the pairs that can still meld, and does not watch what you take."),
        {1: Version(_SIMPLE, "medium")},
    ),
    "hard": Level(
        N_("Hard"),
        N_("Remembers every card, reads what you take, and plays to the score."),
        {1: Version(f"{__name__}.hard", warm_up="warm_up")},
    ),
}
YARDSTICKS = {
    "greedy": Level("Greedy", "Leaves the least loose, and closes at once.", {1: Version(_SIMPLE, "greedy")}),
    "random": Level("Random", "Picks up and throws any card, and closes at once.", {1: Version(_SIMPLE, "at_random")}),
}
