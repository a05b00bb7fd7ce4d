"""Everyone who can play in the arena, by name: the levels, the yardsticks, and outside programs."""

from contextlib import AbstractContextManager, nullcontext

from ginrummy.games.errors import quoted
from ginrummy.games.gin.bots import LEVELS, Bot, baseline, bot_for, champion
from ginrummy.lab.errors import PlayerError
from ginrummy.lab.outside import SECONDS_A_MOVE, OutsideProgram, split_command

YARDSTICKS: dict[str, Bot] = {"baseline": baseline.choose, "champion": champion.choose, "random": baseline.at_random}
BUILT_IN = (*LEVELS, *YARDSTICKS)
OUTSIDE = "cmd:"
_VERSIONS = {f"{name}-{number}": (name, number) for name, level in LEVELS.items() for number in level.versions}


def player_name(typed: str) -> str:
    """A player's name in its one spelling. Nothing is started or compiled."""
    text = typed.strip()
    if text.lower().startswith(OUTSIDE):
        command = text[len(OUTSIDE) :]
        split_command(command)
        return OUTSIDE + command
    if text.lower() not in (*BUILT_IN, *_VERSIONS):
        raise PlayerError(f"There is no player {quoted(typed)}. Choose {', '.join(BUILT_IN)} or {OUTSIDE}COMMAND.")
    return text.lower()


def built_in(typed: str) -> Bot:
    """A yardstick, a level, or one version of a level, such as master-1."""
    name = typed.strip().lower()
    if name in _VERSIONS:
        return bot_for(*_VERSIONS[name])
    if name not in BUILT_IN:
        raise PlayerError(f"There is no level {quoted(typed)}. Choose one of {', '.join(BUILT_IN)}.")
    return YARDSTICKS.get(name) or bot_for(name)


def open_player(name: str, seconds_a_move: float = SECONDS_A_MOVE) -> AbstractContextManager[Bot]:
    if name.startswith(OUTSIDE):
        return OutsideProgram(name.removeprefix(OUTSIDE), seconds_a_move)
    return nullcontext(built_in(name))
