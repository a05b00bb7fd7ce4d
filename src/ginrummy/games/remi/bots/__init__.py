"""Romanian rummy's levels and yardsticks. Only Hard has compiled code."""

from ginrummy.games.levels import Level, Version
from ginrummy.language.marks import N_

_SIMPLE = f"{__name__}.simple"

LEVELS = {
    "easy": Level(
        N_("Easy"),
        N_("Takes only the last tile, never swaps a joker, and looks only at its own melds."),
        {1: Version(_SIMPLE, "easy")},
    ),
    "medium": Level(
        N_("Medium"),
        N_("Reaches back into the row and swaps jokers, but holds nothing back and counts no tiles."),
        {1: Version(_SIMPLE, "medium")},
    ),
    "hard": Level(
        N_("Hard"),
        N_("Counts the tiles, reads the row both ways, and holds tiles back when it pays."),
        {1: Version(f"{__name__}.hard", warm_up="warm_up")},
    ),
}
YARDSTICKS = {
    "greedy": Level("Greedy", "Takes only the last tile, and lays all that it can.", {1: Version(_SIMPLE, "greedy")}),
    "random": Level("Random", "Makes any move that is listed.", {1: Version(_SIMPLE, "at_random")}),
}
