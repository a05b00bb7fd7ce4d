"""Reviews, kept once they are made."""

from typing import NamedTuple

from sqlalchemy import delete, exists, literal, select

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import matches, reviews, seats


class ReviewKey(NamedTuple):
    match_id: str
    seat: int


class ReviewRow(NamedTuple):
    match_id: str
    seat: int
    engine: str
    decisions: int
    cost: float
    body: str


def add(connection: Connection, review: ReviewRow, *, replace: bool = False) -> None:
    """Does nothing if the match has been deleted in the meantime. Only `replace` displaces a seat's review."""
    values = select(*(literal(value, reviews.c[name].type) for name, value in review._asdict().items()))
    query = upsert(connection.dialect.name, reviews).from_select(
        ReviewRow._fields, values.where(matches.c.id == review.match_id).with_for_update(read=True, key_share=True)
    )
    if replace:
        fresh = {name: query.excluded[name] for name in ReviewRow._fields if name not in ReviewKey._fields}
        connection.execute(query.on_conflict_do_update(index_elements=ReviewKey._fields, set_=fresh))
    else:
        connection.execute(query.on_conflict_do_nothing())


def forget(connection: Connection, player_id: str) -> None:
    """A friend keeps the match, so deleting the player would not take these with it."""
    of_the_seat = (seats.c.match_id == reviews.c.match_id) & (seats.c.seat == reviews.c.seat)
    theirs = select(seats.c.match_id).where(seats.c.player_id == player_id)
    is_own = exists().where(of_the_seat, seats.c.player_id == player_id)
    connection.execute(delete(reviews).where(reviews.c.match_id.in_(theirs), is_own))


def engine_and_size_of(connection: Connection, key: ReviewKey) -> tuple[str, int] | None:
    """What made the seat's review, and how many decisions it has."""
    query = select(reviews.c.engine, reviews.c.decisions)
    found = connection.execute(query.where(reviews.c.match_id == key.match_id, reviews.c.seat == key.seat)).first()
    return None if found is None else (found.engine, found.decisions)


def body_of(connection: Connection, key: ReviewKey) -> str | None:
    query = select(reviews.c.body).where(reviews.c.match_id == key.match_id, reviews.c.seat == key.seat)
    body: str | None = connection.scalar(query)
    return body


def totals_of(connection: Connection, keys: list[ReviewKey]) -> dict[ReviewKey, tuple[int, float]]:
    """The number of decisions and their cost, for those of the seats that have a review."""
    query = select(reviews.c.match_id, reviews.c.seat, reviews.c.decisions, reviews.c.cost)
    rows = connection.execute(query.where(reviews.c.match_id.in_([key.match_id for key in keys])))
    found = {ReviewKey(match_id, seat): (decisions, cost) for match_id, seat, decisions, cost in rows}
    return {key: found[key] for key in keys if key in found}
