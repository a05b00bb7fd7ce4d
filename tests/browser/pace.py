"""A test's player keeps a person's pace, on the real clock, so that no press of theirs is half of a double tap."""

import math
import time

from playwright.sync_api import Keyboard, Locator, Mouse, Page, Touchscreen

DOUBLE_TAP_SECONDS, FINGER_PX = 0.65, 32
ANYWHERE = None  # where a press on an element lands is for Playwright to choose

IGNORED = "A press was ignored"
REPORT_IGNORED_PRESSES = f"""new MutationObserver((changes) => {{
  if (changes.some((change) => change.addedNodes[0]?.className === "ignored-press")) console.error("{IGNORED}");
}}).observe(document, {{ subtree: true, childList: true }});"""


def _may_be_one_spot(first, second):
    """Each is a key's name, a point, or `ANYWHERE`."""
    if isinstance(first, str) or isinstance(second, str):
        return first == second and first in ("Enter", "Space", " ")
    return ANYWHERE in (first, second) or math.dist(first, second) <= FINGER_PX


class Pace:
    """Holds back a press that might fall on the spot of the last. Any other goes at once."""

    def __init__(self, monkeypatch):
        self._pages, self._last = {}, {}
        for kind, names, spot_of in [
            (Page, ("click", "dblclick", "tap", "check", "uncheck"), lambda *_: ANYWHERE),
            (Locator, ("click", "dblclick", "tap", "check", "uncheck"), lambda *_: ANYWHERE),
            (Mouse, ("click", "dblclick"), lambda *point: point),
            (Touchscreen, ("tap",), lambda *point: point),
            (Page, ("press",), lambda _selector, key: key),
            (Locator, ("press",), str),
            (Keyboard, ("press",), str),
        ]:
            for name in names:
                monkeypatch.setattr(kind, name, self._paced(getattr(kind, name), spot_of))

    def keep_on(self, page):
        self._pages |= dict.fromkeys((page, page.mouse, page.touchscreen, page.keyboard), page)

    def _paced(self, press, spot_of):
        def paced(target, *arguments, **options):
            page, spot = self._pages.get(getattr(target, "page", target)), spot_of(*arguments)
            last_spot, last_time = self._last.get(page, ("", 0))
            rest = last_time + DOUBLE_TAP_SECONDS - time.monotonic()
            if page and rest > 0 and _may_be_one_spot(spot, last_spot):
                page.wait_for_timeout(1000 * rest)
            press(target, *arguments, **options)
            self._last[page] = spot, time.monotonic()

        return paced
