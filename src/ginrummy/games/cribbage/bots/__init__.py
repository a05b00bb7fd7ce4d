"""Cribbage's levels and yardsticks. Only Hard has compiled code."""

from ginrummy.games.levels import Level, Version
from ginrummy.language.marks import N_

_SIMPLE = f"{__name__}.simple"

LEVELS = {
    "easy": Level(
        N_("Easy"),
        N_("Keeps the points that it can see, and overlooks runs in the play."),
        {1: Version(_SIMPLE, "easy")},
    ),
    "medium": Level(
        N_("Medium"), N_("Allows for the starter and the crib, and pegs all it can."), {1: Version(_SIMPLE, "medium")}
    ),
    "hard": Level(
        N_("Hard"),
        N_("Works out what you may hold, and plays to the board."),
        {1: Version(f"{__name__}.hard", warm_up="warm_up", searches=True)},
    ),
}
YARDSTICKS = {
    "greedy": Level("Greedy", "Ignores the crib, and pegs the most at once.", {1: Version(_SIMPLE, "greedy")}),
    "random": Level("Random", "Throws and plays any legal cards.", {1: Version(_SIMPLE, "at_random")}),
}
