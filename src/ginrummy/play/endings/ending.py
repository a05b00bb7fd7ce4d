"""A finished match's place in its player's record: firsts, a run of wins, and how a Daily stands."""

from functools import partial

from typing_extensions import TypedDict

from ginrummy.play import calendar
from ginrummy.play.daily.leaderboard import leaderboard
from ginrummy.play.daily.standing import ended_in_time
from ginrummy.play.endings.firsts import First, first_hands, first_win
from ginrummy.play.errors import InvalidError
from ginrummy.play.match.listing import has_many_matches
from ginrummy.play.match.pov import Pov
from ginrummy.play.offloading import computed
from ginrummy.play.site import Site, Visitor
from ginrummy.store import milestones, statistics
from ginrummy.store.matches import Kind, SeatedMatch


class DailyPlace(TypedDict):
    rank: int | None
    players: int
    closed: bool
    in_time: bool
    streak: int


class _Milestones(TypedDict):
    firsts: list[First]
    wins_in_a_row: int


class Ending(_Milestones):
    daily: DailyPlace | None


def _milestones(site: Site, pov: Pov) -> _Milestones:
    if pov.row.kind not in milestones.DEALT_BY_CHANCE:
        return {"firsts": [], "wins_in_a_row": 0}
    match = SeatedMatch(pov.row, pov.own, pov.other)
    with site.database.snapshot() as connection:
        firsts = first_hands(connection, match)
        if not pov.won:
            return {"firsts": firsts, "wins_in_a_row": 0}
        earlier = milestones.earlier_wins(connection, match)
    return {"firsts": first_win(earlier, helped=pov.own.helped) + firsts, "wins_in_a_row": earlier.since_a_loss + 1}


def _streak_to(site: Site, pov: Pov, day: str) -> int:
    """The days in a row that end with this one, so that an old ending says what it said then."""
    with site.database.reading() as connection:
        tries = [Pov(*found, pov.now) for found in statistics.dailies(connection, pov.player_id)]
    completed, streak = {each.row.day for each in tries if ended_in_time(each) and not each.gave_up}, 0
    while calendar.shifted(day, -streak) in completed:
        streak += 1
    return streak


def _daily_place(site: Site, visitor: Visitor, pov: Pov, day: str, *, is_heavy: bool) -> DailyPlace:
    board = leaderboard(site, visitor, day)
    return {
        "rank": board["you"]["rank"] if board["you"] else None,
        "players": board["players"],
        "closed": board["closed"],
        "in_time": ended_in_time(pov),
        "streak": computed(site, visitor, partial(_streak_to, site, pov, day), is_heavy=is_heavy),
    }


def ending_of(site: Site, visitor: Visitor, pov: Pov) -> Ending:
    if not pov.is_over:
        raise InvalidError("This match is not over, so it has no ending yet.")
    is_heavy, day = has_many_matches(site, pov.player_id), pov.row.kind == Kind.DAILY and pov.row.day
    return {
        **computed(site, visitor, partial(_milestones, site, pov), is_heavy=is_heavy),
        "daily": _daily_place(site, visitor, pov, day, is_heavy=is_heavy) if day else None,
    }
