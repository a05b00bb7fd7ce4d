"""Romanian rummy's levels and yardsticks."""

from ginrummy.games.levels import Level, Version
from ginrummy.language.marks import N_

_SIMPLE = f"{__name__}.simple"
_GREEDY = "Takes only the last tile, and lays all that it can at once."

LEVELS = {
    "easy": Level(N_("Easy"), _GREEDY, {1: Version(_SIMPLE, "greedy")}),
    "medium": Level(N_("Medium"), _GREEDY, {1: Version(_SIMPLE, "greedy")}),
    "hard": Level(N_("Hard"), _GREEDY, {1: Version(_SIMPLE, "greedy")}),
}
YARDSTICKS = {"greedy": Level("Greedy", _GREEDY, {1: Version(_SIMPLE, "greedy")})}
