"""The quicker ways to throw, and taking a throw back."""

import pytest
from playwright.sync_api import expect

from tests.browser.pace import DOUBLE_TAP_SECONDS, IGNORED
from tests.browser.tables import EARLY_KNOCK, PHONE
from tests.browser.test_presses import Finger
from tests.clients import Player


def throws(table):
    events = table.settled().match()["view"]["events"]
    return [event["card"] for event in events if (event["by"], event["move"]) == ("you", "discard")]


@pytest.mark.slow
def test_a_double_click_throws_even_at_the_foot_of_a_card_and_a_double_tap_does_not(visit):
    table = visit(expected_error=IGNORED, paced=False, has_touch=True).open_known(EARLY_KNOCK).play("draw")
    for _ in range(2):
        table.page.touchscreen.tap(*table.corner_of("JC"))
    assert throws(table) == []
    table.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    box = table.card("JC").bounding_box()
    table.page.mouse.dblclick(box["x"] + 12, box["y"] + box["height"] - 6)
    assert throws(table.settled(after=2)) == ["JC"]

    table.play("take").page.mouse.dblclick(*table.corner_of("TC"))
    expect(table.page.locator("#note")).to_contain_text("cannot throw it back")
    table.tap("KS")
    table.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    table.page.mouse.dblclick(*table.corner_of("KS"))
    assert throws(table.settled(after=4)) == ["JC", "KS"]


@pytest.mark.slow
def test_with_two_taps_the_second_throws_only_the_card_that_the_first_chose(visit):
    table = visit({"throwing": "two-taps"}, **PHONE).open_known(EARLY_KNOCK).play("draw")
    for card in ("KS", "JC"):
        table.page.touchscreen.tap(*table.corner_of(card))
    assert throws(table) == []
    table.page.touchscreen.tap(*table.corner_of("JC"))
    assert throws(table.settled(after=2)) == ["JC"]


def test_one_tap_throws_but_not_twice_nor_a_card_that_could_knock(visit):
    finger = Finger(visit, throwing="one-tap")
    table = finger.table.open_known(EARLY_KNOCK)
    finger.press("#stock")
    spot = finger.tap(table.settled(after=1).corner_of("JC"), 120)
    table.settled(after=2)
    finger.tap(spot, 120)
    finger.press("#pile")
    finger.tap(table.settled(after=3).corner_of("KS"))
    table.settled(after=4)
    finger.press("#stock")
    finger.tap(table.settled(after=5).corner_of("7C"))
    expect(table.page.locator("#knock")).to_have_text("Knock 7")
    assert throws(table) == ["JC", "KS"]


@pytest.mark.slow
def test_taking_back_says_that_it_is_help_and_a_double_tap_undoes_one_throw(visit):
    finger = Finger(visit)
    table, page = finger.table.open_known(EARLY_KNOCK), finger.page
    finger.press("#take-back")
    expect(page.locator("#note")).to_contain_text("no throw of yours")
    for seq, move in enumerate(("draw", "discard JC", "take", "discard KS", "draw", "discard 7C"), 1):
        finger.play(move)
        table.settled(after=seq)
    other_tab = table.second_tab()
    finger.press("#take-back")
    expect(page.get_by_role("alertdialog")).to_contain_text("counts as help")
    finger.press("#confirm-no")
    assert (throws(table), table.match()["helped"]) == (["JC", "KS", "7C"], False)

    finger.press("#take-back")
    finger.press("#confirm-yes")
    expect(page.locator("#announcements")).to_contain_text("Your throw is taken back")
    spot = finger.press("#take-back")
    table.settled(after=8)
    finger.tap(spot, 200)
    assert (throws(table), table.match()["helped"]) == (["JC"], True)
    assert sorted(table.hand()) == sorted(table.match()["view"]["cards"])
    expect(other_tab.card("KS")).not_to_have_attribute("inert", "")
    expect(other_tab.page.locator(".card:not([inert])")).to_have_count(11)


@pytest.mark.slow
def test_a_take_back_whose_answer_is_lost_is_made_once_and_not_reported_as_refused(visit):
    table = visit(expected_error="Failed to load").open_known(EARLY_KNOCK)
    for move in ("draw", "discard JC", "take", "discard KS"):
        table.play(move)
    table.page.route("**/take-back", lambda route: (route.fetch(), route.abort()), times=1)
    table.page.keyboard.press("b")
    table.page.click("#confirm-yes")
    assert throws(table.settled(after=5)) == ["JC"]
    expect(table.page.locator("#undone")).to_be_hidden()


def test_the_daily_offers_no_taking_back(visit, server):
    player = Player.of(server)
    match = player.daily()
    table = visit().become(player)
    table.page.goto(f"/play/{match['id']}")
    expect(table.settled().page.locator("#take-back")).to_have_count(0)
