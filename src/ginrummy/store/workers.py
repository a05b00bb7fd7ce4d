"""The server processes that are alive, the seats whose players have a stream open to each, and their chores."""

from collections.abc import Collection
from typing import TypeAlias

from sqlalchemy import delete, func, insert, select, tuple_, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.tables import chores, presences, workers

SeatKey: TypeAlias = tuple[str, int]  # a match's id, and a seat


def last_beat(connection: Connection) -> float:
    """When any worker was last known to be serving."""
    return connection.scalar(select(func.max(workers.c.beat_at))) or 0.0


def beat(connection: Connection, worker_id: str, now: float) -> bool:
    """False if the worker was not known: it is new, or was taken for dead."""
    if connection.execute(update(workers).where(workers.c.id == worker_id).values(beat_at=now)).rowcount:
        return True
    connection.execute(insert(workers), {"id": worker_id, "beat_at": now})
    return False


def remove_silent(connection: Connection, since: float) -> set[str]:
    """Forget dead workers. Returns the matches at which they had someone present."""
    silent = select(workers.c.id).where(workers.c.beat_at < since).with_for_update(skip_locked=True)
    dead = list(connection.scalars(silent))
    if not dead:
        return set()
    connection.execute(delete(workers).where(workers.c.id.in_(dead)))
    query = delete(presences).where(presences.c.worker_id.in_(dead))
    return set(connection.scalars(query.returning(presences.c.match_id)))


def change_presence(
    connection: Connection, worker_id: str, arrived: Collection[SeatKey], left: Collection[SeatKey]
) -> None:
    if arrived:
        rows = [{"match_id": match_id, "seat": seat, "worker_id": worker_id} for match_id, seat in arrived]
        connection.execute(upsert(connection.dialect.name, presences).on_conflict_do_nothing(), rows)
    if left:
        theirs = tuple_(presences.c.match_id, presences.c.seat).in_(left)
        connection.execute(delete(presences).where(presences.c.worker_id == worker_id, theirs))


def claim_chore(connection: Connection, name: str, period_start: float) -> bool:
    """Regular work that one process does for all: true for only the first to ask in each period."""
    query = upsert(connection.dialect.name, chores).values(name=name, claimed_for=period_start)
    query = query.on_conflict_do_update(
        index_elements=chores.primary_key, set_={"claimed_for": period_start}, where=chores.c.claimed_for < period_start
    )
    return connection.execute(query.returning(chores.c.name)).first() is not None
