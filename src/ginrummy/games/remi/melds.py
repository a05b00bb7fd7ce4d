"""What a run and a set are, and what each is worth, takes and gives up."""

from functools import lru_cache
from typing import NamedTuple

from ginrummy.games.remi.tiles import COLOURS, HIGH_ONE, JOKER, NUMBER, Bag, Tiles, bag_of, points_of, tile_at
from ginrummy.language.marks import Cause, why

LEAST_MELD, LONGEST_RUN, FULL_SET = 3, 13, 4
REAL_FOR_A_JOKER = 2
LOW, HIGH = "low", "high"
_A_ONE_IN_A_SET = 25


class Meld(NamedTuple):
    tiles: Tiles
    bag: Bag
    is_run: bool
    jokers: int
    points: int  # in the score
    worth: int  # toward an opening
    opens: bool  # a run or a set of 1s, of which an opening needs one
    stands_for: tuple[Tiles, ...]  # for each joker: one tile, or either of two in a set of three
    swaps: Tiles  # each frees a joker
    fits: tuple[tuple[str, str], ...]  # what may be added: an end, or none in a set, and a tile

    def added(self, end: str, tile: str) -> Tiles:
        return (tile, *self.tiles) if end == LOW else (*self.tiles, tile)

    def swapped(self, tile: str) -> Tiles:
        place = [place for place, each in enumerate(self.tiles) if each == JOKER][self.swaps.index(tile)]
        return (*self.tiles[:place], tile, *self.tiles[place + 1 :])


def _worth_at(place: int) -> int:
    return 5 if place < 10 else 10


def _has_room_for_joker(tiles: Tiles) -> bool:
    return len(tiles) + 1 >= (tiles.count(JOKER) + 1) * (REAL_FOR_A_JOKER + 1)


def _set(tiles: Tiles, real: list[str]) -> Meld | Cause:
    if len(set(real)) < len(real):
        return why("colour-twice", "A set has each colour only once.")
    if len(tiles) > FULL_SET:
        return why("set-too-long", "A set has four tiles at most.")
    number, jokers = NUMBER[real[0]], len(tiles) - len(real)
    missing = tuple(tile for colour in COLOURS if (tile := tile_at(number, colour)) not in real)
    is_full = len(tiles) == FULL_SET
    fits = () if is_full else tuple(("", tile) for tile in missing + (JOKER,) * (not jokers))
    worth = len(tiles) * (_A_ONE_IN_A_SET if number == 1 else _worth_at(number))
    swaps = missing if is_full else ()
    return Meld(
        tiles, bag_of(tiles), False, jokers, points_of(tiles), worth, number == 1, (missing,) * jokers, swaps, fits
    )


def _run(tiles: Tiles, real: list[str]) -> Meld | Cause:
    if len(tiles) > LONGEST_RUN:
        return why("run-too-long", "A run has 13 tiles at most.")
    colour, anchor = real[0][-1], next(tile for tile in real if NUMBER[tile] != 1)
    first = NUMBER[anchor] - tiles.index(anchor)
    places = range(first, first + len(tiles))
    due = [tile_at((place - 1) % LONGEST_RUN + 1, colour) for place in places]
    if any(tile not in (JOKER, own) for tile, own in zip(tiles, due, strict=True)):
        return why("not-in-a-row", "A run’s numbers follow one another, from low to high.")
    if first < 1 or places[-1] > HIGH_ONE:
        return why("round-the-corner", "A 1 goes before the 2 or after the 13, and the run stops there.")
    swaps = tuple(own for tile, own in zip(tiles, due, strict=True) if tile == JOKER)
    fits = tuple(
        (end, tile)
        for end, place in ((LOW, first - 1), (HIGH, places[-1] + 1))
        if 1 <= place <= HIGH_ONE and len(tiles) < LONGEST_RUN
        for tile in (tile_at(place, colour),) + (JOKER,) * _has_room_for_joker(tiles)
    )
    worth, stands_for = sum(map(_worth_at, places)), tuple((tile,) for tile in swaps)
    return Meld(tiles, bag_of(tiles), True, len(swaps), points_of(tiles), worth, True, stands_for, swaps, fits)


@lru_cache(maxsize=8192)
def judged(tiles: Tiles) -> Meld | Cause:
    """The meld that these tiles make as they lie, or the rule that they break."""
    real = [tile for tile in tiles if tile != JOKER]
    if len(tiles) < LEAST_MELD:
        return why("meld-too-short", "A meld needs at least three tiles.")
    if len(real) < REAL_FOR_A_JOKER * (len(tiles) - len(real)):
        return why("too-many-jokers", "A meld needs at least two real tiles for each joker.")
    if len({NUMBER[tile] for tile in real}) == 1:
        return _set(tiles, real)
    if len({tile[-1] for tile in real}) == 1:
        return _run(tiles, real)
    return why("not-a-meld", "A meld is a run in one colour, or a set of one number.")


def meld_of(tiles: Tiles) -> Meld:
    """Of tiles that are known to be one."""
    meld = judged(tiles)
    assert isinstance(meld, Meld)
    return meld
