"""What the commands do to a database that they read, or that is not ours."""

import json
import resource
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest

from ginrummy.store.database import Database, StoreError
from ginrummy.store.migrate import open_database, open_read_only, upgrade
from ginrummy.web.visitors import COOKIE
from harness.old_schema import RELEASED, released_database
from harness.server import GINRUMMY, Server
from tests.cli.running import ginrummy, refusal
from tests.clients import Player, SiteUnderTest
from tests.released.test_released import fields_in


@pytest.fixture
def file(tmp_path):
    (tmp_path / "source #1?").mkdir()
    return tmp_path / "source #1?/site.db"


def files_beside(file):
    return {found.name: (found.stat().st_mtime_ns, found.read_bytes()) for found in file.parent.iterdir()}


def test_an_older_site_is_backed_up_searched_and_copied_without_a_change_to_it(file, database_url, tmp_path):
    file.write_bytes((RELEASED / "site.sqlite3").read_bytes())
    before, backup = files_beside(file), str(tmp_path / "backup.db")
    for command in (["backup", backup], ["players", ""], ["copy", database_url]):
        assert ginrummy(*command, "--database", str(file)).status == 0
    assert files_beside(file) == before

    kept = json.loads((RELEASED / "answers.json").read_text())
    for url in (backup, database_url):
        with SiteUnderTest(url) as site:
            site.set_clock(kept["now"])
            cookie = {"cookie": f"{COOKIE}={kept['cookie']}"}
            given = {path: site.player().get(path, headers=cookie) for path in kept["answers"]}
            assert fields_in(kept["answers"], given) == kept["answers"]


def test_a_read_only_postgresql_can_be_copied(cluster, sqlite_url):
    source = cluster.new_database()
    released_database(source).close()
    ran = ginrummy("copy", sqlite_url, "--database", f"{source}%20-cdefault_transaction_read_only=on")
    assert (ran.status, "Copied 0" in ran.out) == (0, False)


@pytest.mark.slow
def test_a_site_is_copied_by_a_process_that_can_write_to_no_file(file, cluster):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    with Server(str(file)) as server:
        Player.of(server).start()
    command = [*GINRUMMY, "copy", cluster.new_database(), "--database", file]
    ran = subprocess.run(command, preexec_fn=fill_the_disk, capture_output=True, text=True, timeout=120)
    assert "1 players and 1 matches" in ran.stdout, ran.stderr


def test_a_read_of_a_stopped_site_is_refused_if_the_site_starts_meanwhile(file):
    open_database(str(file)).close()
    with (
        closing(open_read_only(str(file))) as source,
        pytest.raises(StoreError, match="Run this again"),
        source.snapshot(),
        SiteUnderTest(str(file)) as site,
    ):
        site.player().start()


@pytest.mark.parametrize(
    "tables", ["CREATE TABLE notes (text)", "CREATE TABLE alembic_version AS SELECT '0001' AS version_num"]
)
def test_no_command_touches_another_programs_file(file, tmp_path, tables):
    with closing(sqlite3.connect(file)) as other:
        other.execute(tables)
    before, new = files_beside(file), str(tmp_path / "new.db")
    for command in (["backup", new], ["copy", new], ["players", "a"], ["clear-out"]):
        assert "belongs to another program" in refusal(ginrummy(*command, "--database", str(file)))
    with pytest.raises(StoreError, match="belongs to another program"):
        open_database(str(file))  # as a start does
    assert (files_beside(file), list(tmp_path.iterdir())) == (before, [file.parent])


def test_another_programs_postgresql_is_refused_but_a_site_that_shares_one_works(cluster, sqlite_url):
    theirs, shared = cluster.new_database(), cluster.new_database()
    released_database(shared).close()
    open_database(sqlite_url).close()
    for url in (theirs, shared):
        with psycopg.connect(url) as connection:
            connection.execute("CREATE TABLE orders (id integer)")
    assert "belongs to another program" in refusal(ginrummy("copy", theirs, "--database", sqlite_url))
    with pytest.raises(StoreError, match="belongs to another program"):
        open_database(theirs)  # as a start does
    with psycopg.connect(theirs) as connection:
        assert connection.execute("SELECT 1 FROM pg_tables WHERE schemaname = current_schema()").rowcount == 1
    with SiteUnderTest(shared) as site:
        assert site.player().start()["seq"] == 0


def test_an_sql_ascii_database_holds_any_name(cluster):
    with SiteUnderTest(cluster.whole_database("ENCODING SQL_ASCII")) as site:
        player = site.player()
        player.http.patch("/api/me", json={"name": "Иван"})
        assert player.get("/api/me")["name"] == "Иван"


def test_a_latin1_database_is_refused_and_can_be_copied_out(cluster, sqlite_url):
    url = cluster.whole_database("ENCODING LATIN1")
    with closing(Database(url)) as database, database.writing() as connection:
        upgrade(connection)
        connection.exec_driver_sql(
            "INSERT INTO players (id, name, name_locked, created_at) VALUES ('z', 'Zoë', false, 0)"
        )
    with pytest.raises(StoreError, match="encoding is LATIN1"):
        open_database(url)
    assert ginrummy("copy", sqlite_url, "--database", url).status == 0
    assert "Zoë" in ginrummy("players", "zoë", "--database", sqlite_url).out


def test_only_a_start_or_a_copy_makes_a_site_in_an_empty_database(database_url, tmp_path):
    (tmp_path / "site.db").touch()
    for command in (["clear-out"], ["lock-name", "Ann"], ["players", "Ann"]):
        assert "no ginrummy site in it" in refusal(ginrummy(*command, "--database", database_url))
