"""The analysis board, and the pages on either side of an invitation."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tables import PHONE, SMALL_TEXT
from tests.clients import Player

HAND = ["3S", "4S", "5S", "9H", "9D", "9C", "JD", "QD", "6H", "7C", "KS"]
LINK = f"/analysis?hand={'.'.join(HAND)}&pile=KH.QC.2D.8H&took=8C&score=41-58"
SIZES = ((320, 568), (360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820), (1440, 900))
# Those whose corners cannot be seen: off the screen, clipped or covered.
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return [[left + 4, top + 4], [right - 4, bottom - 4]].some((at) => !node.contains(document.elementFromPoint(...at)));
}).map((node) => node.id || node.textContent)"""
IS_CLIPPED = "(selector) => [...document.querySelectorAll(selector)].some((it) => it.scrollWidth > it.clientWidth)"


def faults(page):
    found = [(each["id"], each["nodes"][0]["target"]) for each in Axe().run(page).response["violations"]]
    return found + page.evaluate(SMALL_TEXT)


def at_each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert not page.evaluate(IS_CLIPPED, "html"), width
        yield width


@pytest.mark.slow
def test_a_position_is_tapped_in_on_a_phone_and_analysed_and_its_link_is_played_on_by_a_stranger(visit):
    table = visit(expected_error="422", reduced_motion="reduce", **PHONE)
    page = table.page
    page.goto("/analysis")

    def pick(*cards):
        for card in cards:
            page.tap(f"#pack [data-card='{card}']")

    pick(*HAND[:9])
    page.tap("#analyse")
    expect(page.locator("#fault")).to_contain_text("Yours has 9.")
    pick(*HAND[9:], "KH", "QC", "AD", "2D", "AD", "8H")  # the eleventh turns to the pile, and a second tap takes back
    page.tap("#fill-opponent_took")
    pick("8C")
    page.fill("#score-you", "41")
    page.fill("#score-opponent", "58")
    assert faults(page) == []
    with page.expect_response(lambda answer: answer.url.endswith("/api/board") and answer.ok) as answer:
        page.tap("#analyse")
    found = answer.value.json()
    expect(page).to_have_url(table.server.address + LINK)
    expect(page.locator("#best-moves li").first).to_contain_text(f"{found['moves'][0]['win_chance']:.1%}")
    expect(page.locator(".card.advised")).to_have_attribute("data-key", found["moves"][0]["move"][-2:])
    expect(page.locator("#expected li")).to_have_count(12)
    expect(page.locator("#certain .chip")).to_have_accessible_name("Eight of clubs")
    table.tap("4S")
    expect(page.locator("#best-moves li").first).to_contain_text(re.compile("You asked.*Breaks"))
    assert faults(page) == []
    assert not page.context.cookies()
    page.go_back()
    page.reload()
    expect(page.locator("#typed-pile")).to_have_value("KH QC 2D 8H")
    expect(page.locator("#analyse")).to_be_visible()

    stranger = visit(**PHONE)
    stranger.page.goto(LINK)
    stranger.page.tap("[data-level=hard]")
    stranger.page.wait_for_url("**/play/*")
    match = stranger.settled().match()
    assert (match["kind"], match["level"], sorted(stranger.hand())) == ("board", "hard", sorted(HAND))
    assert [match["view"][key] for key in ("events", "scores")] == [found["view"][key] for key in ("events", "scores")]
    assert stranger.play("discard KS").match()["seq"] > match["seq"]
    stranger.page.request.post(f"/api/matches/{match['id']}/resign")
    stranger.page.goto(f"/analysis?match={match['id']}")
    expect(stranger.page).to_have_url(table.server.address + LINK)


@pytest.mark.slow
def test_by_keyboard_alone_cards_are_picked_and_typed_and_what_is_wrong_is_told(visit):
    page = visit({"theme": "dark"}, expected_error="422").page
    page.goto("/analysis")
    page.focus("#fill-hand")
    for key in ("ArrowDown", "Tab", "ArrowLeft", "ArrowUp", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="King of clubs, in the pile", pressed=True)).to_be_focused()
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#typed-hand")).to_be_focused()
    page.keyboard.type("345s, 9hdc J♦ q♦ <b>1x\n")
    expect(page.locator("#fault")).to_contain_text("“<b>1x” is not a card")
    expect(page.locator("#typed-hand")).to_have_attribute("aria-invalid", "true")
    assert faults(page) == []
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("345s, 9hdc J♦ q♦ 10h kc\n")
    expect(page.locator("#fault")).to_contain_text("is both in your hand and in the pile")
    page.keyboard.press("Backspace")
    page.keyboard.type("s 2c\n")
    expect(page.locator("#moves-title")).to_be_focused()
    expect(page).to_have_url(re.compile(r"hand=3S.4S.5S.9H.9D.9C.JD.QD.TH.KS.2C&pile=KC$"))
    page.locator(".card[data-key='9H']").press("Enter")
    expect(page.locator("#announcements")).to_contain_text("Throw nine of hearts", ignore_case=True)
    page.keyboard.press("Tab")
    page.locator("#start-again").press("Enter")
    expect(page.locator("#fill-hand")).to_be_focused()
    expect(page.locator("#typed-hand")).to_be_empty()
    page.go_back()
    expect(page.locator("#best-moves")).to_be_visible()


@pytest.mark.slow
def test_an_open_dailys_link_is_refused_and_a_garbled_one_can_be_mended(visit, server):
    player, page = Player.of(server), visit(expected_error="status of 4").page
    view = player.move(player.daily(), "deal")["view"]
    page.goto(f"/analysis?hand={'.'.join(view['cards'])}&pile={view['upcard']}")
    expect(page.locator("#fault")).to_contain_text("This position is from an open Daily")
    expect(page.locator("#findings")).to_be_hidden()
    page.goto(LINK.replace("41-58", "lots"))
    expect(page.locator("#fault")).to_contain_text("scores")
    page.click("#analyse")
    expect(page.locator("#standing")).to_contain_text("You 0 – 0")


@pytest.mark.slow
def test_at_every_size_the_board_has_what_is_needed_in_sight(visit):
    page = visit(reduced_motion="reduce").page
    page.goto(LINK.replace("JD.QD", "TD.TH"))
    expect(page.locator("#findings")).to_be_visible()
    for width in at_each_size(page):
        assert not page.evaluate(IS_CLIPPED, "#standing b, #expected li"), width
        position, reading = (page.locator(part).bounding_box() for part in ("#position", "#reading"))
        assert width < 844 or reading["y"] - position["y"] - position["height"] < 20
    page.click("#change")
    for width in at_each_size(page):
        assert page.evaluate(OUT_OF_SIGHT, "#analyse, .zone" + ", #pack button" * (width > 320)) == [], width
        assert not page.evaluate(IS_CLIPPED, "#zone-hand .placed"), width


@pytest.mark.slow
def test_at_every_size_an_invitation_has_its_button_in_sight_for_both_players(visit, server):
    host, table = Player.of(server), visit(reduced_motion="reduce")
    invitation, page = host.post("/api/invitations", {"move_seconds": 60}), table.page
    page.goto(invitation["path"])
    for width in at_each_size(page):
        assert page.evaluate(OUT_OF_SIGHT, "#seat-field, #seat-form button") == [], width
    assert faults(page) == []
    table.become(host).page.goto(invitation["path"])
    expect(page.locator("#lobby")).to_be_visible()
    for width in at_each_size(page):
        assert page.evaluate(OUT_OF_SIGHT, "#send-link, #lobby svg") == [], width
        assert table.centre_of("[data-opens=menu]")[0] > width - 60


@pytest.mark.slow
def test_a_deep_look_plays_out_the_best_moves_and_the_one_asked_about(visit):
    table = visit(**PHONE)
    page = table.page
    page.goto(LINK)
    expect(page.locator(".card.advised")).to_be_visible()
    table.tap("4S")
    page.tap("#look-deeper")
    expect(page.locator("#deep")).to_contain_text("playing the moves out", timeout=600_000)
    expect(page.locator("#best-moves li").first).to_contain_text("Throw 4")
    expect(page.locator("#look-deeper")).to_be_hidden()
    expect(page).to_have_url(re.compile("&also=discard-4S&deep=1$"))
    assert faults(page) == []
