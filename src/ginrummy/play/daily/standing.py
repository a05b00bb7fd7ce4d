"""How a player stands in the Daily. A streak is days in a row played to the end in time, won or lost."""

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.ranking import standing_for
from ginrummy.store import daily, statistics
from ginrummy.store.daily import Daily
from ginrummy.store.database import Connection, Database
from ginrummy.store.matches import SeatedMatch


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


def ended_in_time(pov: Pov) -> bool:
    return pov.row.finished_at is not None and calendar.is_open(pov.row.day, pov.row.finished_at)


def standing_of(pov: Pov) -> int:
    return standing_for(pov.margin, won=pov.won, gave_up=pov.gave_up)


def enter_on_leaderboard(connection: Connection, match: SeatedMatch, now: float) -> None:
    pov = Pov(*match, now)
    if pov.mode["on_leaderboard"] and pov.own.ranked and pov.daily and ended_in_time(pov):
        daily.finish_entry(connection, pov.daily, pov.player_id, standing_of(pov))


def _tries_and_streaks(
    database: Database, now: float, player_id: str, game: str
) -> tuple[dict[str, Pov], dict[str, int]]:
    """Each day's try, and for each that was completed, the streak that ends with it."""
    with database.reading() as connection:
        found = statistics.dailies(connection, player_id, game)
    tries = {each.row.day: Pov(*each, now) for each in found if each.row.day}
    streaks: dict[str, int] = {}
    for day, pov in tries.items():
        if ended_in_time(pov) and not pov.gave_up:
            streaks[day] = streaks.get(calendar.shifted(day, -1), 0) + 1
    return tries, streaks


def streak_to(database: Database, now: float, player_id: str, last: Daily) -> int:
    return _tries_and_streaks(database, now, player_id, last.game)[1].get(last.day, 0)


def daily_totals(database: Database, now: float, player_id: str, game: str) -> DailyRecord:
    tries, streaks = _tries_and_streaks(database, now, player_id, game)
    today = calendar.day_at(now)
    yesterday = calendar.shifted(today, -1)
    is_playing_yesterdays = calendar.is_open(yesterday, now) and yesterday in tries and not tries[yesterday].is_over
    alive = [today, yesterday, *([calendar.shifted(today, -2)] if is_playing_yesterdays else [])]
    best = max(streaks, key=lambda day: standing_of(tries[day]), default=None)
    return {
        "played": len(streaks),
        "wins": sum(tries[day].won for day in streaks),
        "best": {"day": best, "won": tries[best].won, "margin": tries[best].margin} if best else None,
        "current_streak": next((streaks[day] for day in alive if day in streaks), 0),
        "longest_streak": max(streaks.values(), default=0),
    }
