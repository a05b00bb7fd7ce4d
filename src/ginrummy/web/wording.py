"""Cards, clocks and the kinds of match in a player's words."""

from typing import NamedTuple
from urllib.parse import quote

from ginrummy.games.card import RANKS, SUITS
from ginrummy.store.modes import Kind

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


class ModeWords(NamedTuple):
    name: str = ""  # in lists and titles
    occasion: str = ""  # at the end of a match
    next_step: str = ""  # with its link, where that is not another match
    next_link: str = ""


MODE_WORDS = {
    Kind.CASUAL: ModeWords(),
    Kind.DAILY: ModeWords("Daily", "The Daily", "See the leaderboard", "/daily/{day}#leaders"),
    Kind.ARCHIVE: ModeWords("Archive", "From the archive", "Play another day", "/daily/archive"),
    Kind.CHALLENGE: ModeWords("Challenge", "A challenge", "Compare results", "/challenge/{challenge_id}"),
    Kind.DUPLICATE: ModeWords("Club event", "A club event", "See the standings", "/events/{event_id}"),
    Kind.FRIEND: ModeWords(),
    Kind.LESSON: ModeWords("Guided hand"),
    Kind.BOARD: ModeWords("Analysis board", "From the analysis board", "Back to the board", "/analysis?match={id}"),
}
