"""A player's record: what changes it acts on the player on screen, and says what it did."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from ginrummy.store.daily import Daily, DayRow, settle_day
from ginrummy.store.database import Database
from tests.clients import Player


def player_named(server, name):
    player = Player.of(server)
    player.start()
    player.http.patch("/api/me", json={"name": name})
    return player


@pytest.mark.slow
def test_a_tab_left_open_over_a_recovery_cannot_delete_the_recovered_player(visit, server):
    left, wanted = player_named(server, "A♠ Jane"), player_named(server, "K♥ Bo")
    stale = visit(expected_error="409").become(left).page
    stale.goto("/me")
    page = stale.context.new_page()
    page.goto("/me")
    page.fill("#recover-field", wanted.post("/api/me/recovery-code")["code"])
    page.get_by_role("button", name="Recover", exact=True).click()
    expect(page.get_by_role("alertdialog")).to_contain_text("as A♠ Jane.")
    page.get_by_role("button", name="Switch, and delete it").click()
    expect(page.locator("#done")).to_contain_text("now plays as K♥ Bo. The player that it had before is deleted.")

    stale.get_by_role("button", name="Delete it all").click()
    expect(stale.get_by_role("alertdialog")).to_contain_text("The name A♠ Jane,")
    stale.get_by_role("button", name="Delete", exact=True).click()
    expect(stale.locator("#note")).to_contain_text("Nothing was changed: this browser now plays as K♥ Bo.")
    assert wanted.get("/api/me/identity")["player"]["name"] == "K♥ Bo"

    page.get_by_role("button", name="Delete it all").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("#done")).to_contain_text("Deleted.")
    assert (wanted.get("/api/me/identity")["player"], page.context.cookies()) == (None, [])
    page.wait_for_url("**/me")  # its script takes the news out of the address
    page.reload()
    expect(page.locator("#done")).to_have_count(0)


def test_a_visitor_becomes_a_player_by_making_a_code_and_can_go_on_from_the_same_page(visit):
    page = visit().page
    page.goto("/me")
    page.get_by_role("button", name="Make a recovery code").click()
    expect(page.get_by_role("button", name="Delete it all")).to_be_visible()
    page.fill("#name-field", "Ann")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#player-name")).to_have_text("Ann")


def test_a_download_arrives_or_says_why_not(visit, server):
    page = visit(expected_error="Failed to load").become(player_named(server, "Ann")).page
    page.goto("/me")
    link = page.get_by_role("link", name="Download it all")
    with page.expect_download() as arriving:
        link.click()
    assert arriving.value.suggested_filename == "ginrummy-player.json"
    assert json.loads(arriving.value.path().read_text())["name"] == "Ann"
    page.route("**/export?*", lambda route: route.fulfill(status=429, json={"detail": "The limit is 10."}), times=1)
    link.click()
    expect(page.locator("#note")).to_have_text("The limit is 10.")
    page.context.set_offline(True)
    link.click()
    expect(page.locator("#note")).to_contain_text("The download did not arrive.")


def test_playing_again_after_an_archive_match_starts_another_that_is_not_counted(visit, server):
    with closing(Database(server.database)) as database, database.writing() as connection:
        settle_day(connection, Daily("gin", "2020-01-01"), DayRow("00", 1))
    player = Player.of(server)
    first = player.resign(player.post("/api/daily/2020-01-01/matches"))
    table = visit().become(player)
    table.page.goto(f"/play/{first['id']}")
    table.page.get_by_role("button", name="Same deals").click()
    table.page.wait_for_url(lambda url: first["id"] not in url)
    again = player.resign(table.settled().match())
    assert (again["kind"], again["day"]) == ("archive", "2020-01-01")
    assert player.get("/api/me")["statistics"]["classic"]["levels"]["medium"]["matches"] == 0
