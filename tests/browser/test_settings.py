"""Settings and house rules follow the player."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK

ROUTE = "/api/me/settings"
# Named until the pack has been read, and a copy of its shapes after that.
BLACK_BACKS = ".card use[href$=back-black], .card rect[fill='#1f2229']"


def change(page, label):
    page.locator("[data-opens=settings]").dispatch_event("click")
    with page.expect_response(f"**{ROUTE}"):
        page.get_by_label(label).check()
    page.keyboard.press("Escape")


@pytest.mark.slow
def test_sorting_in_an_older_tab_keeps_what_another_chose_and_it_all_outlives_the_browsers_storage(visit):
    older = visit().open_known(EARLY_KNOCK)
    newer = older.second_tab().page
    change(newer, "Dark")
    expect(older.page.locator("html")).to_have_attribute("data-theme", "dark")
    with older.page.expect_response(f"**{ROUTE}"):
        older.page.click("#sort")
    assert older.page.request.get(ROUTE).json() == {"speed": "instant", "theme": "dark", "sort": "suit"}

    newer.evaluate("localStorage.clear()")
    assert 'data-theme="dark"' in newer.reload().text()
    expect(newer.locator("#sort-name")).to_have_text("Suit")


def test_a_change_made_offline_is_sent_later(visit):
    page = visit(expected_error="Failed to load").open_known(EARLY_KNOCK).page
    page.route(f"**{ROUTE}", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.click("#sort")
    page.unroute(f"**{ROUTE}")
    with page.expect_response(f"**{ROUTE}"):
        page.reload()
    assert page.request.get(ROUTE).json()["sort"] == "suit"


def test_what_release_one_kept_in_the_browser_is_taken_up_by_the_first_match(visit):
    table = visit({"fourColours": True, "sound": True})
    old_rules = {"preset": "custom", "rules": {"target": 50}, "custom": {"target": 50}}
    table.page.goto("/")
    table.page.evaluate("(rules) => { localStorage.rules = rules; }", json.dumps(old_rules))
    table.page.reload()
    with table.page.expect_response(f"**{ROUTE}"):
        table.page.get_by_role("button", name="Play Biscuit").click()
    assert table.settled().match()["view"]["rules"] == {"target": 50}
    kept = {"speed": "instant", "four_colours": True, "preset": "custom", "custom_rules": {"target": 50}}
    assert table.page.request.get(ROUTE).json() == kept


@pytest.mark.slow
def test_edits_to_custom_rules_survive_a_look_at_a_preset(visit):
    page = visit().page
    page.goto("/")
    limit = page.get_by_role("spinbutton", name="Knock limit")
    page.get_by_role("button", name="Rules:").click()
    page.get_by_text("Playing a hand").click()
    limit.fill("7")
    page.get_by_role("radio", name="Straight Gin").check()
    expect(limit).to_have_value("0")
    page.get_by_role("button", name="Use these rules").click()
    page.reload()
    page.get_by_role("button", name="Rules: Straight Gin").click()
    page.get_by_role("radio", name="Custom").check()
    page.get_by_text("Playing a hand").click()
    expect(limit).to_have_value("7")


@pytest.mark.slow
def test_a_tab_opened_before_there_was_a_player_still_changes_their_settings(visit):
    table = visit()
    early = table.page.context.new_page()
    early.goto("/how-to-play")
    table.open_known(EARLY_KNOCK).page.request.patch(ROUTE, data={"theme": "light"})
    change(early, "Dark")
    assert early.request.get(ROUTE).json()["theme"] == "dark"


@pytest.mark.slow
def test_a_cloth_and_a_back_are_shown_at_once_and_are_in_the_next_page_before_any_script(visit):
    table = visit({"theme": "light"}).open_known(EARLY_KNOCK)
    page = table.page
    page.locator("[data-opens=settings]").dispatch_event("click")
    page.get_by_role("group", name="Backs").get_by_label("Black").check()
    with page.expect_response(lambda response: "wine" in (response.request.post_data or "")):
        page.get_by_role("group", name="Cloth").get_by_label("Wine").check()
    expect(page.locator("#table")).to_have_css("background-color", "rgb(86, 32, 47)")
    expect(page.locator(BLACK_BACKS)).to_have_count(11)
    assert 'data-felt="wine"' in page.request.get("/").text().partition("<head>")[0]
