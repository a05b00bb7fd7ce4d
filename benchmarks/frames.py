"""How long a card waits to move, and how many frames are dropped, in Chromium, with the processor slowed four times.

Each is traced from the press until the table is at rest, the computer's answer included. A frame is dropped if Chromium
says that something was moving, and that the frame was not shown or was shown without it. The share is of the frames
shown or dropped, so the pauses between moves do not flatter it.

The wait is from the release of the button until the first card's animation has started and the press's own frame has
been shown, whichever is later. It is timed on moves of its own, since tracing slows the page.

Usage: python -m benchmarks.frames [--hands N]
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.crowd import new_database
from benchmarks.parts import report
from harness.browser import launch_chromium
from harness.server import Server
from harness.strategy import simple_move

SLOWDOWN = 4
MOST_DROPPED = 0.05
LONGEST_WAIT, FRAME_MS = 6, 1000 / 60
TURNS_A_HAND = 4
SETTLING_MS = 500  # the last card is still in the air when the turn begins
READING_MS = 1400
SCREENS: dict[str, dict[str, Any]] = {
    "a phone": {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, "is_mobile": True},
    "a desktop": {"viewport": {"width": 1440, "height": 900}},
}
# Playwright's own waiting polls at every frame, which would be measured too.
AT_REST = """(seq) => new Promise((done, fail) => {
  setTimeout(fail, 120_000, new Error("The table did not come to rest"));
  const table = document.getElementById("table");
  const check = () => table.dataset.turn !== "busy" && Number(table.dataset.seq) > seq && done();
  new MutationObserver(check).observe(table, { attributes: true });
  check();
})"""

TIME_THE_WAIT = """() => {
  window.waits = [];
  const observer = new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === "click") waits.push(duration);
  });
  observer.observe({ type: "event", durationThreshold: 16 });
  setTimeout(() => observer.disconnect(), 2000);
  const { animate } = Element.prototype;
  addEventListener("pointerup", ({ timeStamp }) => {
    Element.prototype.animate = function (...what) {
      Element.prototype.animate = animate;
      const animation = animate.apply(this, what);
      // One that never began was replaced by the server's answer, and has waited until then at least.
      const note = () => waits.push((animation.startTime ?? performance.now()) - timeStamp);
      animation.ready.then(note, note);
      return animation;
    };
  }, { once: true, capture: true });
}"""


@dataclass
class Frames:
    shown: int = 0
    dropped: int = 0

    def add(self, trace: bytes) -> None:
        # A frame can be reported twice: for the compositor, and for the page's thread.
        reports = defaultdict(list)
        for event in json.loads(trace)["traceEvents"]:
            if event["name"] == "PipelineReporter" and event["ph"] == "b":
                report = event["args"].get("frame_reporter") or event["args"]["chrome_frame_reporter"]
                if report["state"] != "STATE_NO_UPDATE_DESIRED":
                    reports[event["pid"], report["frame_source"], report["frame_sequence"]].append(report)
        for frame in reports.values():
            if any(report.get("affects_smoothness") and report["state"] != "STATE_PRESENTED_ALL" for report in frame):
                self.dropped += 1
            elif any(report["state"] != "STATE_DROPPED" for report in frame):
                self.shown += 1


class Sitting:
    """One match against Easy at the normal speed."""

    def __init__(self, browser: Browser, page: Page) -> None:
        self.browser, self.page, self.devtools = browser, page, page.context.new_cdp_session(page)
        started = page.request.post("/api/matches", data={"level": "easy", "rules": {"target": 500}}).json()
        self.route = f"/api/matches/{started['id']}"
        page.goto(f"/play/{started['id']}")
        page.evaluate(AT_REST, 0)

    def match(self) -> Any:
        return self.page.request.get(self.route).json()

    def aim_at(self, selector: str) -> Callable[[], None]:
        self.page.wait_for_timeout(READING_MS)
        box = self.page.locator(selector).bounding_box()
        assert box, selector
        return partial(self.page.mouse.click, box["x"] + 15, box["y"] + 20)

    def press(self, selector: str, measure: Frames | list[float]) -> None:
        """Make a move, and count its frames or note its wait."""
        seq, click = self.match()["seq"], self.aim_at(selector)
        if isinstance(measure, Frames):
            self.browser.start_tracing(page=self.page, categories=["disabled-by-default-devtools.timeline.frame"])
        else:
            self.page.evaluate(TIME_THE_WAIT)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        click()
        self.page.evaluate(AT_REST, seq)
        self.page.wait_for_timeout(SETTLING_MS)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        if isinstance(measure, Frames):
            measure.add(self.browser.stop_tracing())
        else:
            measure.append(max(self.page.evaluate("waits")) / FRAME_MS)

    def play_a_few(self, frames: Frames, waits: dict[str, list[float]]) -> None:
        for step in range(2 * TURNS_A_HAND):
            action, _, card = simple_move(self.match()["view"]).partition(" ")
            if action in ("deal", "knock", "big-gin"):
                return
            if card:
                self.aim_at(f".card[data-key='{card}']")()
                self.press("#throw", frames if step // 2 % 2 else waits["thrown"])
            else:
                self.press(f"#{action}", waits["drawn"])

    def skip_to_the_showdown(self) -> None:
        while (move := simple_move((match := self.match())["view"])) != "deal":
            self.page.request.post(f"{self.route}/moves", data={"move": move, "seq": match["seq"]})
        self.page.reload()
        self.page.evaluate(AT_REST, 0)
        self.page.wait_for_timeout(READING_MS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=6, help="on each screen")
    hands, holds = parser.parse_args().hands, []
    with new_database("sqlite") as url, Server(url) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for screen, options in SCREENS.items():
            context = browser.new_context(base_url=server.address, **options)
            sitting, counts = Sitting(browser, context.new_page()), {"dealing": Frames(), "throwing": Frames()}
            waits: dict[str, list[float]] = {"drawn": [], "thrown": []}
            for _ in range(hands):
                sitting.play_a_few(counts["throwing"], waits)
                sitting.skip_to_the_showdown()
                sitting.press("#next", counts["dealing"])
            context.close()
            for name, frames in counts.items():
                due = frames.shown + frames.dropped
                figure = f"{name} on {screen} drops {frames.dropped} of {due}, {frames.dropped / due:.1%}"
                holds.append(report(figure, frames.dropped / due < MOST_DROPPED))
            for name, waited in waits.items():
                figure = f"a card {name} on {screen} waits {median(waited):.1f} frames, and at most {max(waited):.1f}"
                holds.append(report(figure, median(waited) <= LONGEST_WAIT))
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
