"""Reviews, kept once they are made."""

from sqlalchemy import Double, Integer, Text, literal, select

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import matches, reviews


def add(connection: Connection, match_id: str, decisions: int, cost: float, body: str) -> None:
    """Does nothing if the match has a review already, or has been deleted in the meantime."""
    values = select(matches.c.id, literal(decisions, Integer), literal(cost, Double), literal(body, Text))
    query = upsert(connection.dialect.name, reviews).from_select(
        list(reviews.c), values.where(matches.c.id == match_id)
    )
    connection.execute(query.on_conflict_do_nothing())


def body_of(connection: Connection, match_id: str) -> str | None:
    body: str | None = connection.scalar(select(reviews.c.body).where(reviews.c.match_id == match_id))
    return body


def totals_of(connection: Connection, match_ids: list[str]) -> dict[str, tuple[int, float]]:
    """The number of decisions and their cost, for those of the matches that have a review."""
    query = select(reviews.c.match_id, reviews.c.decisions, reviews.c.cost).where(reviews.c.match_id.in_(match_ids))
    return {match_id: (decisions, cost) for match_id, decisions, cost in connection.execute(query)}
