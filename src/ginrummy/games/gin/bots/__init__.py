"""Gin Rummy's levels and their versions."""

from collections.abc import Callable
from typing import TypeAlias, cast

from ginrummy.games.levels import Level, Version
from ginrummy.language.marks import N_
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

Bot: TypeAlias = Callable[[View], Move]

LEVELS = {
    "easy": Level(N_("Easy"), N_("Remembers nothing, and knocks as soon as it may."), {1: Version(f"{__name__}.easy")}),
    "medium": Level(
        N_("Medium"), N_("Remembers what you pick up, and keeps clear of it."), {1: Version(f"{__name__}.medium")}
    ),
    "hard": Level(N_("Hard"), N_("Counts the live cards, and plays for gin."), {1: Version(f"{__name__}.hard")}),
    "master": Level(
        N_("Master"),
        N_("Reads your hand from your play, and plays for the match."),
        {number: Version(f"{__name__}.master", warm_up="warm_up", weights=f"master-{number}") for number in (1, 2)},
    ),
}
MASTER_WEIGHTS = str(LEVELS["master"].versions[LEVELS["master"].version].weights)  # of its current version


def bot_for(level: str, version: int | None = None) -> Bot:
    return cast(Bot, LEVELS[level].bot(version))
