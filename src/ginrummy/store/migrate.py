"""Opening a database: make sure that it is ours, and create it or bring it up to this release."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeAlias

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, exc, inspect

from ginrummy.store.database import SCHEMA, Connection, Database
from ginrummy.store.errors import ForeignError, InUseError, LockedError, StoreError
from ginrummy.store.serving import refuse_running_server

VERSION_TABLE = "alembic_version"
_MIGRATION_LOCK = 0x67696E  # any number: it names a PostgreSQL advisory lock
_WAIT_SECONDS = 120  # for another server's migration of the same SQLite file
_LOOKS_FOR_SERVERS = 20  # one that is starting too has an SQLite file open for a moment
_ENCODINGS = {"UTF8", "SQL_ASCII"}  # the second keeps whatever bytes it is given
_IN_EVERY_RELEASE = {"players", "matches", "daily_entries"}

# Told just before a migration, with the schema that it starts from, or None if there is no site yet.
OnMigrate: TypeAlias = Callable[[Database, str | None], None]


def _version_of(file: Path) -> tuple[int, int] | None:
    """Of a file that holds the whole database. None if it is missing, or has a write-ahead log."""
    if not file.exists() or Path(f"{file}-wal").exists():
        return None
    return file.stat().st_mtime_ns, file.stat().st_size


class ReadOnlyDatabase(Database):
    """Even to read, SQLite makes two files beside a stopped site's, unless it is promised that nothing will change.

    So we promise, and check afterwards that it was true. It can then be on a full disk or a read-only one.
    """

    _promised: tuple[int, int] | None = None

    def _create_engine(self, url: URL) -> Engine:
        if self.file:
            file = self.file.resolve()
            self._promised = _version_of(file)
            flags = {"uri": "true", "mode": "ro", "immutable": "1" if self._promised else "0"}
            url = url.set(database=file.as_uri(), query=flags)
        return super()._create_engine(url)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with super().reading() as connection:
            yield connection
        if self.file and self._promised and _version_of(self.file.resolve()) != self._promised:
            raise StoreError(f"A site started on {self.label} while it was being read. Run this again.")


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def tables_in(connection: Connection) -> set[str]:
    return set(inspect(connection).get_table_names()) - {VERSION_TABLE}


def revision_of(connection: Connection, *, may_be_new: bool = False) -> str | None:
    """None if there is no site in it yet."""
    found, tables = MigrationContext.configure(connection).get_current_revision(), tables_in(connection)
    if found is None and not tables:
        if not may_be_new:
            raise StoreError("there is no ginrummy site in it")
        return None
    if found is None or not tables >= _IN_EVERY_RELEASE:
        raise ForeignError("it belongs to another program")
    if found not in {script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()}:
        raise StoreError(f"it is from a newer release (schema {found}); upgrade ginrummy")
    return found


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _check_encoding(connection: Connection) -> None:
    if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) not in _ENCODINGS:
        advice = "make one with `createdb -E UTF8 -T template0`, and `ginrummy copy` any site into it"
        raise StoreError(f"its encoding is {encoding}, which cannot hold every name; {advice}")


def _prepare(database: Database, *, create: bool, migrate: bool, on_migrate: OnMigrate) -> None:
    with database.snapshot(timed=False) as connection:
        found = revision_of(connection, may_be_new=create)
        if database.file is None:
            _check_encoding(connection)
    if found not in (None, SCHEMA):
        if not migrate:
            raise StoreError(f"it is from an older release (schema {found}); `ginrummy serve` upgrades it")
        refuse_running_server(database)
    if database.file:
        with database.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    # One transaction under one lock, so that of several servers starting at once only the first does the work.
    with database.writing(timed=False) as connection:
        if database.file is None:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if (found := revision_of(connection, may_be_new=create)) != SCHEMA:
            on_migrate(database, found)
            upgrade(connection)
        # SQLite opens a read-only file without complaint, so find out now and not at the first move.
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = version_num")


def _when_free(database: Database, prepare: Callable[[], None]) -> None:
    """Other servers may be starting at the same moment, and one of them may be migrating."""
    deadline, looks = time.monotonic() + _WAIT_SECONDS, 0
    while True:
        try:
            return prepare()
        except (LockedError, InUseError) as error:
            looks += isinstance(error, InUseError) and not _is_being_written(database)
            if time.monotonic() > deadline or looks >= (_LOOKS_FOR_SERVERS if database.file else 2):
                raise
        time.sleep(random.uniform(0, 0.2))


def _is_being_written(database: Database) -> bool:
    """Waits a while for a migration that is under way."""
    try:
        with database.writing(timed=False):
            return False
    except LockedError:
        return True
    finally:
        database.close()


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
    except InUseError as error:
        database.close()
        raise InUseError(f"The database needs an upgrade, which would break the old release. {error}") from None
    except (StoreError, OSError, exc.DBAPIError) as error:
        database.close()
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        kind = ForeignError if isinstance(error, ForeignError) else StoreError
        raise kind(f"Cannot use the database {database.label}: {str(cause).splitlines()[0]}.") from error


def open_database(
    address: str, *, create: bool = True, migrate: bool = True, on_migrate: OnMigrate = lambda database, schema: None
) -> Database:
    """A database that is ready to use. Unless it may `migrate`, an older release's is refused."""
    database = Database(address)
    with _opening(database, create=create):
        _when_free(database, partial(_prepare, database, create=create, migrate=migrate, on_migrate=on_migrate))
    return database


def open_read_only(address: str) -> Database:
    """A site's database as it stands, which may be as an older release left it."""
    database = ReadOnlyDatabase(address)
    with _opening(database, create=False), database.snapshot() as connection:
        revision_of(connection)
    return database
