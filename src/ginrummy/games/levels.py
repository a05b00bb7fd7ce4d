"""Computer players by level and version. A bot is a deterministic function from a view to a move.

A level names its modules and imports none, so listing the levels never loads Numba.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from typing import Any, TypeAlias

AnyBot: TypeAlias = Callable[[Any], object]  # `str` of what it gives is the move
WarmUp: TypeAlias = Callable[[], None]


@dataclass(frozen=True, slots=True)
class Version:
    """One released way to play a level: a module, and the names of two functions in it."""

    module: str
    choose: str = "choose"
    warm_up: str | None = None  # for a bot whose first move would otherwise be slow
    weights: str | None = None  # the name of what it has learnt, which both functions are given
    searches: bool = False  # a move can take milliseconds, so the site keeps it from the threads that moves share


@cache
def _loaded(version: Version, function_name: str) -> Any:
    function = getattr(import_module(version.module), function_name)
    return function if version.weights is None else partial(function, weights=version.weights)


def _warm_up(version: Version, function_name: str) -> None:
    _loaded(version, function_name)()


@cache
def _warm_up_for(version: Version) -> WarmUp | None:
    return None if version.warm_up is None else partial(_warm_up, version, version.warm_up)


@dataclass(frozen=True, slots=True)
class Level:
    title: str
    summary: str
    versions: dict[int, Version]  # all that were ever released: a change to a level's play is a new one

    @property
    def version(self) -> int:
        """The one that new matches get."""
        return max(self.versions)

    def bot(self, version: int | None = None) -> AnyBot:
        """The current player, or an earlier version."""
        registered = self.versions[version or self.version]
        bot: AnyBot = _loaded(registered, registered.choose)
        return bot

    def warm_up(self, version: int | None = None) -> WarmUp | None:
        """What readies the bot for a quick first move, or None if it needs nothing. Asking imports nothing.

        The function can be pickled, so a child process can run it first and leave its compiled code in the cache.
        """
        return _warm_up_for(self.versions[version or self.version])
