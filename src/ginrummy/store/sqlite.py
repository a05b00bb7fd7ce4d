"""Connections to an SQLite file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

_BUSY_SECONDS = 10
_WAL_RESET_FIXED = (3, 51, 3)
_WAL_RESET_BACKPORTS = {(3, 44): 6, (3, 50): 7}


def has_wal_reset_bug() -> bool:
    """Whether one connection's write can, very rarely, corrupt another's checkpoint: sqlite.org/wal.html#walresetbug

    One process is safe, since a checkpoint is part of a commit and its commits take turns.
    """
    major, minor, patch = version = sqlite3.sqlite_version_info
    return version < _WAL_RESET_FIXED and patch < _WAL_RESET_BACKPORTS.get((major, minor), patch + 1)


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def engine_for(url: URL, **options: Any) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, **options)
    event.listen(engine, "connect", _prepare)
    return engine


@contextmanager
def transaction(connection: Connection, *, writes: bool, timed: bool) -> Iterator[None]:
    """Once it has begun, nothing here has a time limit to lift."""
    with connection.begin():
        # A deferred BEGIN would fail, not wait, when it found another process writing.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield
