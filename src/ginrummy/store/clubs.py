"""Clubs, their members, and their seasons' tallies. Whatever changes one holds its lock."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, update

from ginrummy.store.database import Connection, add_to, upsert
from ginrummy.store.tables import club_members, clubs, players, season_tallies


class ClubRow(NamedTuple):
    id: str
    name: str
    invite: str
    organiser: int = 1
    season: int = 1


class MemberRow(NamedTuple):
    club_id: str
    number: int
    player_id: str | None
    joined_at: float
    left_at: float | None = None
    barred_from: str | None = None


class Named(NamedTuple):
    """A member or a former one. A deleted player has no name."""

    number: int
    name: str | None
    player_id: str | None
    joined_at: float
    left_at: float | None


class Membership(NamedTuple):
    club: ClubRow
    number: int


class SeasonTally(NamedTuple):
    member: int
    name: str | None
    points: int
    events: int
    wins: int


_IS_CURRENT = club_members.c.left_at.is_(None)
_MEMBERSHIPS = select(clubs, club_members.c.number).join_from(clubs, club_members).where(_IS_CURRENT)


def add(connection: Connection, club: ClubRow) -> None:
    connection.execute(insert(clubs), club._asdict())


def change(connection: Connection, club: ClubRow) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club.id).values(club._asdict()))


def remove(connection: Connection, club_id: str) -> None:
    connection.execute(delete(clubs).where(clubs.c.id == club_id))


def by_id(connection: Connection, club_id: str, *, lock: bool = False) -> ClubRow | None:
    query = select(clubs).where(clubs.c.id == club_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return None if row is None else ClubRow._make(row)


def memberships(connection: Connection, player_id: str, club_id: str | None = None) -> list[Membership]:
    """In the order in which clubs are locked."""
    query = _MEMBERSHIPS.where(club_members.c.player_id == player_id).order_by(clubs.c.id)
    rows = connection.execute(query if club_id is None else query.where(clubs.c.id == club_id))
    return [Membership(ClubRow._make(club), number) for *club, number in rows]


def _member(connection: Connection, club_id: str, condition: ColumnElement[bool]) -> MemberRow | None:
    row = connection.execute(select(club_members).where(club_members.c.club_id == club_id, condition)).first()
    return None if row is None else MemberRow._make(row)


def member_by_player(connection: Connection, club_id: str, player_id: str) -> MemberRow | None:
    """Even one who has left."""
    return _member(connection, club_id, club_members.c.player_id == player_id)


def member_by_number(connection: Connection, club_id: str, number: int) -> MemberRow | None:
    return _member(connection, club_id, (club_members.c.number == number) & _IS_CURRENT)


def put_member(connection: Connection, member: MemberRow) -> None:
    query = upsert(connection.dialect.name, club_members).values(member._asdict())
    connection.execute(query.on_conflict_do_update(index_elements=club_members.primary_key, set_=member._asdict()))


def count_members(connection: Connection, club_id: str) -> tuple[int, int]:
    """How many there are, and the highest number that any has had."""
    query = select(func.count().filter(_IS_CURRENT), func.max(club_members.c.number))
    count, last = connection.execute(query.where(club_members.c.club_id == club_id)).one()
    return count, last or 0


def members(connection: Connection, club_id: str, most: int | None = None, *, former_too: bool = False) -> list[Named]:
    """The longest-standing first."""
    member = club_members.c
    query = select(member.number, players.c.name, member.player_id, member.joined_at, member.left_at)
    query = query.outerjoin_from(club_members, players).where(
        member.club_id == club_id, *[_IS_CURRENT] * (not former_too)
    )
    return [Named._make(row) for row in connection.execute(query.order_by(member.joined_at, member.number).limit(most))]


def move_memberships(connection: Connection, from_id: str, to_id: str) -> None:
    """Except where the other player is, or has been, a member too."""
    theirs = club_members.alias("theirs")
    has_one = exists().where(theirs.c.club_id == club_members.c.club_id, theirs.c.player_id == to_id)
    connection.execute(
        update(club_members).where(club_members.c.player_id == from_id, ~has_one).values(player_id=to_id)
    )


def add_to_season(connection: Connection, club: ClubRow, member: int, points: int, *, won: bool) -> None:
    key: dict[str, str | int] = {"club_id": club.id, "season": club.season, "member": member}
    add_to(connection, season_tallies, key | {"points": points, "events": 1, "wins": int(won)})


def season_of(connection: Connection, club_id: str, season: int) -> list[SeasonTally]:
    """The best first."""
    tally = season_tallies.c
    is_member = (club_members.c.club_id == tally.club_id) & (club_members.c.number == tally.member)
    query = (
        select(tally.member, players.c.name, tally.points, tally.events, tally.wins)
        .select_from(season_tallies.join(club_members, is_member).outerjoin(players))
        .where(tally.club_id == club_id, tally.season == season)
    )
    return [SeasonTally._make(row) for row in connection.execute(query.order_by(-tally.points, tally.member))]
