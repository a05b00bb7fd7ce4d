"""Two packs and four jokers. A hand is its cards' names, since every card has a twin."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from ginrummy.games.card import BY_NAME, SUITS

Held: TypeAlias = tuple[str, ...]
Melds: TypeAlias = Mapping[str, Held]  # by rank, and never changed
MeldKind: TypeAlias = Literal["open", "mixed", "natural"]

JOKER = "JK"
NATURAL_RANKS, THREE, WILD = "AKQJT987654", "3", "2"
RANKS = NATURAL_RANKS + THREE + WILD
PACK: Held = (*BY_NAME, *BY_NAME, *[JOKER] * 4)
RED_THREES = frozenset({"3D", "3H"})
LEAST_MELD, CANASTA, MOST_WILDS = 3, 7, 3

ORDER = {name: place for place, name in enumerate([*(rank + suit for rank in RANKS for suit in SUITS), JOKER])}
RANK_OF = {name: WILD if name == JOKER else name[0] for name in ORDER}
WILDS = frozenset(name for name in ORDER if RANK_OF[name] == WILD)
FREEZING = WILDS | RED_THREES
RANK_VALUES = {**dict.fromkeys("A2", 20), **dict.fromkeys("KQJT98", 10), **dict.fromkeys("76543", 5), JOKER: 50}
VALUES = {name: RANK_VALUES[JOKER if name == JOKER else name[0]] for name in ORDER}


def in_order(cards: Iterable[str]) -> Held:
    """From the aces down, with the wild cards last."""
    return tuple(sorted(cards, key=ORDER.__getitem__))


def by_rank(cards: Held) -> dict[str, Held]:
    """Jokers are with the twos."""
    found: dict[str, Held] = {}
    for card in cards:
        found[RANK_OF[card]] = (*found.get(RANK_OF[card], ()), card)
    return found


def cards_in(melds: Melds) -> Held:
    return sum(melds.values(), ())


def value_of(cards: Iterable[str]) -> int:
    return sum(map(VALUES.__getitem__, cards))


def wilds_in(cards: Held) -> int:
    return sum(map(WILDS.__contains__, cards))


def kind_of(meld: Held) -> MeldKind:
    return "open" if len(meld) < CANASTA else "mixed" if wilds_in(meld) else "natural"


def canastas_in(melds: Melds) -> int:
    return sum(len(meld) >= CANASTA for meld in melds.values())


def joined(melds: Melds, more: Melds) -> Melds:
    return {**melds, **{rank: in_order(melds.get(rank, ()) + cards) for rank, cards in more.items()}}
