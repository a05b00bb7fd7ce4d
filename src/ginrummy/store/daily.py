"""Days, ranked tries, and the tallies that leaderboards read."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import Executable, Table, bindparam, delete, func, insert, select, update

from ginrummy.games.seats import side_of
from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import (
    daily_entries,
    daily_starts,
    days,
    hand_tallies,
    hands,
    players,
    seats,
    standing_tallies,
)

UNFINISHED = -1_000_000  # the standing under which tries without one are tallied
_HAND_SCORES = (
    select(hands.c.number, hands.c.winner, seats.c.seat, hands.c.outcome, hands.c.points)
    .join_from(hands, seats, seats.c.match_id == hands.c.match_id)
    .where(hands.c.match_id == bindparam("match_id"), seats.c.player_id == bindparam("player_id"))
    .order_by(hands.c.number)
)
_DAY = select(days).where(days.c.day == bindparam("day"))


class DayRow(NamedTuple):
    day: str
    key: str
    bot_version: int


class EntryRow(NamedTuple):
    day: str
    player_id: str
    match_id: str
    standing: int | None = None


class Placed(NamedTuple):
    player_id: str
    name: str
    standing: int | None


class HandTally(NamedTuple):
    number: int
    winner: str
    outcome: str
    players: int
    points: int


def find_day(connection: Connection, day: str) -> DayRow | None:
    """None until someone has started it."""
    stored = connection.execute(_DAY, {"day": day}).first()
    return None if stored is None else DayRow._make(stored)


def settle_day(connection: Connection, proposed: DayRow) -> DayRow:
    """The day as it is stored. Of several first players, only one's proposal is kept."""
    if stored := find_day(connection, proposed.day):
        return stored
    connection.execute(upsert(connection.dialect.name, days).on_conflict_do_nothing(), proposed._asdict())
    return DayRow._make(connection.execute(_DAY, {"day": proposed.day}).one())


def first_day(connection: Connection) -> str | None:
    day: str | None = connection.scalar(select(func.min(days.c.day)))
    return day


@cache  # building it costs more than running it
def _adding(dialect: str, table: Table) -> Executable:
    query, counters = upsert(dialect, table), [column for column in table.c if not column.primary_key]
    sums = {counter.name: counter + query.excluded[counter.name] for counter in counters}
    return query.on_conflict_do_update(index_elements=table.primary_key, set_=sums).returning(counters[0])


def _add_to(connection: Connection, table: Table, key: dict[str, str | int], **amounts: int) -> int:
    """Add to a row's counters, making the row if need be. Returns the first counter's new value."""
    return int(connection.execute(_adding(connection.dialect.name, table), key | amounts).scalar_one())


def count_start(connection: Connection, day: str, address_hash: str) -> int:
    """How many tries this address has started on the day, this one included."""
    return _add_to(connection, daily_starts, {"day": day, "address_hash": address_hash}, starts=1)


def forget_starts(connection: Connection, before_day: str) -> None:
    connection.execute(delete(daily_starts).where(daily_starts.c.day < before_day))


def _count(connection: Connection, day: str, standing: int, change: int) -> None:
    _add_to(connection, standing_tallies, {"day": day, "standing": standing}, players=change)


def add_entry(connection: Connection, entry: EntryRow) -> None:
    connection.execute(insert(daily_entries), entry._asdict())
    _count(connection, entry.day, UNFINISHED, 1)


def entries_of(connection: Connection, player_id: str, day: str | None = None) -> list[EntryRow]:
    query = select(daily_entries).where(daily_entries.c.player_id == player_id).order_by(daily_entries.c.day)
    rows = connection.execute(query if day is None else query.where(daily_entries.c.day == day))
    return [EntryRow._make(row) for row in rows]


def _tally(connection: Connection, entry: EntryRow, standing: int, change: int) -> None:
    # Always in the same order, so that two players who finish together cannot deadlock.
    _count(connection, entry.day, standing, change)
    scores = connection.execute(_HAND_SCORES, {"match_id": entry.match_id, "player_id": entry.player_id}).all()
    for number, winner, seat, outcome, points in scores:
        key = {"day": entry.day, "number": number, "winner": side_of(winner, seat) or "", "outcome": outcome}
        _add_to(connection, hand_tallies, key, players=change, points=change * points)


def finish_entry(connection: Connection, day: str, player_id: str, standing: int) -> None:
    """Put a try on the leaderboard, unless it has been struck."""
    query = update(daily_entries).where(daily_entries.c.day == day, daily_entries.c.player_id == player_id)
    if match_id := connection.scalar(query.values(standing=standing).returning(daily_entries.c.match_id)):
        _tally(connection, EntryRow(day, player_id, match_id), standing, 1)
        _count(connection, day, UNFINISHED, -1)  # last, since every start and finish of the day waits for this row


def remove_entry(connection: Connection, day: str, player_id: str) -> EntryRow | None:
    query = delete(daily_entries).where(daily_entries.c.day == day, daily_entries.c.player_id == player_id)
    row = connection.execute(query.returning(daily_entries)).first()
    entry = None if row is None else EntryRow._make(row)
    if entry and entry.standing is not None:
        _tally(connection, entry, entry.standing, -1)
    elif entry:
        _count(connection, day, UNFINISHED, -1)
    return entry


def standings(connection: Connection, day: str) -> dict[int, int]:
    """How many tries have each standing, `UNFINISHED` included."""
    tallies = standing_tallies.c
    query = select(tallies.standing, tallies.players).where(tallies.day == day, tallies.players > 0)
    return dict(connection.execute(query).all())


def top(connection: Connection, day: str, most: int, *, finished: bool = True) -> list[Placed]:
    entries = daily_entries.c
    query = (
        select(entries.player_id, players.c.name, entries.standing)
        .join_from(daily_entries, players)
        .where(entries.day == day, entries.standing.is_not(None) if finished else entries.standing.is_(None))
        .order_by(entries.standing.desc(), entries.player_id.desc())
    )
    return [Placed._make(row) for row in connection.execute(query.limit(most))]


def field_by_hand(connection: Connection, day: str) -> list[HandTally]:
    query = select(*(hand_tallies.c[name] for name in HandTally._fields)).where(hand_tallies.c.day == day)
    return [HandTally._make(row) for row in connection.execute(query.where(hand_tallies.c.players > 0))]
