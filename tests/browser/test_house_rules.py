"""Choosing a family's rules, and playing Hollywood on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, PHONE


@pytest.mark.slow
def test_a_familys_rules_are_set_in_the_dialog_kept_and_played(visit):
    table = visit(**PHONE)
    page = table.page
    page.goto("/")
    page.get_by_role("button", name="Rules:").click()
    page.get_by_role("radio", name="Hollywood").check()
    for group in page.locator("#custom-rules summary").all():
        group.click()
    ace = page.get_by_role("switch", name="An ace counts 1")
    expect(ace).to_be_hidden()
    page.get_by_role("switch", name="Oklahoma").check()
    ace.check()
    page.get_by_role("switch", name="Oklahoma").uncheck()
    page.get_by_role("radio", name="The loser").check()
    page.get_by_role("switch", name="A tie is an undercut").uncheck()
    page.get_by_role("radio", name="Everything They come to 560").check()
    page.get_by_role("radio", name="The points and the game bonus").check()
    page.get_by_role("button", name="Use these rules").click()

    page.reload()
    page.get_by_role("button", name="Rules: Custom").click()
    expect(page.locator("#custom-rules summary small")).to_have_text(["2 changed", "", "1 changed", "1 changed"])
    page.get_by_text("When a game ends").click()
    expect(page.get_by_role("radio", name="The points and the game bonus")).to_be_checked()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play Biscuit").click()
    assert table.settled().match()["view"]["rules"] == {
        "hollywood": True,
        "next_dealer": "loser",
        "tie_is_undercut": False,
        "shutout_doubles": True,
        "shutout_doubles_points": True,
    }


@pytest.mark.slow
def test_hollywood_shows_its_games_and_checks_a_deal_that_followed_the_loser(visit):
    table = visit(**PHONE).open_known(EARLY_KNOCK, hollywood=True, target=20, next_dealer="loser")
    page, games = table.page, table.page.locator("#games > *")
    table.play_until(lambda match: match["hands"])
    expect(page.locator("#entered")).to_have_text("You win game 1.")
    expect(games).to_have_text(["Game 1 won", "Game 2 0–0", "Game 3 0–0"])
    expect(page.locator("#score-you")).to_have_text("21")

    table.play("deal")
    expect(page.locator("#news")).to_have_text("Biscuit dealt")  # twice running
    expect(page.locator("#games [aria-current=true]")).to_have_text("Game 2 0–0")
    expect(page.locator("#score-you")).to_have_text("0")
    table.play_until(lambda match: len(match["hands"]) == 2)
    expect(page.locator("#seal-text")).to_have_text("Deal checked")

    page.click("#scoreboard")
    expect(page.locator("#sheet-lines tr").first.locator("td")).to_have_text(["21", "", "", "", "", ""])
    expect(page.locator("#sheet-totals .total td").first).to_have_text("146")
    assert page.locator("#sheet-scroll").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
