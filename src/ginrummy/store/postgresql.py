"""Connections to PostgreSQL, directly or through a pooler such as PgBouncer. Needs the postgres extra.

Nothing here sets anything for a session, which a pooler would pass on to its other clients, and nothing adds a round
trip to a statement or a transaction.
"""

import os
import selectors
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import IdleInTransactionSessionTimeout, ReadOnlySqlTransaction
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

T = TypeVar("T")

# The server enforces these in a transaction that writes.
TIMEOUT_SECONDS = {"lock_timeout": 2, "statement_timeout": 10, "idle_in_transaction_session_timeout": 10}
# We enforce this on every statement, so it also covers a lone one and a server that has stopped answering.
ANSWER_SECONDS = 11.0
_CANCEL_SECONDS = 1
# Work on a whole database may take as long as it needs, but does not wait for ever for another's lock.
UNTIMED_SECONDS = dict.fromkeys(TIMEOUT_SECONDS, 0) | {"lock_timeout": 600}

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class _TimedConnection(psycopg.Connection[Any]):
    """A silent, lost or read-only server is an `OperationalError`, and closes it so that a failover is followed."""

    is_timed = True

    def wait(self, gen: PQGen[T], *arguments: Any, **options: Any) -> T:
        if self.is_timed:
            options.setdefault("timeout", ANSWER_SECONDS)
        try:
            return super().wait(gen, *arguments, **options)
        except psycopg.Error as error:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self._give_up()
                raise psycopg.OperationalError(f"no answer in {ANSWER_SECONDS:g} seconds") from error
            if self.broken or isinstance(error, ReadOnlySqlTransaction | IdleInTransactionSessionTimeout):
                self.close()
                raise psycopg.OperationalError(str(error)) from error
            raise

    def _give_up(self) -> None:
        """Cancel first, since a server that is waiting for a lock would not notice us leave."""

        def cancel() -> None:
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=0)  # no limit: a cancel that is abandoned crashes PgBouncer 1.18

        cancelling = threading.Thread(target=cancel, name="cancel", daemon=True)
        cancelling.start()
        cancelling.join(_CANCEL_SECONDS)
        self.close()


def is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """A pooler gives itself away by making up the process id that it announces."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)


def _connect(_dialect: object, _record: object, arguments: list[Any], options: dict[str, Any]) -> _TimedConnection:
    connection = _TimedConnection.connect(*arguments, **options, autocommit=True)
    # A pooler lends another session to each transaction, where a prepared statement would not be found.
    if is_pooled(connection):
        connection.prepare_threshold = None
    return connection


def _replace_if_dropped(connection: _TimedConnection, _record: object, _proxy: object) -> None:
    """An idle connection has something to read only when it has been ended, so there is no need to ping."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise exc.DisconnectionError


def engine_for(url: URL, **options: Any) -> Engine:
    defaults = {
        "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "3"),
        "tcp_user_timeout": "10000",
        "keepalives_idle": "60",  # so that a firewall does not forget an idle connection without a word
    }
    engine = create_engine(url.set(query={**defaults, **url.query, "client_encoding": "utf8"}), **options)
    event.listen(engine, "do_connect", _connect)
    event.listen(engine, "checkout", _replace_if_dropped)
    return engine


@contextmanager
def transaction(connection: Connection, *, writes: bool, timed: bool) -> Iterator[None]:
    """A reader holds no row for others to wait on, so it may be as slow between statements as it likes."""
    begin = "BEGIN" if writes else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    if writes or not timed:
        limits = TIMEOUT_SECONDS if timed else UNTIMED_SECONDS
        begin += "".join(f"; SET LOCAL {name} = '{most}s'" for name, most in limits.items())
    driver = cast(_TimedConnection, connection.connection.driver_connection)
    driver.is_timed = timed
    try:
        with connection.begin():
            connection.exec_driver_sql(begin)
            yield
    finally:
        driver.is_timed = True
