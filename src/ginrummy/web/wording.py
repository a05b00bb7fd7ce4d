"""Cards and clocks in a player's words."""

from urllib.parse import quote

from ginrummy.rules.card import RANKS, SUITS

_RANK_WORDS = ("Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King")
_SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
_TIME_UNITS = ((86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))


def card_name(card: str) -> str:
    return f"{_RANK_WORDS[RANKS.index(card[0])]} of {_SUIT_WORDS[SUITS.index(card[1])]}"


def clock_terms(move_seconds: int | None) -> str:
    if move_seconds is None:
        return "No clock"
    count, unit = next((move_seconds // size, unit) for size, unit in _TIME_UNITS if move_seconds % size == 0)
    return f"{count} {unit}{'' if count == 1 else 's'} a move"


def install_command(source_url: str) -> str:
    """Empty without an address: the project is on no package index, so its name alone could fetch a stranger's code."""
    is_a_file = source_url.endswith((".whl", ".tar.gz", ".zip"))
    return source_url and f"pip install {'' if is_a_file else 'git+'}{source_url}"


def contact_link(contact: str) -> str:
    return contact if contact.startswith(("http://", "https://")) else f"mailto:{quote(contact, safe='@+')}"
