"""Melds, and the ways in which a hand can be laid out. Seven cards, or eight before a throw, hold two melds at most."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from ginrummy.games.card import LANE_WIDTH, Cards
from ginrummy.games.chinchon.pack import COLUMN, LANE, Held, Pack, bits_of

HAND_SIZE = 7
_SHORTEST = 3
_SHIFTS = range(0, 4 * LANE_WIDTH, LANE_WIDTH)

Group: TypeAlias = tuple[Cards, int]  # a meld's naturals, and 1 if it needs a wild card too


class Meld(NamedTuple):
    places: Cards  # every card that it shows, with the one that is stood for
    stood_for: Cards = 0

    def names(self, pack: Pack) -> list[str]:
        """With its wild card where that lies."""
        return [pack.wild if bit == self.stood_for and pack.wild else pack.names[bit] for bit in bits_of(self.places)]

    @property
    def is_run(self) -> bool:
        return bool(self.places & self.places >> 1)

    def openings(self, pack: Pack) -> Cards:
        """The cards that would go on it next."""
        if self.is_run:
            return (self.places << 1 | self.places >> 1) & pack.whole & ~self.places
        return _column_of(self.places) ^ self.places


class Layout(NamedTuple):
    loose: int  # in points
    naturals: Cards  # these two are what is left loose
    wilds: int
    groups: tuple[Group, ...]

    @property
    def loose_cards(self) -> int:
        return self.naturals.bit_count() + self.wilds


def _column_of(some: Cards) -> Cards:
    return COLUMN << (some.bit_length() - 1) % LANE_WIDTH


@cache
def _runs(lane: int, width: int, *, has_wild: bool) -> tuple[Group, ...]:
    found = set[Group]()
    for length in range(_SHORTEST, HAND_SIZE + 1):
        for window in ((1 << length) - 1 << start for start in range(width - length + 1)):
            if window & lane == window:
                found.add((window, 0))
            if has_wild:
                found.update((window ^ gap, 1) for gap in bits_of(window) if (window ^ gap) & lane == window ^ gap)
    return tuple(sorted(found))


@cache
def _sets(column: Cards, *, has_wild: bool) -> tuple[Group, ...]:
    sizes = [(3, 0), (4, 0), *[(2, 1), (3, 1)] * has_wild]
    return tuple((sum(some), wild) for size, wild in sizes for some in combinations(bits_of(column), size))


def groups_in(pack: Pack, naturals: Cards, wilds: int) -> list[Group]:
    has_wild, width = wilds > 0, len(pack.worths)
    one, two, three, four = lanes = [naturals >> shift & LANE for shift in _SHIFTS]
    found = [
        (run << shift, wild)
        for lane, shift in zip(lanes, _SHIFTS, strict=True)
        for run, wild in _runs(lane, width, has_wild=has_wild)
    ]
    for paired in bits_of(one & two | three & four | (one | two) & (three | four)):
        found += _sets(naturals & COLUMN * paired, has_wild=has_wild)
    return found


@lru_cache(maxsize=4096)  # a turn asks about one hand for its legal moves, its sums and its bot
def layouts(pack: Pack, naturals: Cards, wilds: int) -> tuple[Layout, ...]:
    """Every one, with the least loose first."""
    groups, found = groups_in(pack, naturals, wilds), [Layout(pack.points(naturals, wilds), naturals, wilds, ())]
    for place, group in enumerate(groups):
        left, spare = naturals ^ group[0], wilds - group[1]
        found.append(Layout(pack.points(left, spare), left, spare, (group,)))
        for other in groups[:place]:
            if other[0] & left == other[0] and other[1] <= spare:
                rest = left ^ other[0], spare - other[1]
                found.append(Layout(pack.points(*rest), *rest, (other, group)))
    return tuple(sorted(found, key=lambda layout: (layout.loose, layout.loose_cards, len(layout.groups))))


def best_layout(pack: Pack, cards: Held) -> Layout:
    return layouts(pack, *pack.split(cards))[0]


def loose_after(pack: Pack, cards: Held, most_cards: int = HAND_SIZE) -> dict[str, int]:
    """By the card thrown, the least loose points of the rest; among layouts with `most_cards` loose, if any has."""
    found: dict[str, int] = {}
    for layout in layouts(pack, *pack.split(cards)):
        if layout.loose_cards <= most_cards + 1:
            for card in cards:
                is_loose = layout.wilds if card == pack.wild else layout.naturals & pack.bits[card]
                if is_loose and card not in found:
                    found[card] = layout.loose - pack.values[card]
    return found


def _placings(pack: Pack, group: Group) -> list[Meld]:
    """One for each card that its wild card could stand for."""
    naturals, wild = group
    if not wild:
        return [Meld(naturals)]
    if naturals & _column_of(naturals) == naturals:
        return [Meld(naturals | gap, gap) for gap in bits_of(_column_of(naturals) ^ naturals)]
    inner = (1 << naturals.bit_length()) - (naturals & -naturals) ^ naturals
    return [
        Meld(naturals | gap, gap) for gap in bits_of(inner or (naturals << 1 | naturals >> 1) & pack.whole & ~naturals)
    ]


def placed(pack: Pack, layout: Layout) -> Iterator[tuple[Meld, ...]]:
    return product(*(_placings(pack, group) for group in layout.groups))


def melds_named(pack: Pack, layout: Layout) -> list[list[str]]:
    """For a hand that nobody lays off on, so any place will do for a wild card."""
    return [meld.names(pack) for meld in next(placed(pack, layout))]


def melding_with(pack: Pack, cards: Held, among: Held) -> list[str]:
    """Those of `among` that would let more of the `cards`, with it, lie in melds."""
    naturals, wilds = pack.split(cards)
    fewest = _fewest_loose(pack, naturals, wilds)
    near = naturals << 1 | naturals >> 1 | naturals << 2 | naturals >> 2 | COLUMN * _numbers_of(naturals)
    near = near if wilds else completing(naturals, naturals)
    return [
        card
        for card in among
        if (card == pack.wild and _fewest_loose(pack, naturals, wilds + 1) <= fewest)
        or (
            card != pack.wild
            and pack.bits[card] & near
            and _fewest_loose(pack, naturals | pack.bits[card], wilds) <= fewest
        )
    ]


def _numbers_of(naturals: Cards) -> int:
    folded = naturals | naturals >> 2 * LANE_WIDTH
    return (folded | folded >> LANE_WIDTH) & LANE


def _fewest_loose(pack: Pack, naturals: Cards, wilds: int) -> int:
    return min(layout.loose_cards for layout in layouts(pack, naturals, wilds))


def completing(one: Cards, other: Cards) -> Cards:
    """The cards that make a meld with one of each. Not all need be in the pack."""
    runs = (
        one << 1 & (other << 2 | other >> 1)
        | other << 1 & (one << 2 | one >> 1)
        | one >> 1 & other >> 2
        | other >> 1 & one >> 2
    )
    sets = 0
    for card in bits_of(one):
        column = _column_of(card)
        for partner in bits_of(other & column & ~card):
            sets |= column ^ card ^ partner
    return runs | sets
