"""Chinchón's cards and moves as text."""

import re

from ginrummy.games.chinchon.pack import JOKER, ORDER
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import DEAL
from ginrummy.games.typed import plainly
from ginrummy.language.marks import why

DRAW, TAKE = "draw", "take"
DISCARDS = {card: f"discard {card}" for card in ORDER}
CLOSES = {card: f"close {card}" for card in ORDER}
_MEANINGS = {
    DRAW: (DRAW, ""),
    TAKE: (TAKE, ""),
    **{move: ("discard", card) for card, move in DISCARDS.items()},
    **{move: ("close", card) for card, move in CLOSES.items()},
}
_NUMBERS = {"as": "1", "ace": "1", "sota": "10", "caballo": "11", "rey": "12"}
_SUITS = {
    **dict.fromkeys(("o", "oro", "oros", "coins"), "O"),
    **dict.fromkeys(("c", "copa", "copas", "cups"), "C"),
    **dict.fromkeys(("e", "espada", "espadas", "swords"), "E"),
    **dict.fromkeys(("b", "basto", "bastos", "clubs"), "B"),
}
_CARD = re.compile(rf"(?:0?([0-9]+)|({'|'.join(_NUMBERS)}))(?: de | of |[ -]?)({'|'.join(_SUITS)})")
_WORD_AND_REST = re.compile(r"(deal|draw|take|discard|close)(?![a-z]):? ?(.*)")
_LONGEST = 200


def read_card(text: str) -> str:
    """
    >>> read_card("7c"), read_card("Sota de oros"), read_card("comodín")
    ('7C', '10O', 'JK')
    """
    if (typed := plainly(text, _LONGEST).lower()) in ("jk", "joker", "comodin"):
        return JOKER
    found = _CARD.fullmatch(typed)
    if found and (card := (found[1] or _NUMBERS[found[2]]) + _SUITS[found[3]]) in ORDER:
        return card
    raise MalformedError(
        why(
            "not-a-card",
            "%(typed)s is not a card: write its number and then O, C, E or B for its suit, like 7C or 10E.",
            typed=quoted(text),
        )
    )


def read_move(text: str) -> str:
    """A move as people type it, in its one spelling."""
    if text in _MEANINGS:
        return text
    found = _WORD_AND_REST.fullmatch(plainly(text, _LONGEST).lower())
    word, rest = found.groups() if found else ("", "")
    if word in (DEAL, DRAW, TAKE) and not rest:
        return word
    if word in ("discard", "close") and rest:
        return f"{word} {read_card(rest.upper())}"
    raise _not_a_move(text)


def meaning(move: str) -> tuple[str, str]:
    """Its word, and its card if it has one."""
    if move not in _MEANINGS:
        raise _not_a_move(move)
    return _MEANINGS[move]


def _not_a_move(text: str) -> MalformedError:
    return MalformedError(
        why(
            "not-a-move",
            "%(typed)s is not a move. The moves are deal, draw, take, discard CARD and close CARD.",
            typed=quoted(text),
        )
    )
