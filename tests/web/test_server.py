"""`ginrummy serve` as a real process: starting, stopping, dying, and sharing a database."""

import json
import os
import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from ginrummy.store.migrate import open_database
from ginrummy.web.visitors import COOKIE
from harness.postgres import Cluster
from harness.server import GINRUMMY, Server
from harness.strategy import simple_move
from tests.clients import Player, SiteUnderTest, moment
from tests.waiting import eventually


def refusal(*arguments, **settings):
    ran = subprocess.run(
        [*GINRUMMY, "serve", *arguments], env=os.environ | settings, capture_output=True, text=True, timeout=60
    )
    assert (ran.returncode, len(ran.stderr.splitlines())) == (1, 1), ran.stderr
    return ran.stderr


@pytest.mark.slow
def test_a_killed_server_has_every_acknowledged_move_and_plays_on_alike(database_url):
    with Server(database_url) as server:
        player, twin = Player.of(server), Player.of(server)
        expected = twin.finish(twin.move(twin.move(twin.daily(), "deal"), "draw"))
        match = player.move(player.move(player.daily(), "deal"), "draw")
        server.kill()
        server.start()
        assert player.reload(match) == match
        assert {**player.finish(match), "id": ""} == {**expected, "id": ""}


def test_a_port_in_use_gets_one_line(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refusal("--port", str(taken.getsockname()[1]), "--database", sqlite_url)


@pytest.mark.slow
def test_an_unusable_database_or_setting_gets_one_line(tmp_path):
    (tmp_path / "notes").write_text("These are not a database. " * 100)
    assert "Cannot use the database" in refusal("--port", "0", "--database", f"sqlite:///{tmp_path}/notes/site.db")
    assert "not a database" in refusal("--port", "0", "--database", f"sqlite:///{tmp_path}/notes")
    nowhere = refusal("--port", "0", "--database", f"postgresql://ann:hunter2@/site?host={tmp_path}")
    assert ("Cannot use the database" in nowhere, "hunter2" in nowhere) == (True, False)
    assert "GINRUMMY_WORKERS is 'many'" in refusal(GINRUMMY_WORKERS="many")


@pytest.mark.slow
def test_an_oversized_body_is_refused_before_it_has_arrived(database_url):
    chunk = b"4000\r\n" + b" " * 0x4000 + b"\r\n"
    with Server(database_url) as server:
        for rest in (b"Content-Length: 100000000\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n" + chunk * 2):
            with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
                connection.sendall(b"POST /api/matches HTTP/1.1\r\nHost: site\r\n" + rest)
                assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.slow
def test_two_servers_on_one_postgresql_serve_one_match_turn_about(cluster):
    url = cluster.new_database()
    with ExitStack() as running, ThreadPoolExecutor(2) as pool:
        servers = list(pool.map(running.enter_context, [Server(url), Server(url)]))
        players = [Player.of(server) for server in servers]
        first, second = pool.map(lambda player: player.move(player.daily(), "deal"), players)
        assert first["view"] == second["view"]

        players[1].http.cookies = players[0].http.cookies
        match = first
        while not match["result"]:
            move = simple_move(match["view"])
            if match["seq"] % 3:
                match = players[match["seq"] % 2].move(match, move)
            else:
                answers = list(pool.map(Player.send, players, [match] * 2, [move] * 2))
                assert sorted(answer.status_code for answer in answers) == [200, 409]
                match = next(answer.json() for answer in answers if answer.is_success)
        assert players[0].reload(match) == players[1].reload(match) == match


@pytest.mark.slow
def test_workers_keep_secrets_out_of_the_log_and_stop_cleanly(database_url):
    with Server(database_url, workers=2, log_level="DEBUG") as server:
        with ThreadPoolExecutor(4) as pool:
            players = [Player.of(server) for _ in range(12)]
            matches = list(pool.map(lambda player: player.move(player.start(), "deal"), players))
        children = psutil.Process(server.process.pid).children(recursive=True)
        assert server.stop() == 0
        assert all(child.status() == "zombie" for child in psutil.wait_procs(children, timeout=10)[1])
        events = [json.loads(line)["event"] for line in server.log.splitlines()]
        assert events.count("started") == events.count("stopped") == 2
        assert "request" in events
        assert not re.search(f"{players[0].http.cookies[COOKIE]}|{matches[0]['id']}", server.log)


@pytest.mark.slow
@pytest.mark.parametrize(("proxies", "is_believed"), [("", True), ("None", False), ("10.0.0.0/8, 192.0.2.9", False)])
def test_forwarded_headers_are_believed_from_loopback_unless_other_proxies_are_named(sqlite_url, proxies, is_believed):
    with Server(sqlite_url, trusted_proxies=proxies, rate_limits="on", ranked_starts=1) as server:
        answers = [
            Player.of(server).http.post(
                "/api/daily", headers={"x-forwarded-for": address, "x-forwarded-proto": "https"}
            )
            for address in ("192.0.2.1", "192.0.2.2")
        ]
        page = Player.of(server).http.get("/", headers={"x-forwarded-proto": "https", "host": "gin.example"}).text
        warnings = [json.loads(line) for line in server.log.splitlines() if "X-Forwarded-For" in line]
    assert [warning["sender"] for warning in warnings] == ([] if is_believed else ["127.0.0.1"])
    assert answers[1].json()["ranked"] == ("Secure" in answers[1].headers["set-cookie"]) == is_believed
    assert ('"og:url" content="https://gin.example/"' in page) == is_believed


@pytest.mark.slow
def test_while_postgresql_is_down_players_get_a_503_and_then_service_returns():
    with Cluster() as cluster, Server(cluster.new_database()) as server:
        player = Player.of(server)
        match = player.move(player.start(), "deal")
        cluster.stop()
        refused = player.send(match, "draw")
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
        assert player.http.get("/healthz").status_code == 503
        cluster.start()
        assert len(player.move(match, "draw")["view"]["cards"]) == 11


@pytest.mark.slow
def test_a_start_says_when_it_makes_a_new_database_and_only_then(database_url):
    with Server(database_url) as server:
        server.stop()
        (warning,) = (json.loads(line) for line in server.log.splitlines() if '"warning"' in line)
        assert warning["event"] == "made a new, empty database"
        server.start()
        assert server.log.count(warning["event"]) == 1


@pytest.mark.slow
def test_a_host_that_sets_the_port_of_a_public_server_must_name_the_database(tmp_path):
    said = refusal("--host", "0.0.0.0", PORT="0", XDG_DATA_HOME=str(tmp_path), GINRUMMY_DATABASE="", DATABASE_URL="")
    assert ("Name the database" in said, list(tmp_path.iterdir())) == (True, [])


@pytest.mark.slow
def test_an_address_to_listen_at_must_be_the_same_database(cluster, tmp_path):
    open_database(url := cluster.new_database()).close()
    for wrong, cause in (
        (cluster.whole_database(""), "another database"),
        (f"postgresql://ann:hunter2@/site?host={tmp_path}", "connection"),
        ("host=db password=hunter2", "postgresql://"),
    ):
        said = refusal("--port", "0", "--database", url, GINRUMMY_LISTEN_DATABASE=wrong)
        assert ("GINRUMMY_LISTEN_DATABASE" in said, cause in said, "hunter2" in said) == (True, True, False), said
    with Server(url, listen_database=url) as server:
        assert Player.of(server).start()["seq"] == 0


@pytest.mark.slow
def test_a_start_clears_out_old_keys_and_address_hashes_even_in_an_hour_that_has_been_done(database_url):
    with SiteUnderTest(database_url, moment("2026-03-01T12:00")) as site:
        site.player().http.post("/api/daily", headers={"idempotency-key": "4f1c9a7be02d46d3a85b7c61e9f0d2a4"})
        with site.database.writing() as connection:
            connection.exec_driver_sql("INSERT INTO chores VALUES ('clear-out', 1e12)")

        def rows():
            with site.database.reading() as connection:
                return [connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() for table in tables]

        tables = ("start_keys", "daily_starts")
        assert rows() == [1, 1]
        with Server(database_url):
            eventually(lambda: rows() == [0, 0], seconds=20)
