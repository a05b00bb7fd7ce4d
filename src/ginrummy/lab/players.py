"""Everyone who can play in the arena, by name: the levels, the yardsticks, and outside programs."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from ginrummy.games.errors import quoted
from ginrummy.games.game import Game
from ginrummy.games.levels import AnyBot, Level
from ginrummy.games.registry import DEFAULT
from ginrummy.lab.errors import PlayerError
from ginrummy.lab.outside import OutsideProgram, split_command

OUTSIDE = "cmd:"


def _built_in(game: Game) -> dict[str, tuple[Level, int | None]]:
    versions = {f"{name}-{each}": (level, each) for name, level in game.levels.items() for each in level.versions}
    return {**{name: (level, None) for name, level in {**game.levels, **game.yardsticks}.items()}, **versions}


def _names(game: Game) -> str:
    return ", ".join([*game.levels, *game.yardsticks])


def player_name(typed: str, game: Game = DEFAULT) -> str:
    """A player's name in its one spelling. Nothing is started or compiled."""
    text = typed.strip()
    if text.lower().startswith(OUTSIDE):
        command = text[len(OUTSIDE) :]
        split_command(command)
        return OUTSIDE + command
    if text.lower() not in _built_in(game):
        raise PlayerError(
            f"There is no player {quoted(typed)} of {game.name}. Choose {_names(game)} or {OUTSIDE}COMMAND."
        )
    return text.lower()


def built_in(typed: str, game: Game = DEFAULT) -> Callable[[Any], Any]:
    """A yardstick, a level, or one version of a level, such as master-1."""
    if (found := _built_in(game).get(typed.strip().lower())) is None:
        raise PlayerError(f"There is no level {quoted(typed)} of {game.name}. Choose one of {_names(game)}.")
    level, version = found
    return level.bot(version)


def level_and_version(name: str, game: Game) -> tuple[str, int] | tuple[None, None]:
    """As a record names them. A yardstick or a program has neither."""
    level, version = _built_in(game).get(name, (None, None))
    found = next((key for key, each in game.levels.items() if each is level), None)
    return (found, version or level.version) if found and level else (None, None)


def open_player(name: str, game: Game, seconds_a_move: float) -> AbstractContextManager[AnyBot]:
    if name.startswith(OUTSIDE):
        return OutsideProgram(name.removeprefix(OUTSIDE), seconds_a_move, game)
    return nullcontext(built_in(name, game))
