"""Finished hands."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import insert, select

from ginrummy.games.game import Json
from ginrummy.store.database import Connection
from ginrummy.store.tables import hands


class HandRow(NamedTuple):
    match_id: str
    number: int
    cut: str
    moves: str
    showdown: str
    outcome: str
    winner: int | None
    points: int
    dealt_0: int
    dealt_1: int


StoredShowdown: TypeAlias = tuple[int, str, Json]  # after the hand's number and its cut


def add(connection: Connection, hand: HandRow) -> None:
    connection.execute(insert(hands), hand._asdict())


def of_matches(connection: Connection, match_ids: Sequence[str]) -> list[HandRow]:
    query = select(*(hands.c[name] for name in HandRow._fields)).where(hands.c.match_id.in_(match_ids))
    return [HandRow._make(row) for row in connection.execute(query.order_by(hands.c.match_id, hands.c.number))]
