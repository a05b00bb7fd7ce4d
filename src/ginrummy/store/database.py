"""Connections to SQLite or PostgreSQL, with the same promises on both: a write is on disk when it returns."""

import re
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol
from urllib.parse import unquote, urlsplit

from sqlalchemy import URL, Connection, Dialect, Engine, Executable, Table, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from ginrummy.store import sqlite as sqlite_backend
from ginrummy.store.errors import LockedError, StoreError, UnavailableError

__all__ = ["Connection", "Database", "DriverSql", "StoreError", "UnavailableError", "upsert"]

POOL_SIZE = 10
WAIT_SECONDS = 10
MOST_TRANSACTIONS = 7  # the rest of the pool is for lone statements, so moves go on while transactions are held up
_TURN_SECONDS = 5
_DISK_FULL = "53100"  # PostgreSQL's code
# There an update fits in its page however full the disk is. This needs 400 KB of new pages.
_TAKE_ROOM = "DO $$ BEGIN CREATE TABLE room_check AS SELECT generate_series(1, 10000); DROP TABLE room_check; END $$"
_POOL_IS_EMPTY = "every connection is busy"
# Nothing, a URL, a mistyped one with a password, or libpq's `host=… dbname=…`.
_IS_NO_FILE = re.compile(r"$|\w\w+:|.*:[^/]*@|:memory:|\w+ *=")
_POSTGRESQL_URL = re.compile(r"postgres(?:ql)?(?:\+\w+)?://(.*?)(/[^/@?]*\?\w+=.*)?", re.IGNORECASE)
# The latest migration, as it was when this process started.
SCHEMA = max(file.name[:4] for file in Path(__file__).parent.glob("migrations/versions/[0-9]*.py"))


class _Backend(Protocol):
    """What differs between the two databases. Each is a module."""

    def engine_for(self, url: URL, **options: Any) -> Engine: ...

    def transaction(self, connection: Connection, *, writes: bool, timed: bool) -> AbstractContextManager[None]: ...


def _postgresql_url(up_to_query: str, last_part: str | None) -> URL:
    """SQLAlchemy alone would take what follows an @ in a password for the host, and refuse a list of hosts."""
    login, _, place = up_to_query.rpartition("@")
    hosts, rest = re.split(r"(?=[/?]|$)", place + (last_part or ""), maxsplit=1)
    user, _, password = map(unquote, login.partition(":"))
    url = make_url(f"postgresql+psycopg://{rest.replace('@', '%40')}")
    url = url.set(username=user or None, password=password or None)
    servers = [
        (unquote(server.hostname or ""), server.port) for server in (urlsplit(f"//{each}") for each in hosts.split(","))
    ]
    if len(servers) == 1:
        return url.set(host=servers[0][0] or None, port=servers[0][1])
    return url.update_query_dict(
        {"host": ",".join(host for host, _ in servers), "port": ",".join(str(port or 5432) for _, port in servers)}
    )


def _parse(address: str) -> URL:
    with suppress(exc.ArgumentError, ValueError):
        if parts := _POSTGRESQL_URL.fullmatch(address):
            return _postgresql_url(*parts.groups())
        url = make_url(address) if _IS_NO_FILE.match(address) else URL.create("sqlite", database=address)
        if url.get_backend_name().lower() == "sqlite" and url.database and url.database != ":memory:":
            return url.set(drivername="sqlite", database=str(Path(url.database).expanduser().absolute()))
    raise StoreError("The database must be given as a file, sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _backend_for(url: URL) -> _Backend:
    if url.drivername == "sqlite":
        if sqlite3.sqlite_version_info < (3, 35):  # the first with RETURNING
            needed = "3.35 or later is needed. Use a newer Python, or PostgreSQL"
            raise StoreError(f"This Python has SQLite {sqlite3.sqlite_version}, and {needed}.")
        return sqlite_backend
    try:
        from ginrummy.store import postgresql as postgresql_backend
    except ImportError:
        raise StoreError("PostgreSQL needs the postgres extra: pip install 'ginrummy[postgres]'.") from None
    return postgresql_backend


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
        url, self.address = _parse(address.strip()), address
        self.file = Path(url.database) if url.drivername == "sqlite" and url.database else None
        self.label = str(self.file or url.set(drivername="postgresql", query={}))  # str(URL) hides the password
        self._backend = _backend_for(url)
        self.engine = self._create_engine(url)
        # On SQLite, one at work while one waits for the disk. On PostgreSQL, enough to pass those that wait for a row.
        self.useful_threads = 2 if self.file else 4 * POOL_SIZE
        self._turn_to_write = sqlite_backend.WriteTurns(self.file).turn if self.file else nullcontext
        self._transactions = threading.BoundedSemaphore(MOST_TRANSACTIONS)
        self._has_failed = self._was_full = False

    def __reduce__(self) -> tuple[Callable[[str], "Database"], tuple[str]]:
        """Sent with a job, it arrives as the child process's own connections to the same database."""
        return _in_child, (self.address,)

    def _create_engine(self, url: URL) -> Engine:
        # Autocommit, so that a lone statement costs no BEGIN and a transaction begins in the way that we choose.
        return self._backend.engine_for(
            url,
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
        )

    def _unavailable(self, cause: BaseException | None) -> UnavailableError:
        self._has_failed = True
        self._was_full |= getattr(cause, "sqlstate", None) == _DISK_FULL
        is_locked = getattr(cause, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY  # the rest is the extended code
        return (LockedError if is_locked else UnavailableError)(str(cause).partition("\n")[0])

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError) as error:
            raise self._unavailable(error.orig) from error
        except exc.TimeoutError as error:
            raise UnavailableError(_POOL_IS_EMPTY) from error

    @contextmanager
    def snapshot(self, *, timed: bool = True) -> Iterator[Connection]:
        """For reads that must agree with each other, whatever is written in between."""
        with self.reading() as connection, self._backend.transaction(connection, writes=False, timed=timed):
            yield connection

    @contextmanager
    def writing(self, *, one_statement: bool = False, timed: bool = True) -> Iterator[Connection]:
        """A transaction: committed when the block ends, and rolled back if it raises.

        Unless it is `timed`, it may take as long as it needs. That is for work on a whole database.
        """
        if one_statement:
            with self._turn_to_write(), self.reading() as connection, connection.begin():
                yield connection
            return
        with (
            self._turn_to_write(),
            self._turn_to_begin(),
            self.reading() as connection,
            self._backend.transaction(connection, writes=True, timed=timed),
        ):
            yield connection

    def read_one(self, sql: DriverSql, values: Mapping[str, object]) -> tuple[Any, ...] | None:
        """The first row, without SQLAlchemy's execution, which costs more than a simple statement does."""
        rows, _ = self._on_driver(sql, values, fetch=True)
        return rows[0] if rows else None

    def write_one(self, sql: DriverSql, values: Mapping[str, object]) -> int:
        """Likewise for a statement that is its own transaction. Returns the number of rows that it changed."""
        with self._turn_to_write():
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
            raise self._unavailable(error) from error
        except exc.TimeoutError as error:
            raise UnavailableError(_POOL_IS_EMPTY) from error
        finally:
            if connection:
                connection.close()

    @contextmanager
    def _turn_to_begin(self) -> Iterator[None]:
        if not self._transactions.acquire(timeout=_TURN_SECONDS):
            raise UnavailableError("too many transactions are waiting")
        try:
            yield
        finally:
            self._transactions.release()

    def check(self) -> None:
        """Raise unless it has our schema and takes writes. After a failure, it tries a real one."""
        with self.writing(one_statement=True) as connection:
            schema = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
            if schema != SCHEMA:
                raise UnavailableError(f"its schema is now {schema}, and this server's is {SCHEMA}")
            connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = version_num WHERE {self._has_failed}")
            if self._was_full:
                connection.exec_driver_sql(_TAKE_ROOM)
        self._has_failed = self._was_full = False

    def checkpoint(self) -> None:
        """Leave everything in the SQLite file itself, and nothing in its log, where deleted rows can still be read."""
        if self.file:
            with suppress(LockedError), self._turn_to_write():
                sqlite_backend.checkpoint(self.file)

    def close(self) -> None:
        self.engine.dispose()


@cache
def _in_child(address: str) -> Database:
    return Database(address)


def upsert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache  # building it costs more than running it
def _adding(dialect: str, table: Table) -> Executable:
    query, counters = upsert(dialect, table), [column for column in table.c if not column.primary_key]
    sums = {counter.name: counter + query.excluded[counter.name] for counter in counters}
    return query.on_conflict_do_update(index_elements=table.primary_key, set_=sums).returning(counters[0])


def add_to(connection: Connection, table: Table, values: Mapping[str, str | int]) -> int:
    """Add to a row's counters, making the row if need be. Returns the first counter's new value."""
    return int(connection.execute(_adding(connection.dialect.name, table), dict(values)).scalar_one())
