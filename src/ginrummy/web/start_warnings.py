"""What an operator should hear at a start that goes ahead anyway."""

from ginrummy.store.database import Database
from ginrummy.store.sqlite import has_wal_reset_bug
from ginrummy.web.logs import log


def new_database(database: Database) -> None:
    log.warning(
        "made a new, empty database",
        database=database.label,
        advice="If this site has run before, its players are in another one: stop, and check --database.",
    )


def unsafe_sqlite(database: Database, workers: int) -> None:
    if database.file and workers > 1 and has_wal_reset_bug():
        log.warning(
            "this SQLite can, very rarely, corrupt a file that several workers write to",
            advice="Use one worker, PostgreSQL, or a Python with SQLite 3.51.3 or later.",
            see="https://sqlite.org/wal.html#walresetbug",
        )
