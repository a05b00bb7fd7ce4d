"""A press counts only on a control that was there, at rest, long enough to be seen."""

import random
import re

import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser.tables import EARLY_KNOCK, PHONE, SHORT_MATCH

# The page's clock moves only when the test moves it, so a gap between taps is exact however slow the machine is.
STOPPED_CLOCK = """{
  const now = () => Number(sessionStorage.now ?? 0);
  const began = Date.now();
  performance.now = now;
  Date.now = () => Number(sessionStorage.began ??= began) + now();
  Object.defineProperty(Event.prototype, "timeStamp", { get: now });
}"""
# While real time passed, the page would draw a frame and survey its controls. A scroll has it do that at once.
MOVE_THE_CLOCK = """async (ms) => {
  await new Promise(requestAnimationFrame);
  dispatchEvent(new Event("scroll"));
  sessionStorage.now = performance.now() + ms;
}"""
THINKING_MS = 2000


class Finger:
    def __init__(self, visit, speed="instant", size=(390, 844), **settings):
        screen = PHONE | {"viewport": {"width": size[0], "height": size[1]}}
        self.table = visit({"speed": speed, **settings}, in_real_time=True, **screen)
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
def test_no_double_or_stray_tap_plays_a_move_skips_a_showdown_or_leaves_the_page(visit, size, speed):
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
        for _ in range(rng.randint(1, 2)):
            # The worst case is a table that is ready for the next move at once.
            if speed == "instant" or rng.random() < 0.1:
                table.settled(after=match["seq"])
            stray = rng.uniform(0, size[0]), rng.uniform(0, size[1])
            finger.tap(rng.choice([spot, spot, stray, table.centre_of("#stock")]), rng.randint(50, 600))
            extra_taps += 1
        seq, match = match["seq"], table.settled(after=match["seq"]).match()
        assert (match["seq"], page.url, page.locator("dialog[open]").count()) == (seq + 1, address, 0)
        is_showdown = len(match["hands"]) == match["view"]["hand_number"]
        expect(page.locator("#verdict")).to_be_visible(visible=is_showdown)
    assert len(match["hands"]) >= 2


@pytest.mark.slow
def test_the_guided_hands_showdown_survives_a_double_tap_and_a_tap_where_its_link_appears(visit):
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
    finger.tap(spot, 500)
    finger.press("#seal", 500)
    expect(page.locator("#seal")).to_have_text("A deal chosen for teaching")
    assert (page.url, len(page.request.get("/api/matches").json()["matches"])) == (address, 1)


def test_the_rule_holds_in_dialogs_across_pages_and_for_the_enter_key(visit):
    finger = Finger(visit)
    table, page = finger.table.open_known(EARLY_KNOCK), finger.page
    finger.press("[data-opens=menu]")
    finger.tap((5, 5), 200)
    finger.press("#resign")
    finger.press("#confirm-yes", 400)
    finger.press("#confirm-no")
    finger.press("#stock", 400)
    assert table.match()["seq"] == 1

    page.focus("#stock")
    # Draw, and one too many; choose the new card and throw it, and one too many.
    for gap, seq in [(THINKING_MS, 2), (300, 2), (THINKING_MS, 2), (200, 3), (300, 3)]:
        finger.wait(gap)
        page.keyboard.press("Enter")
        assert table.settled(after=seq - 1).match()["seq"] == seq

    finger.press("#top a")
    expect(page.locator(".play")).to_be_visible()
    finger.press("[data-level=easy]", 400)
    finger.press("[data-opens=rules]")
    expect(page.locator("#rules")).to_be_visible()
    assert len(page.request.get("/api/matches").json()["matches"]) == 1


def test_scrolling_does_not_make_a_sticky_button_new_for_ever(visit):
    finger = Finger(visit, size=(360, 640))
    page = finger.page
    page.goto("/")
    finger.press("[data-opens=rules]")
    page.locator("#rules details").evaluate_all("groups => groups.forEach((group) => { group.open = true; })")
    page.evaluate("""() => new Promise((done) => {
      addEventListener("scroll", done, { capture: true });
      document.querySelector("#rules").scrollBy(0, 150);
    })""")
    finger.press("#rules .sticky button")
    expect(page.locator("#rules")).to_be_hidden()


def test_a_control_that_comes_up_just_after_another_change_is_dated_from_its_own(visit):
    finger = Finger(visit)
    finger.page.goto("/")
    finger.wait(THINKING_MS)
    finger.page.evaluate("""async () => {
      document.title = "Changed";
      await null;
      sessionStorage.now = performance.now() + 100;
      document.querySelector(".options").dataset.means = "something else";
    }""")
    finger.press("[data-opens=rules]", 300)
    expect(finger.page.locator("#rules")).to_be_hidden()
    finger.press("[data-opens=rules]")
    expect(finger.page.locator("#rules")).to_be_visible()
