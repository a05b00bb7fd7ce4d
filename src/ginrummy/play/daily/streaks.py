"""A player's Dailies, summed up. A streak is days in a row played to the end in time, won or lost."""

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.daily.standing import ended_in_time, standing_of
from ginrummy.play.match.pov import Pov


class BestDaily(TypedDict):
    day: str
    won: bool
    margin: int


class DailyRecord(TypedDict):
    played: int
    wins: int
    best: BestDaily | None
    current_streak: int
    longest_streak: int


def daily_record(tries: list[Pov], now: float) -> DailyRecord:
    completed = {pov.row.day: pov for pov in tries if pov.row.day and ended_in_time(pov) and not pov.gave_up}
    streak_to: dict[str, int] = {}
    for day in sorted(completed):
        streak_to[day] = streak_to.get(calendar.shifted(day, -1), 0) + 1
    today = calendar.day_at(now)
    yesterday = calendar.shifted(today, -1)
    still_playing_yesterday = calendar.is_open(yesterday, now) and any(
        pov.row.day == yesterday and not pov.is_over for pov in tries
    )
    alive = [today, yesterday, *([calendar.shifted(today, -2)] if still_playing_yesterday else [])]
    best = max(completed, key=lambda day: standing_of(completed[day]), default=None)
    return {
        "played": len(completed),
        "wins": sum(pov.won for pov in completed.values()),
        "best": {"day": best, "won": completed[best].won, "margin": completed[best].margin} if best else None,
        "current_streak": next((streak_to[day] for day in alive if day in streak_to), 0),
        "longest_streak": max(streak_to.values(), default=0),
    }
