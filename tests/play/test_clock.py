"""Each way in which time runs out, and those in which it does not."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from ginrummy.play.calendar import timestamp
from ginrummy.play.runtime import heartbeat
from ginrummy.store.database import UnavailableError
from tests.clients import SiteUnderTest
from tests.play.friends import Pair, at_once, seated
from tests.play.test_friends import verify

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


def test_before_the_first_deal_even_a_short_clock_allows_thirty_days(site):
    pair = seated(site, 30)
    cut_by_the_host(pair)
    site.now += 30 * DAY - 1
    assert pair.claim(pair.host).status_code == 409
    site.now += 1
    assert pair.host.http.post(f"{pair.path}/claim?seq=0").status_code == 409
    assert pair.claim(pair.host).json()["result"]["winner"] == "you"


def test_a_wait_for_the_database_is_an_outage_too(sqlite_url, monkeypatch):
    monkeypatch.setattr(heartbeat, "_MISSED_SECONDS", 0.5)
    with SiteUnderTest(sqlite_url) as site:
        site.site.relay.stop()
        pair = seated(site, 30).deal()
        site.now += 25
        site.site.heartbeat.beat()
        with ThreadPoolExecutor(1) as pool:
            with site.database.writing():
                stalled = pool.submit(site.site.heartbeat.beat)
                time.sleep(0.6)
                site.now += 9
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
        assert "has until" in pair.claim(pair.host).json()["detail"]
