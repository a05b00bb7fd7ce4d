"""Challenges, and the matches of those who took them."""

from typing import NamedTuple

from sqlalchemy import Text, bindparam, case, func, select, union, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.matches import OWN, SEATED, SeatedMatch, seated_from
from ginrummy.store.tables import challenges, challenges_seen, matches, players, seats


class ChallengeRow(NamedTuple):
    id: str
    game: str
    maker_id: str | None
    maker_match_id: str
    maker_play: str
    level: str
    bot_version: int
    rules: str
    key: str
    cuts: str
    created_at: float


class Activity(NamedTuple):
    """A challenge as one of its players finds it. The others are the other takers who have finished."""

    id: str
    game: str
    level: str
    is_maker: bool
    has_finished: bool
    maker_name: str | None
    others_finished: int
    latest_name: str | None
    new_results: int
    active_at: float


_VIEWER = bindparam("viewer", type_=Text)
_THEIRS = union(
    select(challenges.c.id).where(challenges.c.maker_id == _VIEWER),
    select(seats.c.only_try_at).where(seats.c.player_id == _VIEWER, seats.c.only_try_at.is_not(None)),
).subquery()
_TRY_SEAT, _TRY, _MAKER = seats.alias("try_seat"), matches.alias("own_try"), players.alias("maker")
_AS_VIEWED = (
    challenges.outerjoin(_TRY_SEAT, (_TRY_SEAT.c.player_id == _VIEWER) & (_TRY_SEAT.c.only_try_at == challenges.c.id))
    .outerjoin(_TRY, _TRY.c.id == _TRY_SEAT.c.match_id)
    .outerjoin(
        challenges_seen, (challenges_seen.c.player_id == _VIEWER) & (challenges_seen.c.challenge_id == challenges.c.id)
    )
)
# Results after this time are new. It is null, and so none is, for a taker who may not see them yet.
_SEEN_UNTIL = func.coalesce(challenges_seen.c.seen_at, _TRY.c.finished_at, case((challenges.c.maker_id == _VIEWER, 0)))
_OTHERS = (
    select(func.count())
    .select_from(matches.join(seats).join(players))
    .where(matches.c.challenge_id == challenges.c.id, matches.c.finished_at.is_not(None), players.c.id != _VIEWER)
)
_LATEST = _OTHERS.order_by(matches.c.finished_at.desc(), matches.c.id).limit(1)
_OWN_TIME = func.coalesce(_TRY.c.finished_at, _TRY.c.started_at, challenges.c.created_at)
_OTHERS_TIME = _LATEST.with_only_columns(matches.c.finished_at).where(matches.c.finished_at > _OWN_TIME)
_ACTIVITY = (
    select(
        challenges.c.id,
        challenges.c.game,
        challenges.c.level,
        _TRY.c.id.is_(None),
        _TRY.c.finished_at.is_not(None),
        _MAKER.c.name,
        _OTHERS.scalar_subquery(),
        _LATEST.with_only_columns(players.c.name).scalar_subquery(),
        _OTHERS.where(matches.c.finished_at > _SEEN_UNTIL).scalar_subquery().label("new_results"),
        func.coalesce(_OTHERS_TIME.scalar_subquery(), _OWN_TIME).label("active_at"),
    )
    .select_from(
        _AS_VIEWED.join(_THEIRS, _THEIRS.c.id == challenges.c.id).outerjoin(
            _MAKER, _MAKER.c.id == challenges.c.maker_id
        )
    )
    .subquery()
)


def add(connection: Connection, challenge: ChallengeRow) -> str:
    """The id of the match's challenge, which is this one's unless it has one already."""
    connection.execute(upsert(connection.dialect.name, challenges).on_conflict_do_nothing(), challenge._asdict())
    query = select(challenges.c.id).where(challenges.c.maker_match_id == challenge.maker_match_id)
    return str(connection.execute(query).scalar_one())


def by_id(connection: Connection, challenge_id: str) -> ChallengeRow | None:
    query = select(*(challenges.c[name] for name in ChallengeRow._fields)).where(challenges.c.id == challenge_id)
    row = connection.execute(query).first()
    return None if row is None else ChallengeRow._make(row)


def made_by(connection: Connection, player_id: str) -> list[str]:
    query = select(challenges.c.id).where(challenges.c.maker_id == player_id)
    return list(connection.scalars(query.order_by(challenges.c.created_at, challenges.c.id)))


def forget_maker(connection: Connection, player_id: str) -> None:
    """Only the deals stay, for those who have the link."""
    query = update(challenges).where(challenges.c.maker_id == player_id)
    connection.execute(query.values(maker_id=None, maker_match_id=challenges.c.id, maker_play="null"))


def size_up_to(connection: Connection, challenge_id: str, most: int) -> int:
    """Its tries and their hands together. It reads no further than it must to reach `most`."""
    query = select(matches.c.hands_played).where(matches.c.challenge_id == challenge_id)
    return sum(1 + hands_played for hands_played in connection.scalars(query.limit(most)))


def count_activity_up_to(connection: Connection, player_id: str, most: int) -> int:
    """The tries at the challenges that they made or took. A challenge with none counts as one."""
    tries = select(_THEIRS.c.id).outerjoin_from(_THEIRS, matches, matches.c.challenge_id == _THEIRS.c.id).limit(most)
    return connection.execute(select(func.count()).select_from(tries.subquery()), {"viewer": player_id}).scalar_one()


def count_finishers(connection: Connection, challenge_id: str) -> int:
    query = select(func.count()).where(matches.c.challenge_id == challenge_id, matches.c.finished_at.is_not(None))
    return connection.execute(query).scalar_one()


def latest_finishers(
    connection: Connection, challenge_id: str, viewer_id: str, most: int
) -> list[tuple[str, SeatedMatch, bool]]:
    """Other than the viewer: each one's name, their match, and whether it is new to the viewer."""
    seen_until = select(_SEEN_UNTIL).select_from(_AS_VIEWED).where(challenges.c.id == challenge_id).scalar_subquery()
    query = (
        SEATED.add_columns(players.c.name, matches.c.finished_at > seen_until)
        .join(players, players.c.id == OWN.c.player_id)
        .where(matches.c.challenge_id == challenge_id, matches.c.finished_at.is_not(None), players.c.id != _VIEWER)
        .order_by(matches.c.finished_at.desc(), matches.c.id)
    )
    rows = connection.execute(query.limit(most), {"viewer": viewer_id})
    return [(row[-2], seated_from(row), bool(row[-1])) for row in rows]


def activity_of(connection: Connection, player_id: str, most: int) -> list[Activity]:
    """The challenges that they made or took: those with new results first, and then the latest."""
    query = select(_ACTIVITY).order_by(_ACTIVITY.c.new_results == 0, _ACTIVITY.c.active_at.desc(), _ACTIVITY.c.id)
    return [Activity._make(row) for row in connection.execute(query.limit(most), {"viewer": player_id})]


def mark_seen(connection: Connection, challenge_id: str, player_id: str, now: float) -> None:
    query = upsert(connection.dialect.name, challenges_seen)
    query = query.on_conflict_do_update(index_elements=challenges_seen.primary_key, set_={"seen_at": now})
    connection.execute(query, {"player_id": player_id, "challenge_id": challenge_id, "seen_at": now})
