"""Whether a server is running on a database.

Every process that has an SQLite file open holds a lock on it. On PostgreSQL a pooler would hide who is connected, so
each server keeps renewing a row.
"""

import fcntl
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import delete, func, inspect, select

from ginrummy.store.database import Connection, Database, upsert
from ginrummy.store.errors import InUseError
from ginrummy.store.tables import chores

RENEW_SECONDS = 2
_LAPSE_SECONDS = 10
_PREFIX = "serving:"
_NOW = func.extract("epoch", func.clock_timestamp())  # the database's clock, since servers' clocks may differ
_IS_MARK = chores.c.name.startswith(_PREFIX)
_HAS_LAPSED = chores.c.claimed_for < _NOW - _LAPSE_SECONDS


def renew_mark(database: Database, server_id: str) -> None:
    if database.file is None:
        query = upsert("postgresql", chores).values(name=_PREFIX + server_id, claimed_for=_NOW)
        with database.writing(one_statement=True) as connection:
            connection.execute(
                query.on_conflict_do_update(index_elements=chores.primary_key, set_={"claimed_for": _NOW})
            )


def remove_mark(database: Database, server_id: str) -> None:
    """And those that killed servers have left."""
    if database.file is None:
        with database.writing(one_statement=True) as connection:
            connection.execute(delete(chores).where((chores.c.name == _PREFIX + server_id) | _IS_MARK & _HAS_LAPSED))


def _marks(connection: Connection) -> set[tuple[str, float]]:
    return {(name, at) for name, at in connection.execute(select(chores).where(_IS_MARK, ~_HAS_LAPSED))}


def _refuse_marked(database: Database) -> None:
    """A mark is watched until it is renewed or lapses, since its server may just have been killed."""
    with database.reading() as connection:
        first = marks = _marks(connection) if inspect(connection).has_table(chores.name) else set()
        while marks:
            time.sleep(0.1)
            if (marks := _marks(connection)) - first:
                raise InUseError(f"A server is running on {database.label}. Stop it first.")


@contextmanager
def alone_with(file: Path) -> Iterator[None]:
    """No other process can use the file meanwhile. This one must have no connection, whose lock would be lost."""
    with ExitStack() as held:
        try:
            fcntl.lockf(held.enter_context(file.open("r+b")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InUseError(f"A server, or another program, has {file} open. Stop it first.") from None
        except OSError:
            pass  # it is missing or read-only, so no server can be using it from here
        yield


def refuse_running_server(database: Database) -> None:
    """None of the database's connections may be in use."""
    if database.file is None:
        return _refuse_marked(database)
    database.close()
    with alone_with(database.file):
        return None
