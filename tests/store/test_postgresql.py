"""A PostgreSQL that is locked, paused, read-only or dropping connections, reached directly and through PgBouncer."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest

from ginrummy.store import postgresql
from ginrummy.store.database import MOST_TRANSACTIONS, POOL_SIZE, Database, UnavailableError
from ginrummy.store.migrate import open_database, open_read_only
from ginrummy.store.transfer import copy
from ginrummy.web import operations
from harness.pgbouncer import PgBouncer
from tests.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("database_url", ["postgresql", "pgbouncer"], indirect=True)]

LOCK_THE_TALLY = "UPDATE standing_tallies SET players = players"
WAITING_FOR_LOCKS = "SELECT count(*) FROM pg_locks WHERE NOT granted"
END_THE_OTHERS = """
    SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
    WHERE backend_type = 'client backend' AND datname = current_database() AND pid != pg_backend_pid()
"""
BRIEF = 0.3  # seconds


@pytest.fixture
def administrator(database_url):
    with psycopg.connect(PgBouncer.bypassed(database_url), autocommit=True) as connection:
        yield connection


@pytest.fixture
def shorten(monkeypatch):
    """Set the named timeouts, or "answer", to a moment, and the others so high that they cannot be what acts."""

    def only(*names):
        for name in postgresql.TIMEOUT_SECONDS:
            monkeypatch.setitem(postgresql.TIMEOUT_SECONDS, name, BRIEF if name in names else 100)
        monkeypatch.setattr(postgresql, "ANSWER_SECONDS", BRIEF if "answer" in names else 100)

    return only


@contextmanager
def holding(administrator, statement):
    with administrator.transaction():
        administrator.execute(statement)
        yield


def waiting(administrator):
    return administrator.execute(WAITING_FOR_LOCKS).fetchone()[0]


def test_a_start_that_waits_for_a_locked_tally_is_refused_and_works_later(site, administrator, shorten):
    site.player().daily()
    player = site.player()
    shorten("lock_timeout")
    with holding(administrator, LOCK_THE_TALLY):
        assert player.http.post("/api/daily").status_code == 503
    assert player.daily()["ranked"]


def test_moves_go_on_while_more_starts_than_the_pool_holds_wait_for_the_tally(site, administrator, shorten):
    player = site.player()
    match = player.move(player.daily(), "deal")
    shorten()
    with ThreadPoolExecutor(POOL_SIZE + 2) as pool, holding(administrator, LOCK_THE_TALLY):
        for _ in range(POOL_SIZE + 2):
            pool.submit(site.player().daily)
        eventually(lambda: waiting(administrator) >= MOST_TRANSACTIONS)
        assert len(player.move(match, "draw")["view"]["cards"]) == 11
        assert waiting(administrator) == MOST_TRANSACTIONS


def test_a_transaction_that_stalls_is_ended_and_frees_the_tally(site, administrator, shorten):
    site.player().daily()
    shorten("idle_in_transaction_session_timeout")

    def stall_until_another_has_the_tally():
        with site.database.writing() as connection:
            connection.exec_driver_sql(LOCK_THE_TALLY)
            administrator.execute(f"SET lock_timeout = '60s'; {LOCK_THE_TALLY}")

    with pytest.raises(UnavailableError):
        stall_until_another_has_the_tally()
    shorten()
    assert site.player().daily()["ranked"]


def test_a_long_statement_in_a_transaction_is_ended(site, shorten):
    shorten("statement_timeout")
    with pytest.raises(UnavailableError, match="statement timeout"), site.database.writing() as connection:
        connection.exec_driver_sql("SELECT pg_sleep(60)")


def test_a_move_that_gets_no_answer_is_refused_and_does_not_stay_in_the_database(site, administrator, shorten):
    player = site.player()
    match = player.move(player.start(), "deal")
    with holding(administrator, "UPDATE matches SET seq = seq"):
        shorten("answer")
        assert player.send(match, "draw").status_code == 503
        shorten()
        eventually(lambda: waiting(administrator) == 0)
    assert player.reload(match) == match


def test_no_timeout_is_left_in_a_session_for_a_poolers_other_clients(site):
    for _ in range(8):
        site.player().start()
    for name in [*postgresql.TIMEOUT_SECONDS] * 3:
        with site.database.reading() as connection:
            assert connection.exec_driver_sql(f"SHOW {name}").scalar() == "0"


def test_statements_are_prepared_only_on_a_direct_connection(site, database_url):
    with site.database.reading() as connection:
        for _ in range(10):
            prepared = connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar()
    assert bool(prepared) == (PgBouncer.bypassed(database_url) == database_url)


def test_while_it_is_paused_the_health_check_and_moves_get_a_503(site, cluster, shorten, monkeypatch):
    player = site.player()
    match = player.move(player.start(), "deal")
    shorten()
    with monkeypatch.context() as patch, cluster.paused():
        patch.setattr(operations, "HEALTH_SECONDS", BRIEF)
        assert player.http.get("/healthz").status_code == 503
    eventually(lambda: site.database.engine.pool.checkedout() == 0)
    with cluster.paused():
        shorten("answer")
        assert player.http.get(f"/api/matches/{match['id']}").status_code == 503
    shorten()
    assert len(player.move(match, "draw")["view"]["cards"]) == 11


def test_while_it_is_read_only_moves_and_the_health_check_get_a_503(site, administrator):
    def make_read_only(setting):
        administrator.execute(
            f"ALTER DATABASE {administrator.info.dbname} SET default_transaction_read_only = {setting}"
        )
        administrator.execute(END_THE_OTHERS)

    player = site.player()
    match = player.move(player.start(), "deal")
    try:
        make_read_only("on")
        assert player.http.get("/healthz").status_code == 503
        assert (player.send(match, "draw").status_code, player.http.post("/api/daily").status_code) == (503, 503)
        assert player.reload(match) == match
    finally:
        make_read_only("off")
    assert player.http.get("/healthz").status_code == 200
    assert len(player.move(match, "draw")["view"]["cards"]) == 11


def test_after_idle_connections_are_dropped_the_next_page_is_served(site, administrator):
    player = site.player()
    match = player.start()
    with site.database.reading(), site.database.reading():
        assert player.reload(match) == match  # so that the pool holds three
    assert administrator.execute(END_THE_OTHERS).rowcount > 0
    with site.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT 1").scalar() == 1
        assert player.reload(match) == match


@pytest.mark.parametrize(("query", "seconds"), [("", "3"), ("&connect_timeout=30", "30")])
def test_the_urls_own_connect_timeout_is_kept(database_url, query, seconds):
    with closing(Database(database_url + query)) as database, database.reading() as connection:
        assert connection.connection.driver_connection.info.get_parameters()["connect_timeout"] == seconds


def test_a_start_waits_out_a_migration_however_long(site, administrator, shorten):
    with ThreadPoolExecutor(1) as pool:
        with holding(administrator, "UPDATE alembic_version SET version_num = version_num"):
            shorten(*postgresql.TIMEOUT_SECONDS)
            start = pool.submit(open_database, site.url)
            eventually(lambda: waiting(administrator))
            time.sleep(2 * BRIEF)
        with closing(start.result()) as database:
            database.check()


def test_no_timeout_cuts_short_a_copy_or_a_slow_reader(site, cluster, shorten):
    site.player().get("/api/me")
    with closing(open_read_only(site.url)) as source, closing(open_database(cluster.new_database())) as target:
        shorten(*postgresql.TIMEOUT_SECONDS)
        copy(source, target, lambda table, _rows: time.sleep(2 * BRIEF * (table == "players")))
        with target.snapshot() as connection:
            time.sleep(2 * BRIEF)
            assert connection.exec_driver_sql("SELECT count(*) FROM players").scalar() == 1
        shorten("answer")
        with source.snapshot(timed=False) as connection:
            connection.exec_driver_sql(f"SELECT pg_sleep({2 * BRIEF})")
