"""The You page: deleting and recovering act on the player on screen, and say what they did."""

from playwright.sync_api import expect

from tests.clients import Player


def player_named(server, name):
    player = Player.of(server)
    player.start()
    player.http.patch("/api/me", json={"name": name})
    return player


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
