"""Finished hands."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import orjson
from sqlalchemy import Text, bindparam, cast, func, insert, select

from ginrummy.rules import wire
from ginrummy.store.database import Connection
from ginrummy.store.tables import hands


class HandRow(NamedTuple):
    match_id: str
    number: int
    cut: str
    moves: str
    showdown: str
    outcome: wire.Outcome
    winner: int | None
    points: int
    dealt_0: int
    dealt_1: int


StoredShowdown: TypeAlias = tuple[int, str, wire.ShowdownBySeat]  # after the hand's number and its cut

# All of a match's as one value, so that they are read with its row. A cut is letters and digits, so needs no escaping.
_AS_JSON = "[" + cast(hands.c.number, Text) + ',"' + hands.c.cut + '",' + hands.c.showdown + "]"
SHOWDOWNS = (
    select(func.aggregate_strings(_AS_JSON, ",")).where(hands.c.match_id == bindparam("match_id")).scalar_subquery()
)


def showdowns_from(column: str | None) -> list[StoredShowdown]:
    """The value of `SHOWDOWNS`, in order."""
    return sorted(orjson.loads(f"[{column}]")) if column else []


def add(connection: Connection, hand: HandRow) -> None:
    connection.execute(insert(hands), hand._asdict())


def of_matches(connection: Connection, match_ids: Sequence[str]) -> list[HandRow]:
    query = select(*(hands.c[name] for name in HandRow._fields)).where(hands.c.match_id.in_(match_ids))
    return [HandRow._make(row) for row in connection.execute(query.order_by(hands.c.match_id, hands.c.number))]
