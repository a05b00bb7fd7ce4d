import pytest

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
