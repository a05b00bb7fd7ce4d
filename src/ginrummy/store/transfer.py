"""Whole databases: a backup of a live SQLite site, and a copy into another database."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import insert, select

from ginrummy.store.database import Database, StoreError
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
            with closing(sqlite3.connect(database.file)) as source, closing(sqlite3.connect(partial)) as snapshot:
                source.backup(snapshot)
            partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot write {target}: {getattr(error, 'strerror', None) or error}.") from error


def copy(source: Database, target: Database, on_rows: Callable[[str, int], None]) -> None:
    """Copy one snapshot of `source` into an empty `target`, in one transaction."""
    with source.snapshot() as reader, target.writing() as writer:
        if any(writer.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
            raise StoreError(f"{target.label} has data already. Copy into an empty database.")
        for table in metadata.sorted_tables:
            for rows in reader.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                writer.execute(insert(table), [dict(row) for row in rows])
                on_rows(table.name, len(rows))
