"""Connections to PostgreSQL, directly or through a pooler such as PgBouncer. Needs the postgres extra."""

from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

# libpq's parameters, for a URL that does not give its own.
_DEFAULTS = {"connect_timeout": "3", "tcp_user_timeout": "10000"}


def _prepare_only_in_own_session(connection: psycopg.Connection[Any], _record: object) -> None:
    """A pooler lends another session to each transaction, where a prepared statement would not be found.

    It gives itself away by making up the process id that it announces.
    """
    if connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,):
        connection.prepare_threshold = None


def engine_for(url: URL, **options: Any) -> Engine:
    engine = create_engine(url.set(query={**_DEFAULTS, **url.query}), **options)
    event.listen(engine, "connect", _prepare_only_in_own_session)
    return engine
