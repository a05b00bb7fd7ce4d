"""Matches and their finished hands."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, func, insert, select, update

from ginrummy.store.database import Connection
from ginrummy.store.tables import devices, hands, matches


class Kind(StrEnum):
    CASUAL = "casual"
    DAILY = "daily"
    ARCHIVE = "archive"  # a closed day's deals
    CHALLENGE = "challenge"
    LESSON = "lesson"


class MatchRow(NamedTuple):
    id: str
    player_id: str
    kind: str
    level: str
    bot_version: int
    rules: str
    key: str
    started_at: float
    fixed_cuts: str | None = None  # the cuts with commas between; None where the player cuts
    day: str | None = None
    challenge_id: str | None = None
    ranked: bool = False
    seq: int = 0
    cut: str | None = None  # None until the first deal
    moves: str = ""
    in_hand: bool = False
    hands_played: int = 0
    your_score: int = 0
    their_score: int = 0
    your_hands: int = 0
    their_hands: int = 0
    resigned: bool = False
    won: bool = False
    finished_at: float | None = None
    helped: bool = False
    replay_id: str | None = None
    played_at: float | None = None  # the latest move's time, where it is known


class HandRow(NamedTuple):
    match_id: str
    number: int
    cut: str
    moves: str
    result: str
    outcome: str
    winner: str  # "you", "opponent", or "" in a void hand
    points: int
    your_deal: int
    their_deal: int


COLUMNS = [matches.c[name] for name in MatchRow._fields]
_HAND_COLUMNS = [hands.c[name] for name in HandRow._fields]

_RESULTS = select(hands.c.result).where(hands.c.match_id == bindparam("id")).order_by(hands.c.number).subquery()
_WITH_RESULTS = select(select(func.aggregate_strings(_RESULTS.c.result, ",")).scalar_subquery(), *COLUMNS).where(
    matches.c.id == bindparam("id"),
    devices.c.token_hash == bindparam("token_hash"),
    devices.c.player_id == matches.c.player_id,
)
_ADVANCE = update(matches).where(matches.c.id == bindparam("match_id"), matches.c.seq == bindparam("seen_seq"))
_ADVANCE_UNREAD = _ADVANCE.where(
    matches.c.helped == bindparam("seen_helped"),
    matches.c.ranked == bindparam("seen_ranked"),
    exists().where(devices.c.token_hash == bindparam("seen_token"), devices.c.player_id == matches.c.player_id),
)
_DAILY = select(*COLUMNS).where(
    matches.c.player_id == bindparam("player_id"), matches.c.day == bindparam("day"), matches.c.kind == Kind.DAILY
)


def with_results(connection: Connection, match_id: str, token_hash: str) -> tuple[MatchRow, str] | None:
    """A device's match, and its hand results as JSON objects with commas between: all that a move needs to read."""
    row = connection.execute(_WITH_RESULTS, {"id": match_id, "token_hash": token_hash}).first()
    return None if row is None else (MatchRow._make(row[1:]), row[0] or "")


def advance(connection: Connection, before: MatchRow, after: MatchRow, unread_by: str | None = None) -> bool:
    """Write what changed. False if another request moved the match on first, which settles every race.

    If `before` was remembered and not read, `unread_by` is the device's token hash, and all that can change without
    `seq` is checked too.
    """
    changes = {name: new for name, old, new in zip(MatchRow._fields, before, after, strict=True) if old != new}
    changes |= {"match_id": before.id, "seen_seq": before.seq}
    if unread_by:
        changes |= {"seen_helped": before.helped, "seen_ranked": before.ranked, "seen_token": unread_by}
    return connection.execute(_ADVANCE_UNREAD if unread_by else _ADVANCE, changes).rowcount == 1


def add(connection: Connection, match: MatchRow) -> None:
    connection.execute(insert(matches), match._asdict())


def _find(connection: Connection, *conditions: ColumnElement[bool]) -> MatchRow | None:
    row = connection.execute(select(*COLUMNS).where(*conditions)).first()
    return None if row is None else MatchRow._make(row)


def daily_of(connection: Connection, player_id: str, day: str) -> MatchRow | None:
    row = connection.execute(_DAILY, {"player_id": player_id, "day": day}).first()
    return None if row is None else MatchRow._make(row)


def try_at_challenge(connection: Connection, player_id: str, challenge_id: str) -> MatchRow | None:
    return _find(connection, matches.c.player_id == player_id, matches.c.challenge_id == challenge_id)


def by_replay_id(connection: Connection, replay_id: str) -> MatchRow | None:
    return _find(connection, matches.c.replay_id == replay_id)


def of_player(connection: Connection, player_id: str, skip: int = 0, most: int | None = None) -> list[MatchRow]:
    """Unfinished matches first, and the newest first within each group."""
    query = (
        select(*COLUMNS)
        .where(matches.c.player_id == player_id)
        .order_by(matches.c.finished_at.is_not(None), matches.c.started_at.desc(), matches.c.id)
    )
    return [MatchRow._make(row) for row in connection.execute(query.offset(skip).limit(most))]


def to_carry_on(connection: Connection, player_id: str, most: int) -> list[MatchRow]:
    """Matches that are begun and not finished, the one played last first. The Daily has a place of its own."""
    query = (
        select(*COLUMNS)
        .where(matches.c.player_id == player_id, matches.c.finished_at.is_(None))
        .where(matches.c.seq > 0, matches.c.kind != Kind.DAILY)
        .order_by(func.coalesce(matches.c.played_at, matches.c.started_at).desc(), matches.c.id)
    )
    return [MatchRow._make(row) for row in connection.execute(query.limit(most))]


def has_played_a_hand(connection: Connection, player_id: str) -> bool:
    played = exists().where(matches.c.player_id == player_id, matches.c.hands_played > 0)
    return bool(connection.scalar(select(played)))


def mark_helped(connection: Connection, match_id: str) -> None:
    connection.execute(update(matches).where(matches.c.id == match_id).values(helped=True))


def unrank(connection: Connection, match_id: str) -> None:
    connection.execute(update(matches).where(matches.c.id == match_id).values(ranked=False))


def share_replay(connection: Connection, match_id: str, new_id: str) -> str:
    """The match's replay id, which is `new_id` unless it has one already."""
    query = update(matches).where(matches.c.id == match_id).values(replay_id=func.coalesce(matches.c.replay_id, new_id))
    return str(connection.execute(query.returning(matches.c.replay_id)).scalar_one())


def add_hand(connection: Connection, hand: HandRow) -> None:
    connection.execute(insert(hands), hand._asdict())


def hands_of(connection: Connection, match_ids: Sequence[str]) -> list[HandRow]:
    query = select(*_HAND_COLUMNS).where(hands.c.match_id.in_(match_ids)).order_by(hands.c.match_id, hands.c.number)
    return [HandRow._make(row) for row in connection.execute(query)]
