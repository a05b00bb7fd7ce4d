"""How far each match has got: told to other servers through PostgreSQL, and read for when such a notice is lost."""

import threading
from collections.abc import Callable, Collection
from contextlib import closing
from typing import NamedTuple

import orjson
from sqlalchemy import any_, bindparam, column, func, select

from ginrummy.store.database import Connection, Database, StoreError, UnavailableError
from ginrummy.store.tables import friend_matches, matches

_CHANNEL = "ginrummy_matches"
_STAMPS_IN_A_NOTICE = 100  # a notice holds 8,000 bytes
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("text")))
_STAMPS = select(matches.c.id, matches.c.seq, func.coalesce(friend_matches.c.nudges, 0)).select_from(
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
    nudges: int = 0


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


def listen(
    database: Database, on_listening: Callable[[], None], on_stamp: Callable[[Stamp], None], stopping: threading.Event
) -> None:
    """On a PostgreSQL connection of its own, until `stopping` is set or the connection fails."""
    import psycopg

    from ginrummy.store.postgresql import is_pooled

    arguments, options = database.engine.dialect.create_connect_args(database.engine.url)
    options = {"keepalives_idle": 10, **options, "autocommit": True}
    try:
        with closing(psycopg.connect(*arguments, **options)) as connection:
            if is_pooled(connection):
                raise PooledError
            connection.execute(f"LISTEN {_CHANNEL}")
            on_listening()
            while not stopping.is_set():
                for notice in connection.notifies(timeout=1):
                    for match_id, seq, nudges in map(str.split, notice.payload.split(",")):
                        on_stamp(Stamp(match_id, int(seq), int(nudges)))
    except psycopg.Error as error:
        raise UnavailableError(str(error).partition("\n")[0]) from error
