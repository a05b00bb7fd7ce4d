"""Words in the language that is being spoken: English, unless a request or a job has chosen another.

A message is a whole sentence with named places, like `%(card)s`. So a per cent sign in one is written twice.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Literal, TypeVar

from babel import dates, lists, numbers, units

from ginrummy.language.catalogues import ENGLISH, locale_of, translations
from ginrummy.language.marks import Cause

T = TypeVar("T")
Unit = Literal["day", "hour", "minute", "second"]

SPOKEN = ContextVar("language", default=ENGLISH)
SECONDS_IN: dict[Unit, int] = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = SPOKEN.set(language)
    try:
        yield
    finally:
        SPOKEN.reset(before)


def in_language(language: str, work: Callable[[], T]) -> T:
    """For work that is sent to another process."""
    with speaking(language):
        return work()


def gettext(text: str, /, **places: object) -> str:
    return translations(SPOKEN.get()).gettext(text) % places if text else ""


def ngettext(one: str, other: str, count: int, /, **places: object) -> str:
    """The count is in the place `num`."""
    return translations(SPOKEN.get()).ngettext(one, other, count) % {"num": number(count), **places}


def pgettext(context: str, text: str, /, **places: object) -> str:
    """For English that means more than one thing, or needs a word to its translator."""
    return translations(SPOKEN.get()).pgettext(context, text) % places


def said(cause: str) -> str:
    return cause.said(translations(SPOKEN.get()).gettext) if isinstance(cause, Cause) else cause


def capitalised(text: str) -> str:
    """For a sentence that may begin with a place."""
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    return lists.format_list(items, style, locale=locale_of(SPOKEN.get()))


@lru_cache(maxsize=4096)  # a review has thousands, of few values
def _formatted(language: str, value: float, digits: int | None) -> str:
    pattern = None if digits is None else f"#,##0.{'0' * digits}".rstrip(".")
    return numbers.format_decimal(value, pattern, locale_of(language))


def number(value: float, digits: int | None = None) -> str:
    """With that many decimal places, or as many as it needs."""
    return _formatted(SPOKEN.get(), value if digits is None else round(value, digits), digits)


@lru_cache(maxsize=1024)
def _percent(language: str, hundredths: int) -> str:
    return numbers.format_percent(Decimal(hundredths) / 100, locale=locale_of(language))


def percent(share: float) -> str:
    return _percent(SPOKEN.get(), round(100 * share))


def long_day(day: str) -> str:
    """Of an ISO date, or of a time that begins with one."""
    return dates.format_date(date.fromisoformat(day[:10]), "long", locale_of(SPOKEN.get()))


def day_and_month(day: date) -> str:
    return dates.format_skeleton("MMMMd", day, locale=locale_of(SPOKEN.get()))


def duration(count: int, unit: Unit) -> str:
    return units.format_unit(count, f"duration-{unit}", locale=locale_of(SPOKEN.get()))
