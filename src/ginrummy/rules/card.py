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

_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤‐‒–—−", "CCDDHHSS-----", "\ufe0e\ufe0f\ufeff\u200b")
_WORD = re.compile(r"""[^\s,;.|+()\[\]{}"'“”‘’，；、（）［］﹐﹔\u037e]+""")
_LONGEST_WORD = 300  # room for the whole pack with no spaces
_RANK, _SUIT = f"[{RANKS}]", f"[{SUITS}]"
_SEVERAL_RANKS = f"{_RANK}(?:-?{_RANK})+"
# A group is one card, or several that share a suit or a rank. Within a word, every group is written the same way round.
_GROUPS = (re.compile(f"{_SEVERAL_RANKS}{_SUIT}|{_RANK}{_SUIT}+"), re.compile(f"{_SUIT}(?:{_SEVERAL_RANKS}|{_RANK})"))
_TWO_RANKS = re.compile(f"{_SUIT}?({_RANK})-({_RANK}){_SUIT}?")


def card_value(card: Card) -> int:
    """An ace is 1, a picture 10, the rest their number."""
    return min((card & RANK_OF_CARD) + 1, 10)


def _not_a_card(typed: str) -> MalformedError:
    return MalformedError(f"{quoted(typed, 48)} is not a card: write the rank and then the suit, like 7H, 10d or Q♠.")


def _cards_of_group(group: str, typed: str) -> list[Card]:
    if (ends := _TWO_RANKS.fullmatch(group)) and abs(RANKS.index(ends[1]) - RANKS.index(ends[2])) > 1:
        raise MalformedError(f"{quoted(typed, 48)} could be a run or only its two ends: name each card, like 5-6-7♠.")
    return [BY_NAME[rank + suit] for rank in group if rank in RANKS for suit in group if suit in SUITS]


def _cards_of_word(typed: str) -> list[Card]:
    if len(typed) <= _LONGEST_WORD:  # checked first, since normalising can take quadratic time
        plain = unicodedata.normalize("NFKC", typed).translate(_SIGNS).strip().upper().replace("10", "T")
        for pattern in _GROUPS:
            if not pattern.sub("", plain).strip("-"):
                return [card for group in pattern.findall(plain) for card in _cards_of_group(group, typed)]
    raise _not_a_card(typed)


def parse_card(text: str) -> Card:
    """Read one card as people type it.

    >>> [NAMES[parse_card(text)] for text in ("TD", "10d", "10♦", "♦10")]
    ['TD', 'TD', 'TD', 'TD']
    """
    if text in BY_NAME:
        return BY_NAME[text]
    found = _cards_of_word(text)
    if len(found) != 1:
        raise _not_a_card(text)
    return found[0]


def cards(text: str | Iterable[str]) -> Cards:
    """Read a set of cards: as people type them, or a list of names.

    >>> names(cards("10d, as 7♥ [2-3-4♣]"))
    ['AS', '2C', '3C', '4C', '7H', 'TD']
    """
    if isinstance(text, str):
        listed: Iterable[Card] = (card for word in _WORD.finditer(text) for card in _cards_of_word(word[0]))
    else:
        listed = map(parse_card, text)
    found = 0
    for card in listed:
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
