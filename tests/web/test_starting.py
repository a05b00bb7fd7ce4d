"""However often a start arrives, it starts one match."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from ginrummy.play import upkeep
from tests.clients import DAY

EASY = {"level": "easy"}
KEY = "0k3x9qa1b7zt4m0p2w8ce1f5r6hd"


def start(player, route, body=None, key=KEY):
    return player.http.post(route, json=body, headers={"Idempotency-Key": key})


def count(site, table):
    with site.database.reading() as connection:
        return connection.scalar(text(f"SELECT count(*) FROM {table}"))


def test_every_start_gives_the_same_answer_again_with_or_without_the_cookie(site):
    maker = site.player()
    past = maker.resign(maker.daily())
    site.set_clock("2027-02-02T12:00")
    challenge = maker.post(f"/api/matches/{past['id']}/challenge")["id"]
    starts = {
        "/api/matches": EASY,
        "/api/lesson": None,
        "/api/daily": None,
        f"/api/daily/{DAY}/matches": None,
        f"/api/challenges/{challenge}/matches": None,
    }
    for route, body in starts.items():
        newcomer, whose_answer_was_lost = site.player(), site.player()
        first, *repeats = (
            start(each, route, body, f"{route} {KEY}") for each in (newcomer, newcomer, whose_answer_was_lost)
        )
        assert [(repeat.status_code, repeat.json()) for repeat in repeats] == [(201, first.json())] * 2
        assert whose_answer_was_lost.reload(first.json()) == first.json()
    assert count(site, "matches") == count(site, "players") == 1 + len(starts)


@pytest.mark.parametrize("has_cookie", [False, True])
def test_starts_that_race_leave_one_try_on_the_dailys_board(site, has_cookie):
    taps = [site.player() for _ in range(6)]
    if has_cookie:
        taps[0].get("/api/me")
        for tap in taps[1:]:
            tap.http.cookies = taps[0].http.cookies
    with ThreadPoolExecutor(len(taps)) as pool:
        answers = list(pool.map(lambda tap: start(tap, "/api/daily"), taps))
    assert len({(answer.status_code, answer.json()["id"]) for answer in answers}) == 1
    site.set_clock("2027-02-01T02:00")
    assert taps[0].leaderboard()["players"] == count(site, "players") == 1


def test_a_key_is_one_players_and_for_one_request(site):
    first, second = site.player(), site.player()
    second.get("/api/me")
    match = start(first, "/api/matches", EASY).json()
    assert start(second, "/api/matches", EASY).json()["id"] != match["id"]
    assert start(first, "/api/matches", EASY, key="another").json()["id"] != match["id"]
    refused = start(first, "/api/matches", {"level": "hard"})
    assert (refused.status_code, "start something else" in refused.text) == (422, True)
    assert start(first, "/api/matches", EASY, key="k" * 256).status_code == 422
    assert count(site, "matches") == 3


def test_a_key_stops_standing_in_for_the_cookie_once_its_player_has_moved(site):
    player, stranger = site.player(), site.player()
    dealt = player.move(start(player, "/api/matches", EASY).json(), "deal")
    refused = start(stranger, "/api/matches", EASY)
    assert (refused.status_code, dict(refused.cookies), count(site, "matches")) == (409, {}, 1)
    assert start(player, "/api/matches", EASY).json() == dealt


def test_old_keys_are_cleared_out(site):
    start(site.player(), "/api/matches", EASY)
    left = []
    for days in (1, 3):
        upkeep.clear_out(site.database, site.now + days * 24 * 3600)
        left.append(count(site, "start_keys"))
    assert left == [1, 0]


def test_giving_up_on_an_old_seq_gives_nothing_up(site):
    player = site.player()
    match = player.move(player.start(), "deal")
    assert player.http.post(f"/api/matches/{match['id']}/resign?seq=0").status_code == 409
    assert player.post(f"/api/matches/{match['id']}/resign?seq=1")["result"]["resigned"]
