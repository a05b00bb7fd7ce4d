"""The days that have closed, and so can be played again."""

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.daily.tries import first_day
from ginrummy.play.site import Site

PAGE_DAYS = 60


class ArchivePage(TypedDict):
    days: list[str]
    has_more: bool
    next_day: str  # the next to join
    next_joins_at: str


def archive_page(site: Site, before: str) -> ArchivePage:
    """The latest first. `before` is a day as someone typed it, or empty."""
    now, first = site.clock(), first_day(site)
    today = calendar.day_at(now)
    yesterday = calendar.shifted(today, -1)
    next_day = yesterday if calendar.is_open(yesterday, now) and yesterday >= first else today
    end = max(first, min(calendar.day_so_far(before, now), next_day) if before else next_day)
    days = [day for back in range(1, PAGE_DAYS + 1) if (day := calendar.shifted(end, -back)) >= first]
    return {
        "days": days,
        "has_more": bool(days) and days[-1] > first,
        "next_day": next_day,
        "next_joins_at": calendar.timestamp(calendar.closes_at(next_day)),
    }
