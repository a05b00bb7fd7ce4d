"""A real server whose database, log or temporary folder is on a disk that fills up."""

import resource
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest

from harness.postgres import Cluster
from harness.server import Server
from tests.cli.running import ginrummy
from tests.clients import Player
from tests.waiting import eventually


@pytest.fixture
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], capture_output=True).returncode:
            pytest.skip("only root on Linux can mount a small disk")
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(17 * 2**20))
    return disk / "filler"


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can cap the files of a running process")
@pytest.mark.slow
def test_while_neither_sqlite_nor_the_log_can_be_written_players_get_a_503_and_then_service_returns(sqlite_url):
    with Server(sqlite_url, log_level="debug") as server:
        player = Player.of(server)
        match = player.move(player.start(), "deal")
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        assert player.send(match, "draw").status_code == 503
        assert [player.http.get("/healthz").status_code for _ in range(2)] == [503, 503]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert player.http.get("/healthz").status_code == 200
        assert player.reload(match) == match
        assert len(player.move(match, "draw")["view"]["cards"]) == 11
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as file:
        assert file.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.slow
def test_a_full_temporary_folder_fails_no_request_but_a_scrape(sqlite_url, small_disk, monkeypatch):
    def scrape():
        return player.http.get("/metrics", headers={"authorization": "Bearer sesame"}).status_code

    monkeypatch.setenv("TMPDIR", str(small_disk))
    with Server(sqlite_url, workers=2, metrics_token="sesame") as server:
        eventually(lambda: len(server.logged("started")) == 2)
        filler, player = fill(small_disk), Player.of(server)
        for path in ("/", "/me", "/daily", "/matches", "/puzzles", "/analysis", "/fair-play", "/api/me"):
            assert player.http.get(path).status_code == 200
        player.move(player.start(), "deal")
        eventually(lambda: fill(small_disk) and scrape() == 503, seconds=20)
        filler.unlink()
        assert (scrape(), server.logged("worker died")) == (200, [])


@pytest.mark.slow
def test_on_a_full_postgresql_the_site_is_unhealthy_until_there_is_room(small_disk):
    with Cluster() as cluster:
        shutil.chown(small_disk, cluster.user)
        cluster.execute(f"CREATE TABLESPACE small LOCATION '{small_disk}'")
        with Server(cluster.whole_database("TABLESPACE small")) as server:
            filler, player = fill(small_disk), Player.of(server)
            eventually(lambda: player.http.post("/api/daily").status_code == 503)
            assert [player.http.get("/healthz").status_code for _ in range(3)] == [503] * 3
            filler.unlink()
            assert player.http.get("/healthz").status_code == 200
            assert player.start()["seq"] == 0


@pytest.mark.slow
def test_a_site_that_is_stopped_on_a_full_disk_can_be_copied_off_it(small_disk, sqlite_url):
    with Server(str(small_disk / "site.db")) as server:
        Player.of(server).start()
        fill(small_disk)
    fill(small_disk)
    assert "1 players and 1 matches" in ginrummy("copy", sqlite_url, "--database", server.database).out
