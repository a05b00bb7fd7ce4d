"""Whole databases: a backup of a live SQLite site, and a copy into another database. Neither writes to its source."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from sqlalchemy import MetaData, insert, select

from ginrummy.store.database import Database, StoreError
from ginrummy.store.migrate import VERSION_TABLE, revision_of, tables_in, upgrade
from ginrummy.store.tables import metadata

_ROWS_AT_ONCE = 2000


def back_up(database: Database, target: Path) -> None:
    """Write one consistent snapshot, while servers go on writing. The target appears whole or not at all."""
    if database.file is None:
        raise StoreError("This command backs up SQLite. For PostgreSQL, use pg_dump.")
    try:
        if target.exists():
            raise StoreError(f"{target} exists already, and a backup never overwrites.")
        with TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "backup")
            partial.touch(mode=0o600)
            with database.reading() as source, closing(sqlite3.connect(partial)) as snapshot:
                cast(sqlite3.Connection, source.connection.driver_connection).backup(snapshot)
            partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot write {target}: {getattr(error, 'strerror', None) or error}.") from error


def copy(source: Database, target: Database, on_rows: Callable[[str, int], None]) -> None:
    """Copy one snapshot of `source` into an empty `target`, in one transaction. An older one is upgraded there."""
    with target.writing(timed=False) as writer, source.snapshot(timed=False) as reader:
        if any(writer.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
            raise StoreError(f"{target.label} has data already. Copy into an empty database.")
        revision = revision_of(reader)
        if revision and revision != revision_of(writer):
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
