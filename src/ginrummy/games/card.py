"""Cards as bit positions, and sets of cards as one integer with a 16-bit lane a suit.

Within a lane the ace is bit 0 and the king bit 12. The three spare bits keep a run from wrapping into the next suit.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from ginrummy.games.errors import MalformedError, quoted
from ginrummy.language.marks import why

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

_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_AS_PRINTED = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
_INVISIBLE = re.compile("[\u00ad\u034f\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_DASH = re.compile(r" ?(?:[-‐-―−－…]|\.\.+) ?")
_WORD = re.compile(r"""[^\s,;.|+&()\[\]{}"'“”‘’，；、（）［］﹐﹔\u037e]+""")
_LONGEST_WORD = 300  # room for the whole pack with no spaces
_RANK, _SUIT = f"[{RANKS}]", f"[{SUITS}]"
_SEVERAL_RANKS = f"{_RANK}(?:-?{_RANK})+"
# A group is one card, or several that share a suit or a rank. Within a word, every group is written the same way round.
_RANK_FIRST = re.compile(f"{_SEVERAL_RANKS}{_SUIT}|{_RANK}{_SUIT}+")
_SUIT_FIRST = re.compile(f"{_SUIT}(?:{_SEVERAL_RANKS}|{_RANK})")
_HALF_A_CARD = re.compile(f"[{RANKS}-]+|[{SUITS}-]+")
_TWO_ENDS = re.compile(f"-*({_SUIT}?)({_RANK})({_SUIT}?)-({_SUIT}?)({_RANK})({_SUIT}?)-*")


def printed(name: str) -> str:
    """As in a sentence: `TD` is 10♦."""
    return name.translate(_AS_PRINTED)


def card_value(card: Card) -> int:
    """An ace is 1, a picture 10, the rest their number."""
    return min((card & RANK_OF_CARD) + 1, 10)


def _not_a_card(typed: str) -> MalformedError:
    return MalformedError(
        why(
            "not-a-card",
            "%(typed)s is not a card: write the rank and then the suit, like 7H, 10d or Q♠.",
            typed=quoted(typed, 48),
        )
    )


def _plain(typed: str) -> str:
    """A word as ranks, suits and dashes."""
    if len(typed) > _LONGEST_WORD:  # checked first, since normalising can take quadratic time
        raise _not_a_card(typed)
    word = unicodedata.normalize("NFKC", typed).translate(_SIGNS).strip().replace("10", "T")
    for sign in word:
        if sign not in f"{RANKS}{SUITS}{RANKS.lower()}{SUITS.lower()}-":
            code = "" if sign.isascii() else f" (U+{ord(sign):04X})"
            raise MalformedError(
                why(
                    "not-a-card",
                    "%(typed)s is not a card: %(sign)s is neither a rank nor a suit.",
                    typed=quoted(typed, 48),
                    sign=repr(sign) + code,
                )
            )
    return word.upper()


def _is_all(pattern: re.Pattern[str], word: str) -> bool:
    return not pattern.sub("", word).strip("-")


def _refuse_range(word: str, typed: str) -> None:
    if ends := _TWO_ENDS.fullmatch(word):
        is_one_suit = len(set(word) & set(SUITS)) == 1
        if is_one_suit and abs(RANKS.index(ends[2]) - RANKS.index(ends[5])) > 1:
            raise MalformedError(
                why(
                    "ambiguous-cards",
                    "%(typed)s could be a run or only its two ends: name each card, like 5-6-7♠ or 5♠ 7♠.",
                    typed=quoted(typed, 48),
                )
            )


def _cards_of_word(word: str, typed: str) -> list[Card]:
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        if _is_all(pattern, word):
            groups = pattern.findall(word)
            for stretch in (word, *groups):
                _refuse_range(stretch, typed)
            return [BY_NAME[r + s] for group in groups for r in group if r in RANKS for s in group if s in SUITS]
    raise _not_a_card(typed)


def _words(text: str) -> Iterator[tuple[str, str]]:
    """Each word made plain, and as it was typed. A rank or a suit on its own joins the word that completes it."""
    spaced = _DASH.sub("-", " ".join(_INVISIBLE.sub("", text).split()))
    held = held_as_typed = ""
    for found in _WORD.finditer(spaced):
        word, typed = "" if found[0].lower() == "and" else _plain(found[0]), found[0]
        if not word.strip("-"):
            continue
        if held and not _goes_on(held, word):
            yield held, held_as_typed
            held = held_as_typed = ""
        held, held_as_typed = held + word, f"{held_as_typed} {typed}".lstrip()
        if len(held) > _LONGEST_WORD:
            raise _not_a_card(held_as_typed)
    if held:
        yield held, held_as_typed


def _goes_on(held: str, word: str) -> bool:
    """As in `2 ♥`, `2 3 4♥` and `9♥ ♦`, or with the suit first in `♠ J 5`."""
    begins_with_suit, ends_with_suit = held.strip("-")[0] in SUITS, held.strip("-")[-1] in SUITS
    is_half, is_suit = bool(_HALF_A_CARD.fullmatch(word)), word.strip("-")[0] in SUITS
    if begins_with_suit:
        return is_half and not is_suit
    return is_half if is_suit else not ends_with_suit


def cards_as_typed(text: str) -> Iterator[Card]:
    return (card for word, typed in _words(text) for card in _cards_of_word(word, typed))


def parse_card(text: str) -> Card:
    """Read one card as people type it.

    >>> [NAMES[parse_card(text)] for text in ("TD", "10d", "10♦", "♦10")]
    ['TD', 'TD', 'TD', 'TD']
    """
    if text in BY_NAME:
        return BY_NAME[text]
    found = list(islice(cards_as_typed(text), 2))
    if len(found) != 1:
        raise _not_a_card(text)
    return found[0]


def cards(text: str | Iterable[str]) -> Cards:
    """Read a set of cards: as people type them, or a list of names.

    >>> names(cards("10d, as 7♥ [2-3-4♣]"))
    ['AS', '2C', '3C', '4C', '7H', 'TD']
    """
    found = 0
    for card in cards_as_typed(text) if isinstance(text, str) else map(parse_card, text):
        if found >> card & 1:
            raise MalformedError(why("card-twice", "%(card)s is there twice.", card=NAMES[card]))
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
