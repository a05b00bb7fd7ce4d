"""Canasta's levels and yardsticks. Only Hard has compiled code."""

from ginrummy.games.levels import Level, Version
from ginrummy.language.marks import N_

_SIMPLE = f"{__name__}.simple"

LEVELS = {
    "easy": Level(
        N_("Easy"),
        N_("Grabs even the smallest pile, keeps nothing back, and pays no heed to your melds."),
        {1: Version(_SIMPLE, "easy")},
    ),
    "medium": Level(
        N_("Medium"),
        N_("Waits for a pile worth taking and watches your melds, but remembers nothing."),
        {1: Version(_SIMPLE, "medium")},
    ),
    "hard": Level(
        N_("Hard"),
        N_("Remembers every card, fights for the pile, and goes out when the score says so."),
        {1: Version(f"{__name__}.hard", warm_up="warm_up")},
    ),
}
YARDSTICKS = {
    "greedy": Level(
        "Greedy", "Takes piles of three or more, and melds every natural.", {1: Version(_SIMPLE, "greedy")}
    ),
    "random": Level("Random", "Makes any move that is listed.", {1: Version(_SIMPLE, "at_random")}),
}
