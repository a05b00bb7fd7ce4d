"""Today's puzzle. Its day opens and closes with the Daily's, and a streak is days in a row answered, right or wrong."""

from collections.abc import Mapping
from datetime import date, timedelta
from math import ceil

from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.language.words import gettext, long_day, ngettext
from ginrummy.play import calendar, identity
from ginrummy.play.gin.puzzles.replies import Puzzle, PuzzleDay, asked
from ginrummy.play.site import Site, Visitor
from ginrummy.store import puzzles
from ginrummy.store.database import Connection
from ginrummy.store.puzzles import DayRow

_DAYS_KEPT_BACK = 30


class DailyPuzzle(Puzzle, PuzzleDay):
    seconds_to_next: int


def id_on(day: str) -> str:
    return shipped().id_on(date.fromisoformat(day))


def open_days(now: float) -> list[str]:
    """The earliest first."""
    today = calendar.day_at(now)
    return [day for day in (calendar.shifted(today, -1), today) if calendar.is_open(day, now)]


def open_day_of(puzzle_id: str, now: float) -> str | None:
    return next((day for day in open_days(now) if id_on(day) == puzzle_id), None)


def kept_back(now: float) -> set[str]:
    """The puzzles that practice must not spoil: those of the open days, and of the next few weeks."""
    first = date.fromisoformat(open_days(now)[0])
    return {shipped().id_on(first + timedelta(days)) for days in range(_DAYS_KEPT_BACK + 1)}


def recent_days(connection: Connection, player_id: str | None, now: float) -> dict[str, DayRow]:
    """The open ones, and the day before."""
    return puzzles.days_of(connection, player_id, calendar.shifted(open_days(now)[0], -1)) if player_id else {}


def streak_of(recent: Mapping[str, DayRow]) -> int:
    """It lives while the next day's puzzle can still be answered."""
    return recent[max(recent)].streak if recent else 0


def _share_line(row: DayRow) -> str:
    if row.correct:
        line = gettext("Gin Rummy puzzle, %(day)s: 🟩 solved.", day=long_day(row.day))
    else:
        line = gettext("Gin Rummy puzzle, %(day)s: 🟥 missed.", day=long_day(row.day))
    streak = ngettext("%(num)s day in a row.", "%(num)s days in a row.", row.streak)
    return f"{line} {streak}" if row.streak > 1 else line


def standing_on(connection: Connection, day: str, recent: Mapping[str, DayRow]) -> PuzzleDay:
    own, (answers, solved) = recent.get(day), puzzles.tally(connection, day)
    return {
        "day": day,
        "move": own.move if own else None,
        "correct": own.correct if own else None,
        "streak": streak_of(recent),
        "answers": answers,
        "solved": solved,
        "share": _share_line(own) if own else None,
    }


def today(site: Site, visitor: Visitor) -> DailyPuzzle:
    now, player = site.clock(), identity.find(site, visitor)
    day = calendar.day_at(now)
    puzzle_id = id_on(day)
    with site.database.reading() as connection:
        rating = puzzles.rating_of(connection, puzzle_id)
        standing = standing_on(connection, day, recent_days(connection, player.id if player else None, now))
    return {
        **asked(puzzle_id, rating),
        **standing,
        "seconds_to_next": ceil(calendar.opens_at(calendar.shifted(day, 1)) - now),
    }
