"""Versions of SQLite that are refused, or warned of."""

import sqlite3

import pytest

from ginrummy.store.database import StoreError
from ginrummy.store.migrate import open_database
from ginrummy.store.sqlite import has_wal_reset_bug


def pretend(monkeypatch, version):
    monkeypatch.setattr(sqlite3, "sqlite_version", version)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))


def test_a_version_without_returning_is_refused_before_a_file_is_made(monkeypatch, tmp_path, sqlite_url):
    pretend(monkeypatch, "3.34.1")
    with pytest.raises(StoreError, match=r"has SQLite 3\.34\.1, and 3\.35 or later is needed"):
        open_database(sqlite_url)
    assert not list(tmp_path.iterdir())


def test_the_wal_reset_bug_is_known_in_each_series_up_to_its_fix(monkeypatch):
    def has_bug(version):
        pretend(monkeypatch, version)
        return has_wal_reset_bug()

    assert all(map(has_bug, ["3.40.1", "3.44.5", "3.45.9", "3.50.6", "3.51.2"]))
    assert not any(map(has_bug, ["3.44.6", "3.50.7", "3.51.3", "3.53.0"]))
