"""The computer players. A bot is a deterministic function from a view to a move."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TypeAlias

from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

Bot: TypeAlias = Callable[[View], Move]


@dataclass(frozen=True, slots=True)
class Level:
    title: str
    summary: str
    # The module of each version that can still be played. A change to a level's play is a new version.
    modules: dict[int, str]

    @property
    def version(self) -> int:
        return max(self.modules)


LEVELS = {
    "easy": Level("Easy", "Remembers nothing, and knocks as soon as it may.", {1: "easy"}),
    "medium": Level("Medium", "Remembers what you pick up, and keeps clear of it.", {1: "medium"}),
    "hard": Level("Hard", "Counts the live cards, and plays for gin.", {1: "hard"}),
    "master": Level("Master", "Reads your hand from your play, and plays for the match.", {1: "master"}),
}


@cache
def bot_for(level: str, version: int | None = None) -> Bot:
    """A level's current player, or an earlier version. Imported on demand, since Master compiles its kernels."""
    known = LEVELS[level]
    bot: Bot = import_module(f"{__name__}.{known.modules[version or known.version]}").choose
    return bot
