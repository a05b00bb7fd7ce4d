"""Opening a database: create it, or bring it up to this release."""

import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc

from ginrummy.store.database import Database, LockedError, StoreError

_MIGRATION_LOCK = 0x67696E  # any number: it names a PostgreSQL advisory lock
_WAIT_SECONDS = 120  # for another server's migration of the same SQLite file


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _upgrade(database: Database) -> None:
    config = alembic_config()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    # One transaction under one lock, so that of several servers starting at once only the first does the work.
    with database.writing() as connection:
        if database.file is None:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise StoreError(f"it is from a newer release (schema {found}); upgrade ginrummy")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        # SQLite opens a read-only file without complaint, so find out now and not at the first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _upgrade_when_free(database: Database) -> None:
    # Switching a new SQLite file to WAL does not wait for another process that is doing the same.
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            return _upgrade(database)
        except LockedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def open_database(address: str, *, create: bool = True) -> Database:
    """A database that is ready to use, or a `StoreError` that says in one line why not."""
    database = Database(address)
    try:
        if database.file and not database.file.exists():
            if not create:
                raise StoreError("there is no such file")
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(mode=0o600)  # it holds the keys of open deals
        _upgrade_when_free(database)
    except (StoreError, OSError, exc.DBAPIError) as error:
        database.close()
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise StoreError(f"Cannot use the database {database.label}: {str(cause).splitlines()[0]}.") from error
    return database
