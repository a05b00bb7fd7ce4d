"""Canasta at the real table, and its pages."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser import test_geometry
from tests.browser.canasta_table import FAULTS, CanastaTable, hoarding
from tests.browser.tables import PHONE, SMALL_TEXT
from tests.browser.test_friends import LONG_NAME, violations
from tests.clients import Player
from tests.play.friends import Pair

# You start with QC QD JC 9D 9H 8D 8H 8S 6D 6S 6S 4C 4H JK JK, and 8D is turned up.
EIGHT_ON_TOP = "04ca"
ELEVEN_MELDS = "00ea"  # Medium's, by the time that a hoarder holds 35 cards

faults_at_each_size = partial(test_geometry.faults_at_each_size, faults=FAULTS)


def test_an_opening_from_the_pile_is_counted_and_outlives_a_reload(visit):
    table = visit(at=CanastaTable, **PHONE).open_known(EIGHT_ON_TOP)
    table.push("#pile")
    expect(table.page.locator("#prompt")).to_have_text("40 of 50: meld more to open")
    table.page.reload()
    table.settled().stage("6", ["6D", "6S", "6S"])
    expect(table.page.locator("#prompt")).to_have_text("55 of 50: enough to open")
    table.push("#pile")
    melds = table.settled(after=1).match()["view"]["melds"]["you"]
    assert melds == {"8": ["8D", "8D", "8H", "8S"], "6": ["6D", "6S", "6S"]}


@pytest.mark.slow
def test_a_whole_hand_by_taps_on_a_phone(visit):
    table = visit(at=CanastaTable, **PHONE).open_known(EIGHT_ON_TOP, target=1)
    page = table.page
    while not (match := table.match())["result"]:
        view = match["view"]
        assert sorted(key[:2] for key in table.hand()) == sorted(view["cards"])
        for side, melds in view["melds"].items():
            counts = page.locator(f".stack.{side}:not([data-rank='']) b").all_inner_texts()
            assert sorted(map(int, counts)) == sorted(map(len, melds.values()))
        table.play(simple_move(view))
    [hand] = match["hands"]
    assert next(event["move"] for event in match["view"]["events"] if event["by"] == "you") == "take"
    expect(page.locator("#seal")).to_have_text("Deal checked")
    for item, points in {**hand["items"]["you"], "points": hand["points"]["you"]}.items():
        expect(page.locator(f"[data-item={item}] td").first).to_have_text(str(points).replace("-", "−"))
    assert (faults_at_each_size(table), violations(page)) == ({}, [])
    page.tap("#next")
    expect(page.locator("#sheet-title")).to_have_text("You beat Biscuit!")


@pytest.mark.slow
def test_a_refusal_names_its_rule_and_loses_nothing_and_a_rash_throw_is_caught(visit):
    table = visit(at=CanastaTable, expected_error="429", **PHONE).open_known(EIGHT_ON_TOP)
    page, note = table.page, table.page.locator("#note")
    table.push("#pile")
    table.push("#lay")
    expect(note).to_have_text("Those cards are worth 40, and you need 50 to open.")
    table.stage("Q", ["QC", "QD"])
    expect(note).to_have_text("A meld needs at least three cards.")
    table.stage("Q", ["QC", "QD", "JK"])
    staged = table.staged()
    page.route("**/moves", lambda route: route.fulfill(status=429, json={"detail": "Too many moves."}), times=1)
    table.push("#lay")
    expect(page.locator("#undone")).to_contain_text("Too many moves.")
    assert (table.settled().staged(), len(staged)) == (staged, 7)
    table.push("#undo")
    assert len(table.staged()) == 4
    table.swipe(table.corner_of("6D"), table.centre_of(".melds.you"))
    table.push("#lay")
    table.settled(after=1).stage("9", ["9D", "9H", "JK"])
    table.choose(["JK"])
    table.push("#throw")
    expect(page.locator("#confirm-text")).to_contain_text("will freeze the pile")
    page.tap("#confirm-no")
    assert (table.match()["seq"], len(table.staged())) == (2, 3)
    table.swipe(table.corner_of(table.held("JK")[0]), table.centre_of("#pile"))
    page.tap("#confirm-yes")
    expect(page.locator(".frozen")).to_contain_text("Frozen by")
    view = table.settled().match()["view"]
    assert (view["melds"]["you"]["9"], view["frozen_by"], view["cannot_take"]) == (
        ["9D", "9H", "JK"],
        "JK",
        "black-three-on-top",
    )
    table.push("#pile")
    expect(note).to_contain_text("while a black three is on top")


@pytest.mark.slow
def test_a_hand_by_keyboard_is_announced(visit):
    table = visit(at=CanastaTable).open_known(EIGHT_ON_TOP)
    page, log, keys = table.page, table.page.locator("#announcements"), table.page.keyboard
    expect(log).to_contain_text("You hold Queen of clubs, Queen of diamonds")
    for key in ("t", "Home", "Space", "End", "Space", "l", "u", "Home", "Space", "End", "Space", "l"):
        keys.press(key)
    expect(log).to_contain_text("Meld of queens: 3. 1 wild card. 110 of 50: enough to open.")
    keys.press("l")
    table.settled(after=1)
    for key in ("End", "Space", "l", "Enter"):
        keys.press(key)
    expect(page.locator("button.stack.added")).to_have_accessible_name(re.compile("1 not yet confirmed"))
    keys.press("l")
    table.settled(after=2)
    while not (match := table.match())["hands"]:
        if match["view"]["phase"] == "play":
            for key in ("Home", "Space", "Enter"):
                keys.press(key)
            if page.is_visible("#confirm"):
                page.press("#confirm-yes", "Enter")
        else:
            keys.press({"draw": "d", "pass": "p"}.get(match["view"]["legal"][-1], "t"))
        table.settled(after=match["seq"])
    expect(log).to_contain_text(re.compile("Biscuit threw.*The score is"))
    expect(page.locator("#next")).to_be_focused()


@pytest.mark.slow
def test_35_cards_against_eleven_melds_and_a_hint_fit_every_screen(visit):
    table = visit({"theme": "dark"}, at=CanastaTable, reduced_motion="reduce").open_known(ELEVEN_MELDS, "medium")
    view = table.play_elsewhere(lambda match: len(match["view"]["cards"]) >= 35, hoarding)["view"]
    assert (len(view["melds"]["opponent"]), faults_at_each_size(table), violations(table.page)) == (11, {}, [])
    table.page.click("#hint")
    table.page.click("#confirm-yes")
    best = table.page.locator("#hint-moves [data-move]").first.get_attribute("data-move")
    assert sorted(key[:2] for key in table.staged() + table.chosen()) == sorted(re.findall(r"\b[\dA-Z]{2}\b", best))
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
def test_the_guide_marks_each_move_through_to_going_out(visit):
    table = visit(at=CanastaTable, reduced_motion="reduce", **PHONE).open_lesson()
    while not (match := table.match())["hands"]:
        expect(table.page.locator(".card.advised")).not_to_have_count(0)
        assert table.page.evaluate(FAULTS) == []
        table.play(match["advice"])
    expect(table.page.locator("#guide")).to_contain_text("You are ready!")
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
def test_two_friends_play_a_hand(visit, server):
    pair = Pair(Player.of(server), Player.of(server), 300, "canasta", target=1, canastas_to_go_out=1)
    pair.guest.http.patch("/api/me", json={"name": LONG_NAME})
    pair.seat()
    table = visit(at=CanastaTable, reduced_motion="reduce").become(pair.host)
    page = table.page
    page.goto(f"/play/{pair.id}")
    pair.guest.move(pair.guest.reload({"id": pair.id}), "deal", cut="G" * 28)  # as long as a browser's
    page.locator(".card:not([inert])").first.wait_for()
    assert faults_at_each_size(table) == {}
    while not (match := table.match())["hands"]:
        page.locator(f"#table[data-seq='{match['seq']}']:not([data-turn=busy])").wait_for()
        if match["view"]["legal"]:
            table.play(simple_move(match["view"]))
        else:
            expect(page.locator("#prompt")).to_contain_text("Waiting for")
            theirs = pair.guest.reload(match)
            pair.guest.move(theirs, simple_move(theirs["view"]))
    expect(page.locator("#seal")).to_have_text("Deal checked")
    expect(page.locator("#undone")).to_be_hidden()
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
def test_every_page_fits_and_axe_finds_nothing_and_the_review_asks_and_ends_on_the_score(visit, server):
    player = Player.of(server)
    match = player.finish(player.post("/api/matches", {"game": "canasta", "level": "easy", "rules": {"target": 1}}))
    review = player.review(f"/api/matches/{match['id']}/review")
    page, found = visit(reduced_motion="reduce").become(player).page, {}
    for address, ready in [
        ("/canasta", "h1"),
        ("/canasta/how-to-play", "h1"),
        ("/me?game=canasta", "#averages table"),
        (f"/fair-play?match={match['id']}", "[data-state=partly]"),
        (f"/review/{match['id']}", "#overview"),
    ]:
        page.goto(address)
        expect(page.locator(ready).first).to_be_visible()
        for width, height in ((1440, 900), (844, 390), (320, 568)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
            found[address, width] = ["scrolls sideways"] * is_wide + page.evaluate(SMALL_TEXT)
        found[address] = violations(page)
    decision = review["decisions"][-1]
    page.fill("#step", "0")
    page.fill("#step", str(decision["step"]))
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".card[data-key^=theirs]")).not_to_have_count(0)
    page.click(f"[data-move='{decision['best']}']")
    expect(page.locator("#verdicts li").first).to_contain_text(re.compile("Your try.*Best"))
    page.locator("#step").press("End")
    expect(page.locator("[data-item=melded] td").first).to_have_text(str(match["hands"][-1]["items"]["you"]["melded"]))
    assert {where: faults for where, faults in found.items() if faults} == {}
