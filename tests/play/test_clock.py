"""Each way in which time runs out, and those in which it does not."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from alembic import command

from ginrummy.play.calendar import timestamp
from ginrummy.play.match.finding import watch
from ginrummy.play.site import Visitor
from ginrummy.store.database import Database, UnavailableError
from ginrummy.store.migrate import alembic_config
from ginrummy.store.tables import metadata
from ginrummy.web.visitors import COOKIE
from harness.link import Link
from harness.old_schema import tables_of
from harness.server import Server
from tests.clients import Player, SiteUnderTest, never_knock
from tests.play.friends import Pair, at_once, seated
from tests.play.test_friends import verify
from tests.web.test_events import stream

DAY = 24 * 3600


def to_draw(pair):
    pair.deal()


def to_throw(pair):
    pair.deal().step()


def cut_by_the_host(pair):
    pair.host.move(pair.host.get(pair.path), "deal")


def to_deal(pair):
    cut_by_the_host(pair.finish_hand())


@pytest.mark.parametrize("bring_the_guest", [to_draw, to_throw, to_deal])
def test_a_late_player_loses_only_when_the_other_claims(site, bring_the_guest):
    for move_seconds, allowed in [(30, 30), (None, 30 * DAY)]:
        pair = seated(site, move_seconds, target=500)
        site.now += 20  # each step starts the clock afresh
        bring_the_guest(pair)
        before = pair.host.get(pair.path)
        assert (before["friend"]["awaiting"], before["friend"]["due_at"]) == (
            ["opponent"],
            timestamp(site.now + allowed),
        )
        site.now += allowed - 1
        assert pair.claim(pair.host).status_code == 409
        site.now += 1
        assert (pair.claim(pair.guest).status_code, pair.host.get(pair.path)) == (409, before)
        result = pair.claim(pair.host).json()["result"]
        assert (result["winner"], result["claimed"], result["resigned"]) == ("you", True, False)
        assert (pair.guest.get(pair.path)["result"]["winner"], pair.claim(pair.host).status_code) == ("opponent", 409)
    assert [verify(player, pair).status for player in pair.both] == [0, 0]


def test_nobody_can_claim_an_unaccepted_match_or_one_that_waits_for_both(site):
    pair = Pair(site.player(), site.player(), 30)
    cut_by_the_host(pair)
    site.now += DAY
    assert (pair.claim(pair.host).status_code, pair.seat().claim(pair.host).status_code) == (409, 409)
    pair.finish_hand()
    site.now += DAY
    assert {pair.claim(player).status_code for player in pair.both} == {409}


@pytest.mark.parametrize(("move_seconds", "allowed"), [(30, 30), (None, 30 * DAY)])
def test_no_clock_runs_until_its_player_has_been_sent_a_hand_in_a_match_or_a_rematch(site, move_seconds, allowed):
    pair = seated(site, move_seconds)
    for absent, dealer in (pair.both[::-1], pair.both):
        absent.move(absent.get(pair.path), "deal")
        site.now += 40 * DAY
        assert pair.claim(absent).status_code == 409
        dealt = dealer.move(dealer.get(pair.path), "deal")
        for page in ("/", "/api/matches", f"/play/{pair.id}"):  # none of which has cards
            absent.http.get(page).raise_for_status()
        site.now += 40 * DAY
        refused = pair.claim(dealer)
        assert (dealt["friend"]["due_at"], refused.status_code, "call the match off" in refused.text) == (
            None,
            409,
            True,
        )

        seen = absent.get(pair.path)
        assert (seen["friend"]["due_at"], seen["seq"]) == (timestamp(site.now + allowed), dealt["seq"])
        site.now += allowed - 12
        assert absent.get(pair.path) == seen
        assert pair.claim(dealer).json()["detail"] == "The other player still had 12 seconds left."
        site.now += 12
        assert dealer.http.post(f"{pair.path}/claim?seq=0").status_code == 409
        assert pair.claim(dealer).json()["result"]["winner"] == "you"
        pair.id = [player.post(f"{pair.path}/rematch") for player in pair.both][-1]["id"]


def test_a_first_look_against_the_move_that_passes_the_turn_always_starts_the_clock(site):
    for _ in range(5):
        pair = seated(site, 30)
        cut_by_the_host(pair)
        drawn = pair.guest.move(pair.guest.move(pair.guest.get(pair.path), "deal"), "draw")
        at_once(partial(pair.guest.move, drawn, never_knock(drawn["view"])), partial(pair.host.get, pair.path))
        assert pair.guest.get(pair.path)["friend"]["due_at"] == timestamp(site.now + 30)


def test_an_upgrade_keeps_the_clock_of_whoever_has_moved_and_no_other(database_url):
    with SiteUnderTest(database_url) as site:
        pairs = [seated(site, 30) for _ in range(6)]
        for moves, pair in enumerate(pairs[1:]):
            pair.deal()
            for _ in range(moves):
                pair.step(never_knock)
    with closing(Database(database_url)) as database, database.writing() as connection:  # as 1.1.0 would have left it
        connection.exec_driver_sql(f"UPDATE friend_matches SET due_at = {site.now + 30}")
        rows = {name: connection.execute(table.select()).mappings().all() for name, table in metadata.tables.items()}
        tables_of(connection).drop_all(connection)
        (config := alembic_config()).attributes["connection"] = connection
        command.upgrade(config, "0010")
        for table in tables_of(connection).sorted_tables:
            for row in rows.get(table.name, ()):
                # The columns that have gone since are counts, and no hand has ended.
                connection.execute(table.insert(), {column.name: row.get(column.name, 0) for column in table.c})
    with SiteUnderTest(database_url) as upgraded:

        def as_the_guest(pair, path):
            return upgraded.player().get(path, headers={"cookie": f"{COOKIE}={pair.guest.http.cookies[COOKIE]}"})

        listed = [as_the_guest(pair, "/api/matches")["matches"][0]["friend"] for pair in pairs]
        assert [friend["due_at"] is not None for friend in listed] == [False, False, True, False, True, True]
        assert [friend["can_call_off"] for friend in listed] == [True] * 4 + [False] * 2
        assert as_the_guest(pairs[1], pairs[1].path)["friend"]["due_at"] == timestamp(upgraded.now + 30)


@pytest.mark.parametrize(
    ("watcher", "meanwhile", "is_an_outage"),
    [
        ("waiting", None, True),
        ("waiting", "a health check", True),
        ("waiting", "a visitor", False),
        ("waiting", "a visitor to another worker", False),
        ("waiting", "a goodbye", False),
        ("waiting", "another tab", False),
        ("late", None, False),
    ],
)
def test_silence_is_an_outage_if_the_waiting_page_was_cut_off_with_it(site, watcher, meanwhile, is_an_outage):
    with SiteUnderTest(site.url) as other:
        workers = site.site, other.site
        for worker in workers:
            worker.relay.stop()
        pair = seated(site, 30).deal()
        visitor = Visitor((pair.host if watcher == "waiting" else pair.guest).http.cookies[COOKIE], "")

        def wait(seconds):
            site.now = other.now = site.now + seconds
            for worker in workers:
                worker.heartbeat.beat()

        page = watch(site.site, visitor, pair.id)
        if meanwhile == "another tab":
            watch(other.site, visitor, pair.id)
        if meanwhile == "a goodbye":
            pair.host.http.post(f"{pair.path}/leave").raise_for_status()
        site.site.watchers.remove(page)
        wait(1)
        wait(1)
        if meanwhile == "a health check":
            site.player().http.get("/healthz")
        if meanwhile and "visitor" in meanwhile:
            (other if "another" in meanwhile else site).player().http.get("/how-to-play")
        wait(1)
        wait(29)
        assert pair.claim(pair.host).status_code == (409 if is_an_outage else 200)
        if is_an_outage:
            assert pair.host.get(pair.path)["friend"]["due_at"] == timestamp(site.now + 30)
            wait(30)
            assert pair.claim(pair.host).status_code == 200


@pytest.mark.slow
def test_a_dead_proxy_costs_nobody_the_match(sqlite_url):
    with Server(sqlite_url) as server, Link(server) as proxy, closing(Database(sqlite_url)) as database:
        pair = Pair(Player.of(proxy), Player.of(proxy), 30).seat().deal()
        with stream(pair.host, f"{pair.path}/events") as events:
            next(events)
            with database.writing() as connection:  # so that the test need not wait out a whole move
                connection.exec_driver_sql(f"UPDATE friend_matches SET due_at = {time.time() + 4}")
            proxy.cut()
            time.sleep(7)
        assert "still had" in pair.claim(pair.host).json()["detail"]


def test_a_wait_for_the_database_is_an_outage_too(sqlite_url):
    with SiteUnderTest(sqlite_url) as site:
        site.site.relay.stop()
        pair = seated(site, 30).deal()
        site.now += 25
        site.site.heartbeat.beat()
        with ThreadPoolExecutor(1) as pool:
            with site.database.writing():
                stalled = pool.submit(site.site.heartbeat.beat)
                time.sleep(0.2)  # for it to reach the lock
                site.now += 9
                site.stalled += 9
            stalled.result()
        assert pair.host.get(pair.path)["friend"]["due_at"] == timestamp(site.now + 19)


def test_a_late_move_stands_and_against_a_claim_exactly_one_does(site):
    pair = seated(site, 30).deal()
    site.now += DAY
    assert (len(pair.step()["view"]["cards"]), pair.claim(pair.host).status_code) == (11, 409)
    for _ in range(5):
        pair = seated(site, 30).deal()
        match = pair.guest.get(pair.path)
        site.now += 31
        move, claim = at_once(partial(pair.guest.send, match, "draw"), partial(pair.claim, pair.host))
        assert sorted([move.status_code, claim.status_code]) == [200, 409]
        assert (pair.host.get(pair.path)["result"] is None) == move.is_success


@pytest.mark.parametrize(
    ("move_seconds", "played", "down", "left"),
    [(3600, 600, 5, 2995), (30, 25, 3, 13), (30, 25, DAY, 30), (3 * DAY, 2 * DAY, DAY, DAY + 10), (30, 31, DAY, None)],
    ids=["a restart", "just before the end", "a long outage", "a long clock", "time had run out before"],
)
def test_a_restart_changes_nothing_and_an_outage_costs_nobody_the_match(database_url, move_seconds, played, down, left):
    with SiteUnderTest(database_url) as site:
        pair = seated(site, move_seconds).deal()
        site.now += played
    with SiteUnderTest(database_url, now=site.now + down) as restarted:
        host = restarted.player()
        host.http.cookies = pair.host.http.cookies
        assert pair.claim(host).status_code == (200 if left is None else 409)
        if left:
            assert host.get(pair.path)["friend"]["due_at"] == timestamp(restarted.now + left)
            restarted.now += left
            assert pair.claim(host).status_code == 200


def test_time_is_given_back_when_the_database_was_down_and_the_server_was_not(cluster):
    with SiteUnderTest(cluster.new_database()) as site:
        pair = seated(site, 30).deal()
        site.site.heartbeat.beat()
        cluster.stop()
        try:
            with pytest.raises(UnavailableError):
                site.site.heartbeat.beat()
            site.now += 600
        finally:
            cluster.start()
        assert "still had" in pair.claim(pair.host).json()["detail"]
