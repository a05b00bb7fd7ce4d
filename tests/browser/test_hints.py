"""Hints and the tutor, at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, PHONE
from tests.browser.test_geometry import FAULTS
from tests.browser.test_presses import Finger
from tests.clients import Player
from tests.waiting import eventually

COVERED_BY_THE_HINT = """() => {
  const hint = document.querySelector("#hints").getBoundingClientRect();
  const overlaps = ({ left, right, top, bottom }) =>
    left < hint.right && right > hint.left && top < hint.bottom && bottom > hint.top;
  return [...document.querySelectorAll(".card:not([data-key^=theirs]), #choices")]
    .filter((node) => overlaps(node.getBoundingClientRect()))
    .map((node) => node.dataset.key ?? node.id);
}"""


@pytest.fixture(scope="module", autouse=True)
def _warm_coach(server):
    player = Player.of(server)
    match = player.move(player.start(), "deal")
    eventually(lambda: player.http.get(f"/api/matches/{match['id']}/hint").is_success, seconds=600)


@pytest.mark.slow
def test_a_hint_is_loaded_on_request_covers_no_card_and_marks_those_it_names(visit):
    table = visit(**PHONE)
    page, asked = table.page, []
    page.on("request", lambda request: asked.append(request.url))
    table.open_known(EARLY_KNOCK).play("draw").play("discard JC")
    assert [url for url in asked if re.search("/coach/|hint|/api/.*/review", url)] == []
    page.click("#hint")
    expect(page.get_by_role("alertdialog")).to_contain_text("left out of your rating")
    assert not table.match()["helped"]
    page.get_by_role("button", name="Show it").click()
    expect(page.locator("#hint-reasons .shown")).to_contain_text("makes the meld")
    expect(page.locator(".card.advised")).to_have_attribute("data-key", "TC")
    expect(page.locator(".card.mentioned[data-key=TD]")).to_have_count(1)
    table.play("take")
    expect(page.locator("#hints, .card.advised, .card.mentioned").locator("visible=true")).to_have_count(0)

    table.play("discard KS").play("draw").page.click("#hint")
    page.locator("#hint-moves [data-move^=knock]").first.click()
    expect(page.locator("#hint-reasons .shown")).to_contain_text(re.compile("Knocks with.*undercut"))
    for width, height in ((320, 568), (360, 640), (844, 390), (820, 1180), (1440, 900)):
        page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: page.evaluate(COVERED_BY_THE_HINT) == [])
        expect(page.locator("#hints")).to_have_css("background-color", "rgb(223, 242, 255)")
        expect(page.get_by_role("button", name="Close the hint")).to_be_in_viewport(ratio=1)
    page.click("#show-moves")
    expect(page.locator("#side #hints")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("#hints")).to_be_hidden()


def test_the_tutor_warns_and_gives_the_answer_only_when_asked(visit):
    table = visit({"tutor": True}, **PHONE).open_known(EARLY_KNOCK, target=1).play("draw")
    page = table.page
    page.reload()
    table.settled().tap("8D")
    assert not table.match()["helped"]
    page.click("#throw")
    expect(page.get_by_role("alertdialog")).to_contain_text(re.compile("lowers your chance of winning.*counts as help"))
    expect(page.locator("#confirm .chip")).to_have_count(1)
    expect(page.locator(".card.advised")).to_have_count(0)
    page.set_viewport_size({"width": 844, "height": 390})
    eventually(lambda: page.evaluate(FAULTS) == [])
    page.get_by_role("button", name="Show me why").click()
    expect(page.locator("#hint-reasons .shown")).to_contain_text("Breaks into")
    expect(page.locator(".card.advised")).to_have_count(1)
    assert (table.match()["seq"], table.match()["helped"]) == (2, True)


@pytest.mark.slow
def test_the_tutor_is_waited_for_and_says_so_when_it_cannot_look(visit):
    table = visit({"tutor": True}, expected_error="ERR_FAILED").open_known(EARLY_KNOCK, target=1)
    page, held = table.page, []
    table.play("draw").tap("8D")
    page.route("**/hint?*", lambda route: route.abort())
    page.click("#throw")
    expect(page.get_by_role("alertdialog")).to_contain_text("could not look at this move")
    page.get_by_role("button", name="Go back").click()

    page.route("**/hint?*", lambda route: held.append(route))
    page.click("#throw")
    expect(page.locator("#prompt")).to_have_text("The tutor is looking…")
    held[0].continue_()
    expect(page.get_by_role("alertdialog")).to_contain_text("lowers your chance of winning")
    assert table.match()["seq"] == 2


def test_a_hint_whose_code_failed_to_load_can_be_asked_for_again(visit):
    table = visit(expected_error="ERR_FAILED").open_known(EARLY_KNOCK)
    page = table.page
    page.route("**/hint-panel.js", lambda route: route.abort())
    page.click("#hint")
    page.click("#confirm-yes")
    expect(page.locator("#note")).to_contain_text("could not be reached")
    assert not table.match()["helped"]
    page.click("#hint")
    page.click("#confirm-yes")
    expect(page.locator("#hints")).to_be_visible()


def test_a_hint_to_play_on_makes_throwing_the_gold_button(visit):
    def to_play_on(route):
        hint = route.fetch().json()
        route.fulfill(json=hint | {"moves": sorted(hint["moves"], key=lambda rated: rated["move"])})

    table = visit().open_known(EARLY_KNOCK)
    page, gold = table.page, table.page.locator("#choices .primary").locator("visible=true")
    table.play_until(lambda match: any(move.startswith("knock") for move in match["view"]["legal"]))
    page.route("**/hint?*", to_play_on)
    page.click("#hint")
    page.click("#confirm-yes")
    expect(gold).to_have_id("throw")
    page.keyboard.press("Escape")
    expect(gold).to_have_id("knock")


def test_a_card_chosen_while_a_hint_is_on_its_way_stays_chosen(visit):
    table, held = visit().open_known(EARLY_KNOCK).play("draw"), []
    page = table.page
    page.route("**/hint?*", lambda route: held.append(route))
    page.click("#hint")
    page.click("#confirm-yes")
    eventually(lambda: page.evaluate("1") and held)
    table.tap("8D")
    held[0].continue_()
    expect(page.locator("#hints")).to_be_visible()
    expect(page.locator(".card[aria-pressed=true]")).to_have_attribute("data-key", "8D")


def test_a_double_tap_while_the_tutor_looks_plays_one_move(visit):
    finger, held = Finger(visit, tutor=True), []
    table, page = finger.table.open_known(EARLY_KNOCK), finger.page
    finger.play("draw")
    finger.tap(table.settled(after=1).corner_of("JC"))
    page.route("**/hint?*", lambda route: held.append(route))
    finger.tap(finger.press("#pile"), 200)
    expect(page.locator("#prompt")).to_have_text("The tutor is looking…")
    eventually(lambda: page.evaluate("1") and held)
    page.unroute("**/hint?*")  # which lets the held request go on
    expect(page.locator("#news")).to_contain_text("Biscuit drew and threw 10")
    finger.play("draw")  # a mistake, unless a take was waiting and has come first
    expect(page.get_by_role("alertdialog")).to_contain_text("lowers your chance of winning")
    assert table.match()["seq"] == 3
