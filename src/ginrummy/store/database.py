"""Connections to SQLite or PostgreSQL, with the same promises on both: a write is on disk when it returns."""

import re
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Dialect, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

__all__ = ["Connection", "Database", "DriverSql", "LockedError", "StoreError", "UnavailableError", "upsert"]

POOL_SIZE = 10
WAIT_SECONDS = 10
_POOL_IS_EMPTY = "every connection is busy"
_SQLITE_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")


class StoreError(Exception):
    """The database cannot be used, for a reason that its message gives in one line."""


class UnavailableError(StoreError):
    """The database is down, full or busy. Trying again later may work."""


class LockedError(UnavailableError):
    """Another process is writing to the SQLite file."""


def _unavailable(cause: BaseException | None) -> UnavailableError:
    is_locked = getattr(cause, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY  # the rest is the extended code
    return (LockedError if is_locked else UnavailableError)(str(cause).partition("\n")[0])


def _parse(address: str) -> URL:
    try:
        url = make_url(address.strip())
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    backend = url.get_backend_name().lower()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return url.set(drivername="sqlite", database=str(Path(url.database).expanduser()))
    raise StoreError("The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _create_engine(url: URL) -> Engine:
    # Autocommit, so that a lone statement costs no BEGIN and a transaction begins in the way that we choose.
    options: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "pool_size": POOL_SIZE,
        "max_overflow": 0,
        "pool_timeout": WAIT_SECONDS,
        "pool_use_lifo": True,
        "hide_parameters": True,
    }
    if url.drivername == "sqlite":
        engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS}, **options)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        from ginrummy.store.postgresql import engine_for
    except ImportError:
        raise StoreError("PostgreSQL needs the postgres extra: pip install 'ginrummy[postgres]'.") from None
    return engine_for(url, **options)


class DriverSql(NamedTuple):
    """A statement as each driver takes it."""

    sqlite: str
    postgresql: str

    @classmethod
    def of(cls, sql: str, *, postgresql: str | None = None) -> "DriverSql":
        """From SQL whose parameters are written `:name`."""
        return cls(sql, re.sub(r":(\w+)", r"%(\1)s", postgresql or sql))

    def in_dialect(self, dialect: Dialect) -> str:
        return self.sqlite if dialect.name == "sqlite" else self.postgresql


class Database:
    def __init__(self, address: str) -> None:
        url, self.address = _parse(address), address
        self.file = Path(url.database) if url.drivername == "sqlite" and url.database else None
        self.label = str(self.file or url.set(drivername="postgresql", query={}))  # str(URL) hides the password
        self.engine = _create_engine(url)
        # On SQLite, one at work while one waits for the disk. On PostgreSQL, enough to pass those that wait for a row.
        self.useful_threads = 2 if self.file else 4 * POOL_SIZE
        # SQLite lets one writer in, and makes the others poll. Queueing them here keeps the slowest requests quick.
        self._write_lock: AbstractContextManager[object] = threading.Lock() if self.file else nullcontext()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError) as error:
            raise _unavailable(error.orig) from error
        except exc.TimeoutError as error:
            raise UnavailableError(_POOL_IS_EMPTY) from error

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reads that must agree with each other, whatever is written in between."""
        with self.reading() as connection, connection.begin():
            connection.exec_driver_sql("BEGIN" if self.file else "BEGIN ISOLATION LEVEL REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self, *, one_statement: bool = False) -> Iterator[Connection]:
        """A transaction: committed when the block ends, and rolled back if it raises."""
        with self._write_lock, self.reading() as connection, connection.begin():
            if not one_statement:
                # A deferred BEGIN would fail, not wait, when it found another process writing.
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "BEGIN")
            yield connection

    def read_one(self, sql: DriverSql, values: Mapping[str, object]) -> tuple[Any, ...] | None:
        """The first row, without SQLAlchemy's execution, which costs more than a simple statement does."""
        rows, _ = self._on_driver(sql, values, fetch=True)
        return rows[0] if rows else None

    def write_one(self, sql: DriverSql, values: Mapping[str, object]) -> int:
        """Likewise for a statement that is its own transaction. Returns the number of rows that it changed."""
        with self._write_lock:
            return self._on_driver(sql, values, fetch=False)[1]

    def _on_driver(self, sql: DriverSql, values: Mapping[str, object], *, fetch: bool) -> tuple[Sequence[Any], int]:
        dialect, connection = self.engine.dialect, None
        try:
            connection = self.engine.raw_connection()
            cursor = connection.cursor()
            cursor.execute(sql.in_dialect(dialect), values)
            return cursor.fetchall() if fetch else (), cursor.rowcount
        except (dialect.loaded_dbapi.OperationalError, dialect.loaded_dbapi.InterfaceError) as error:
            if connection and dialect.is_disconnect(error, connection, None):
                connection.invalidate()
                self.engine.dispose()  # the idle connections have been dropped too
            raise _unavailable(error) from error
        except exc.TimeoutError as error:
            raise UnavailableError(_POOL_IS_EMPTY) from error
        finally:
            if connection:
                connection.close()

    def check(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").one()

    def close(self) -> None:
        self.engine.dispose()


def upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
