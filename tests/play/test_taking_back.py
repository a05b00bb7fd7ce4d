"""Taking a throw back."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.play.match import starting
from ginrummy.records.record import read_record
from ginrummy.records.verify import bot_of, replay
from tests.clients import SiteUnderTest, never_knock
from tests.play.friends import Pair
from tests.play.test_daily import VOID_FIRST_HAND, fix_the_day

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def a_deal_that_lasts(monkeypatch):
    monkeypatch.setattr(starting, "new_key", lambda: VOID_FIRST_HAND)


def take_back(player, match):
    return player.http.post(f"/api/matches/{match['id']}/take-back", json={"seq": match["seq"]})


def a_turn(player, match):
    """The match before the throw, and after it."""
    drawn = player.move(match, "draw")
    return drawn, player.move(drawn, never_knock(drawn["view"]))


def test_it_returns_to_before_the_throw_as_help_and_the_record_still_verifies(site):
    player = site.player()
    drawn, thrown = a_turn(player, player.move(player.start(target=1), "deal"))
    assert (drawn["can_take_back"], thrown["can_take_back"], thrown["helped"]) == (False, True, False)
    back = take_back(player, thrown).json()
    assert back == drawn | {"seq": thrown["seq"] + 1, "helped": True} == player.reload(back)
    other_throw = next(move for move in back["view"]["legal"] if move != never_knock(back["view"]))
    over = player.finish(player.move(back, other_throw))
    record = player.http.get(f"/api/matches/{over['id']}/record").content
    assert read_record(record).hands[0].moves[1] == other_throw
    assert replay(read_record(record), bot_of(read_record(record))).state.result
    challenge = player.post(f"/api/matches/{over['id']}/challenge")
    assert player.get(f"/api/challenges/{challenge['id']}")["maker"]["helped"]


@on_sqlite
def test_it_undoes_what_followed_and_can_go_further_back(site):
    player = site.player()
    first, thrown = a_turn(player, player.move(player.start(), "deal"))
    second, thrown = a_turn(player, thrown)
    back = take_back(player, player.move(thrown, "take")).json()
    assert (back["view"], back["can_take_back"]) == (second["view"], True)
    back = take_back(player, back).json()
    assert (back["view"], back["can_take_back"]) == (first["view"], False)
    assert take_back(player, back).json()["detail"] == "You have no throw to take back in this hand."


def test_a_retry_an_old_tab_and_another_server_do_nothing_twice(site):
    here = site.player()
    _, thrown = a_turn(here, here.move(here.start(), "deal"))
    drawn, thrown = a_turn(here, thrown)
    with SiteUnderTest(site.url) as other, ThreadPoolExecutor(4) as threads:
        there = other.player()
        there.http.cookies = here.http.cookies
        assert sorted(threads.map(lambda _: take_back(there, thrown).status_code, range(4))) == [200, 409, 409, 409]
    assert here.send(thrown, "draw").status_code == 409  # which this server's cache would allow
    assert here.send(drawn, never_knock(drawn["view"])).status_code == 409  # the same position, at an old `seq`
    back = here.reload(thrown)
    assert back["view"] == drawn["view"]
    assert here.move(back, never_knock(back["view"]))["helped"]


@on_sqlite
def test_it_is_refused_once_the_hand_or_the_match_has_ended(site):
    player = site.player()
    between = player.finish_hand(player.start(target=500), never_knock)
    given_up = player.resign(a_turn(player, player.move(player.start(), "deal"))[1])
    for match in (player.start(), between, given_up):
        assert (match["can_take_back"], take_back(player, match).status_code) == (False, 422)
        assert not player.reload(match)["helped"]


@on_sqlite
def test_it_is_refused_wherever_others_meet_the_same_deals(site):
    player, maker = site.player(), site.player()
    for day in ("2027-01-31", "2027-01-20"):
        fix_the_day(site, VOID_FIRST_HAND, day)
    made = maker.resign(maker.finish_hand(maker.start(target=500)))
    challenge = maker.post(f"/api/matches/{made['id']}/challenge")["id"]
    for path in ("daily", "daily/2027-01-20/matches", f"challenges/{challenge}/matches", "lesson"):
        _, thrown = a_turn(player, player.move(player.post(f"/api/{path}"), "deal"))
        assert (thrown["can_take_back"], take_back(player, thrown).status_code) == (False, 403)
    pair = Pair(player, maker).seat().deal()
    pair.step(), pair.step()
    for friend in pair.both:
        match = friend.get(pair.path)
        assert (match["can_take_back"], take_back(friend, match).status_code) == (False, 403)
    assert take_back(player, made).status_code == 404
