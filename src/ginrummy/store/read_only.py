"""A database that is only read, so that it can be on a full disk or a read-only one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Engine

from ginrummy.store.database import Connection, Database, StoreError


def _version_of(file: Path) -> tuple[int, int] | None:
    """Of a file that holds the whole database. None if it is missing, or has a write-ahead log."""
    if not file.exists() or Path(f"{file}-wal").exists():
        return None
    return file.stat().st_mtime_ns, file.stat().st_size


class ReadOnlyDatabase(Database):
    """Even to read, SQLite makes two files beside a stopped site's, unless it is promised that nothing will change.

    So we promise, and check afterwards that it was true.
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
