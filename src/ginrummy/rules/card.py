"""Cards as bit positions, and sets of cards as one integer with a 16-bit lane a suit.

Within a lane the ace is bit 0 and the king bit 12. The three spare bits keep a run from wrapping into the next suit.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

from ginrummy.rules.errors import MalformedError, quoted

Card: TypeAlias = int
Cards: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
LANE_WIDTH = 16
RANK_OF_CARD = LANE_WIDTH - 1  # `card & RANK_OF_CARD` is its rank, from 0
LANE = (1 << len(RANKS)) - 1
ACES = sum(1 << suit * LANE_WIDTH for suit in range(len(SUITS)))
PACK: Cards = LANE * ACES
SPADES = SUITS.index("S")

NAMES: dict[Card, str] = {
    suit * LANE_WIDTH + rank: rank_letter + suit_letter
    for suit, suit_letter in enumerate(SUITS)
    for rank, rank_letter in enumerate(RANKS)
}
BY_NAME: dict[str, Card] = {name: card for card, name in NAMES.items()}

_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f\ufeff\u200b")
_SEPARATORS = re.compile(r"[\s,;]+")


def card_value(card: Card) -> int:
    """An ace is 1, a picture 10, the rest their number."""
    return min((card & RANK_OF_CARD) + 1, 10)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SUIT_SIGNS)


def parse_card(text: str) -> Card:
    """Read one card as people type it.

    >>> [NAMES[parse_card(text)] for text in ("TD", "10d", "10♦")]
    ['TD', 'TD', 'TD']
    """
    card = BY_NAME.get(text)
    if card is None:
        card = BY_NAME.get(_plain(text).strip().upper().replace("10", "T"))
    if card is None:
        raise MalformedError(f"{quoted(text)} is not a card: write the rank and then the suit, like 7H, 10d or Q♠.")
    return card


def cards(text: str | Iterable[str]) -> Cards:
    """Read a set of cards: typed with spaces or commas between them, or a list of names.

    >>> names(cards("10d, as 7♥"))
    ['AS', '7H', 'TD']
    """
    words = filter(None, _SEPARATORS.split(_plain(text))) if isinstance(text, str) else text
    found = 0
    for word in words:
        card = parse_card(word)
        if found >> card & 1:
            raise MalformedError(f"{NAMES[card]} is there twice.")
        found |= 1 << card
    return found


def mask(some: Iterable[Card]) -> Cards:
    found = 0
    for card in some:
        found |= 1 << card
    return found


def each(some: Cards) -> list[Card]:
    """The cards of a set, by suit and then by rank."""
    found = []
    while some:
        lowest = some & -some
        found.append(lowest.bit_length() - 1)
        some ^= lowest
    return found


def names(some: Cards) -> list[str]:
    """The names of a set of cards, by rank and then by suit."""
    return [NAMES[card] for card in sorted(each(some), key=RANK_OF_CARD.__and__)]
