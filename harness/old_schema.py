"""Databases as the first release left them, on SQLite or PostgreSQL, for the tests and the benchmark of upgrading."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from alembic import command
from sqlalchemy import Connection, MetaData, insert

from ginrummy.store.database import Database
from ginrummy.store.migrate import alembic_config

RELEASED = Path(__file__).parents[1] / "tests/released/1.0.0"
Rows: TypeAlias = dict[str, list[dict[str, Any]]]


def released_rows() -> Rows:
    with closing(sqlite3.connect(f"file:{RELEASED}/site.sqlite3?immutable=1", uri=True)) as file:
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


def released_database(url: str) -> Database:
    """Fill an empty database with the first release's tables and rows, and do not upgrade it."""
    database, config = Database(url), alembic_config()
    with database.writing() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        add_rows(connection, tables_of(connection), released_rows())
    return database
