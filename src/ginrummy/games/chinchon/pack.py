"""The Spanish pack. A hand is its cards' names, since two jokers are alike; melds are worked out on bits.

Each suit has a lane of 16 bits with its numbers side by side, so that in the pack of 40 the 7 is next to the 10.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal, TypeAlias

from ginrummy.games.card import LANE_WIDTH, Cards

Held: TypeAlias = tuple[str, ...]
Courts: TypeAlias = Literal["ten", "face", "rank"]
Wild: TypeAlias = Literal["none", "ace", "jokers"]

SUITS = "OCEB"  # oros, copas, espadas, bastos
JOKER, WILD_ACE = "JK", "1O"
WILD_POINTS = 25
LANE = (1 << LANE_WIDTH) - 1
COLUMN = sum(1 << suit * LANE_WIDTH for suit in range(len(SUITS)))  # the four 1s
_FIRST_COURT = 10

ORDER = {name: place for place, name in enumerate([*(f"{n}{suit}" for n in range(1, 13) for suit in SUITS), JOKER])}


def in_order(cards: Iterable[str]) -> Held:
    """By number, and then by suit."""
    return tuple(sorted(cards, key=ORDER.__getitem__))


def without(cards: Held, card: str) -> Held:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def bits_of(some: Cards) -> list[Cards]:
    found = []
    while some:
        found.append(some & -some)
        some &= some - 1
    return found


def _worth(number: int, courts: Courts) -> int:
    return number if number < _FIRST_COURT else {"ten": 10, "face": number, "rank": number - 2}[courts]


class Pack:
    """The cards of one table, and what each counts when it is loose. A *natural* is a card that is not wild."""

    def __init__(self, courts: Courts, wild: Wild, *, eights_and_nines: bool) -> None:
        numbers = [number for number in range(1, 13) if eights_and_nines or number not in (8, 9)]
        self.bits = {
            f"{number}{suit}": 1 << lane * LANE_WIDTH + place
            for place, number in enumerate(numbers)
            for lane, suit in enumerate(SUITS)
        }
        self.names = {bit: name for name, bit in self.bits.items()}
        self.whole: Cards = sum(self.names)
        self.wild = {"none": None, "ace": WILD_ACE, "jokers": JOKER}[wild]
        self.cards: Held = (*self.bits, *[JOKER] * 2 * (wild == "jokers"))
        self.worths = [_worth(number, courts) for number in numbers]
        self.values = {
            name: WILD_POINTS if name == self.wild else _worth(int(name[:-1]), courts) for name in self.cards
        }
        self._lane_points = [0]
        for worth in self.worths:
            self._lane_points += [points + worth for points in self._lane_points]

    def split(self, cards: Iterable[str]) -> tuple[Cards, int]:
        """The naturals, and how many are wild."""
        naturals = wilds = 0
        for card in cards:
            if card == self.wild:
                wilds += 1
            else:
                naturals |= self.bits[card]
        return naturals, wilds

    def named(self, naturals: Cards) -> Held:
        return in_order(self.names[bit] for bit in bits_of(naturals))

    def points(self, naturals: Cards, wilds: int = 0) -> int:
        lanes = self._lane_points
        low = lanes[naturals & LANE] + lanes[naturals >> LANE_WIDTH & LANE]
        return low + lanes[naturals >> 2 * LANE_WIDTH & LANE] + lanes[naturals >> 3 * LANE_WIDTH] + WILD_POINTS * wilds


pack_of = cache(Pack)
