"""The 106 tiles. A rack is its tiles' names, since every tile has a twin; melds are looked for in a `Bag`.

A bag counts each tile in two bits, so bags add and subtract. Each colour has a lane, and the jokers come above them.
"""

from collections.abc import Iterable
from typing import TypeAlias

Tiles: TypeAlias = tuple[str, ...]
Bag: TypeAlias = int

COLOURS, JOKER = "RYBK", "JK"
NUMBERS = range(1, 14)
HIGH_ONE = 14  # a 1's place after the 13
STEP, LANE_WIDTH = 2, 32
JOKERS_AT = len(COLOURS) * LANE_WIDTH

_REAL = {
    f"{number}{colour}": (number, colour, 1 << lane * LANE_WIDTH + number * STEP)
    for lane, colour in enumerate(COLOURS)
    for number in NUMBERS
}
NUMBER = {JOKER: 0, **{tile: number for tile, (number, _, _) in _REAL.items()}}
UNIT = {**{tile: unit for tile, (_, _, unit) in _REAL.items()}, JOKER: 1 << JOKERS_AT}
ORDER = {tile: place for place, tile in enumerate(UNIT)}
PACK: Tiles = (*UNIT, *UNIT)
POINTS = {tile: {0: 50, 1: 25}.get(number, 5 if number < 10 else 10) for tile, number in NUMBER.items()}
EVERY_REAL: Bag = sum(UNIT.values()) - UNIT[JOKER]

_AS_PRINTED = str.maketrans(COLOURS, "●◆▲■")


def printed(tile: str) -> str:
    """As in a sentence, with its colour's mark: `7R` is 7●."""
    return "★" if tile == JOKER else tile.translate(_AS_PRINTED)


def tile_at(place: int, colour: str) -> str:
    return f"{1 if place == HIGH_ONE else place}{colour}"


def in_order(tiles: Iterable[str]) -> Tiles:
    """By colour and then by number, with the jokers last."""
    return tuple(sorted(tiles, key=ORDER.__getitem__))


def bag_of(tiles: Iterable[str]) -> Bag:
    return sum(map(UNIT.__getitem__, tiles))


def kinds_in(bag: Bag) -> Bag:
    """One of each real tile that it has."""
    return (bag | bag >> 1) & EVERY_REAL


def points_of(tiles: Iterable[str]) -> int:
    return sum(map(POINTS.__getitem__, tiles))
