"""Opening a database: make sure that it is ours, and create it or bring it up to this release."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc, inspect

from ginrummy.store.database import Connection, Database, LockedError, StoreError
from ginrummy.store.read_only import ReadOnlyDatabase

VERSION_TABLE = "alembic_version"
_MIGRATION_LOCK = 0x67696E  # any number: it names a PostgreSQL advisory lock
_WAIT_SECONDS = 120  # for another server's migration of the same SQLite file
_IN_EVERY_RELEASE = {"players", "matches", "daily_entries"}


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def tables_in(connection: Connection) -> set[str]:
    return set(inspect(connection).get_table_names()) - {VERSION_TABLE}


def revision_of(connection: Connection, *, may_be_new: bool = False) -> str | None:
    """None if there is no site in it yet."""
    found, tables = MigrationContext.configure(connection).get_current_revision(), tables_in(connection)
    # Programs often share a PostgreSQL database, but not an SQLite file.
    if found is None and not (tables and connection.dialect.name == "sqlite"):
        if not may_be_new:
            raise StoreError("there is no ginrummy site in it")
        return None
    if found is None or not tables >= _IN_EVERY_RELEASE:
        raise StoreError("it belongs to another program")
    if found not in {script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()}:
        raise StoreError(f"it is from a newer release (schema {found}); upgrade ginrummy")
    return found


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _prepare(database: Database, *, create: bool) -> bool:
    """True if it was new."""
    if database.file:
        with database.snapshot() as connection:
            revision_of(connection, may_be_new=create)  # before the mode, which is written to the file
        with database.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    # One transaction under one lock, so that of several servers starting at once only the first does the work.
    with database.writing(timed=False) as connection:
        if database.file is None:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        is_new = revision_of(connection, may_be_new=create) is None
        upgrade(connection)
        # SQLite opens a read-only file without complaint, so find out now and not at the first move.
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = version_num")
    return is_new


def _prepare_when_free(database: Database, *, create: bool) -> bool:
    # Switching a new SQLite file to WAL does not wait for another process that is doing the same.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            return _prepare(database, create=create)
        except LockedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def _opening(database: Database, *, create: bool) -> Iterator[None]:
    """Whatever goes wrong becomes a `StoreError` that says in one line why."""
    try:
        if database.file and not database.file.exists():
            if not create:
                raise StoreError("there is no such file")
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(mode=0o600)  # it holds the keys of open deals
        yield
    except (StoreError, OSError, exc.DBAPIError) as error:
        database.close()
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise StoreError(f"Cannot use the database {database.label}: {str(cause).splitlines()[0]}.") from error


def open_database(address: str, *, create: bool = True, on_new: Callable[[Database], None] | None = None) -> Database:
    """A database that is ready to use. `on_new` is told if there was no site in it before."""
    database = Database(address)
    with _opening(database, create=create):
        is_new = _prepare_when_free(database, create=create)
    if is_new and on_new:
        on_new(database)
    return database


def open_read_only(address: str) -> Database:
    """A site's database as it stands, which may be as an older release left it."""
    database = ReadOnlyDatabase(address)
    with _opening(database, create=False), database.snapshot() as connection:
        revision_of(connection)
    return database
