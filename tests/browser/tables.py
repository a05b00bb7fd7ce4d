"""A player at the real page."""

from ginrummy.games.chinchon.game import CHINCHON
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.gin.game import GIN
from ginrummy.play.features import open_site
from ginrummy.play.match.starting import Terms, start_on
from ginrummy.play.match.stored import rules_text
from ginrummy.play.site import Visitor
from ginrummy.store.database import Database
from ginrummy.store.modes import Kind
from ginrummy.web.visitors import COOKIE
from harness.strategy import simple_move

# Keys whose deals suit a test, when `simple_move` plays them against Easy.
SHORT_MATCH, EARLY_GIN, EARLY_BIG_GIN, FIVE_LAYOFFS = "0005", "035d", "3c9b", "12d8"
# Draw, throw JC; take TC, throw KS; draw, and knock with 7C for 21, with TS laid off.
EARLY_KNOCK = "13b5"

BOX_AT_REST = """async (selector) => {
  const node = document.querySelector(selector);
  await Promise.allSettled(node.getAnimations().map((animation) => animation.finished));
  if (node.getBoundingClientRect().top < 0) node.scrollIntoView();
  return node.getBoundingClientRect().toJSON();
}"""
SMALL_TEXT = """() => [...document.body.querySelectorAll("*")].flatMap((node) => {
  if (!node.checkVisibility() || node.closest(".unseen")) return [];
  const own = [...node.childNodes].filter((child) => child instanceof Text).map((text) => text.data).join("").trim();
  const scale = node instanceof SVGGraphicsElement ? Math.hypot(node.getScreenCTM().c, node.getScreenCTM().d) : 1;
  return [[own, null], ...["::before", "::after"].map((part) => [getComputedStyle(node, part).content, part])]
    .filter(([text]) => !["", "none", '""'].includes(text))
    .filter(([, part]) => parseFloat(getComputedStyle(node, part).fontSize) * scale < 11.99)
    .map(([text]) => `${text} is under 12 px`);
})"""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def without_rollouts(page):
    """They take seconds, so one slow test has them. Here a review is left waiting for its check."""
    page.route("**/review?checked=true", lambda route: route.fulfill(status=202, json={"status": "working"}))
    return page


class Table:
    game = GIN

    def __init__(self, page, server):
        self.page, self.server = page, server

    def open_known(self, key, level="easy", **rules):
        """A match whose deals the test knows, because it chooses the key and the cuts are empty."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        site, visitor = open_site(Database(self.server.database)), Visitor(cookies.get(COOKIE), "")
        version, house = self.game.levels[level].version, rules_text(self.game.rules(**rules))
        terms = Terms(self.game, Kind.CASUAL, level, version, house, key, fixed_cuts="")
        match = start_on(site, visitor, terms)
        site.database.close()
        self.page.context.add_cookies([{"name": COOKIE, "value": visitor.token, "url": self.server.address}])
        self.page.goto(f"/play/{match['id']}")
        return self.settled()

    def open_lesson(self):
        match = self.page.request.post(f"/api/lesson?game={self.game.id}").json()
        self.page.goto(f"/play/{match['id']}")
        return self.settled()

    def second_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return type(self)(page, self.server).settled()

    def move_elsewhere(self, move, **more):
        """As another device would, which tells this one nothing."""
        match = self.match()
        body = {"move": move, "seq": match["seq"], **more}
        assert self.page.request.post(f"/api/matches/{match['id']}/moves", data=body).ok

    def settled(self, after=None):
        self.page.locator(f"#table:not([data-turn=busy], [data-seq='{after}'])").wait_for(state="attached")
        return self

    def match(self):
        return self.page.request.get(f"/api/matches/{self.page.url.rpartition('/')[2]}").json()

    def card(self, name):
        return self.page.locator(f".card[data-key='{name}']")

    def hand(self):
        return self.page.locator(".card:not([inert])").evaluate_all("cards => cards.map((card) => card.dataset.key)")

    def tap(self, name):
        """On the corner, since the next card covers the middle."""
        self.page.mouse.click(*self.corner_of(name))

    def play(self, move):
        seq = self.page.locator("#table").get_attribute("data-seq")
        action, _, card = move.partition(" ")
        if card:
            self.tap(card)
        button = {"deal": "next", "draw": "stock", "take": "pile", "discard": "throw"}.get(action, action)
        self.page.mouse.click(*self.centre_of(f"#{button}"))
        if action == "discard" and self.page.locator("#confirm").is_visible():
            self.page.click("#confirm-yes")
        return self.settled(after=seq)

    def play_until(self, is_done, choose=simple_move):
        while not is_done(match := self.match()):
            self.play(choose(match["view"]))
        return match

    def finish(self):
        return self.play_until(lambda match: match["result"])

    def centre_of(self, selector):
        box = self.page.evaluate(BOX_AT_REST, selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def corner_of(self, name):
        box = self.page.evaluate(BOX_AT_REST, f".card[data-key='{name}']")
        return box["x"] + 12, box["y"] + 20

    def swipe(self, start, end):
        """With a real touch, which Playwright's own API cannot drag."""
        screen = self.page.context.new_cdp_session(self.page)
        for step in range(7):
            x, y = (begin + (finish - begin) * step / 6 for begin, finish in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def become(self, player):
        """Take over a player who has been using the API."""
        self.page.context.add_cookies(
            [{"name": COOKIE, "value": player.http.cookies[COOKIE], "url": self.server.address}]
        )
        return self


class TappedTable(Table):
    """Played by touch, where the screen has it."""

    def chosen(self):
        return self.page.locator(".card.selected").evaluate_all("cards => cards.map((card) => card.dataset.key)")

    def press(self, x, y):
        is_touched = self.page.evaluate("navigator.maxTouchPoints")
        (self.page.touchscreen.tap if is_touched else self.page.mouse.click)(x, y)

    def tap(self, name):
        self.press(*self.corner_of(name))


class ChinchonTable(TappedTable):
    game = CHINCHON

    def tap(self, name):
        """A card that has just been drawn may be flying over it."""
        self.page.wait_for_function("() => !document.getAnimations().length")
        super().tap(name)

    def play(self, move):
        seq = self.page.locator("#table").get_attribute("data-seq")
        action, _, card = move.partition(" ")
        if card and card not in self.chosen():
            self.tap(card)
        button = {"deal": "next", "draw": "stock", "take": "pile", "discard": "throw"}.get(action, action)
        self.press(*self.centre_of(f"#{button}"))
        return self.settled(after=seq)


class CribbageTable(TappedTable):
    game = CRIBBAGE

    def play(self, move):
        seq = self.page.locator("#table").get_attribute("data-seq")
        action, *rest = move.split()
        if action == "claim":
            self.page.select_option("#points", rest.pop())
        for card in rest:
            if card not in self.chosen():
                self.tap(card)
        self.press(*self.centre_of("#next" if action == "deal" else "#lay"))
        return self.settled(after=seq)


class MeldingTable(TappedTable):
    """Where melds are staged."""

    def push(self, selector):
        self.press(*self.centre_of(selector))

    def staged(self):
        return self.page.locator(".card.staged").evaluate_all("cards => cards.map((card) => card.dataset.key).sort()")

    def play_elsewhere(self, is_done, choose=simple_move):
        """Quicker than by taps."""
        while not is_done(match := self.match()):
            self.move_elsewhere(choose(match["view"]))
        self.page.reload()
        self.settled()
        return match
