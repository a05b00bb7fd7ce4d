"""How far each match has got: told to other servers through PostgreSQL, and read for when such a notice is lost."""

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson
from sqlalchemy import any_, bindparam, column, func, select

from ginrummy.store.database import Connection, Database, StoreError, UnavailableError
from ginrummy.store.tables import friend_matches, matches

if TYPE_CHECKING:
    import psycopg

_CHANNEL, _TRIAL_CHANNEL = "ginrummy_matches", "ginrummy_trial"
_TRIAL_SECONDS = 3
_STAMPS_IN_A_NOTICE = 100  # a notice holds 8,000 bytes
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("text")))
_STAMPS = select(matches.c.id, matches.c.seq, func.coalesce(friend_matches.c.updates, 0)).select_from(
    matches.outerjoin(friend_matches)
)
# The ids are one parameter: thousands would cost more to bind than the query does to run.
_STAMPS_IN = {
    "postgresql": _STAMPS.where(matches.c.id == any_(func.string_to_array(bindparam("ids"), ","))),
    "sqlite": _STAMPS.where(matches.c.id.in_(select(column("value")).select_from(func.json_each(bindparam("ids"))))),
}


class Stamp(NamedTuple):
    """Both counts only rise, so 0 stands for one that is not known."""

    match_id: str
    seq: int = 0
    updates: int = 0


class PooledError(StoreError):
    """The connection goes through a pooler, which would lose the notices."""


def stamps_of(connection: Connection, match_ids: Collection[str]) -> list[Stamp]:
    dialect = connection.dialect.name
    ids = ",".join(match_ids) if dialect == "postgresql" else orjson.dumps(list(match_ids)).decode()
    return list(map(Stamp._make, connection.execute(_STAMPS_IN[dialect], {"ids": ids}).all()))


def announce(connection: Connection, stamps: list[Stamp]) -> None:
    """Sent when the transaction commits. That locks the whole server, so it is only for friends' matches."""
    if connection.dialect.name == "postgresql":
        for start in range(0, len(stamps), _STAMPS_IN_A_NOTICE):
            text = ",".join(" ".join(map(str, stamp)) for stamp in stamps[start : start + _STAMPS_IN_A_NOTICE])
            connection.execute(_NOTIFY, {"text": text})


@contextmanager
def _listening(database: Database, channel: str) -> Iterator["psycopg.Connection[Any]"]:
    """A PostgreSQL connection of its own."""
    import psycopg

    from ginrummy.store.postgresql import is_pooled

    arguments, options = database.engine.dialect.create_connect_args(database.engine.url)
    options = {"keepalives_idle": 10, **options, "autocommit": True}
    try:
        with closing(psycopg.connect(*arguments, **options)) as connection:
            if is_pooled(connection):
                raise PooledError("it is a pooler, which carries no notices")
            connection.execute(f"LISTEN {channel}")
            yield connection
    except psycopg.Error as error:
        raise UnavailableError(str(error).partition("\n")[0]) from error


def listen(
    database: Database, on_listening: Callable[[], None], on_stamp: Callable[[Stamp], None], stopping: threading.Event
) -> None:
    """Until `stopping` is set or the connection fails."""
    with _listening(database, _CHANNEL) as connection:
        on_listening()
        while not stopping.is_set():
            for notice in connection.notifies(timeout=1):
                for match_id, seq, updates in map(str.split, notice.payload.split(",")):
                    on_stamp(Stamp(match_id, int(seq), int(updates)))


def check_listening(database: Database, listen_address: str) -> None:
    """Raise unless a notice that is sent through the database is heard at that address."""
    try:
        if database.file:
            raise StoreError("the site is on SQLite")
        with _listening(Database(listen_address), _TRIAL_CHANNEL) as listener, database.reading() as sender:
            sender.exec_driver_sql(f"NOTIFY {_TRIAL_CHANNEL}")
            if not list(listener.notifies(timeout=_TRIAL_SECONDS, stop_after=1)):
                raise StoreError("it is another database than the site's")
    except StoreError as error:
        raise StoreError(f"Cannot use GINRUMMY_LISTEN_DATABASE: {str(error).rstrip('.')}.") from error
