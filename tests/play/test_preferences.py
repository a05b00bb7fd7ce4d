import pytest

from ginrummy.store import reviews
from ginrummy.store.tables import solvers

ROUTE = "/api/me/settings"


def test_settings_follow_the_player_and_a_change_leaves_the_others_alone(site):
    phone, tablet = site.player(), site.player()
    tablet.post("/api/me/recover", phone.post("/api/me/recovery-code"))
    phone.http.patch(ROUTE, json={"theme": "dark", "sort": "rank", "custom_rules": {"target": 50, "knock_limit": 10}})
    chosen = {"theme": "dark", "sort": "suit", "custom_rules": {"target": 50}}
    assert tablet.http.patch(ROUTE, json={"sort": "suit"}).json() == phone.get(ROUTE) == chosen
    assert phone.get("/api/me/export")["settings"] == chosen


def test_settings_make_no_player(site):
    visitor = site.player()
    assert (visitor.get(ROUTE), visitor.http.patch(ROUTE, json={"sound": False}).status_code) == ({}, 404)
    assert dict(visitor.http.cookies) == {}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_wrong_setting_is_named_and_changes_nothing(site):
    player = site.player()
    player.start()
    for wrong, cause in [
        ({"theme": "pink"}, "'theme' is wrong"),
        ({"sound": 1}, "'sound' is wrong"),
        ({"volume": 3}, "'volume', which is not known"),
        ({"preset": "mine"}, "no preset 'mine'"),
        ({"custom_rules": {"target": 0}}, "from 1 to 500"),
    ]:
        refused = player.http.patch(ROUTE, json={"speed": "fast", **wrong})
        assert (refused.status_code, cause in refused.json()["detail"]) == (422, True), refused.text
    assert player.get(ROUTE) == {}


def test_the_coach_is_on_for_whoever_sought_it_out_until_they_turn_it_off(site):
    def has_coach(player):
        return 'data-coach="true"' in player.page("/")

    players = solver, pupil, other = site.player(), site.player(), site.player()
    for player in players:
        player.start()
    assert not any(map(has_coach, players))
    pupil.http.patch(ROUTE, json={"tutor": True})
    with site.database.writing() as connection:
        figures = {"rating": 1500, "deviation": 90, "volatility": 0.06, "answered": 1, "solved": 0, "answered_at": 0}
        connection.execute(solvers.insert(), {"player_id": solver.get("/api/me")["id"], **figures})
    assert list(map(has_coach, players)) == [True, True, False]
    pupil.http.patch(ROUTE, json={"coach": False})
    assert not has_coach(pupil)

    # A quick review may have been made unasked. One that was rolled out was read.
    match_id = other.resign(other.start())["id"]
    for engine, was_read in [("master-2", False), ("master-2+rollouts", True)]:
        with site.database.writing() as connection:
            reviews.add(connection, reviews.ReviewRow(match_id, 0, engine, 0, 0, "{}"), replace=True)
        assert has_coach(other) == was_read
