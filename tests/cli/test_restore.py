"""What a stop leaves on the disk, and putting a backup in its place."""

import json
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from harness.server import Server
from tests.cli.running import ginrummy, refusal
from tests.clients import Player, SiteUnderTest


def players_in(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return connection.execute("SELECT count(*) FROM players").fetchone()[0]


@pytest.fixture
def backup(tmp_path_factory):
    """Of a site with one player."""
    folder = tmp_path_factory.mktemp("backups")
    with SiteUnderTest(str(folder / "source.db")) as site:
        site.player().start()
        ginrummy("backup", str(folder / "backup.db"), "--database", site.url)
    return folder / "backup.db"


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_a_stop_after_a_child_process_has_run_leaves_one_whole_file_and_no_warning(tmp_path, workers):
    with Server(str(tmp_path / "site.db"), workers=workers) as server:
        player = Player.of(server)
        for _ in range(60):
            player.start()
        assert len(player.get("/api/me/export")["matches"]) == 60  # long enough for the helper
        Player.of(server).start()
        status = server.stop()
        assert [file.name for file in tmp_path.iterdir()] == ["site.db"]
        assert (status, players_in(tmp_path / "site.db")) == (0, 2)
        time.sleep(0.5)  # Python's resource tracker has its say once the server has gone
        assert [json.loads(line)["event"] for line in server.log.splitlines()][-1] == "stopped"


@pytest.mark.slow
def test_a_restore_is_refused_while_the_site_runs_and_is_right_after_a_kill(tmp_path, backup):
    restore = ("restore", str(backup), "--database", str(tmp_path / "site.db"))
    with Server(str(tmp_path / "site.db")) as server:
        for _ in range(5):
            Player.of(server).start()
        assert "Stop it first" in refusal(ginrummy(*restore))
        server.kill()
        said = ginrummy(*restore).out
        server.start()
        Player.of(server).start()
    assert (players_in(tmp_path / "site.db"), players_in(said.split()[-1].rstrip("."))) == (2, 5)


def test_a_backup_replaces_a_missing_or_damaged_site(tmp_path, backup):
    file = tmp_path / "new/site.db"
    for _ in range(3):
        assert ginrummy("restore", str(backup), "--database", str(file)).status == 0
        assert (players_in(file), file.stat().st_mode & 0o777) == (1, 0o600)
        file.write_bytes(b"damaged" * 1000)
    assert len(list(file.parent.iterdir())) == 3


def test_a_restore_from_or_over_the_wrong_thing_changes_nothing(tmp_path, backup):
    site, damaged, theirs = (tmp_path / name for name in ("site.db", "damaged.db", "theirs.db"))
    shutil.copy(backup, site)
    damaged.write_bytes(backup.read_bytes()[:-4096] + b"\xff" * 4096)
    with closing(sqlite3.connect(theirs)) as other:
        other.execute("CREATE TABLE notes (text)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for source, target, cause in (
        (damaged, site, "damaged"),
        (theirs, site, "another program"),
        (tmp_path / "typo.db", site, "no such file"),
        (site, site, "itself"),
        (backup, theirs, "another program"),
        (backup, tmp_path, "folder"),
        (backup, f"postgresql:///site?host={tmp_path}", "pg_restore"),
    ):
        assert cause in refusal(ginrummy("restore", str(source), "--database", str(target)))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
