"""The computer players. A bot is a deterministic function from a view to a move.

This is the register of levels and their versions. It imports none of them, so listing them never loads Numba.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import Any, TypeAlias

from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

Bot: TypeAlias = Callable[[View], Move]
WarmUp: TypeAlias = Callable[[], None]


@dataclass(frozen=True, slots=True)
class Version:
    """One released way to play a level: a module of this package, and the names of two functions in it."""

    module: str
    choose: str = "choose"
    warm_up: str | None = None  # for a bot whose first move would otherwise be slow
    weights: str | None = None  # the name of a file in engine/trained/, which both functions are given

    def load(self, function_name: str) -> Any:
        function = getattr(import_module(f"{__name__}.{self.module}"), function_name)
        return function if self.weights is None else partial(function, weights=self.weights)


@dataclass(frozen=True, slots=True)
class Level:
    title: str
    summary: str
    versions: dict[int, Version]  # all that were ever released: a change to a level's play is a new one

    @property
    def version(self) -> int:
        """The one that new matches get."""
        return max(self.versions)


LEVELS = {
    "easy": Level("Easy", "Remembers nothing, and knocks as soon as it may.", {1: Version("easy")}),
    "medium": Level("Medium", "Remembers what you pick up, and keeps clear of it.", {1: Version("medium")}),
    "hard": Level("Hard", "Counts the live cards, and plays for gin.", {1: Version("hard")}),
    "master": Level(
        "Master",
        "Reads your hand from your play, and plays for the match.",
        {number: Version("master", warm_up="warm_up", weights=f"master-{number}") for number in (1, 2)},
    ),
}


def _registered(level: str, version: int | None) -> Version:
    return LEVELS[level].versions[version or LEVELS[level].version]


MASTER_WEIGHTS = str(_registered("master", None).weights)  # of its current version


@cache
def bot_for(level: str, version: int | None = None) -> Bot:
    """A level's current player, or an earlier version."""
    registered = _registered(level, version)
    bot: Bot = registered.load(registered.choose)
    return bot


def _warm_up(version: Version, function_name: str) -> None:
    version.load(function_name)()


@cache
def warm_up_for(level: str, version: int | None = None) -> WarmUp | None:
    """What readies a bot for a quick first move, or None if it needs nothing. Asking imports nothing.

    The function can be pickled, so a child process can run it first and leave its compiled code in the cache.
    """
    registered = _registered(level, version)
    return None if registered.warm_up is None else partial(_warm_up, registered, registered.warm_up)
