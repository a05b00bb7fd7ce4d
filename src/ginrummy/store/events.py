"""Clubs' events, and their members' entries."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from ginrummy.store.database import Connection
from ginrummy.store.tables import club_events, club_members, event_entries

COMPUTER = 0  # whom an entry in a duplicate is `against`


class EventRow(NamedTuple):
    id: str
    club_id: str
    number: int
    kind: str
    game: str
    level: str | None
    bot_version: int | None
    rules: str
    key: str
    opened_at: float
    closes_at: float
    repeats_at: float | None = None
    season: int | None = None


class EntryRow(NamedTuple):
    """The last four are None until its match ends in time."""

    event_id: str
    member: int
    against: int
    match_id: str
    seat: int
    outcome: str | None = None
    margin: int | None = None
    own_score: int | None = None
    other_score: int | None = None


class Progress(NamedTuple):
    """One member's, in one event."""

    entries: int
    finished: int


_EVENT_AT = len(EventRow._fields)
_EVENTS = select(club_events)


def add(connection: Connection, event: EventRow) -> None:
    connection.execute(insert(club_events), event._asdict())


def change(connection: Connection, event_id: str, **values: float | None) -> None:
    connection.execute(update(club_events).where(club_events.c.id == event_id).values(values))


def remove(connection: Connection, event_id: str) -> None:
    connection.execute(delete(club_events).where(club_events.c.id == event_id))


def by_id(connection: Connection, event_id: str, *, lock: bool = False) -> EventRow | None:
    query = _EVENTS.where(club_events.c.id == event_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return None if row is None else EventRow._make(row)


def count(connection: Connection, club_id: str, now: float) -> tuple[int, int]:
    """How many are open or will repeat, and the highest number that any has."""
    is_live = (club_events.c.closes_at > now) | club_events.c.repeats_at.is_not(None)
    query = select(func.count().filter(is_live), func.max(club_events.c.number)).where(club_events.c.club_id == club_id)
    live, last = connection.execute(query).one()
    return live, last or 0


def _is_due(now: float) -> ColumnElement[bool]:
    return (club_events.c.season.is_(None) & (club_events.c.closes_at <= now)) | (club_events.c.repeats_at <= now)


def due(connection: Connection, now: float, club_id: str | None = None) -> list[EventRow]:
    """To be added to a season, or to be repeated."""
    query = _EVENTS.where(_is_due(now), *[club_events.c.club_id == club_id] if club_id else [])
    return [
        EventRow._make(row) for row in connection.execute(query.order_by(club_events.c.closes_at, club_events.c.id))
    ]


def of_season(connection: Connection, club_id: str, season: int) -> list[EventRow]:
    query = _EVENTS.where(club_events.c.club_id == club_id, club_events.c.season == season)
    return [EventRow._make(row) for row in connection.execute(query.order_by(club_events.c.number))]


def _with_progress(
    connection: Connection, player_id: str, condition: ColumnElement[bool], most: int | None
) -> list[tuple[EventRow, Progress]]:
    own = (event_entries.c.event_id == club_events.c.id) & (event_entries.c.member == club_members.c.number)
    counts = (select(each).where(own).scalar_subquery() for each in (func.count(), func.count(event_entries.c.outcome)))
    query = (
        _EVENTS.add_columns(*counts)
        .join(club_members, club_members.c.club_id == club_events.c.club_id)
        .where(club_members.c.player_id == player_id, club_members.c.left_at.is_(None), condition)
        .order_by(club_events.c.season.is_not(None), club_events.c.number.desc(), club_events.c.id)
    )
    rows = connection.execute(query.limit(most))
    return [(EventRow._make(row[:_EVENT_AT]), Progress._make(row[_EVENT_AT:])) for row in rows]


def of_club(connection: Connection, club_id: str, player_id: str, most: int) -> list[tuple[EventRow, Progress]]:
    """The open ones first, and the latest first among each."""
    return _with_progress(connection, player_id, club_events.c.club_id == club_id, most)


def open_to(connection: Connection, player_id: str, now: float) -> list[tuple[EventRow, Progress]]:
    return _with_progress(connection, player_id, club_events.c.season.is_(None) & (club_events.c.closes_at > now), None)


def add_entries(connection: Connection, entries: Sequence[EntryRow]) -> None:
    connection.execute(insert(event_entries), [entry._asdict() for entry in entries])


def entries(connection: Connection, event_id: str, member: int | None = None) -> list[EntryRow]:
    query = select(event_entries).where(event_entries.c.event_id == event_id)
    query = query.where(*[event_entries.c.member == member] if member else [])
    return [EntryRow._make(row) for row in connection.execute(query.order_by(*event_entries.primary_key))]


def finish_entry(connection: Connection, event_id: str, match_id: str, seat: int, **result: str | int) -> None:
    entry = event_entries.c
    query = update(event_entries).where(entry.event_id == event_id, entry.match_id == match_id, entry.seat == seat)
    connection.execute(query.values(result))


def count_unfinished(connection: Connection, event_id: str) -> int:
    query = select(func.count()).where(event_entries.c.event_id == event_id, event_entries.c.outcome.is_(None))
    return connection.execute(query).scalar_one()


def count_entries_up_to(connection: Connection, event_id: str, most: int) -> int:
    some = select(event_entries.c.member).where(event_entries.c.event_id == event_id).limit(most)
    return connection.execute(select(func.count()).select_from(some.subquery())).scalar_one()
