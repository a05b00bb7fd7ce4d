"""Days, ranked tries, and the tallies that leaderboards read."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Table, bindparam, delete, func, insert, select, update

from ginrummy.games.seats import side_of
from ginrummy.store.database import Connection, add_to, upsert
from ginrummy.store.tables import (
    club_members,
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
_DAY = select(days.c.key, days.c.bot_version).where(days.c.game == bindparam("game"), days.c.day == bindparam("day"))


class Daily(NamedTuple):
    """One game's, on one day."""

    game: str
    day: str

    def __str__(self) -> str:
        """As a seat's `only_try_at`."""
        return f"{self.game} {self.day}"


class DayRow(NamedTuple):
    key: str
    bot_version: int


class EntryRow(NamedTuple):
    daily: Daily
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


def _of(table: Table, daily: Daily) -> ColumnElement[bool]:
    return (table.c.game == daily.game) & (table.c.day == daily.day)


def find_day(connection: Connection, daily: Daily) -> DayRow | None:
    """None until someone has started it."""
    stored = connection.execute(_DAY, daily._asdict()).first()
    return None if stored is None else DayRow._make(stored)


def settle_day(connection: Connection, daily: Daily, proposed: DayRow) -> DayRow:
    """The day as it is stored. Of several first players, only one's proposal is kept."""
    if stored := find_day(connection, daily):
        return stored
    query = upsert(connection.dialect.name, days).on_conflict_do_nothing()
    connection.execute(query, daily._asdict() | proposed._asdict())
    return DayRow._make(connection.execute(_DAY, daily._asdict()).one())


def first_day(connection: Connection, game: str) -> str | None:
    day: str | None = connection.scalar(select(func.min(days.c.day)).where(days.c.game == game))
    return day


def _add_to(connection: Connection, table: Table, daily: Daily, **values: str | int) -> int:
    return add_to(connection, table, daily._asdict() | values)


def count_start(connection: Connection, daily: Daily, address_hash: str) -> int:
    """How many tries this address has started, this one included."""
    return _add_to(connection, daily_starts, daily, address_hash=address_hash, starts=1)


def forget_starts(connection: Connection, before_day: str) -> None:
    connection.execute(delete(daily_starts).where(daily_starts.c.day < before_day))


def _count(connection: Connection, daily: Daily, standing: int, change: int) -> None:
    _add_to(connection, standing_tallies, daily, standing=standing, players=change)


def add_entry(connection: Connection, daily: Daily, player_id: str, match_id: str) -> None:
    connection.execute(insert(daily_entries), daily._asdict() | {"player_id": player_id, "match_id": match_id})
    _count(connection, daily, UNFINISHED, 1)


def _entry(row: Row[*tuple[Any, ...]]) -> EntryRow:
    return EntryRow(Daily(row.game, row.day), row.player_id, row.match_id, row.standing)


def entries_of(connection: Connection, player_id: str, daily: Daily | None = None) -> list[EntryRow]:
    entries = daily_entries.c
    query = select(daily_entries).where(entries.player_id == player_id).order_by(entries.day, entries.game)
    return list(map(_entry, connection.execute(query.where(_of(daily_entries, daily)) if daily else query)))


def _tally(connection: Connection, entry: EntryRow, standing: int, change: int) -> None:
    # Always in the same order, so that two players who finish together cannot deadlock.
    _count(connection, entry.daily, standing, change)
    scores = connection.execute(_HAND_SCORES, {"match_id": entry.match_id, "player_id": entry.player_id}).all()
    for number, winner, seat, outcome, points in scores:
        key = {"number": number, "winner": side_of(winner, seat) or "", "outcome": outcome}
        _add_to(connection, hand_tallies, entry.daily, **key, players=change, points=change * points)


def finish_entry(connection: Connection, daily: Daily, player_id: str, standing: int) -> None:
    """Put a try on the leaderboard, unless it has been struck."""
    query = update(daily_entries).where(_of(daily_entries, daily), daily_entries.c.player_id == player_id)
    if match_id := connection.scalar(query.values(standing=standing).returning(daily_entries.c.match_id)):
        _tally(connection, EntryRow(daily, player_id, match_id), standing, 1)
        _count(connection, daily, UNFINISHED, -1)  # last, since every start and finish of the day waits for this row


def remove_entry(connection: Connection, daily: Daily, player_id: str) -> EntryRow | None:
    query = delete(daily_entries).where(_of(daily_entries, daily), daily_entries.c.player_id == player_id)
    row = connection.execute(query.returning(daily_entries)).first()
    entry = None if row is None else _entry(row)
    if entry and entry.standing is not None:
        _tally(connection, entry, entry.standing, -1)
    elif entry:
        _count(connection, daily, UNFINISHED, -1)
    return entry


def standings(connection: Connection, daily: Daily) -> dict[int, int]:
    """How many tries have each standing, `UNFINISHED` included."""
    tallies = standing_tallies.c
    query = select(tallies.standing, tallies.players).where(_of(standing_tallies, daily), tallies.players > 0)
    return dict(connection.execute(query).all())


def top(connection: Connection, daily: Daily, most: int, *, finished: bool = True) -> list[Placed]:
    entries = daily_entries.c
    query = (
        select(entries.player_id, players.c.name, entries.standing)
        .join_from(daily_entries, players)
        .where(_of(daily_entries, daily), entries.standing.is_not(None) if finished else entries.standing.is_(None))
        .order_by(entries.standing.desc(), entries.player_id.desc())
    )
    return [Placed._make(row) for row in connection.execute(query.limit(most))]


def among_members(connection: Connection, daily: Daily, club_id: str) -> list[Placed]:
    """Those who have finished, the best first."""
    entries, members = daily_entries.c, club_members.c
    query = (
        select(entries.player_id, players.c.name, entries.standing)
        .select_from(club_members.join(players).join(daily_entries))
        .where(members.club_id == club_id, members.left_at.is_(None))
        .where(_of(daily_entries, daily), entries.standing.is_not(None))
    )
    return [Placed._make(row) for row in connection.execute(query.order_by(-entries.standing, members.number))]


def field_by_hand(connection: Connection, daily: Daily) -> list[HandTally]:
    query = select(*(hand_tallies.c[name] for name in HandTally._fields)).where(_of(hand_tallies, daily))
    return [HandTally._make(row) for row in connection.execute(query.where(hand_tallies.c.players > 0))]
