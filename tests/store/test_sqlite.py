"""An SQLite file that several processes write to, and what is left in it."""

import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ginrummy.store.database import StoreError
from ginrummy.store.migrate import open_database
from harness.server import Server
from tests.clients import Player, SiteUnderTest


def pretend(monkeypatch, version):
    monkeypatch.setattr(sqlite3, "sqlite_version", version)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))


def test_a_version_without_returning_is_refused_before_a_file_is_made(monkeypatch, tmp_path, sqlite_url):
    pretend(monkeypatch, "3.34.1")
    with pytest.raises(StoreError, match=r"has SQLite 3\.34\.1, and 3\.35 or later is needed"):
        open_database(sqlite_url)
    assert not list(tmp_path.iterdir())


def test_a_commit_reaches_the_disk_on_a_mac_too(sqlite_url):
    with closing(open_database(sqlite_url)) as database, database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.slow
def test_no_process_writes_during_anothers_turn_even_when_sqlite_would_let_it(sqlite_url):
    with Server(sqlite_url) as server, closing(open_database(sqlite_url)) as database:
        with database.writing(one_statement=True):  # as in the checkpoint after a commit, SQLite's lock is free
            assert Player.of(server).http.post("/api/daily").status_code == 503
        assert Player.of(server).daily()


@pytest.mark.slow
def test_every_move_behind_an_outside_writer_is_refused_after_one_wait_and_not_one_each(sqlite_url, tmp_path):
    with Server(sqlite_url) as server, ThreadPoolExecutor(30) as pool:
        player = Player.of(server)
        matches = [player.start() for _ in range(30)]
        player.http.timeout = 20
        with closing(sqlite3.connect(tmp_path / "site.db")) as outsider:
            outsider.execute("BEGIN IMMEDIATE")
            assert {answer.status_code for answer in pool.map(player.send, matches, ["deal"] * 30)} == {503}
        assert {answer.status_code for answer in pool.map(player.send, matches, ["deal"] * 30)} == {200}


def test_a_deleted_name_is_in_none_of_a_running_sites_files(sqlite_url, tmp_path):
    def files_with_the_name():
        return subprocess.run(["grep", "-rl", "Zebedee", tmp_path], capture_output=True).stdout

    with SiteUnderTest(sqlite_url) as site:
        player = site.player()
        player.http.patch("/api/me", json={"name": "Zebedee"})
        assert files_with_the_name()
        player.http.delete("/api/me").raise_for_status()
        assert not files_with_the_name()
