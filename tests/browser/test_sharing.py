"""The Daily, names, recovery and challenges, across browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK
from tests.clients import Player, never_knock

pytestmark = pytest.mark.slow


def test_the_daily_names_as_text_and_recovery_in_a_second_browser(visit, server):
    table = visit(permissions=["clipboard-read", "clipboard-write"])
    page = table.page
    page.on("dialog", lambda alert: page.evaluate("console.error('a name ran as a script')"))
    page.goto("/")
    page.get_by_role("button", name="Play the Daily").click()
    expect(table.settled().page.locator("#hint")).to_have_count(0)
    day = table.play_until(lambda match: match["result"], never_knock)["day"]
    expect(page.locator("#seal")).to_contain_text("Sealed until")
    page.click("#next")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#share-status")).to_contain_text("Copied")
    assert re.fullmatch(
        rf"Gin Rummy Daily {day}\n.+\nLost, -\d+\n.+/daily/{day}", page.evaluate("navigator.clipboard.readText()")
    )
    page.locator("#share").get_by_role("button", name="Close").click()
    expect(page.get_by_role("link", name="See the leaderboard")).to_be_visible()

    for name in ("<svg onload=alert(1)>", "Zoë 李"):
        page.goto("/me")
        page.fill("#name-field", name)
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#player-name")).to_have_text(name)
        page.goto(f"/daily/{day}")
        expect(page.locator("#leaderboard .you bdi")).to_have_text(name)
        expect(page.locator("#leaderboard svg")).to_have_count(0)
    page.goto("/me")
    page.get_by_role("button", name="Make a recovery code").click()
    expect(page.locator("#code")).not_to_be_empty()

    other_player = Player.of(server)
    other_player.start()
    second = visit(expected_error="409").become(other_player).page
    second.goto("/me")
    second.fill("#recover-field", page.inner_text("#code").lower())
    second.get_by_role("button", name="Recover", exact=True).click()
    expect(second.get_by_role("alertdialog")).to_contain_text("a record of its own")
    second.get_by_role("button", name="Switch, and keep it").click()
    expect(second.locator("#player-name")).to_have_text("Zoë 李")


def test_a_challenge_made_in_one_browser_is_played_in_another(visit):
    maker, friend = visit(expected_error="422").open_known(EARLY_KNOCK, target=1), visit()
    dealt = maker.hand()
    maker.finish()
    maker.page.click("#next")
    maker.page.get_by_role("button", name="Challenge").click()
    maker.page.fill("#naming-field", "A\u200bnn")
    maker.page.get_by_role("button", name="Use this name").click()
    expect(maker.page.locator("#naming-status")).to_contain_text("invisible")
    maker.page.fill("#naming-field", "Ann")
    maker.page.get_by_role("button", name="Use this name").click()
    expect(maker.page.locator("#share")).to_be_visible()
    link = maker.page.input_value("#share-text").split()[-1]

    watching = maker.page.context.new_page()
    watching.clock.install()
    watching.goto(link)
    friend.page.goto(link)
    expect(friend.page.locator(".hero bdi")).to_have_text("Ann")
    friend.page.get_by_role("button", name="Take the challenge").click()
    friend.page.get_by_role("button", name="Not now").click()
    assert friend.settled().hand() == dealt
    friend.play_until(lambda match: match["result"], never_knock)
    friend.page.click("#next")
    friend.page.get_by_role("link", name="Compare results").click()
    maker.page.goto("/")
    maker.page.get_by_role("link", name="1 new").click()
    for table in (maker, friend):
        expect(table.page.locator("#results .name + td")).to_contain_text(["Won", "Lost"])
    watching.clock.fast_forward(20_000)
    expect(watching.locator("#results .name + td")).to_contain_text(["Won", "Lost"])
