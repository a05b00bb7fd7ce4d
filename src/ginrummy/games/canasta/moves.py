"""Canasta's cards and moves as text."""

import re
from functools import lru_cache
from typing import NamedTuple

from ginrummy.games.canasta.pack import JOKER, ORDER, RANK_OF, RANKS, WILD, WILDS, Held, Melds, in_order, joined
from ginrummy.games.card import NAMES, parse_card
from ginrummy.games.errors import MalformedError, quoted
from ginrummy.games.game import DEAL
from ginrummy.games.typed import plainly
from ginrummy.language.marks import why

DRAW, PASS, DISCARD, MELD, TAKE = "draw", "pass", "discard", "meld", "take"
DISCARDS = {card: f"{DISCARD} {card}" for card in ORDER}

_WORD_AND_REST = re.compile(r"(DEAL|DRAW|PASS|DISCARD|MELD|TAKE)(?![A-Z]):? ?(.*)")
_RANK, _SUIT, _JOKER = "10|[2-9TJQKA]", "[CDHS♣♧♦♢♥♡❤♠♤]", "JOKER|JK|🃏"
_LABEL = re.compile(f" ?({_JOKER}|{_RANK}) ?(?::|$)")
_CARD = re.compile(f"({_JOKER})|(?:{_RANK}) ?{_SUIT}|{_SUIT}(?:{_RANK})")
_BETWEEN_CARDS = re.compile(r"""\bAND\b|[-\s,;.+&()\[\]"'“”‘’]""")
_LONGEST = 1000


class Move(NamedTuple):
    """`groups` are cards from the hand. A take's first is of the top card's rank, and may be empty."""

    word: str
    card: str
    groups: Melds


def spelt(word: str, groups: Melds) -> str:
    """A meld or a take, in its one spelling."""
    ranks = list(groups)
    ranks[word == TAKE :] = sorted(ranks[word == TAKE :], key=RANKS.index)
    return f"{word} " + " / ".join(" ".join((f"{rank}:", *in_order(groups[rank]))) for rank in ranks)


def _plain(text: str) -> str:
    return plainly(text, _LONGEST).upper()


def _not_a_card(typed: str) -> MalformedError:
    return MalformedError(
        why(
            "not-a-card",
            "%(typed)s is not a card: write the rank and then the suit, like 7H or 10d, or JK for a joker.",
            typed=quoted(typed.strip(), 48),
        )
    )


def _cards(plain: str) -> Held:
    if _BETWEEN_CARDS.sub("", _CARD.sub(" ", plain)):
        raise _not_a_card(next((word for word in plain.split() if not _CARD.match(word)), plain))
    return tuple(JOKER if found[1] else NAMES[parse_card(found[0])] for found in _CARD.finditer(plain))


def read_card(text: str) -> str:
    """
    >>> read_card("10d"), read_card("Q♠"), read_card("joker")
    ('TD', 'QS', 'JK')
    """
    if text in ORDER:
        return text
    if len(found := _cards(_plain(text))) != 1:
        raise _not_a_card(text)
    return found[0]


def _group(plain: str, *, may_be_empty: bool) -> Melds:
    """Its rank may be left out, if its natural cards tell it."""
    label = _LABEL.match(plain)
    cards = _cards(plain[label.end() :] if label else plain)
    if not cards and not (label and may_be_empty):
        raise MalformedError(why("empty-group", "Name the cards in each group, like 'meld K: KH KS 2C / 7: 7H'."))
    if label:
        return {"T" if label[1] == "10" else label[1] if label[1] in RANKS else WILD: cards}
    if WILDS.issuperset(cards):
        raise MalformedError(why("no-rank", "Say which rank a wild card goes on, like 'meld K: 2C'."))
    return {RANK_OF[in_order(cards)[0]]: cards}


def read_move(text: str) -> str:
    """A move as people type it, in its one spelling.

    >>> read_move("Meld 7h / k: 2c, K♠ KH")
    'meld K: KH KS 2C / 7: 7H'
    """
    if text in _PLAIN_MOVES:
        return text
    found = _WORD_AND_REST.fullmatch(_plain(text))
    word, rest = (found[1].lower(), found[2]) if found else ("", "")
    if word in (DEAL, DRAW, PASS) and not rest:
        return word
    if word == DISCARD and rest:
        return DISCARDS[read_card(rest)]
    if word in (MELD, TAKE) and rest:
        groups: Melds = {}
        for part in re.split(f"[/|]|(?<=[ ,;])(?=(?:{_RANK}) ?:)", rest):
            if part.strip() or not groups:
                groups = joined(groups, _group(part, may_be_empty=word == TAKE and not groups))
        return spelt(word, groups)
    raise _not_a_move(text)


_PLAIN_MOVES = {
    DRAW: Move(DRAW, "", {}),
    PASS: Move(PASS, "", {}),
    **{move: Move(DISCARD, card, {}) for card, move in DISCARDS.items()},
}


@lru_cache(maxsize=8192)  # a replay reads every move of its hand again
def meaning(move: str) -> Move:
    """Of a move in its one spelling."""
    if move in _PLAIN_MOVES:
        return _PLAIN_MOVES[move]
    word, _, rest = move.partition(" ")
    groups = {part[:1]: tuple(part[2:].split()) for part in rest.split(" / ")}
    is_read = word in (MELD, TAKE) and all(
        rank and rank in RANKS and all(card in ORDER for card in cards) and (cards or (word == TAKE and not place))
        for place, (rank, cards) in enumerate(groups.items())
    )
    if not is_read or spelt(word, groups) != move:
        raise _not_a_move(move)
    return Move(word, "", groups)


def _not_a_move(text: str) -> MalformedError:
    return MalformedError(
        why(
            "not-a-move",
            "%(typed)s is not a move. Moves are like deal, draw, pass, discard 7H, meld K: KH KS 2C and take 9: 9H 9S.",
            typed=quoted(text),
        )
    )
