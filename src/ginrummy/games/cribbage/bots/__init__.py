"""Cribbage's levels and yardsticks. Only Hard has compiled code."""

from ginrummy.games.levels import Level, Version

_SIMPLE = f"{__name__}.simple"

LEVELS = {
    "easy": Level(
        "Easy", "Keeps the points that it can see, and overlooks runs in the play.", {1: Version(_SIMPLE, "easy")}
    ),
    "medium": Level(
        "Medium", "Allows for the starter and the crib, and pegs all it can.", {1: Version(_SIMPLE, "medium")}
    ),
    "hard": Level(
        "Hard",
        "Works out what you may hold, and plays to the board.",
        {1: Version(f"{__name__}.hard", warm_up="warm_up", searches=True)},
    ),
}
YARDSTICKS = {
    "greedy": Level("Greedy", "Ignores the crib, and pegs the most at once.", {1: Version(_SIMPLE, "greedy")}),
    "random": Level("Random", "Throws and plays any legal cards.", {1: Version(_SIMPLE, "at_random")}),
}
