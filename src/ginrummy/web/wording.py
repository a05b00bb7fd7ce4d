"""Scores, clocks and the kinds of match in a player's words."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from ginrummy.language.marks import N_
from ginrummy.language.words import SECONDS_IN, duration, gettext
from ginrummy.store.modes import Kind


def paired(scores: Mapping[str, Any]) -> str:
    """Yours first. A dash would be lost beside a minus sign."""
    both = scores["you"], scores["opponent"]
    return (" / " if min(both) < 0 else "–").join(str(score).replace("-", "−") for score in both)


def clock_terms(move_seconds: int | None) -> str:
    if move_seconds is None:
        return gettext("No clock")
    count, unit = next((move_seconds // size, unit) for unit, size in SECONDS_IN.items() if move_seconds % size == 0)
    return gettext("%(time)s a move", time=duration(count, unit))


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
    Kind.DAILY: ModeWords(N_("Daily"), N_("The Daily"), N_("See the leaderboard"), "/daily/{day}#leaders"),
    Kind.ARCHIVE: ModeWords(N_("Archive"), N_("From the archive"), N_("Play another day"), "/daily/archive"),
    Kind.CHALLENGE: ModeWords(N_("Challenge"), N_("A challenge"), N_("Compare results"), "/challenge/{challenge_id}"),
    Kind.DUPLICATE: ModeWords(N_("Club event")),  # the way back is by `event_id`, which a cancelled event takes away
    Kind.FRIEND: ModeWords(),
    Kind.LESSON: ModeWords(N_("Guided hand")),
    Kind.BOARD: ModeWords(
        N_("Analysis board"), N_("From the analysis board"), N_("Back to the board"), "/analysis?match={id}"
    ),
}


def mode_words(kind: Kind) -> ModeWords:
    name, occasion, next_step, next_link = MODE_WORDS[kind]
    return ModeWords(gettext(name), gettext(occasion), gettext(next_step), next_link)
