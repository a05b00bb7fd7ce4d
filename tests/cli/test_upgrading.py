"""Which commands migrate a database, and what they do about a server that is running on it."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from ginrummy.store.database import Database
from ginrummy.store.migrate import open_database, revision_of
from harness.old_schema import released_database
from harness.server import GINRUMMY, Server
from tests.cli.running import ginrummy, refusal
from tests.clients import Player

EVERY_KIND = pytest.mark.parametrize("database_url", ["sqlite", "postgresql", "pgbouncer"], indirect=True)


def schema_at(url):
    with closing(Database(url)) as database, database.reading() as connection:
        return revision_of(connection)


def test_only_a_start_and_a_copy_migrate_and_a_copy_says_so(database_url, tmp_path):
    released_database(database_url).close()
    open_database(other := str(tmp_path / "other.db")).close()
    for command in (["clear-out"], ["lock-name", "Ann"], ["strike", "2026-03-01", "Ann"]):
        assert "older release" in refusal(ginrummy(*command, "--database", database_url))
    assert "older release" in refusal(ginrummy("copy", database_url, "--database", other))
    assert "migrated from schema 0001" in ginrummy("copy", other, "--database", database_url).out
    assert schema_at(database_url) == "0001"


@pytest.mark.slow
def test_of_servers_that_start_together_on_an_old_database_one_migrates_and_logs_it(database_url):
    released_database(database_url).close()
    with ExitStack() as running, ThreadPoolExecutor(3) as pool:
        servers = list(pool.map(running.enter_context, [Server(database_url) for _ in range(3)]))
        (line,) = (line for server in servers for line in server.logged("migrating the database"))
    assert (line["from_schema"], line["to_schema"]) == ("0001", schema_at(database_url))


@pytest.mark.slow
@EVERY_KIND
def test_a_server_is_unhealthy_on_another_schema_and_no_start_migrates_under_it(database_url):
    with Server(database_url) as server:
        with closing(Database(database_url)) as database, database.writing() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0009'")
        health = Player.of(server).http.get("/healthz").status_code
        start = [*GINRUMMY, "serve", "--port", "0", "--database", database_url]
        said = subprocess.run(start, capture_output=True, text=True, timeout=60).stderr
    assert (health, "Stop it first" in said, schema_at(database_url)) == (503, True, "0009"), said


@pytest.mark.slow
@EVERY_KIND
def test_a_copy_is_refused_from_or_to_a_running_site(database_url, tmp_path):
    new, stopped = tmp_path / "new.db", str(tmp_path / "stopped.db")
    open_database(stopped).close()
    with Server(database_url) as server:
        assert "Stop it first" in refusal(ginrummy("copy", database_url, "--database", stopped))
        Player.of(server).start()
        assert "Stop it first" in refusal(ginrummy("copy", str(new), "--database", database_url))
        assert not new.exists()
    assert "1 matches" in ginrummy("copy", str(new), "--database", database_url).out


@pytest.mark.slow
def test_a_killed_servers_mark_on_postgresql_lapses(cluster, sqlite_url):
    with Server(cluster.new_database()) as server:
        server.kill()
        assert ginrummy("copy", sqlite_url, "--database", server.database).status == 0
