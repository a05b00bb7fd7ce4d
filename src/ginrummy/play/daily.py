"""The Daily match: the same deals and the same opponent for everyone, and one ranked try each."""

import hmac
from functools import partial

from ginrummy.bots import LEVELS
from ginrummy.play import calendar, players
from ginrummy.play.errors import ForbiddenError, NotFoundError
from ginrummy.play.matches import Terms, add, show_started, start_on
from ginrummy.play.replaying import rules_text
from ginrummy.play.shapes import Json, summary_json
from ginrummy.play.site import Site, Visitor
from ginrummy.play.starting import start_once
from ginrummy.play.tokens import new_key
from ginrummy.rules.house import CLASSIC
from ginrummy.store import daily, matches
from ginrummy.store.daily import DayRow, EntryRow
from ginrummy.store.database import Connection
from ginrummy.store.matches import Kind, MatchRow

LEVEL = "medium"


def _terms(connection: Connection, day: str, kind: Kind) -> Terms:
    settled = daily.settle_day(connection, DayRow(day, new_key(), LEVELS[LEVEL].version))
    return Terms(kind, LEVEL, settled.bot_version, rules_text(CLASSIC), settled.key, fixed_cuts="", day=day)


def start(site: Site, visitor: Visitor) -> tuple[Json, bool]:
    """The player's match for today, and whether this request made it."""
    day = calendar.day_at(site.clock())

    def begin(connection: Connection, player_id: str) -> MatchRow:
        terms = _terms(connection, day, Kind.DAILY)
        # Keyed by the day, so that the hashes of one address on two days cannot be linked.
        address_hash = hmac.digest(bytes.fromhex(terms.key), f"address {visitor.network}".encode(), "sha256").hex()
        ranked = not site.limiter.enabled or daily.count_start(connection, day, address_hash) <= site.ranked_starts
        row = add(site, connection, player_id, terms._replace(ranked=ranked))
        if ranked:
            daily.add_entry(connection, EntryRow(day, player_id, row.id))
        return row

    started = start_once(site, visitor, Kind.DAILY, begin, partial(matches.daily_of, day=day))
    return show_started(site, visitor, started), started.is_created


def first_day(site: Site) -> str:
    with site.database.reading() as connection:
        return daily.first_day(connection) or calendar.day_at(site.clock())


def start_from_archive(site: Site, visitor: Visitor, typed_day: str) -> Json:
    day = calendar.day_so_far(typed_day, site.clock())
    if day < (first := first_day(site)):
        raise NotFoundError(f"The archive begins on {first}.")
    if calendar.is_open(day, site.clock()):
        raise ForbiddenError(f"That Daily joins the archive at {calendar.in_words(calendar.closes_at(day))}.")
    with site.database.writing() as connection:
        terms = _terms(connection, day, Kind.ARCHIVE)
    return start_on(site, visitor, terms)


def today(site: Site, visitor: Visitor) -> Json:
    """Today's date, the player's try if there is one, and yesterday's if it can still be finished in time."""
    now = site.clock()
    day = calendar.day_at(now)
    day_before, current, unfinished = calendar.shifted(day, -1), None, None
    if player := players.find(site, visitor):
        with site.database.reading() as connection:
            current = matches.daily_of(connection, player.id, day)
            unfinished = (
                matches.daily_of(connection, player.id, day_before) if calendar.is_open(day_before, now) else None
            )
    return {
        "day": day,
        "seconds_to_next": int(calendar.opens_at(calendar.shifted(day, 1)) - now),
        "match": current and summary_json(current),
        "yesterday": summary_json(unfinished) if unfinished and unfinished.finished_at is None else None,
    }
