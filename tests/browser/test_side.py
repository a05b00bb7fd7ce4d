"""The side panel, the chart of cards seen, and the opponent's last turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, PHONE

DESKTOP = {"viewport": {"width": 1440, "height": 900}}


@pytest.mark.slow
def test_the_side_panel_opens_on_request_follows_the_match_and_is_remembered(visit):
    table = visit(**DESKTOP).open_known(EARLY_KNOCK).play("draw").play("discard JC")
    page = table.page
    expect(page.locator("#side")).to_be_hidden()
    page.click("#show-moves")
    page.reload()
    expect(page.locator("#side-moves li")).to_have_text(
        ["Biscuit drew and threw 10", "You drew 5 and threw J", "Biscuit dealt, and turned up 3"]
    )
    expect(page.locator("#side [data-seen]")).to_have_count(0)
    page.locator("#side").get_by_role("switch", name="Cards seen").check()
    expect(page.locator("#side .seen p [data-seen=yours]")).to_have_count(10)
    page.locator("[data-opens=settings]").dispatch_event("click")
    expect(page.locator("#settings [name=seen_cards]")).to_be_checked()
    assert page.locator("#settings").evaluate("dialog => dialog.scrollHeight - dialog.clientHeight") == 0
    page.keyboard.press("Escape")
    assert table.card("KS").bounding_box()["width"] > 145
    assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('.tool')).fontSize)") > 13.5
    table.play("take").play("discard KS").play("draw").play("knock 7C")
    expect(page.locator("#side-score :is(tbody, tfoot) tr > *")).to_have_text(
        ["1 Knock", "21", "", "To 100", "21", "0"]
    )
    page.get_by_role("button", name="Close the moves").click()
    page.reload()
    expect(table.settled().page.locator("#side")).to_be_hidden()


@pytest.mark.slow
def test_on_a_phone_the_chart_is_with_the_moves_and_the_showdown_keeps_the_opponents_last_turn(visit):
    table = visit({"seen_cards": True}, **PHONE).open_known(EARLY_KNOCK)
    page = table.play("draw").play("discard JC").page
    expect(page.locator("#side")).to_be_hidden()
    page.click("#show-moves")
    expect(page.locator("#moves .seen p [data-seen=yours]")).to_have_count(10)
    expect(page.locator("#moves .seen .suit-C [data-seen=pile]")).to_have_text(["10", "J"])
    expect(page.get_by_role("img", name="In the pile: Ten of clubs and Jack of clubs.")).to_be_visible()
    page.keyboard.press("Escape")
    table.play("take").play("discard KS").play("draw").play("knock 7C")
    expect(page.locator("#news")).to_have_text("Biscuit drew and threw Q")
    expect(page.locator("#news")).to_be_in_viewport(ratio=1)
    assert table.card("4S").bounding_box()["width"] > 50, "the longer hand is given the room for two rows"
