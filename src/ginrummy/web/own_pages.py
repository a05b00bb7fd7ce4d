"""What the pages that all games share take from each: its `web/GAME/pages.py`. Its words are translated where shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import NamedTuple

from ginrummy.games.game import Game
from ginrummy.games.registry import DEFAULT, GAMES
from ginrummy.web.pack import FRENCH, Faces


class First(NamedTuple):
    title: str
    how: str
    emblem: str  # its strokes, in a square of 24


class Measure(NamedTuple):
    label: str
    digits: int | None = 1  # None for a share


@dataclass(frozen=True, kw_only=True)
class OwnPages:
    description: str
    emblem: str  # in the picker: its strokes, in a square of 24
    fan: str  # seven cards, of which a phone shows the last four
    spread: str  # five, for an invitation
    links: Mapping[str, str]  # in the masthead, by their path under the game's own
    prose: tuple[str, ...]  # each is a page under the game's path, and a template in its folder
    has_bonuses: bool  # so a margin is not simply the difference between the scores
    outcomes: Mapping[str, str]  # of a hand; one that is left out is not worth a word
    star: str  # heads the Daily's column for `Game.star`
    firsts: Mapping[str, First]
    tallied: Mapping[str, str]
    measures: Mapping[str, Measure]
    faces: Faces = FRENCH
    styles: tuple[str, ...] = ()  # which its faces need, wherever they are pictured
    is_low_good: bool = False
    idle_settings: tuple[str, ...] = ()  # which do nothing at its table, and so are not offered there


@cache
def own_pages(game: Game) -> OwnPages:
    pages: OwnPages = import_module(f"{__package__}.{game.id}.pages").PAGES
    return pages


def in_game(path: str, game: Game) -> str:
    """The address of a page that each game has."""
    return game.path.rstrip("/") + path


def for_game(route: str, game: Game) -> str:
    return route if game is DEFAULT else f"{route}?game={game.id}"


def game_at(path: str) -> Game:
    return next((game for game in GAMES.values() if path.split("/")[1:2] == [game.path[1:]]), DEFAULT)
