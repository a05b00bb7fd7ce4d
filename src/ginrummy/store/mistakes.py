"""A player's own mistakes, and which of their reviews have been searched for them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Select, exists, func, insert, select, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import matches, mistake_searches, mistakes, reviews, seats


class MistakeRow(NamedTuple):
    id: str
    player_id: str
    match_id: str
    hand_number: int
    step: int
    played: str
    cost: float
    view: str
    moves: str
    due_at: float | None
    tries: int = 0
    right_in_a_row: int = 0
    last_move: str | None = None


class Counts(NamedTuple):
    due: int
    waiting: int
    learnt: int
    next_due_at: float | None


def _unsearched(player_id: str, closed_before: str, match_id: str | None) -> Select[str]:
    is_searched = exists().where(
        mistake_searches.c.player_id == seats.c.player_id, mistake_searches.c.match_id == seats.c.match_id
    )
    query = select(seats.c.match_id).where(
        seats.c.player_id == player_id,
        ~is_searched,
        (reviews.c.match_id == seats.c.match_id) & (reviews.c.seat == seats.c.seat),
        matches.c.id == seats.c.match_id,
        matches.c.game == "gin",  # the only one with puzzles
        func.coalesce(matches.c.day, "") < closed_before,
    )
    return query if match_id is None else query.where(seats.c.match_id == match_id)


def count_unsearched(connection: Connection, player_id: str, closed_before: str, match_id: str | None = None) -> int:
    """Reviewed matches, but for those on the deals of a day from `closed_before` on."""
    query = _unsearched(player_id, closed_before, match_id).with_only_columns(func.count(seats.c.match_id))
    return connection.scalar(query) or 0


def unsearched(
    connection: Connection, player_id: str, closed_before: str, match_id: str | None, most: int
) -> list[str]:
    """The latest first."""
    query = _unsearched(player_id, closed_before, match_id).order_by(matches.c.finished_at.desc(), matches.c.id)
    return list(connection.scalars(query.limit(most)))


def add_search(connection: Connection, player_id: str, match_id: str, found: Sequence[MistakeRow]) -> None:
    """Nothing is added twice. The caller has locked the player, and found the match still theirs."""
    query = upsert(connection.dialect.name, mistake_searches).values(player_id=player_id, match_id=match_id)
    if connection.execute(query.on_conflict_do_nothing().returning(mistake_searches.c.match_id)).first() and found:
        connection.execute(insert(mistakes), [row._asdict() for row in found])


def _own(player_id: str, match_id: str | None = None) -> Select[*tuple[object, ...]]:
    query = select(mistakes).where(mistakes.c.player_id == player_id)
    return query if match_id is None else query.where(mistakes.c.match_id == match_id)


def counts(connection: Connection, player_id: str, now: float, match_id: str | None = None) -> Counts:
    due_at = mistakes.c.due_at
    query = _own(player_id, match_id).with_only_columns(
        func.count().filter(due_at <= now),
        func.count().filter(due_at > now),
        func.count().filter(due_at.is_(None)),
        func.min(due_at).filter(due_at > now),
    )
    return Counts._make(connection.execute(query).one())


def first_due(connection: Connection, player_id: str, now: float, match_id: str | None) -> MistakeRow | None:
    """Those that are coming back go before new ones, and then the dearest first."""
    query = _own(player_id, match_id).where(mistakes.c.due_at <= now)
    row = connection.execute(query.order_by(mistakes.c.tries == 0, mistakes.c.cost.desc(), mistakes.c.id).limit(1))
    return next(map(MistakeRow._make, row.all()), None)


def by_id(connection: Connection, player_id: str, mistake_id: str) -> MistakeRow | None:
    row = connection.execute(_own(player_id).where(mistakes.c.id == mistake_id)).first()
    return None if row is None else MistakeRow._make(row)


def all_of(connection: Connection, player_id: str) -> list[MistakeRow]:
    query = _own(player_id).order_by(mistakes.c.match_id, mistakes.c.hand_number, mistakes.c.step)
    return [MistakeRow._make(row) for row in connection.execute(query)]


def save_try(connection: Connection, row: MistakeRow) -> None:
    changed = {name: getattr(row, name) for name in ("due_at", "tries", "right_in_a_row", "last_move")}
    connection.execute(update(mistakes).where(mistakes.c.id == row.id).values(changed))
