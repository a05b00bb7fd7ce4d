"""A practised player, on the real clock: every press is played."""

import random
import time

import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser.tables import EARLY_KNOCK, PHONE, SHORT_MATCH
from tests.waiting import eventually

HAND_AT_REST = """() => {
  const hand = [...document.querySelectorAll(".card:not([inert])")];
  return hand.length === 11 && hand.every((card) => !card.getAnimations().length);
}"""


class QuickPlayer:
    """Waits only for what it must see in order to choose, and never for the computer's turn to be played out."""

    def __init__(self, table, hand, way):
        self.table, self.page, self.hand, self.way = table, table.page, hand, way
        self.rng, self.pressed_at = random.Random(f"{hand} {way}"), 0

    def at_its_pace(self, press, *arguments):
        time.sleep(max(0, self.pressed_at + self.rng.uniform(0.2, 0.6) - time.monotonic()))
        self.pressed_at = time.monotonic()
        press(*arguments)

    def tap(self, spot):
        self.at_its_pace(self.page.touchscreen.tap if self.hand == "touch" else self.page.mouse.click, *spot)

    def type(self, *keys):
        for key in keys:
            self.at_its_pace(self.page.keyboard.press, key)

    def drag(self, start, end):
        if self.hand == "touch":
            return self.table.swipe(start, end)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        return self.page.mouse.up()

    def deal(self):
        if self.hand == "keyboard":
            return self.type("n")
        self.tap((4, 300))  # on the felt, to skip the showdown
        return self.tap(self.table.settled().centre_of("#next"))

    def pick_up(self, action):
        if self.hand == "keyboard":
            return self.type(action[0])
        self.page.locator("#stock").wait_for()
        return self.tap(self.table.centre_of("#stock" if action == "draw" else "#pile"))

    def end_turn_by_keys(self, action, card, new_card):
        order = self.table.settled().hand()
        steps = (order.index(card) - order.index(new_card) + 5) % 11 - 5
        self.type(*(["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps) or ["Enter"]))
        self.type("k" if action == "knock" else "Enter")

    def end_turn(self, action, card, new_card):
        eventually(lambda: self.page.evaluate(HAND_AT_REST))
        if self.hand == "keyboard":
            return self.end_turn_by_keys(action, card, new_card)
        spot, way = self.table.corner_of(card), "button" if action == "knock" else self.way
        if way == "drag":
            # To the stock's side of the table, so that a take from the pile is a press elsewhere.
            return self.at_its_pace(self.drag, spot, self.table.centre_of("#stock"))
        if way == "double-click":
            return self.at_its_pace(self.page.mouse.dblclick, *spot)
        self.tap(spot)
        if way != "one-tap":
            self.tap(spot if way == "two-taps" else self.table.centre_of("#knock" if action == "knock" else "#throw"))
        return None

    def play(self, match):
        """The match once the move has reached the server."""
        view = match["view"]
        action, _, card = simple_move(view).partition(" ")
        if action == "deal":
            self.deal()
        elif card:
            self.end_turn(action, card, view["events"][-1]["card"])
        else:
            self.pick_up(action)
        after = eventually(lambda: (now := self.table.match())["seq"] > match["seq"] and now)
        if action != "deal":
            played = after["view"]["events"][len(view["events"])]
            assert (played["move"], card and played["card"]) == (action, card)
        assert after["seq"] == match["seq"] + 1
        return after


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "way"),
    [
        *(("touch", way) for way in ("button", "two-taps", "one-tap", "drag")),
        *(("mouse", way) for way in ("button", "one-tap", "double-click", "drag")),
        ("keyboard", "button"),
    ],
)
def test_a_whole_match_at_200_to_600_ms_a_press(visit, hand, way):
    throwing = way if way in ("two-taps", "one-tap") else "button"
    table = visit({"speed": "normal", "throwing": throwing}, paced=False, **(PHONE if hand == "touch" else {}))
    player, match = QuickPlayer(table, hand, way), table.open_known(SHORT_MATCH, target=30).match()
    while not match["result"]:
        match = player.play(match)
    assert len(match["hands"]) > 1


def test_presses_made_before_the_answer_are_played_in_order_once_it_comes(visit):
    table, held = visit({"speed": "normal"}, paced=False, **PHONE).open_known(EARLY_KNOCK), []
    page, card = table.page, table.corner_of("JC")
    page.route("**/moves", lambda route: held.append(route), times=1)
    page.touchscreen.tap(*table.centre_of("#stock"))
    page.touchscreen.tap(*card)
    page.keyboard.press("Enter")
    page.keyboard.press("t")
    eventually(lambda: page.evaluate("1") and held)[0].continue_()
    expect(page.locator("#table")).to_have_attribute("data-seq", "4")
    own = [(event["move"], event["card"]) for event in table.match()["view"]["events"] if event["by"] == "you"]
    assert own[1:] == [("discard", "JC"), ("take", "TC")]


def test_a_card_chosen_just_after_sorting_is_the_one_thrown(visit):
    table = visit(paced=False, **PHONE).open_known(EARLY_KNOCK).play("draw")
    player = QuickPlayer(table, "touch", "button")
    player.tap(table.corner_of("KS"))
    player.tap(table.centre_of("#sort"))
    player.tap(table.corner_of("JC"))
    player.tap(table.centre_of("#throw"))
    assert table.settled(after=2).match()["view"]["events"][1]["card"] == "JC"
