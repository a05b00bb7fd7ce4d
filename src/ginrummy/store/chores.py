"""Regular work that one process does for all."""

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import chores


def claim(connection: Connection, name: str, period_start: float) -> bool:
    """True for only the first to ask in each period."""
    query = upsert(connection.dialect.name, chores).values(name=name, claimed_for=period_start)
    query = query.on_conflict_do_update(
        index_elements=chores.primary_key, set_={"claimed_for": period_start}, where=chores.c.claimed_for < period_start
    )
    return connection.execute(query.returning(chores.c.name)).first() is not None
