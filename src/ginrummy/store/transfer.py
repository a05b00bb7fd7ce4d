"""Whole databases: backing up and restoring an SQLite site, and copying any. None writes to its source."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from sqlalchemy import MetaData, delete, insert, select

from ginrummy.store.database import SCHEMA, Database
from ginrummy.store.errors import ForeignError, StoreError
from ginrummy.store.migrate import VERSION_TABLE, open_read_only, revision_of, tables_in, upgrade
from ginrummy.store.serving import alone_with, refuse_running_server
from ginrummy.store.tables import chores, metadata, push_keys

_ROWS_AT_ONCE = 2000


@contextmanager
def _snapshot_beside(target: Path, database: Database) -> Iterator[Path]:
    """One consistent snapshot, made while servers go on writing, and ready to be renamed."""
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "snapshot")
            partial.touch(mode=0o600)
            with database.reading() as source, closing(sqlite3.connect(partial)) as snapshot:
                snapshot.execute("PRAGMA fullfsync = ON")
                cast(sqlite3.Connection, source.connection.driver_connection).backup(snapshot)
            yield partial
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot write {target}: {getattr(error, 'strerror', None) or error}.") from error


def back_up(database: Database, target: Path) -> None:
    """The target appears whole or not at all."""
    if database.file is None:
        raise StoreError("This command backs up SQLite. For PostgreSQL, use pg_dump.")
    if os.path.lexists(target):
        raise StoreError(f"{target} exists already, and a backup never overwrites.")
    with _snapshot_beside(target, database) as snapshot:
        snapshot.rename(target)


def _is_sound(file: Path) -> bool:
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return False


def _set_aside(file: Path) -> Path | None:
    """With its log, which after a kill holds its latest moves, and which SQLite would play over any file put there."""
    stem, number = f"{file.stem}-replaced-{time.strftime('%Y%m%d')}", 1
    while (kept := file.with_stem(f"{stem}-{number}")).exists():
        number += 1
    for suffix in ("", "-wal", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{kept}{suffix}")
    Path(f"{file}-shm").unlink(missing_ok=True)
    return kept if kept.exists() else None


def restore(backup: Database, target: Database) -> Path | None:
    """The target may be missing or damaged. Returns where it has been kept."""
    if target.file is None:
        raise StoreError("This command restores SQLite. For PostgreSQL, use pg_restore, or `ginrummy copy`.")
    file = target.file.resolve()
    if file.is_dir():
        raise StoreError(f"{file} is a folder. Name the database's file.")
    if backup.file and backup.file.resolve() == file:
        raise StoreError(f"{file} is the site's database itself. Name a backup of it.")
    try:
        open_read_only(target.address).close()
    except ForeignError:
        raise
    except StoreError:
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
    with _snapshot_beside(file, backup) as snapshot:
        if not _is_sound(snapshot):
            raise StoreError(f"{backup.label} is damaged, so nothing was restored.")
        with suppress(OSError):  # root may be restoring another user's site
            os.chown(snapshot, file.stat().st_uid, file.stat().st_gid)
        with alone_with(file):
            kept = _set_aside(file)
            snapshot.rename(file)
    return kept


def copy(source: Database, target: Database, on_rows: Callable[[str, int], None]) -> str | None:
    """Copy a stopped site into an empty `target`, in one transaction. Returns its schema if that was migrated."""
    refuse_running_server(target)
    with target.writing(timed=False) as writer:
        for made_at_a_start in (chores, push_keys):
            writer.execute(delete(made_at_a_start))
        if any(writer.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
            raise StoreError(f"{target.label} has data already. Copy into an empty database.")
        with source.snapshot(timed=False) as reader:
            revision = revision_of(reader)
            if revision and revision != SCHEMA:
                metadata.drop_all(writer)
                writer.exec_driver_sql(f"DROP TABLE {VERSION_TABLE}")
                upgrade(writer, revision)
            tables = MetaData()
            tables.reflect(writer, only=sorted(tables_in(reader) & tables_in(writer)))
            for table in tables.sorted_tables:
                for rows in reader.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                    writer.execute(insert(table), [dict(row) for row in rows])
                    on_rows(table.name, len(rows))
        upgrade(writer)
        refuse_running_server(source)  # one may have started meanwhile
    return None if revision == SCHEMA else revision
