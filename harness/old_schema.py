"""Databases as a release left them, on SQLite or PostgreSQL, for the tests and the benchmark of upgrading."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from alembic import command
from sqlalchemy import Connection, MetaData, insert

from ginrummy.store.database import Database
from ginrummy.store.migrate import alembic_config

RELEASED = Path(__file__).parents[1] / "tests/released/1.0.0"
_SCHEMAS = {"1.0.0": "0001", "1.1.0": "0010"}
Rows: TypeAlias = dict[str, list[dict[str, Any]]]

_KILLED_AFTER = """
import os, signal, sys
from sqlalchemy import Engine, event
from ginrummy.store.migrate import open_database

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *rest):
    if sys.argv[2] in statement:
        os.kill(os.getpid(), signal.SIGKILL)

open_database(sys.argv[1])
"""


def released_rows(release: Path = RELEASED) -> Rows:
    with closing(sqlite3.connect(f"file:{release}/site.sqlite3?immutable=1", uri=True)) as file:
        file.row_factory = sqlite3.Row
        tables = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        tables.remove("alembic_version")
        return {table: [dict(row) for row in file.execute(f"SELECT * FROM {table}")] for table in tables}


def tables_of(connection: Connection) -> MetaData:
    found = MetaData()
    found.reflect(connection)
    return found


def add_rows(connection: Connection, tables: MetaData, rows: Rows) -> None:
    for table in tables.sorted_tables:
        if rows.get(table.name):
            connection.execute(insert(table), rows[table.name])


def released_database(url: str, release: Path = RELEASED) -> Database:
    """Fill an empty database with a release's tables and rows, and do not upgrade it."""
    database, config = Database(url), alembic_config()
    with database.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, _SCHEMAS[release.name])
        add_rows(connection, tables_of(connection), released_rows(release))
    return database


def kill_upgrade_after(statement: str, url: str) -> None:
    """Start the upgrade in a process that is killed once it has run a statement with this text in it."""
    ended = subprocess.run([sys.executable, "-c", _KILLED_AFTER, url, statement], timeout=600).returncode
    if ended != -signal.SIGKILL:
        raise RuntimeError(f"The upgrade ended with status {ended} before it could be killed.")
