"""When a day of the Daily opens and closes. Days are ISO dates, in UTC."""

import re
from datetime import UTC, date, datetime, timedelta

from ginrummy.games.errors import quoted
from ginrummy.language.marks import why
from ginrummy.language.words import day_and_month, gettext
from ginrummy.play.errors import InvalidError, NotFoundError

OPEN_HOURS = 26
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def day_at(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def opens_at(day: str) -> float:
    return datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()


def closes_at(day: str) -> float:
    return opens_at(day) + OPEN_HOURS * 3600


def is_open(day: str | None, now: float) -> bool:
    return day is not None and now < closes_at(day)


def timestamp(moment: float) -> str:
    return datetime.fromtimestamp(int(moment), UTC).isoformat().replace("+00:00", "Z")


def in_words(moment: float) -> str:
    when = datetime.fromtimestamp(moment, UTC)
    return gettext("%(time)s UTC on %(day)s", time=when.time().isoformat("minutes"), day=day_and_month(when))


def day_so_far(text: str, now: float) -> str:
    """A day that someone named, which must have opened."""
    day = text.strip()
    try:
        date.fromisoformat(day if _DAY.fullmatch(day) else "")
    except ValueError:
        raise InvalidError(
            why("not-a-day", "%(typed)s is not a day. Write it like 2027-01-31.", typed=quoted(text))
        ) from None
    if day > day_at(now):
        raise NotFoundError(why("day-not-open", "The Daily of %(day)s has not opened yet.", day=day))
    return day
