"""The melds that a rack holds, and the moves that lay them. Every request asks, so it works on bags and caches."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from ginrummy.games.remi.melds import FULL_SET, LEAST_MELD, LONGEST_RUN, REAL_FOR_A_JOKER, Meld, meld_of
from ginrummy.games.remi.moves import DISCARDS, DRAW, spelt
from ginrummy.games.remi.position import FIRST_TURNS, Position
from ginrummy.games.remi.tiles import (
    COLOURS,
    EVERY_REAL,
    HIGH_ONE,
    JOKER,
    JOKERS_AT,
    LANE_WIDTH,
    NUMBER,
    STEP,
    UNIT,
    Bag,
    bag_of,
    kinds_in,
    tile_at,
)

_LANE = (1 << LANE_WIDTH) - 1
_LANES = {colour: _LANE << lane * LANE_WIDTH for lane, colour in enumerate(COLOURS)}
_COLUMN = sum(1 << lane * LANE_WIDTH for lane in range(len(COLOURS)))
_ONES, _TO_HIGH = _COLUMN << STEP, (HIGH_ONE - 1) * STEP
_AT = {colour: ["", *(tile_at(place, colour) for place in range(1, HIGH_ONE + 1))] for colour in COLOURS}
_CARRIES = (EVERY_REAL | UNIT[JOKER]) << 1


def holds(bag: Bag, part: Bag) -> bool:
    """No count is above 2, so one that falls below nothing reads as 3, or else it was 0 less 2."""
    left = bag - part
    return left >= 0 and not (left & left << 1 & _CARRIES or part & ~bag & _CARRIES)


@lru_cache(maxsize=16384)
def _runs(colour: str, kinds: Bag, jokers: int) -> tuple[Meld, ...]:
    found = []
    names = _AT[colour]
    held = [bool(name and kinds & UNIT[name]) for name in names]
    for first in range(1, HIGH_ONE - 1):
        if held[first] + held[first + 1] + held[first + 2] + jokers < LEAST_MELD:
            continue
        for last in range(first + LEAST_MELD, min(first + LONGEST_RUN, HIGH_ONE + 1) + 1):
            real = [place for place in range(first, last) if held[place]]
            gaps = last - first - len(real)
            if gaps > jokers:
                break
            for spare in range(min(jokers, (last - first) // (REAL_FOR_A_JOKER + 1)) - gaps + 1):
                found += [
                    meld_of(tuple([names[place] if place in kept else JOKER for place in range(first, last)]))
                    for kept in combinations(real, len(real) - spare)
                ]
    return tuple(found)


@cache
def _sets(number: int, kinds: Bag, *, has_joker: bool) -> tuple[Meld, ...]:
    tiles = [tile for colour in COLOURS if kinds & UNIT[tile := _AT[colour][number]]] + [JOKER] * has_joker
    return tuple(meld_of(some) for size in (LEAST_MELD, FULL_SET) for some in combinations(tiles, size))


def _in_columns(kinds: Bag) -> tuple[Bag, Bag, Bag]:
    """The numbers held in one colour or more, in two, and in three, as one lane each."""
    red, yellow, blue = kinds & _LANE, kinds >> LANE_WIDTH & _LANE, kinds >> 2 * LANE_WIDTH & _LANE
    black = kinds >> 3 * LANE_WIDTH
    either, both, or_else, and_also = red | yellow, red & yellow, blue | black, blue & black
    return either | or_else, both | and_also | either & or_else, both & or_else | and_also & either


def melds_in(bag: Bag) -> list[Meld]:
    """Every one, with a joker in each place that it could have."""
    kinds, jokers = kinds_in(bag), bag >> JOKERS_AT
    found: list[Meld] = []
    places = _with_high_ones(kinds)
    starts = kinds if jokers else places & places >> STEP & places >> 2 * STEP
    if starts:
        for colour, lane in _LANES.items():
            if starts & lane:
                found += _runs(colour, kinds & lane, jokers)
    numbers = _in_columns(kinds)[1 if jokers else 2]
    while numbers:
        lowest = numbers & -numbers
        found += _sets(lowest.bit_length() // STEP, kinds & lowest * _COLUMN, has_joker=jokers > 0)
        numbers ^= lowest
    return found


def melds_with(tile: str, bag: Bag) -> list[Meld]:
    """Those that have a tile of the bag's."""
    if tile == JOKER:
        return [meld for meld in melds_in(bag) if meld.jokers]
    kinds, jokers, colour, number = kinds_in(bag), bag >> JOKERS_AT, tile[-1], NUMBER[tile]
    sets = _sets(number, kinds & _COLUMN << number * STEP, has_joker=jokers > 0)
    return [meld for meld in _runs(colour, kinds & _LANES[colour], jokers) + sets if tile in meld.tiles]


def _with_high_ones(kinds: Bag) -> Bag:
    return kinds | (kinds & _ONES) << _TO_HIGH


def _real(places: Bag) -> Bag:
    return (places | places >> _TO_HIGH & _ONES) & EVERY_REAL


def near(bag: Bag) -> Bag:
    """One of each neighbour of its tiles: the same number in another colour, or within two in the same colour."""
    places = _with_high_ones(kinds := kinds_in(bag))
    one, two, _ = _in_columns(kinds)
    runs = places >> STEP | places << STEP | places >> 2 * STEP | places << 2 * STEP
    return _real(runs) | two * _COLUMN | one * _COLUMN & ~kinds


def wanted_by(bag: Bag) -> Bag:
    """One of each tile that would make a meld with others from the bag."""
    places, jokers = _with_high_ones(kinds := kinds_in(bag)), bag >> JOKERS_AT
    above, below, two_above = places >> STEP, places << STEP, places >> 2 * STEP
    _, two, three = _in_columns(kinds)
    joker = UNIT[JOKER] if two or places & (above | two_above) else 0
    if not jokers:
        runs = above & (below | two_above) | below & below << STEP
        return _real(runs) | three * _COLUMN | two * _COLUMN & ~kinds | joker
    threes = places & above & two_above if jokers > 1 else 0  # both may lie between the tile and a run of three
    far = sum((threes & lane) >> 3 * STEP & lane | (threes & lane) << 5 * STEP & lane for lane in _LANES.values())
    return near(bag) | _real(far) | joker


def _plainest(meld: Meld) -> tuple[int, int, int]:
    return meld.jokers, -len(meld.tiles), -meld.worth


def _richest(meld: Meld) -> tuple[int, int]:
    return meld.jokers, -meld.worth


def one_by_one(melds: Sequence[Meld], bag: Bag, room: int) -> list[Meld]:
    """The longest first, and jokers last, for as long as they fit in that many tiles."""
    chosen = []
    for meld in sorted(melds, key=_plainest):
        if len(meld.tiles) <= room and holds(bag, meld.bag):
            chosen.append(meld)
            bag, room = bag - meld.bag, room - len(meld.tiles)
    return chosen


def _completed(melds: Sequence[Meld], bag: Bag, room: int, short: int, *, needs_run: bool) -> list[Meld] | None:
    if short <= 0 and not needs_run:
        return []
    melds = [meld for meld in melds if len(meld.tiles) <= room and holds(bag, meld.bag)]
    for place, meld in enumerate(melds):
        if needs_run and not meld.opens:
            continue
        others = melds if needs_run else melds[place:]
        rest = _completed(others, bag - meld.bag, room - len(meld.tiles), short - meld.worth, needs_run=False)
        if rest is not None:
            return [meld, *rest]
    return None


def opening(position: Position, bag: Bag, taken: str = "") -> list[Meld] | None:
    """Enough melds to open with, if the bag has them. Any tile taken is in the bag, and will be in the first."""
    melds, room = sorted(melds_in(bag), key=_richest), len(position.cards) - (not taken)
    short, needs_run = max(position.rules.opening, 1), position.rules.opening_needs_run
    if not taken:
        return _completed(melds, bag, room, short, needs_run=needs_run)
    for first in melds:
        if taken in first.tiles:
            left = bag - first.bag, room - len(first.tiles), short - first.worth
            if (rest := _completed(melds, *left, needs_run=needs_run and not first.opens)) is not None:
                return [first, *rest]
    return None


def _written(melds: Sequence[Meld]) -> str:
    return spelt([meld.tiles for meld in melds])


def _plainest_with(tile: str, bag: Bag, room: int) -> list[Meld]:
    fitting = [meld for meld in melds_with(tile, bag + UNIT[tile]) if len(meld.tiles) <= room]
    return [min(fitting, key=_plainest)] if fitting else []


def _takes(position: Position, bag: Bag) -> Iterator[str]:
    """One for each tile that can be taken, from the last back."""
    row, wanted, last = position.row, wanted_by(bag), len(position.row) - 1
    for place in range(last, position.first_takeable - 1, -1):
        if wanted & UNIT[tile := row[place]]:
            if position.begun:
                melds = _plainest_with(tile, bag, len(position.cards) + (place < last))
            else:
                melds = opening(position, bag + UNIT[tile], tile) or []
            if melds:
                yield f"take {place} {_written(melds)}"


def _changes(position: Position, bag: Bag) -> list[str]:
    """Swaps, and then adds."""
    cards, table, held = position.cards, position.table, set(position.cards)
    swaps = [
        f"swap {place} {tile} / {_written(melds)}"
        for place, meld in enumerate(table)
        for tile in meld.swaps
        if tile in held and (melds := _plainest_with(JOKER, bag - UNIT[tile], len(cards) - 1))
    ]
    return swaps + [
        f"add {place} {end} {tile}" if end else f"add {place} {tile}"
        for place, meld in enumerate(table)
        for end, tile in meld.fits
        if tile in held and (tile != JOKER or position.begun >> place & 1)
    ]


def legal_moves(position: Position) -> list[str]:
    """Takes before the draw; or a lay, swaps, adds and then the throws."""
    cards = position.cards
    if not position.has_drawn:
        return [*_takes(position, bag_of(cards)), DRAW]
    moves = []
    if position.turn >= FIRST_TURNS and len(cards) > 1:
        bag = bag_of(cards)
        if melds := one_by_one(melds_in(bag), bag, len(cards) - 1) if position.begun else opening(position, bag):
            moves.append(f"lay {_written(melds)}")
        if position.may_add:
            moves += _changes(position, bag)
    return [*moves, *map(DISCARDS.__getitem__, dict.fromkeys(cards))]
