"""Deleting a player: the right one, wholly, and whatever else they are doing."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest
from sqlalchemy import event, text

from ginrummy.store import reviews
from ginrummy.store.tables import metadata
from tests.play.friends import seated
from tests.play.test_challenges import challenge_from


def id_of(player):
    return player.get("/api/me")["id"]


def everything_stored(site):
    with site.database.reading() as connection:
        return str([connection.execute(table.select()).all() for table in metadata.sorted_tables])


def test_a_challenge_keeps_its_deals_and_nothing_of_a_deleted_maker_or_taker(site):
    maker, friend, leaver = site.player(), site.player(), site.player()
    match = maker.finish(maker.start(target=1))
    link, me = challenge_from(maker, match), maker.get("/api/me")
    leaver.resign(leaver.post(f"{link}/matches"))
    for player in (maker, leaver):
        player.http.delete("/api/me")
    stored, page = everything_stored(site), link.replace("/api/challenges", "/challenge")
    assert [part for part in (me["id"], me["name"], match["id"], match["hands"][0]["outcome"]) if part in stored] == []
    assert (friend.get(link)["maker"]["name"], friend.get(link)["maker"]["result"]) == (None, None)
    assert "their result is gone" in friend.page(page)
    assert friend.finish(friend.post(f"{link}/matches"))["hands"] == match["hands"]
    assert [line["is_you"] for line in friend.get(link)["results"]] == [True]
    assert friend.http.get(page).status_code == 200


def test_a_friend_keeps_their_own_review_of_a_match_and_not_the_deleted_players(site):
    pair = seated(site)
    with site.database.writing() as connection:
        for seat in (0, 1):
            reviews.add(connection, reviews.ReviewRow(pair.id, seat, "any", 0, 0.0, "{}"))
    pair.host.http.delete("/api/me").raise_for_status()
    with site.database.reading() as connection:
        kept = "SELECT player_id FROM reviews JOIN seats USING (match_id, seat)"
        assert connection.scalars(text(kept)).all() == [id_of(pair.guest)]


def test_what_names_one_player_is_refused_for_another(site):
    recovered, device = site.player(), site.player()
    code, on_screen = recovered.post("/api/me/recovery-code"), id_of(device)
    device.post("/api/me/recover", code)
    elsewhere, before = site.player().post("/api/me/recovery-code"), everything_stored(site)
    for method, path, body in [
        ("DELETE", "/api/me", None),
        ("GET", "/api/me/export", None),
        ("PATCH", "/api/me", {"name": "Ann"}),
        ("POST", "/api/me/recovery-code", None),
        ("POST", "/api/me/recover", {**elsewhere, "delete": True}),
    ]:
        for asker, named in ((device, on_screen), (device, ""), (site.player(), on_screen)):
            refusal = asker.http.request(method, path, params={"player": named}, json=body)
            assert (refusal.status_code, "Nothing was changed" in refusal.text) == (409, True), path
    assert everything_stored(site) == before


def test_a_deletion_that_is_sent_again_succeeds_again(site):
    player = site.player()
    named = {"player": id_of(player)}
    assert [player.http.delete("/api/me", params=named).status_code for _ in range(2)] == [204, 204]


@pytest.mark.parametrize(("choice", "left_on_the_board"), [("replace", 1), ("delete", 0)])
def test_the_player_that_a_device_switches_from_is_kept_or_deleted_as_asked(site, choice, left_on_the_board):
    wanted, device = site.player(), site.player()
    device.resign(device.daily())
    body = {**wanted.post("/api/me/recovery-code"), choice: True}
    device.post(f"/api/me/recover?player={id_of(device)}", body)
    device.post("/api/me/recover", body)  # never the code's own player
    assert (id_of(device), device.leaderboard()["players"]) == (id_of(wanted), left_on_the_board)


def interleaved(site, first, second, step):
    """Stop `first` before its statement number `step` until `second` is done or waits for a lock. None past its end."""
    steps, waiting = count(), text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with ThreadPoolExecutor(1) as pool, site.database.reading() as watcher:
        started = []

        def pause(connection, *_):
            if connection is not watcher and not started and next(steps) == step:
                started.append(None)
                started[0] = pool.submit(second)
                while not started[0].done() and not watcher.scalar(waiting):
                    pass

        event.listen(site.database.engine, "before_cursor_execute", pause)
        try:
            answer = first()
            return (answer.status_code, started[0].result().status_code) if started else None
        finally:
            event.remove(site.database.engine, "before_cursor_execute", pause)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize("rival", ["resign", "recover", "replay", "challenge", "rename"])
def test_a_deletion_at_any_point_of_another_request_is_no_fault(site, rival):
    site.site.limiter.enabled = False
    for step in count():
        player, newcomer = site.player(), site.player()
        daily, over = player.daily()["id"], player.resign(player.start())["id"]
        method, path, body = {
            "resign": ("POST", f"/api/matches/{daily}/resign", None),
            "recover": ("POST", "/api/me/recover", player.post("/api/me/recovery-code")),
            "replay": ("POST", f"/api/matches/{over}/replay", None),
            "challenge": ("POST", f"/api/matches/{over}/challenge", None),
            "rename": ("PATCH", f"/api/me?player={id_of(player)}", {"name": "Ann"}),
        }[rival]
        asker = newcomer if rival == "recover" else player
        request = partial(asker.http.request, method, path, json=body)
        statuses = interleaved(site, request, partial(player.http.delete, "/api/me"), step)
        if statuses is None:
            break
        assert statuses in {(200, 204), (404, 204), (409, 204)}, step
        assert newcomer.leaderboard()["players"] == 0
    assert step > 1
