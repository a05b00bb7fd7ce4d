"""Cribbage's moves as text."""

import re
import unicodedata
from itertools import combinations

from ginrummy.games.card import NAMES, PACK, Cards, cards, names
from ginrummy.games.cribbage.scoring import BEST_HAND, in_order
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import DEAL
from ginrummy.language.marks import why

PLAYS = {card: f"play {name}" for card, name in NAMES.items()}
THROWS = {1 << low | 1 << high: f"crib {NAMES[low]} {NAMES[high]}" for low, high in combinations(in_order(PACK), 2)}
CLAIMS = tuple(f"claim {points}" for points in range(BEST_HAND + 1))
# Each move's word, and its card, cards or points.
_MEANINGS = {
    **{move: ("play", card) for card, move in PLAYS.items()},
    **{move: ("crib", two) for two, move in THROWS.items()},
    **{move: ("claim", points) for points, move in enumerate(CLAIMS)},
}
_WORD_AND_REST = re.compile(r"[\s\ufeff\u200b]*(deal|crib|play|claim|go)(?![a-z]):?(.*)", re.IGNORECASE | re.DOTALL)
_POINTS = re.compile(r"0*([0-9]{1,2})(?: ?points?)?\.?", re.IGNORECASE)
_LONGEST = 200


def throws_from(six: Cards) -> list[Cards]:
    return [1 << low | 1 << high for low, high in combinations(in_order(six), 2)]


def read_move(text: str) -> str:
    """A move as people type it, in its one spelling.

    >>> read_move("Crib 6d, 5♥")
    'crib 5H 6D'
    """
    if text in _MEANINGS:
        return text
    found = _WORD_AND_REST.fullmatch(unicodedata.normalize("NFKC", text)) if len(text) <= _LONGEST else None
    word, rest = (found[1].lower(), " ".join(found[2].split())) if found else ("", "")
    if word == DEAL and not rest:
        return DEAL
    if word == "crib":
        if (two := cards(rest)) not in THROWS:
            raise MalformedError(why("not-two-cards", "Put exactly two cards in the crib, like 'crib 5H 6D'."))
        return THROWS[two]
    if word == "play":
        if len(one := names(cards(rest))) != 1:
            raise MalformedError(why("not-one-card", "Play one card at a time, like 'play 7S'."))
        return f"play {one[0]}"
    if word == "claim":
        if not (points := _POINTS.fullmatch(rest)) or int(points[1]) > BEST_HAND:
            raise MalformedError(
                why("bad-claim", "A claim is a whole number from 0 to %(most)s, like 'claim 8'.", most=BEST_HAND)
            )
        return CLAIMS[int(points[1])]
    if word == "go":
        raise MalformedError(
            why("go-is-automatic", "There is no need to say go: the game says it for a player who cannot play.")
        )
    raise MalformedError(
        why(
            "not-a-move",
            "%(typed)s is not a move. The moves are deal, crib CARD CARD, play CARD and claim N.",
            typed=quoted(text),
        )
    )


def meaning(move: str) -> tuple[str, int]:
    if move not in _MEANINGS:
        raise MalformedError(
            why(
                "not-a-move",
                "%(typed)s is not a move as Cribbage spells it, like 'crib 5H 6D' or 'play 7S'.",
                typed=quoted(move),
            )
        )
    return _MEANINGS[move]
