"""What a player's matches add up to. Only casual and Daily matches count."""

from typing import NamedTuple

from sqlalchemy import func, select

from ginrummy.store.database import Connection
from ginrummy.store.matches import COLUMNS, Kind, MatchRow
from ginrummy.store.tables import hands, matches

_COUNTED = matches.c.kind.in_([Kind.CASUAL, Kind.DAILY])
_FINISHED = matches.c.finished_at.is_not(None)


class MatchCount(NamedTuple):
    level: str
    rules: str
    won: bool
    helped: bool
    matches: int


class HandCount(NamedTuple):
    rules: str
    outcome: str
    winner: str
    hands: int


def count_matches(connection: Connection, player_id: str) -> list[MatchCount]:
    groups = (matches.c.level, matches.c.rules, matches.c.won, matches.c.helped)
    query = select(*groups, func.count()).where(matches.c.player_id == player_id, _COUNTED, _FINISHED)
    return [MatchCount._make(row) for row in connection.execute(query.group_by(*groups))]


def count_hands(connection: Connection, player_id: str) -> list[HandCount]:
    groups = (matches.c.rules, hands.c.outcome, hands.c.winner)
    query = select(*groups, func.count()).join_from(matches, hands).where(matches.c.player_id == player_id, _COUNTED)
    return [HandCount._make(row) for row in connection.execute(query.group_by(*groups))]


def latest_deals(connection: Connection, player_id: str, most: int) -> list[tuple[int, int]]:
    query = (
        select(hands.c.your_deal, hands.c.their_deal)
        .join_from(matches, hands)
        .where(matches.c.player_id == player_id, _COUNTED)
        .order_by(matches.c.started_at.desc(), hands.c.number.desc())
    )
    return [(yours, theirs) for yours, theirs in connection.execute(query.limit(most))]


def dailies(connection: Connection, player_id: str) -> list[MatchRow]:
    query = select(*COLUMNS).where(matches.c.player_id == player_id, matches.c.kind == Kind.DAILY)
    return [MatchRow._make(row) for row in connection.execute(query.order_by(matches.c.day))]


def latest_finished(connection: Connection, player_id: str, most: int, *, counted_only: bool) -> list[MatchRow]:
    query = select(*COLUMNS).where(matches.c.player_id == player_id, _FINISHED).order_by(matches.c.finished_at.desc())
    rows = connection.execute((query.where(_COUNTED) if counted_only else query).limit(most))
    return [MatchRow._make(row) for row in rows]
