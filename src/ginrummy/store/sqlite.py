"""Connections to an SQLite file, and the turns in which they write."""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from ginrummy.store.errors import LockedError

LOCK_SECONDS = 4.0
_MOMENT_SECONDS = 0.05
_POLL_SECONDS = 0.001
_CHECKPOINT_SECONDS = 0.5  # for readers to finish; every writer waits meanwhile
_LOCKED = "database is locked"


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on a Mac, a plain fsync leaves the write in the drive's cache
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA foreign_keys = ON")


def engine_for(url: URL, **options: Any) -> Engine:
    engine = create_engine(url, connect_args={"timeout": LOCK_SECONDS}, **options)
    event.listen(engine, "connect", _prepare)
    return engine


@contextmanager
def transaction(connection: Connection, *, writes: bool, timed: bool) -> Iterator[None]:
    """Once it has begun, nothing here has a time limit to lift."""
    with connection.begin():
        # A deferred BEGIN would fail, not wait, when it found another process writing.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


def _own_connection(file: Path, seconds: float) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", uri=True, timeout=seconds, isolation_level=None))


def checkpoint(file: Path) -> None:
    """Move the write-ahead log into the file and empty it, unless a long reader or a full disk is in the way."""
    with suppress(sqlite3.Error), _own_connection(file, _CHECKPOINT_SECONDS) as connection:
        _prepare(connection, None)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _lock_by(descriptor: int, deadline: float) -> None:
    while True:
        try:
            return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() > deadline:
                raise LockedError(_LOCKED) from None
            time.sleep(_POLL_SECONDS)


class WriteTurns:
    """One writer at a time, among threads and among processes.

    SQLite's own lock ends before the checkpoint that follows a commit, and before 3.51.3 a write during a checkpoint
    can corrupt the file: sqlite.org/wal.html#walresetbug. Ours is on the log, which is there while any connection is
    open. It cannot be on the file itself, since closing that would drop SQLite's locks.
    """

    def __init__(self, file: Path) -> None:
        self._file, self._log = file, f"{file.resolve()}-wal"
        self._threads = threading.Lock()  # a queue, where polling would leave the slowest requests slow
        self._is_locked_out = False

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Once a wait has run out, the next are brief until one succeeds, so that a queue does not add them up."""
        began = time.monotonic()
        if not self._threads.acquire(timeout=LOCK_SECONDS):
            raise LockedError(_LOCKED)
        with ExitStack() as held:
            held.callback(self._threads.release)
            try:
                with suppress(FileNotFoundError):  # a new file has no log yet
                    log = os.open(self._log, os.O_RDWR)
                    held.callback(os.close, log)
                    _lock_by(log, time.monotonic() + _MOMENT_SECONDS if self._is_locked_out else began + LOCK_SECONDS)
                if self._is_locked_out:
                    self._try_sqlites_lock()
                    self._is_locked_out = False
                yield
            except LockedError:
                self._is_locked_out = True
                raise

    def _try_sqlites_lock(self) -> None:
        try:
            with _own_connection(self._file, _MOMENT_SECONDS) as connection:
                connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            raise LockedError(str(error)) from error
