"""A second tap on the same spot does not reach what the first brought up."""

import math
import random
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser.pace import IGNORED
from tests.browser.tables import EARLY_KNOCK, PHONE, SHORT_MATCH

# The page's clock moves only when the test moves it, so a gap between taps is exact however slow the machine is.
STOPPED_CLOCK = """{
  const now = () => Number(sessionStorage.now ?? 0);
  const began = Date.now();
  performance.now = now;
  Date.now = () => Number(sessionStorage.began ??= began) + now();
  Object.defineProperty(Event.prototype, "timeStamp", { get: now });
}"""
MOVE_THE_CLOCK = "(ms) => { sessionStorage.now = performance.now() + ms; }"
THINKING_MS = 2000


class Finger:
    def __init__(self, visit, speed="instant", size=(390, 844), **settings):
        screen = PHONE | {"viewport": {"width": size[0], "height": size[1]}}
        self.table = visit({"speed": speed, **settings}, IGNORED, paced=False, **screen)
        self.page = self.table.page
        self.page.add_init_script(STOPPED_CLOCK)

    def wait(self, ms):
        self.page.evaluate(MOVE_THE_CLOCK, ms)

    def tap(self, spot, after_ms=THINKING_MS):
        self.wait(after_ms)
        self.page.touchscreen.tap(*spot)
        return spot

    def press(self, selector, after_ms=THINKING_MS):
        return self.tap(self.table.centre_of(selector), after_ms)

    def play(self, move):
        """Returns where the last tap was. A quick player goes straight from the card to its button."""
        action, _, card = move.partition(" ")
        if card:
            self.tap(self.table.corner_of(card))
        button = {"deal": "next", "discard": "throw"}.get(action, action)
        return self.press(f"#{button}", 200 if card else THINKING_MS)


@pytest.mark.parametrize(
    ("size", "speed"),
    [((360, 640), "instant"), ((390, 844), "normal"), ((844, 390), "fast")],
)
@pytest.mark.slow
def test_no_double_tap_plays_a_move_skips_a_showdown_or_leaves_the_page(visit, size, speed):
    finger, rng = Finger(visit, speed, size), random.Random(str(size))
    table, page = finger.table.open_known(SHORT_MATCH, target=500), finger.page
    address, match, extra_taps, knocks = page.url, table.match(), 0, 0
    while extra_taps < 100 or not knocks:
        move = simple_move(match["view"])
        if move.startswith("knock"):
            knocks += 1
            finger.tap(finger.press("#knock"), rng.randint(50, 600))
            expect(page.locator("#prompt")).to_have_text(re.compile("Press (Knock|Gin) again to confirm"))
            spot = finger.press("#knock")
        else:
            spot = finger.play(move)
        moments = sorted(rng.sample(range(50, 601), rng.randint(1, 2)))
        for before, moment in pairwise([0, *moments]):
            # The worst case is a table that is ready for the next move at once.
            if speed == "instant" or rng.random() < 0.1:
                table.settled(after=match["seq"])
            angle, wobble = rng.uniform(0, math.tau), rng.choice([0, rng.uniform(0, 20)])
            finger.tap((spot[0] + wobble * math.cos(angle), spot[1] + wobble * math.sin(angle)), moment - before)
            extra_taps += 1
        seq, match = match["seq"], table.settled(after=match["seq"]).match()
        assert (match["seq"], page.url, page.locator("dialog[open]").count()) == (seq + 1, address, 0)
        is_showdown = len(match["hands"]) == match["view"]["hand_number"]
        expect(page.locator("#verdict")).to_be_visible(visible=is_showdown)
    assert len(match["hands"]) >= 2


@pytest.mark.slow
def test_the_guided_hands_showdown_survives_a_triple_tap(visit):
    finger = Finger(visit, "normal")
    table, page = finger.table, finger.page
    page.goto("/")
    finger.press("[data-starts='/api/lesson']")
    page.wait_for_url("**/play/*")
    address = page.url
    while not (match := table.settled().match())["result"]:
        spot = finger.play(match["advice"])
        finger.tap(spot, 120)
        table.settled(after=match["seq"])
    finger.tap(spot, 450)
    expect(page.locator("#guide-text")).to_contain_text("You knocked")
    expect(page.locator("#seal")).to_have_text("A deal chosen for teaching")
    assert (page.url, len(page.request.get("/api/matches").json()["matches"])) == (address, 1)


def test_an_ignored_tap_is_shown_and_does_not_extend_the_wait(visit):
    finger = Finger(visit)
    table, page = finger.table.open_known(EARLY_KNOCK), finger.page
    finger.play("draw")
    table.settled(after=1)
    x, y = finger.play("discard JC")
    table.settled(after=2)
    page.evaluate("window.setTimeout = () => 0")  # so that the rings stay to be counted
    for rings, gap in enumerate((300, 250), 1):
        finger.tap((x - 10, y), gap)
        expect(page.locator(".ignored-press")).to_have_count(rings)
    assert table.match()["seq"] == 3
    finger.tap((x - 10, y), 100)
    assert table.settled(after=3).match()["view"]["events"][-1]["move"] == "draw"


def test_a_card_beside_the_last_one_tapped_is_no_double_tap(visit):
    finger = Finger(visit, size=(320, 568))
    table = finger.table.open_known(EARLY_KNOCK).play("draw")
    first, second = table.hand()[:2]
    x, y = table.corner_of(second)
    finger.tap((x - 20, y + 20))
    expect(table.card(first)).to_have_attribute("aria-pressed", "true")
    finger.tap((x, y + 20), 150)
    expect(table.card(second)).to_have_attribute("aria-pressed", "true")


def test_the_rule_holds_in_dialogs_across_pages_and_for_the_enter_key(visit):
    finger = Finger(visit)
    table, page = finger.table.open_known(EARLY_KNOCK), finger.page
    finger.tap(finger.press("[data-opens=menu]"), 200)
    finger.tap(finger.press("#resign", 200), 200)
    finger.press("#confirm-no", 200)
    assert (table.match()["seq"], page.locator("dialog[open]").count()) == (1, 0)

    page.focus("#stock")
    # Draw, and one too many; choose the new card and throw it, and one too many.
    for gap, seq in [(THINKING_MS, 2), (300, 2), (THINKING_MS, 2), (200, 3), (300, 3)]:
        finger.wait(gap)
        page.keyboard.press("Enter")
        assert table.settled(after=seq - 1).match()["seq"] == seq

    page.goto("/")
    address, spot = page.url, finger.press("nav [href='/daily']")
    page.wait_for_url("**/daily")
    page.evaluate("document.querySelector(`nav [href='/daily']`).href = '/'")
    finger.tap(spot, 400)
    assert page.url != address
    finger.tap(spot, 400)
    page.wait_for_url(address)


def test_a_thumb_that_rests_on_the_felt_does_not_stop_a_tap(visit):
    table = visit(**PHONE).open_known(EARLY_KNOCK).play("draw")
    screen, (x, y) = table.page.context.new_cdp_session(table.page), table.corner_of("JC")
    thumb, finger = {"id": 0, "x": 4, "y": 300}, {"id": 1, "x": x, "y": y}
    for kind, points in [("touchStart", [thumb]), ("touchStart", [thumb, finger]), ("touchEnd", [finger])]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(table.card("JC")).to_have_attribute("aria-pressed", "true")
