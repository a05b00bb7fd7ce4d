"""A browser's window, used as a person would: look, wait for things to stop moving, then press."""

import time
from pathlib import Path

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

PATIENCE = 120  # seconds, only so that a fault cannot hang the tests
REST = 0.65  # or two presses on one spot would be a double tap
RETRY_AFTER = 3

IS_SHOWN = "return [...document.querySelectorAll(arguments[0])].some((node) => node.getClientRects().length)"
# The middle, or else the corner, which is all that shows of a card in a hand.
PLACE_TO_PRESS = """
  const node = [...document.querySelectorAll(arguments[0])].find((node) => node.getClientRects().length);
  node?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node?.getBoundingClientRect() ?? {};
  const places = node ? [[x + width / 2, y + height / 2], [x + 12, y + 20]] : [];
  return places.map((place) => place.map(Math.round))
    .find((place) => node.contains(document.elementFromPoint(...place)));
"""
NEW_TEXT_BOX = """
  const box = (document.querySelector("dialog[open]") ?? document.body).appendChild(document.createElement("textarea"));
  box.focus();
  return box;
"""
CONTRASTS = Path(__file__).with_name("contrasts.js").read_text()


class Window:
    def __init__(self, driver, site, folder):
        self.driver, self.site, self.folder = driver, site, folder
        self.run = driver.execute_script

    def open(self, path):
        self.driver.get(self.site.address + path)

    def shows(self, selector):
        return self.run(IS_SHOWN, selector)

    def read(self, selector, name="textContent"):
        return self.run("return document.querySelector(arguments[0])[arguments[1]]", selector, name)

    def photograph(self, name):
        self.driver.save_screenshot(self.folder / f"{name}.png")

    def polls(self, awaited):
        deadline = time.monotonic() + PATIENCE
        while (now := time.monotonic()) < deadline:
            assert not self.site.errors, self.site.errors
            yield now
            time.sleep(0.05)
        raise AssertionError(f"Waited in vain for {awaited}. See {self.folder}")

    def wait_for(self, selector):
        next(True for _ in self.polls(selector) if self.shows(selector))

    def press(self, selector, until=None, key=None):
        """Click the control, or type its key, once it is at rest. `until` is the effect: a selector or a function."""
        has_happened = until if callable(until) else lambda: until and self.shows(until)
        assert not has_happened(), f"Pressing {selector} would prove nothing"
        last_place = due = None
        for now in self.polls(f"an effect from pressing {selector}"):
            if has_happened():
                return
            place = self.run(PLACE_TO_PRESS, selector)
            if place != last_place:
                last_place, due = place, now + REST
            elif place and now >= due:
                self.type(key) if key else self.click(*place)
                if until is None:
                    return
                due = time.monotonic() + RETRY_AFTER

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def drag(self, selector, onto):
        """From the middle of one to the middle of the other, by way of a point between."""
        start, end = (self.run(PLACE_TO_PRESS, each) for each in (selector, onto))
        actions = ActionBuilder(self.driver, duration=100)
        actions.pointer_action.move_to_location(*start).pointer_down()
        actions.pointer_action.move_to_location((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
        actions.pointer_action.move_to_location(*end).pointer_up()
        actions.perform()

    def type(self, key):
        ActionChains(self.driver).send_keys(key).perform()

    def shortcut(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def pasted(self):
        """What is on the clipboard, which no script may simply read."""
        box = self.run(NEW_TEXT_BOX)
        self.shortcut("v")
        return next(text for _ in self.polls("the pasted text") if (text := box.get_property("value")))

    def contrasts(self, theme):
        return self.run(f"{CONTRASTS}\nreturn contrasts(arguments[0]);", theme)
