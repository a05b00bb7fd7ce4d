"""Event streams, on real servers."""

import json
import ssl
from contextlib import ExitStack, contextmanager

import httpx2
import psycopg
import pytest

from ginrummy.play.runtime.watchers import MOST_FOR_A_PLAYER
from harness.nginx import Nginx
from harness.server import Server
from tests.clients import Player
from tests.play.friends import Pair
from tests.waiting import eventually


@contextmanager
def stream(player, path):
    """Gives the events as they come: each one's name, and its data."""

    def events(lines):
        name = "message"
        for field, _, value in (line.partition(": ") for line in lines):
            if field == "event":
                name = value
            elif field == "data":
                yield name, json.loads(value)
                name = "message"

    with player.http.stream("GET", path, headers={"accept-encoding": "gzip"}) as response:
        headers = response.raise_for_status().headers
        assert (headers["content-type"].split(";")[0], headers.get("content-encoding")) == ("text/event-stream", None)
        yield events(response.iter_lines())


def check_that_each_move_is_heard(pair):
    with stream(pair.host, f"{pair.path}/events") as events:
        assert next(events) == ("message", {"seq": 0})
        pair.seat()
        assert next(events) == ("message", {"seq": 1})
        for _ in range(6):
            seq = pair.step()["seq"]
            assert next(events) == ("message", {"seq": seq})


@pytest.mark.slow
def test_moves_and_presence_cross_between_servers_and_a_stream_does_not_delay_a_shutdown(database_url):
    with Server(database_url) as first, Server(database_url) as second:
        pair = Pair(Player.of(first), Player.of(second), target=500)
        assert pair.guest.http.get(f"{pair.path}/events").status_code == 404
        check_that_each_move_is_heard(pair)

        def wait_until(events, holds):
            assert any(holds(pair.guest.get(pair.path)) for _ in events)

        with stream(pair.guest, f"{pair.path}/events?all=true") as events:
            wait_until(events, lambda match: not match["opponent"]["present"])
            with stream(pair.host, f"{pair.path}/events") as hosts:
                seq = next(hosts)[1]
                assert next(events) == ("table", seq)
                assert pair.guest.get(pair.path)["opponent"]["present"]
                pair.host.http.post(f"{pair.path}/reactions", json={"phrase": "hello"}).raise_for_status()
                assert next(events) == ("table", seq)
                first.stop()
                assert (list(hosts), "graceful shutdown exceeded" in first.log) == ([], False)
            wait_until(events, lambda match: not match["opponent"]["present"])


@pytest.mark.slow
def test_the_players_of_a_killed_server_are_soon_away(cluster):
    with Server(url := cluster.new_database()) as first, Server(url) as second:
        pair = Pair(Player.of(first), Player.of(second)).seat()
        with stream(pair.host, f"{pair.path}/events"), stream(pair.guest, f"{pair.path}/events?all=true") as events:
            assert pair.guest.get(pair.path)["opponent"]["present"]
            first.kill()
            assert any(
                not pair.guest.get(pair.path)["opponent"]["present"] for _, _ in zip(range(5), events, strict=False)
            )


@pytest.mark.slow
def test_streams_hold_no_connection_are_limited_and_end_with_their_match(sqlite_url):
    with Server(sqlite_url, rate_limits="on") as server, ExitStack() as tabs:
        pairs = [Pair(Player.of(server), None) for _ in range(5)]
        # More than the server has threads or database connections.
        opened = [tabs.enter_context(stream(pair.host, f"{pair.path}/events")) for pair in pairs * MOST_FOR_A_PLAYER]
        pair = pairs[0]
        refused = pair.host.http.get(f"{pair.path}/events")
        assert (refused.status_code, "Close a tab" in refused.text) == (429, True)
        pair.host.http.delete(pair.link).raise_for_status()
        assert [list(events) for events in opened[:: len(pairs)]] == [[("message", {"seq": 0})]] * MOST_FOR_A_PLAYER

        against_a_bot = pair.host.start()
        with stream(pair.host, f"/api/matches/{against_a_bot['id']}/events") as events:
            assert next(events)[1] == {"seq": 0}
            pair.host.move(against_a_bot, "deal")
            assert next(events)[1] == {"seq": 1}


@pytest.mark.slow
def test_several_workers_on_sqlite(sqlite_url):
    with Server(sqlite_url, workers=2) as server:
        for _ in range(4):
            check_that_each_move_is_heard(Pair(Player.of(server), Player.of(server), target=500))


@pytest.mark.slow
@pytest.mark.parametrize("listens_directly", [False, True])
def test_through_pgbouncer(pgbouncer, listens_directly):
    url = pgbouncer.new_database()
    settings = {"listen_database": pgbouncer.bypassed(url)} if listens_directly else {}
    with Server(url, **settings) as first, Server(url, **settings) as second:
        check_that_each_move_is_heard(Pair(Player.of(first), Player.of(second), target=500))
        listeners = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
        with psycopg.connect(pgbouncer.bypassed(url)) as direct:
            eventually(lambda: "GINRUMMY_LISTEN_DATABASE" in first.log or listens_directly)
            assert direct.execute(listeners).fetchone() == (int(listens_directly),)


@pytest.mark.slow
def test_through_the_nginx_example(sqlite_url):
    with Server(sqlite_url) as first, Server(sqlite_url) as second, Nginx(first.port, second.port) as nginx:
        options = {"verify": ssl.create_default_context(cafile=nginx.certificate), "timeout": 60, "trust_env": False}
        check_that_each_move_is_heard(
            Pair(*(Player(httpx2.Client(base_url=nginx.address, **options)) for _ in range(2)))
        )
