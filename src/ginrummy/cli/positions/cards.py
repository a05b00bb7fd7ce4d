"""Any game's cards as people type them, in the order typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from ginrummy.games.card import BY_NAME, NAMES, RANKS, SUITS, cards_as_typed
from ginrummy.games.errors import MalformedError
from ginrummy.games.game import Game

_NUMBERS = "ace two three four five six seven eight nine ten jack queen king"
_SIGNS = dict(zip(f"{_NUMBERS} club diamond heart spade".split(), [*RANKS, *"♣♦♥♠"], strict=True))
_IN_WORDS = re.compile(rf"\b(?:of +)?({'|'.join(_SIGNS)})(?:e?s)?\b", re.IGNORECASE)
_JOKER = re.compile(r"\b(?:jokers?|jk)\b|🃏", re.IGNORECASE)
_BETWEEN_CARDS = re.compile(r"""\b(?:and|y)\b(?=\s+\w\w)|[\s,;.+&|/()\[\]{}"'“”‘’–-]+""", re.IGNORECASE)
_MOST_WORDS_A_CARD = 3  # as in "sota de oros"


def in_typed_order(text: str) -> list[str]:
    return [NAMES[card] for card in cards_as_typed(text)]


def _french(text: str, pack: Sequence[str]) -> list[str]:
    letters = _IN_WORDS.sub(lambda word: _SIGNS[word[1].lower()], text).replace("/", " ")
    first, *others = _JOKER.split(letters) if "JK" in pack else [letters]
    return in_typed_order(first) + [card for part in others for card in ("JK", *in_typed_order(part))]


def _as_thrown(text: str, game: Game) -> list[str]:
    """The game knows how a card of its own is typed in a move."""

    def card(words: Sequence[str]) -> str:
        return game.read_move(" ".join(["discard", *words])).split()[1]

    words, cards = _BETWEEN_CARDS.sub(" ", text).split(), []
    while words:
        for count in range(_MOST_WORDS_A_CARD, 1, -1):
            with suppress(MalformedError):
                cards.append(card(words[:count]))
                break
        else:
            cards.append(card(words[: (count := 1)]))
        del words[:count]
    return cards


def read_cards(text: str, game: Game, pack: Sequence[str]) -> list[str]:
    visible = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    return _french(visible, pack) if BY_NAME.keys() <= set(pack) else _as_thrown(visible, game)


def check_copies(cards: Sequence[str], pack: Sequence[str]) -> None:
    for card in Counter(cards) - Counter(pack):
        if not (copies := pack.count(card)):
            raise MalformedError(f"{card} is not in the pack, under these rules.")
        raise MalformedError(f"{card} is there {'twice' if copies == 1 else f'more than {copies} times'}.")


def in_any_suits(text: str) -> list[str]:
    """Cribbage is often typed as ranks alone, like 5-5-10-J-Q-K. These suits make no flush, and no nobs if they can."""
    ranks = re.sub(r"\band\b|[\W_]", "", text, flags=re.IGNORECASE).upper().replace("10", "T")
    if not re.fullmatch(f"[{RANKS}]+", ranks):
        return []
    if max(Counter(ranks).values()) > len(SUITS):
        raise MalformedError("The pack has only four cards of a rank.")
    cards = [f"{ranks[-1]}S"]
    for place, rank in enumerate(ranks[:-1]):
        suits = SUITS if rank == "J" else (SUITS * 2)[place % len(SUITS) :]
        cards.insert(place, next(rank + suit for suit in suits if rank + suit not in cards))
    return cards
