"""Compiled: tiles as bits, four to a number, and a table as one player knows it.

A *place* is like a tile, but a 1 has a second place after the 13. A bag is two sets: tiles held at all, and twice.
"""

import numpy as np

from ginrummy.games.compiler.jit import Struct, jitable

STEP, COLUMN = 4, 15
ONES, LOW, HIGH = COLUMN << STEP, (1 << 40) - (1 << 8), (1 << 56) - (1 << 40)
REAL, JOKER = ONES | LOW | HIGH, 1 << 60
PLACES, TO_HIGH = JOKER - (1 << STEP), 13 * STEP
REDS = 0x111111111111111
LONGEST_RUN, MOST_MELDS, LONGEST_ROW = 13, 36, 106

_WHOLE_NUMBERS = (
    "ones twos known_ones known_twos unseen_ones unseen_twos"  # bags: our rack, what they surely hold, and the rest
    " thrown passed they_hold stock turn"  # their latest throws, and how much of the row they have passed by
    " laid their_laid twin their_twin"  # in points
    " opening needs_run"  # the rules
    " short lacks_run"  # what our opening still needs
    " may_add row_size meld_count"
    " is_hasty"  # a sparring partner in training, who keeps nothing back
)
# A meld's `places` include those of a run's jokers, which are its `wild`. A set's `wild` is `JOKER`, or nothing.
TABLE = np.dtype(
    [(name, np.int64) for name in _WHOLE_NUMBERS.split()]
    + [("row", np.int64, LONGEST_ROW)]
    + [(name, np.int64, MOST_MELDS) for name in ("places", "wild", "is_ours")]
)


@jitable
def count(some: int) -> int:
    found = 0
    while some:
        some &= some - 1
        found += 1
    return found


@jitable
def index(some: int) -> int:
    """Of its lowest bit."""
    return count((some & -some) - 1)


@jitable
def points(some: int) -> int:
    return 5 * count(some & LOW) + 10 * count(some & HIGH) + 25 * count(some & ONES) + 50 * (some >> 60)


@jitable
def plus(ones: int, twos: int, some: int) -> tuple[int, int]:
    return ones | some, twos | ones & some


@jitable
def less(ones: int, twos: int, some: int) -> tuple[int, int]:
    return ones & ~(some & ~twos), twos & ~some


@jitable
def places_of(tiles: int) -> int:
    return tiles & REAL | (tiles & ONES) << TO_HIGH


@jitable
def tiles_at(places: int) -> int:
    return places & REAL | places >> TO_HIGH & ONES


@jitable
def turned(tiles: int, by: int) -> int:
    """Each in another colour."""
    stays = REDS * (COLUMN >> by)
    return (tiles & REAL & stays) << by | (tiles & REAL & ~stays) >> STEP - by


@jitable
def wanted(tiles: int) -> int:
    """Each tile that makes a meld with two of these."""
    places, first, second, third = places_of(tiles), turned(tiles, 1), turned(tiles, 2), turned(tiles, 3)
    above, below = places >> STEP, (places << STEP) & PLACES
    runs = above & (below | above >> STEP) | below & below << STEP
    return tiles_at(runs) | first & second | (first | second) & third


@jitable
def near(tiles: int) -> int:
    """Each tile that makes a meld with one of these and a joker."""
    places = places_of(tiles)
    runs = places >> STEP | places >> 2 * STEP | (places & PLACES >> STEP) << STEP
    runs |= (places & PLACES >> 2 * STEP) << 2 * STEP
    return tiles_at(runs) | turned(tiles, 1) | turned(tiles, 2) | turned(tiles, 3)


@jitable
def is_run(places: int) -> bool:
    return places & places >> STEP != 0


@jitable
def size_of(places: int, wild: int) -> int:
    return count(places | wild)


@jitable
def _missing(places: int) -> int:
    return COLUMN << (index(places) & -STEP) & ~places


@jitable
def ends(places: int, wild: int) -> int:
    """The places that a meld can grow into."""
    if is_run(places):
        return (places << STEP | places >> STEP) & PLACES & ~places if count(places) < LONGEST_RUN else 0
    return _missing(places) if size_of(places, wild) == 3 else 0


@jitable
def frees(places: int, wild: int) -> int:
    """The tiles that a meld gives a joker for."""
    if wild != JOKER:
        return tiles_at(wild)
    return _missing(places) if count(places) == 3 else 0


@jitable
def bag_of(places: int, wild: int) -> tuple[int, int]:
    return tiles_at(places & ~wild) | JOKER * (wild != 0), JOKER * (wild & wild - 1 != 0)


@jitable
def worth(places: int, wild: int) -> int:
    """Toward an opening."""
    if is_run(places):
        return 5 * count(places & (ONES | LOW)) + 10 * count(places & ~(ONES | LOW))
    return size_of(places, wild) * points(places & -places)


@jitable
def opens(places: int) -> bool:
    return is_run(places) or places & ONES != 0


@jitable
def unseen_among(table: Struct, tiles: int) -> int:
    return count(table.unseen_ones & tiles) + count(table.unseen_twos & tiles)
