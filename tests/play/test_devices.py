"""What stands for a player: keys, codes, QR codes and cookies, and how each stops doing so."""

import random
import uuid
from contextlib import closing
from functools import partial

import pytest
from httpx2 import Cookies

from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import looks_random
from ginrummy.store.database import Database
from ginrummy.web.api import players as routes
from harness.server import Server
from tests.cli.running import ginrummy
from tests.clients import Player, SiteUnderTest
from tests.games.gin.puzzles.solving import right, todays
from tests.play.friends import Pair, at_once, named, seated, second_device

DAY = 24 * 3600
KEY, OTHER_KEY = "0k3x9qa1b7zt4m0p2w8ce1f5r6hd", "8f14e45f-ceea-467f-a0e6-5b1c7d2a9e33"
GUESSABLE = ["1", "a" * 40, "a1" * 20, "00000000-0000-4000-8000-000000000001", "start-match-2027-01-02T04:40:57Z"]


def start(player, key):
    return player.http.post("/api/matches", json={"level": "easy"}, headers={"Idempotency-Key": key})


def who(player):
    return (player.get("/api/me/identity")["player"] or {}).get("id")


def recover(device, code, key=None, **more):
    headers = {"Idempotency-Key": key} if key else {}
    return device.http.post("/api/me/recover", json={"code": code, **more}, headers=headers)


@pytest.fixture
def code_and_token(monkeypatch):
    """The browser's tests read the picture. Here it is left as its link."""
    monkeypatch.setattr(routes, "qr_code", str)

    def make(player):
        made = player.post("/api/me/recovery-code?qr=true")
        return made["code"], made["qr_svg"].partition("#code=")[2]

    return make


def test_a_key_that_could_be_guessed_works_only_with_a_cookie(site):
    for key in GUESSABLE:
        first, second = site.player(), site.player()
        match, other = start(first, key).json(), start(second, key).json()
        assert (who(first) == who(second), second.http.get(f"/api/matches/{match['id']}").status_code) == (False, 404)
        assert (start(first, key).json(), start(second, key).json()) == (match, other)


def test_random_keys_are_told_from_words_and_counters():
    rng = random.Random(1)

    def as_the_pages_make_them():
        return "".join(
            rng.choice("01") + "".join(rng.choices("0123456789abcdefghijklmnopqrstuvwxyz", k=6)) for _ in "four"
        )

    for make in (as_the_pages_make_them, lambda: str(uuid.UUID(int=rng.getrandbits(128), version=4))):
        assert all(looks_random(make()) for _ in range(2000))
    assert not any(map(looks_random, ["MyIdempotencyKeyNumber0001", "0123456789abcdef" * 2, "x7K2p9Q"]))


def test_an_old_key_is_dead_whether_or_not_it_has_been_cleared_out(site):
    first, stranger = site.player(), site.player()
    match = start(first, KEY).json()
    site.now += 2 * DAY + 1
    assert (start(stranger, KEY).status_code, who(stranger) == who(first)) == (201, False)
    start(first, OTHER_KEY)
    site.now += 2 * DAY + 1
    again = [start(first, OTHER_KEY).json()["id"] for _ in range(2)]
    assert (len({match["id"], *again}), len(first.get("/api/matches")["matches"])) == (2, 3)


@pytest.mark.parametrize(("key", "days"), [("1", 0), (KEY, 3)])
def test_neither_a_guessable_key_nor_an_old_one_gives_a_solvers_cookie(site, key, days):
    solvers = site.player(), site.player()
    puzzle = todays(solvers[0])
    for solver in solvers:
        route = f"/api/puzzles/{puzzle['id']}/answers"
        solver.http.post(route, json={"move": right(puzzle)}, headers={"Idempotency-Key": key}).raise_for_status()
        site.now += days * DAY
    assert who(solvers[0]) != who(solvers[1])


def test_signing_out_leaves_one_device_and_no_way_back_but_the_code(site, code_and_token):
    owner, thief, bystander = site.player(), site.player(), named(site, "Cy")
    match = start(owner, KEY).json()
    code, token = code_and_token(owner)
    recover(thief, token, OTHER_KEY).raise_for_status()
    assert owner.http.delete("/api/me/other-devices?player=someone").status_code == 409
    assert owner.http.delete("/api/me/other-devices").status_code == 204
    assert (who(thief), thief.send(match, "deal").status_code, who(bystander) is None) == (None, 404, False)
    thief.http.delete("/api/me")
    thief.http.delete("/api/me/other-devices")
    assert (recover(thief, token, OTHER_KEY).status_code, start(thief, KEY).json()["id"] == match["id"]) == (404, False)
    assert (owner.reload(match), recover(site.player(), code).json()["id"]) == (match, who(owner))


def test_two_devices_that_sign_each_other_out_leave_one(site):
    for _ in range(5):
        devices = (owner := named(site, "Ann")), second_device(site, owner)
        at_once(*(partial(device.http.delete, "/api/me/other-devices") for device in devices))
        assert [who(device) for device in devices].count(None) == 1


def test_a_qr_code_works_once_through_a_warning_and_a_lost_answer(site, code_and_token):
    owner, phone = named(site, "Ann"), site.player()
    code, token = code_and_token(owner)
    assert token != code.replace("-", "").lower()
    phone.start()
    before = Cookies(phone.http.cookies)
    assert recover(phone, token, KEY).status_code == 409
    assert recover(phone, token, KEY, replace=True).status_code == 200
    assert [recover(site.player(), token, key).status_code for key in (None, OTHER_KEY)] == [404, 404]
    phone.http.cookies = before  # the answer never came
    assert (recover(phone, token, KEY, replace=True).status_code, who(phone)) == (200, who(owner))


def test_a_qr_code_ends_with_a_new_code_with_time_and_with_one_of_many_who_race(site, code_and_token):
    owner = named(site, "Ann")
    (_, replaced), (code, late) = code_and_token(owner), code_and_token(owner)
    assert recover(site.player(), replaced).status_code == 404
    site.now += 301
    assert [recover(site.player(), each).status_code for each in (late, code)] == [404, 200]
    _, token = code_and_token(owner)
    answers = at_once(*(partial(recover, site.player(), token, "1") for _ in range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] + [404] * 5


def test_nobody_at_the_same_address_can_lock_a_right_code_out(sqlite_url, monkeypatch):
    monkeypatch.setattr(limits, "NEW_DEVICES", limits.NEW_DEVICES._replace(most=2))
    with SiteUnderTest(sqlite_url) as site:
        right, pests = (site.player().post("/api/me/recovery-code")["code"] for _ in range(2))
        assert [recover(site.player(), pests).status_code for _ in range(3)] == [200, 200, 429]
        assert [recover(site.player(), "A" * 20).status_code for _ in range(limits.RECOVERIES.most + 1)][-1] == 429
        assert recover(site.player(), right).status_code == 200


@pytest.mark.parametrize("fate", ["replace", "delete"])
def test_a_recovery_brings_unfinished_matches_with_friends_along(site, fate):
    pair, usual = seated(site, 60).deal(), named(site, "Robert")
    over, inviting, with_oneself = (
        Pair(*pair.both).seat().deal(),
        Pair(pair.guest, None),
        Pair(usual, pair.guest).seat(),
    )
    over.host.resign({"id": over.id})
    before = pair.guest.get(pair.path)
    recover(pair.guest, usual.post("/api/me/recovery-code")["code"], **{fate: True}).raise_for_status()
    before["friend"]["id"] = next(each["id"] for each in usual.get("/api/friends")["friends"] if each["name"] == "Ann")
    assert (usual.get(pair.path), pair.host.get(pair.path)["opponent"]["name"]) == (before, "Robert")
    assert (usual.get(inviting.link)["inviter"], usual.http.get(over.path).status_code) == ("Robert", 404)
    assert usual.get(with_oneself.path)["friend"]["called_off"] == (fate == "delete")
    assert f"/play/{pair.id}" in pair.guest.page("/me?done=recovered")
    assert len(usual.move(before, "draw")["view"]["cards"]) == 11


def test_a_recovery_can_leave_those_matches_where_they_are(site):
    pair, usual = seated(site).deal(), named(site, "Robert")
    recover(pair.guest, usual.post("/api/me/recovery-code")["code"], replace=True, bring=False).raise_for_status()
    assert (usual.http.get(pair.path).status_code, pair.host.get(pair.path)["opponent"]["name"]) == (404, "Bob")


@pytest.mark.slow
def test_on_two_real_servers_a_player_is_kept_from_strangers_and_from_clearing_out(database_url):
    with Server(database_url, rate_limits="on") as server, Server(database_url) as other:
        owner, guesser, late, thief, phone = (Player.of(each) for each in (server, other, other, other, server))
        assert start(owner, "1").json()["id"] != start(guesser, "1").json()["id"]
        start(idle := Player.of(server), KEY)
        with closing(Database(database_url)) as database, database.writing() as connection:
            for table, time in [("players", "created_at"), ("start_keys", "created_at"), ("matches", "started_at")]:
                connection.exec_driver_sql(f"UPDATE {table} SET {time} = {time} - {31 * DAY}")
        start(late, KEY)
        assert who(late) != who(idle)
        owner.http.get("/")
        assert ginrummy("clear-out", "--database", database_url).status == 0
        assert [who(player) is not None for player in (owner, idle)] == [True, False]

        match = owner.start()
        recover(thief, owner.post("/api/me/recovery-code")["code"]).raise_for_status()
        match = thief.move(match, "deal")
        code = owner.post("/api/me/recovery-code")["code"]
        owner.http.delete("/api/me/other-devices").raise_for_status()
        assert thief.send(match, "draw").status_code == 404
        assert [recover(phone, "A" * 20).status_code for _ in range(limits.RECOVERIES.most + 1)][-1] == 429
        assert recover(phone, code).json()["id"] == who(owner)
