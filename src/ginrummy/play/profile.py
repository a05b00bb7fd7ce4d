"""A player's own record: the statistics, and everything that is stored about them."""

from ginrummy.bots import LEVELS
from ginrummy.play import calendar, limits, players, preferences
from ginrummy.play.dealt import dealt_json
from ginrummy.play.history import record_of
from ginrummy.play.replaying import margin_of, stored_rules
from ginrummy.play.shapes import Json, summary_json
from ginrummy.play.site import Site, Visitor
from ginrummy.play.standing import standing_of
from ginrummy.rules import Outcome
from ginrummy.rules.house import CLASSIC
from ginrummy.store import challenges, matches, statistics
from ginrummy.store.matches import MatchRow
from ginrummy.store.players import PlayerRow
from ginrummy.store.statistics import HandCount, MatchCount

RECENT_MATCHES = 10
RECENT_DEALS = 2000


def _totals(match_counts: list[MatchCount], hand_counts: list[HandCount], *, classic: bool) -> Json:
    counts = [count for count in match_counts if (stored_rules(count.rules) == CLASSIC) == classic]
    hands = [count for count in hand_counts if (stored_rules(count.rules) == CLASSIC) == classic]
    won = [count for count in hands if count.winner == "you"]
    levels = {
        level: {
            "matches": sum(count.matches for count in counts if count.level == level),
            "wins": sum(count.matches for count in counts if count.level == level and count.won),
            "helped": sum(count.matches for count in counts if count.level == level and count.helped),
        }
        for level in LEVELS
    }
    return {
        "levels": levels,
        "hands": sum(count.hands for count in hands),
        "hands_won": sum(count.hands for count in won),
        "gins": sum(count.hands for count in won if count.outcome in (Outcome.GIN, Outcome.BIG_GIN)),
        "undercuts": sum(count.hands for count in won if count.outcome == Outcome.UNDERCUT),
    }


def _daily(tries: list[MatchRow], today: str, now: float) -> Json:
    """A streak is days in a row with the Daily played to its end in time, won or lost."""
    completed = {
        row.day: row
        for row in tries
        if row.day and row.finished_at is not None and not row.resigned and calendar.is_open(row.day, row.finished_at)
    }
    streak_to: dict[str, int] = {}
    for day in sorted(completed):
        streak_to[day] = streak_to.get(calendar.shifted(day, -1), 0) + 1
    yesterday = calendar.shifted(today, -1)
    still_playing_yesterday = calendar.is_open(yesterday, now) and any(
        row.day == yesterday and row.finished_at is None for row in tries
    )
    alive = [today, yesterday, *([calendar.shifted(today, -2)] if still_playing_yesterday else [])]
    best = max(completed.values(), key=standing_of, default=None)
    return {
        "played": len(completed),
        "wins": sum(row.won for row in completed.values()),
        "best": best and {"day": best.day, "won": best.won, "margin": margin_of(best)},
        "current_streak": next((streak_to[day] for day in alive if day in streak_to), 0),
        "longest_streak": max(streak_to.values(), default=0),
    }


def _profile(site: Site, player: PlayerRow) -> Json:
    now = site.clock()
    with site.database.reading() as connection:
        counts = statistics.count_matches(connection, player.id), statistics.count_hands(connection, player.id)
        tries = statistics.dailies(connection, player.id)
        deals = statistics.latest_deals(connection, player.id, RECENT_DEALS)
        recent = statistics.latest_finished(connection, player.id, RECENT_MATCHES, counted_only=False)
    return {
        "name": player.name,
        "name_locked": player.name_locked,
        "has_recovery_code": player.recovery_hash is not None,
        "statistics": {
            "classic": _totals(*counts, classic=True),
            "house_rules": _totals(*counts, classic=False),
            "daily": _daily(tries, calendar.day_at(now), now),
            "dealt": dealt_json(deals),
        },
        "recent": [summary_json(row) for row in recent],
    }


def profile(site: Site, visitor: Visitor) -> Json:
    return _profile(site, players.find_or_make(site, visitor))


def export(site: Site, visitor: Visitor) -> Json:
    """Each match comes with its record, so an open day's secrets and undrawn cards stay out of this too."""
    player = players.find_or_make(site, visitor)
    site.limiter.spend(limits.DOWNLOADS, player.id)
    with site.database.reading() as connection:
        rows, made = matches.of_player(connection, player.id), challenges.made_by(connection, player.id)
    return {
        **_profile(site, player),
        "created_at": calendar.timestamp(player.created_at),
        "settings": preferences.find(site, visitor) or {},
        "challenges": made,
        "matches": [{**summary_json(row), "record": record_of(site, row).model_dump()} for row in rows],
    }
