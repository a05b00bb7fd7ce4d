"""Matches that have ended in each way, or are about to."""

from contextlib import closing

from sqlalchemy import text

from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.gin.game import GIN
from ginrummy.play.features import open_site
from ginrummy.play.match.starting import Terms, start_on
from ginrummy.play.match.stored import rules_text
from ginrummy.play.site import Visitor
from ginrummy.rules import Rules
from ginrummy.store.database import Database
from ginrummy.store.modes import Kind
from ginrummy.web.visitors import COOKIE
from harness.strategy import simple_move
from tests.clients import Player
from tests.endings import THEIR_KNOCK, YOUR_GIN, YOUR_KNOCK
from tests.play.friends import Pair

LONG_NAME = "Wolfeschlegelsteinhausen"

# A moment then lasts until it is skipped, however slow the machine is.
HOLD_MOMENTS = """{
  const later = setTimeout;
  window.setTimeout = (act, ms, ...rest) => later(act, document.querySelector("#moment") ? 1e8 : ms, ...rest);
}"""

ENDING_FAULTS = """() => {
  const faults = [];
  const dialog = document.querySelector("#sheet");
  const shown = (selector) => [...dialog.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const name = (node) => node.id || node.ariaLabel || node.textContent;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const over = [dialog.scrollHeight - dialog.clientHeight, dialog.scrollWidth - dialog.clientWidth];
  if (over.some((pixels) => pixels > 0)) faults.push(`it scrolls by ${over}`);
  const parts = shown(".seat, .score, #terms, #honours li, dd, #play p, #head-to-head, .button, .icon-button, summary");
  for (const [place, node] of parts.entries()) {
    if (node.scrollWidth > node.clientWidth + 1 && !node.matches(".seat")) faults.push(`${name(node)} overflows`);
    for (const other of parts.slice(place + 1)) {
      if (overlap(node.getBoundingClientRect(), other.getBoundingClientRect())) {
        faults.push(`${name(other)} covers ${name(node)}`);
      }
    }
  }
  for (const node of shown("a, button, summary")) {
    if (Math.min(node.offsetWidth, node.offsetHeight) < 44) faults.push(`${name(node)} is under 44 px to hit`);
  }
  for (const node of shown("*")) {
    const size = parseFloat(getComputedStyle(node).fontSize);
    if (node.textContent.trim() && size < 12) faults.push(`${name(node)} is tiny`);
  }
  for (const rating of shown("#rating-after:not(:empty)")) {
    const gap = rating.getBoundingClientRect().left - rating.previousElementSibling.getBoundingClientRect().right;
    if (gap < 12) faults.push("the rating runs into its heading");
  }
  for (const bar of shown("#play[data-state=waiting] .grades")) {
    const below = bar.parentElement.getBoundingClientRect().bottom - bar.getBoundingClientRect().bottom;
    if (below > 20) faults.push("the coach's box is half empty");
  }
  const title = dialog.querySelector("#sheet-title").firstChild;
  for (const { 0: word, index } of title.data.matchAll(/\\w+/g)) {
    const range = new Range();
    range.setStart(title, index);
    range.setEnd(title, index + word.length);
    if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
  }
  return dialog.open ? faults : ["it is not open"];
}"""


def reopen(page):
    """As a player would find it on a screen of this size."""
    page.keyboard.press("Escape")
    page.locator("#next").dispatch_event("click")
    page.locator("#sheet[open]").wait_for()


def newcomer(server, name="Ann"):
    player = Player.of(server)
    player.http.patch("/api/me", json={"name": name}).raise_for_status()
    return player


def start_known(server, player, key, level="easy", **rules):
    with closing(Database(server.database)) as database:
        terms = Terms(GIN, Kind.CASUAL, level, LEVELS[level].version, rules_text(Rules(**rules)), key, fixed_cuts="")
        return start_on(open_site(database), Visitor(player.http.cookies[COOKIE], ""), terms)


def before_the_last_move(server, key, **rules):
    """A player whose next move ends the first hand, and their match. A twin plays first, to find which move that is."""
    scout, player = newcomer(server), newcomer(server)
    last_seq = scout.finish_hand(start_known(server, scout, key, **rules))["seq"]
    states = player.states(start_known(server, player, key, **rules))
    return player, next(state for state in states if state["seq"] == last_seq - 1)


def sit_down(table, player, match):
    """Returns the next move, once the ending's code has come."""
    table.become(player).page.goto(f"/play/{match['id']}")
    table.settled().page.locator("#sheet[data-ready]").wait_for(state="attached")
    return simple_move(match["view"])


def play_last_move(table, player, match):
    """It does not wait for the table to come to rest."""
    action, _, card = sit_down(table, player, match).partition(" ")
    table.tap(card)
    table.page.click("#knock" if action == "knock" else "#throw")


def _won(server):
    player = newcomer(server)
    for _ in range(2):
        player.finish(start_known(server, player, YOUR_KNOCK, target=1))
    return player, player.finish(start_known(server, player, YOUR_GIN, target=50))["id"]


def _lost(server):
    player = newcomer(server)
    return player, player.finish(start_known(server, player, THEIR_KNOCK, "hard"))["id"]


def _single_hand(server):
    player = newcomer(server)
    return player, player.finish(start_known(server, player, YOUR_GIN, target=1))["id"]


def _given_up(server):
    player = newcomer(server)
    return player, player.resign(player.start("medium"))["id"]


def _daily(server):
    player = newcomer(server)
    return player, player.finish(player.daily())["id"]


def _challenge(server):
    (maker, made), player = _single_hand(server), newcomer(server, "Bob")
    challenge = maker.post(f"/api/matches/{made}/challenge")["id"]
    return player, player.finish(player.post(f"/api/challenges/{challenge}/matches"))["id"]


def _friend_hollywood(server):
    pair = Pair(newcomer(server), newcomer(server, LONG_NAME), hollywood=True, target=20).seat().finish()
    pair.guest.post(f"{pair.path}/rematch")
    return pair.host, pair.id


def _claimed(server):
    pair = Pair(newcomer(server), newcomer(server, LONG_NAME), 300).seat().deal()
    with closing(Database(server.database)) as database, database.writing() as connection:
        connection.execute(text("UPDATE friend_matches SET due_at = 0 WHERE match_id = :id"), {"id": pair.id})
    pair.claim(pair.host).raise_for_status()
    return pair.guest, pair.id


ENDINGS = {
    "won": _won,
    "lost": _lost,
    "single-hand": _single_hand,
    "given-up": _given_up,
    "daily": _daily,
    "challenge": _challenge,
    "friend-hollywood": _friend_hollywood,
    "claimed": _claimed,
}
