import re

import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser.tables import EARLY_GIN, EARLY_KNOCK, PHONE, SHORT_MATCH


def test_a_whole_match_from_the_home_page_with_a_reload_in_the_middle_of_a_hand(visit):
    table = visit()
    page = table.page
    page.goto("/")
    page.get_by_role("button", name="Play Ginger").click()
    table.settled().play("draw")
    hand = table.hand()
    page.reload()
    assert (table.settled().hand(), len(hand)) == (hand, 11)
    page.goto("/")
    page.get_by_role("link", name="Resume").click()
    assert table.settled().hand() == hand

    first = table.play_until(lambda match: match["hands"])["hands"][0]
    expect(page.locator("#seal")).to_have_text("Deal checked")
    for card in first["cards"]["opponent"] + first["cards"]["you"]:
        expect(table.card(card)).to_have_attribute("data-face", re.compile(card))
    result = table.finish()["result"]
    page.get_by_role("button", name="See the result").press("Enter")
    expect(page.locator("#sheet .total td")).to_have_text([str(total) for total in result["totals"].values()])
    expect(page.locator("#sheet")).to_contain_text("Game bonus")


@pytest.mark.slow
def test_a_hand_by_touch_and_drag_at_the_normal_speed(visit):
    table = visit({"speed": "normal"}, **PHONE).open_known(EARLY_KNOCK)
    page = table.page
    table.swipe(table.centre_of("#stock"), table.centre_of("#your-hand"))
    expect(table.settled(after=1).page.locator(".card.fresh")).to_have_count(1)
    table.swipe(table.corner_of("JC"), table.centre_of("#pile"))
    expect(table.settled(after=2).page.locator("#news")).to_contain_text("Biscuit drew and threw 10")

    table.swipe(table.corner_of("KS"), table.corner_of("8S"))
    expect(page.locator("#sort")).to_contain_text("Yours")
    order = table.hand()
    page.tap("#pile")
    assert (order[0], table.settled(after=3).hand()) == ("KS", [*order, "TC"])
    page.reload()
    assert table.settled().hand() == [*order, "TC"]

    page.touchscreen.tap(*table.corner_of("TC"))
    expect(page.locator("#note")).to_contain_text("cannot throw it back")
    expect(table.card("TC")).to_have_class(re.compile("taken"))
    page.touchscreen.tap(*table.corner_of("KS"))
    expect(page.locator("#deadwood")).to_have_text("23")
    assert table.match()["seq"] == 4
    page.tap("#throw")
    table.settled(after=4).page.tap("#draw")
    table.settled(after=5).page.tap("#knock")
    expect(table.card("7C")).to_have_attribute("aria-pressed", "true")
    assert table.match()["hands"] == []
    page.tap("#knock")
    table.settled(after=6)
    expect(page.locator("#verdict-sum b")).to_have_text(["26", "5", "21"])
    expect(table.card("TS")).to_have_class(re.compile("laid-off"))
    expect(page.locator("#score-you")).to_have_text("21")


@pytest.mark.slow
def test_a_match_by_keyboard_alone(visit):
    table = visit().open_known(SHORT_MATCH)
    page = table.page
    while not (match := table.match())["result"]:
        action, _, card = simple_move(match["view"]).partition(" ")
        if card:
            for key in ["Home", *["ArrowRight"] * table.hand().index(card)]:
                page.keyboard.press(key)
            expect(table.card(card)).to_be_focused()
        page.keyboard.press({"deal": "Enter", "draw": "d", "take": "t", "discard": "Enter", "knock": "k"}[action])
        table.settled(after=match["seq"])
    expect(page.locator("#announcements")).to_contain_text(re.compile("Biscuit held.*Biscuit wins"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("With bonuses")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Draw from the stock")


def test_cards_are_named_buttons_and_the_computers_move_is_announced(visit):
    table = visit().open_known(EARLY_KNOCK).play("draw")
    table.page.get_by_role("button", name="Jack of clubs").click(position={"x": 12, "y": 20})
    table.page.click("#throw")
    expect(table.page.locator("#announcements")).to_contain_text("Biscuit drew and threw Ten of clubs.")
    table.page.click("#show-moves")
    expect(table.page.locator("#moves-list li")).to_have_count(3)


@pytest.mark.slow
def test_throwing_away_a_gin_asks_first(visit):
    table = visit().open_known(EARLY_GIN)
    view = table.play_until(lambda match: 0 in match["view"]["deadwood_after"].values())["view"]
    table.tap(min(view["deadwood_after"], key=view["deadwood_after"].get))
    table.page.click("#throw")
    table.page.get_by_role("button", name="Go back").click()
    table.tap("JC")
    table.page.click("#knock")
    expect(table.page.get_by_role("alertdialog")).to_contain_text("Throw away your gin?")
    table.page.get_by_role("button", name="Go back").click()
    expect(table.page.locator("#knock")).to_have_text("Gin")
    table.page.keyboard.press("k")
    table.page.keyboard.press("k")
    expect(table.page.locator("#verdict-title")).to_have_text("You go gin!")


def test_a_card_moves_before_the_server_answers_and_a_tap_skips_the_computers_turn(visit):
    table = visit({"speed": "relaxed"}).open_known(EARLY_KNOCK).play("draw")
    page, held = table.page, []
    page.route("**/moves", lambda route: held.append(route))
    table.tap("JC")
    page.click("#throw")
    expect(page.locator(".card:not([inert])")).to_have_count(10)
    page.clock.install()
    page.clock.pause_at(2**33)  # so that only the tap can end the computer's turn
    held[0].continue_()
    expect(page.locator("#prompt")).to_have_text("Biscuit’s turn")
    page.mouse.click(4, 300)  # on the felt
    assert table.settled(after=2).match()["seq"] == 3


def test_a_sloppy_drag_plays_nothing(visit):
    table = visit(**PHONE).open_known(EARLY_KNOCK).play("draw")
    x, y = table.corner_of("8S")
    table.swipe((x, y), (x + 120, y - 40))
    assert (len(table.hand()), table.match()["seq"]) == (11, 2)
    own_order = table.hand()
    for _ in range(4):
        table.page.keyboard.press("s")
    assert table.hand() == own_order


@pytest.mark.slow
def test_the_guided_hand_can_be_followed_to_a_win(visit):
    table = visit(**PHONE)
    table.page.goto("/")
    table.page.get_by_role("button", name="Learn in one hand").click()
    for words in ("Collect melds", "deadwood", "makes a meld", "drag it", "draw from the stock", "you may knock"):
        expect(table.page.locator("#guide")).to_contain_text(words)
        table.play(table.match()["advice"])
    for words in (
        "A knock ends the hand",
        re.compile("lays off.*You score the difference"),
        "An example of gin",
        "An example of an undercut",
    ):
        expect(table.page.locator("#guide")).to_contain_text(words)
        table.page.get_by_role("button", name="Go on").click()
    expect(table.page.locator("#guide")).to_contain_text("You are ready!")
    table.page.get_by_role("button", name="Play a match").press("Enter")
    expect(table.page.locator("#about")).to_contain_text("Hand 1")


@pytest.mark.slow
def test_house_rules_are_remembered_and_shown_and_a_match_can_be_given_up(visit):
    table = visit()
    page = table.page
    page.goto("/")
    page.get_by_role("button", name="Rules:").click()
    page.get_by_label("Tournament").check()
    page.get_by_text("Playing a hand").click()
    page.get_by_role("spinbutton", name="Knock limit").fill("7")
    page.get_by_role("button", name="Use these rules").click()
    page.reload()
    expect(page.locator("#rules-name")).to_have_text("Custom")
    page.get_by_role("button", name="Play Biscuit").click()
    expect(table.settled().page.locator("#about")).to_have_text("Hand 1 · Knock at 7 · Opening offer")
    table.play("pass")
    page.get_by_role("button", name="Menu").click()
    page.click("#resign")
    page.click("#confirm-yes")
    expect(page.locator("#sheet-title")).to_have_text("You gave up")
    given_up = page.url
    page.get_by_role("button", name="Play again").click()
    expect(page).not_to_have_url(given_up)
    assert table.settled().match()["view"]["rules"] == {"knock_limit": 7, "opening_offer": True}


def test_the_first_visit_is_playing_within_150_kb(visit):
    table, requests = visit(), []
    table.page.on("requestfinished", lambda request: requests.append(request))
    table.page.goto("/")
    table.page.get_by_role("button", name="Play Biscuit").click()
    table.settled()
    sizes = [request.sizes() for request in requests]
    assert len(sizes) > 30
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"A first visit weighs {weight:,} bytes")
    assert weight < 150_000
    assert [request.url for request in requests if re.search("cribbage|chinchon|canasta", request.url)] == []
    expect(table.page.locator("script:not([src])")).to_have_count(0)
