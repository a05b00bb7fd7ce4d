"""A player at the real page."""

import os
import re
import shutil

from playwright.sync_api import expect

from ginrummy.bots import LEVELS
from ginrummy.play.matches import Terms, start_on
from ginrummy.play.replaying import rules_text
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules
from ginrummy.store.database import Database
from ginrummy.store.matches import Kind
from ginrummy.web.visitors import COOKIE
from harness.strategy import simple_move

AT_REST = re.compile("draw|throw|over")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def launch_chromium(playwright):
    """The system's own, or else the one that Playwright has installed."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    return playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or next(found, None))


class Table:
    def __init__(self, page, server):
        self.page, self.server = page, server

    def open_known(self, key, level="easy", **rules):
        """A match whose deals the test knows, because it chooses the key and the cuts are empty."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        site, visitor = Site(Database(self.server.database)), Visitor(cookies.get(COOKIE), "")
        terms = Terms(Kind.CASUAL, level, LEVELS[level].version, rules_text(Rules(**rules)), key, fixed_cuts="")
        match = start_on(site, visitor, terms)
        site.database.close()
        self.page.context.add_cookies([{"name": COOKIE, "value": visitor.token, "url": self.server.address}])
        self.page.goto(f"/play/{match['id']}")
        return self.settled()

    def settled(self, after=None):
        table = self.page.locator("#table" if after is None else f"#table:not([data-seq='{after}'])")
        expect(table).to_have_attribute("data-turn", AT_REST)
        return self

    def match(self):
        return self.page.request.get(f"/api/matches/{self.page.url.rpartition('/')[2]}").json()

    def card(self, name):
        return self.page.locator(f".card[data-key='{name}']")

    def hand(self):
        return self.page.locator(".card:not([inert])").evaluate_all("cards => cards.map((card) => card.dataset.key)")

    def still(self):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((animation) => animation.finished))")
        return self

    def tap(self, name):
        """On the corner, since the next card covers the middle."""
        self.card(name).click(position={"x": 12, "y": 20})

    def play(self, move):
        seq = self.page.locator("#table").get_attribute("data-seq")
        action, _, card = move.partition(" ")
        if card:
            self.tap(card)
        button = {"deal": "next", "draw": "stock", "take": "pile", "discard": "throw"}.get(action, action)
        self.page.click(f"#{button}")
        if action == "discard" and self.page.locator("#confirm").is_visible():
            self.page.click("#confirm-yes")
        return self.settled(after=seq)

    def play_until(self, is_done, choose=simple_move):
        while not is_done(match := self.match()):
            self.play(choose(match["view"]))
        return match

    def finish(self):
        return self.play_until(lambda match: match["result"])
