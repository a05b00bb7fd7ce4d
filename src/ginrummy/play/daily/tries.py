"""A player's try at today's deals, and the archive of closed days, which can be played again."""

import hmac

from typing_extensions import TypedDict

from ginrummy.games.game import Game
from ginrummy.language.marks import why
from ginrummy.play import calendar, identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import Match, MatchSummary, summary
from ginrummy.play.match.starting import Terms, add, show_started, start_on, start_once
from ginrummy.play.match.stored import rules_text
from ginrummy.play.runtime.tokens import new_key
from ginrummy.play.site import Site, Visitor
from ginrummy.store import daily
from ginrummy.store.daily import Daily, DayRow
from ginrummy.store.database import Connection
from ginrummy.store.modes import Kind

LEVEL = "medium"
PAGE_DAYS = 60


class Today(TypedDict):
    day: str
    seconds_to_next: int
    match: MatchSummary | None
    yesterday: MatchSummary | None


def _terms(connection: Connection, game: Game, day: str, kind: Kind) -> Terms:
    key, version = daily.settle_day(connection, Daily(game.id, day), DayRow(new_key(), game.levels[LEVEL].version))
    return Terms(game, kind, LEVEL, version, rules_text(game.rules()), key, fixed_cuts="", day=day)


def start(site: Site, visitor: Visitor, game: Game) -> tuple[Match, bool]:
    """The player's match for today, and whether this request made it."""
    todays = Daily(game.id, calendar.day_at(site.clock()))

    def begin(connection: Connection, player_id: str) -> Pov:
        terms = _terms(connection, game, todays.day, Kind.DAILY)
        # Keyed by the day, so that the hashes of one address on two days cannot be linked.
        address_hash = hmac.digest(bytes.fromhex(terms.key), f"address {visitor.network}".encode(), "sha256").hex()
        ranked = not site.limiter.enabled or daily.count_start(connection, todays, address_hash) <= site.ranked_starts
        pov = add(site, connection, player_id, terms._replace(only_try_at=str(todays), ranked=ranked))
        if ranked:
            daily.add_entry(connection, todays, player_id, pov.row.id)
        return pov

    started = start_once(site, visitor, f"{game.id} {Kind.DAILY}", begin, only_try_at=str(todays))
    return show_started(site, visitor, started), started.is_created


def first_day(site: Site, game: Game) -> str:
    with site.database.reading() as connection:
        return daily.first_day(connection, game.id) or calendar.day_at(site.clock())


def start_from_archive(site: Site, visitor: Visitor, game: Game, typed_day: str) -> Match:
    day = calendar.day_so_far(typed_day, site.clock())
    if day < (first := first_day(site, game)):
        raise NotFoundError(why("before-the-archive", "The archive begins on %(first)s.", first=first))
    disclosure.check_archive(day, site.clock())
    with site.database.writing() as connection:
        terms = _terms(connection, game, day, Kind.ARCHIVE)
    return start_on(site, visitor, terms)


def today(site: Site, visitor: Visitor, game: Game) -> Today:
    """Today's date, the player's try if there is one, and yesterday's if it can still be finished in time."""
    now = site.clock()
    day = calendar.day_at(now)
    day_before, current, unfinished = calendar.shifted(day, -1), None, None
    if player := identity.find(site, visitor):
        with site.database.reading() as connection:
            current = finding.only_try(connection, player.id, Daily(game.id, day), now)
            if calendar.is_open(day_before, now):
                unfinished = finding.only_try(connection, player.id, Daily(game.id, day_before), now)
    return {
        "day": day,
        "seconds_to_next": int(calendar.opens_at(calendar.shifted(day, 1)) - now),
        "match": summary(current) if current else None,
        "yesterday": summary(unfinished) if unfinished and not unfinished.is_over else None,
    }


class ArchivePage(TypedDict):
    days: list[str]
    has_more: bool
    next_day: str  # the next to join
    next_joins_at: str


def archive_page(site: Site, game: Game, before: str) -> ArchivePage:
    """The latest first. `before` is a day as someone typed it, or empty."""
    now, first = site.clock(), first_day(site, game)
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
