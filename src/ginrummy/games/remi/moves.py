"""Romanian rummy's tiles and moves as text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import DEAL
from ginrummy.games.remi.tiles import JOKER, ORDER, Tiles
from ginrummy.games.typed import plainly
from ginrummy.language.marks import why

DRAW, DISCARD, LAY, TAKE, ADD, SWAP = "draw", "discard", "lay", "take", "add", "swap"
DISCARDS = {tile: f"{DISCARD} {tile}" for tile in ORDER}

_COLOURS = {"RED": "R", "YELLOW": "Y", "BLUE": "B", "BLACK": "K"}
_COLOUR = "|".join(_COLOURS)
_TILE = re.compile(f"JOKER|JK|🃏|0?([0-9]{{1,2}}) ?({_COLOUR}|[RYBK])|({_COLOUR}) ?0?([0-9]{{1,2}})(?![0-9])")
_BETWEEN_TILES = re.compile(r"""\bAND\b|[-‐-―−\s,;.+&()\[\]"'“”‘’]""")
_PLACE, _MELDS = r"#?([0-9]{1,3})(?![0-9])[ :,]*", "(?P<melds>.+)"
_FORMS = {
    DEAL: re.compile(""),
    DRAW: re.compile(""),
    DISCARD: re.compile("(?P<tile>.+)"),
    LAY: re.compile(_MELDS),
    TAKE: re.compile(f"{_PLACE}(?![A-Z]\\b){_MELDS}"),
    ADD: re.compile(f"{_PLACE}(?![A-Z]\\b)(?:(?P<end>LOW|HIGH)[ :,]*)?(?P<tile>.+)"),
    SWAP: re.compile(f"{_PLACE}(?![A-Z]\\b)(?P<tile>[^/|]+)[/|]{_MELDS}"),
}
_WORD_AND_REST = re.compile(f"({'|'.join(_FORMS).upper()})(?![A-Z]):? ?(.*)")
_LONGEST = 1000


class Move(NamedTuple):
    """`place` is a take's in the row, or an add's or a swap's on the table. `melds` are the new ones."""

    word: str
    place: int = 0
    end: str = ""
    tile: str = ""
    melds: tuple[Tiles, ...] = ()

    def __str__(self) -> str:
        """Its one spelling."""
        place = str(self.place) if self.word in (TAKE, ADD, SWAP) else ""
        parts = self.word, place, self.end, self.tile, "/" * (self.word == SWAP), spelt(self.melds)
        return " ".join(filter(None, parts))


def spelt(melds: Iterable[Tiles]) -> str:
    return " / ".join(map(" ".join, melds))


def _not_a_tile(typed: str) -> MalformedError:
    return MalformedError(
        why(
            "not-a-tile",
            "%(typed)s is not a tile: write its number and then R, Y, B or K (black), like 7R, or JK for a joker.",
            typed=quoted(typed.strip(), 48),
        )
    )


def _tile(found: re.Match[str]) -> str:
    number, colour = found[1] or found[4], found[2] or found[3]
    tile = number + _COLOURS.get(colour, colour) if number else JOKER
    if tile not in ORDER:
        raise _not_a_tile(found[0])
    return tile


def _tiles(text: str) -> Tiles:
    if _BETWEEN_TILES.sub("", _TILE.sub(" ", text)):
        words = (word for word in text.split() if _BETWEEN_TILES.sub("", _TILE.sub("", word)))
        raise _not_a_tile(next(words, text))
    return tuple(map(_tile, _TILE.finditer(text)))


def read_tile(text: str) -> str:
    """
    >>> read_tile("7r"), read_tile("Black 13"), read_tile("joker")
    ('7R', '13K', 'JK')
    """
    if text in ORDER:
        return text
    if len(found := _tiles(plainly(text, _LONGEST).upper())) != 1:
        raise _not_a_tile(text)
    return found[0]


def _read(text: str) -> Move:
    found = _WORD_AND_REST.fullmatch(plainly(text, _LONGEST).upper())
    if not found or not (form := _FORMS[word := found[1].lower()].fullmatch(found[2])):
        raise _not_a_move(text)
    parts = form.groupdict("")
    melds = tuple(filter(None, map(_tiles, re.split("[/|]", parts.get("melds", "")))))
    if "melds" in parts and not melds:
        raise _not_a_move(text)
    place = int(form[1]) if word in (TAKE, ADD, SWAP) else 0
    return Move(word, place, parts.get("end", "").lower(), read_tile(parts["tile"]) if "tile" in parts else "", melds)


_PLAIN_MOVES = {DRAW: Move(DRAW), **{move: Move(DISCARD, tile=tile) for tile, move in DISCARDS.items()}}


def read_move(text: str) -> str:
    """A move as people type it, in its one spelling. Tiles and melds keep their order, which is how they will lie.

    >>> read_move("Take 5: 4r, joker, 6r | 9R 9Y 9B")
    'take 5 4R JK 6R / 9R 9Y 9B'
    """
    return text if text in _PLAIN_MOVES else str(_read(text))


@lru_cache(maxsize=8192)  # each move replays its hand's earlier ones
def meaning(move: str) -> Move:
    """Of a move in its one spelling."""
    if move in _PLAIN_MOVES:
        return _PLAIN_MOVES[move]
    word, *rest = move.split(" ")
    place = int(rest.pop(0)) if word in (TAKE, ADD, SWAP) and rest and re.fullmatch("[0-9]{1,3}", rest[0]) else 0
    end = rest.pop(0) if word == ADD and rest[:1] in (["low"], ["high"]) else ""
    tile = rest.pop(0) if word in (ADD, SWAP) and rest else ""
    melds = tuple(tuple(part.split()) for part in " ".join(rest).split("/") if part)
    meant = Move(word, place, end, tile, melds)
    tiles = sum(melds, (tile,) if word in (ADD, SWAP) else ())
    is_whole = word in (LAY, TAKE, ADD, SWAP) and all(melds) and bool(melds) != (word == ADD)
    if not is_whole or not all(map(ORDER.__contains__, tiles)) or str(meant) != move:
        raise _not_a_move(move)
    return meant


def _not_a_move(text: str) -> MalformedError:
    return MalformedError(
        why(
            "not-a-move",
            "%(typed)s is not a move. Moves are like deal, draw, discard 7R, lay 4R JK 6R / 9R 9Y 9B, "
            "take 5 4R 5R 6R, add 2 high 7R and swap 2 5R / 11Y 12Y JK.",
            typed=quoted(text),
        )
    )
