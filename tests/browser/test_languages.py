"""The pages in other languages."""

import sys

import pytest
from playwright.sync_api import expect

from ginrummy.games.registry import GAMES
from harness import made_up_language
from harness.server import Server
from harness.strategy import SHORT
from scripts import messages
from tests.browser.tables import PHONE, without_rollouts
from tests.clients import Player
from tests.play.friends import Pair

NARROW = {**PHONE, "viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}
# What is the same in every language: names, cards, and the zone of a time.
NAMES = [
    "Biscuit",
    "Smokey",
    "Ginger",
    "Merlin",
    "English",
    "UTC",
    *(game.name.replace(" ", r"\s") for game in GAMES.values()),
]
FAULTS = r"""(names) => {
  const faults = [];
  const said = [document.title, document.querySelector("meta[name=description]").content];
  for (const node of document.body.querySelectorAll(":not(script, noscript, style, code, code *, textarea)")) {
    const own = [...node.childNodes].filter((child) => child instanceof Text).map((text) => text.data).join(" ");
    said.push(own, ...["aria-label", "aria-description", "title", "alt"].map((name) => node.getAttribute(name) ?? ""));
    for (const part of ["::before", "::after"]) said.push(getComputedStyle(node, part).content.split('"')[1] ?? "");
    const isShown = node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen, svg, option");
    if (!own.trim() || !isShown) continue;
    const words = document.createRange();
    words.selectNode([...node.childNodes].find((child) => child instanceof Text && child.data.trim()));
    const { left, right } = words.getBoundingClientRect();
    const holders = [];
    for (let each = node; each !== document.body; each = each.parentElement) holders.push(each);
    const gives = (each) =>
      /auto|scroll/.test(getComputedStyle(each).overflowX) && !each.matches("dialog, .dialog-body")
      || getComputedStyle(each).textOverflow === "ellipsis" || each.offsetWidth === 1;
    if (holders.some(gives)) continue;
    const box = node.closest("button, .button, label")?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    if (left < Math.max(box.left, 0) - 1 || right > Math.min(box.right, innerWidth) + 1) {
      faults.push(`overflows: ${own.trim()}`);
    }
  }
  const known = new RegExp(`${names.join("|")}|\\S*[0-9/]\\S*`, "g");
  for (const text of said) if (/[A-Za-z]{3}|%\(/.test(text.replace(known, ""))) faults.push(`English: ${text.trim()}`);
  const widest = [...document.querySelectorAll("main *")].find((node) => node.getBoundingClientRect().right > 321);
  if (document.documentElement.scrollWidth > 320) faults.push(`scrolls sideways: ${widest?.outerHTML.slice(0, 200)}`);
  return [...new Set(faults)];
}"""


@pytest.fixture(scope="module")
def made_up_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("language")
    messages.write(folder / f"{made_up_language.CODE}.po", made_up_language.catalogue_of(messages.extracted()))
    command = (sys.executable, "-P", made_up_language.__file__, "serve")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(made_up_language.FOLDER, str(folder))
        server = Server(f"sqlite:///{folder}/site.db", command=command)
    with server:
        yield server


class Tour:
    def __init__(self, visit, site):
        self.ann, self.bob = players = Player.of(site), Player.of(site)
        for player, name in zip(players, ("Áñá", "Ɓóƀ"), strict=True):
            player.http.patch("/api/me", json={"name": name}).raise_for_status()
        self.table = visit({"coach": True}, expected_error=" 40", site=site, locale=made_up_language.CODE, **NARROW)
        self.page, self.found = without_rollouts(self.table.become(self.ann).page), {}

    def check(self, screen):
        for fault in self.page.evaluate(FAULTS, NAMES):
            self.found.setdefault(fault, screen)

    def look_at(self, path, ready="h1"):
        """With every fold open, and each dialog in turn."""
        self.page.goto(path)
        self.page.locator(ready).first.wait_for(state="attached")
        if ready == "#table":
            self.table.settled()
        self.check(path)
        self.page.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
        self.check(path)
        for dialog in self.page.locator("dialog:not([open])").evaluate_all("all => all.map(({ id }) => id)"):
            self.page.evaluate("id => document.getElementById(id).showModal()", dialog)
            self.check(f"{path} #{dialog}")
            self.page.evaluate("id => document.getElementById(id).close()", dialog)

    def at_table(self, match):
        self.look_at(f"/play/{match['id']}", "#table")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_in_a_made_up_language_no_screen_of_a_game_shows_english_or_overflows(visit, made_up_site, game):
    tour, root, query = Tour(visit, made_up_site), game.path.rstrip("/"), f"?game={game.id}"
    ann, page = tour.ann, tour.page
    tour.at_table(ann.post(f"/api/lesson{query}"))
    match = ann.move(ann.post("/api/matches", {"game": game.id, "level": "easy", "rules": SHORT[game.id]}), "deal")
    match = ann.move(match, match["view"]["legal"][0])
    tour.at_table(match)
    page.click("#hint")
    tour.check("asking about a hint")
    page.click("#confirm-yes")
    expect(page.locator("#hints")).to_be_visible()
    tour.check("a hint")
    tour.at_table(match := ann.finish_hand(ann.reload(match)))
    tour.at_table(ann.finish(match))
    ann.review(f"/api/matches/{match['id']}/review")
    tour.look_at(f"/review/{match['id']}", "#overview:visible")
    tour.look_at(f"/fair-play?match={match['id']}", "#check:visible")
    challenge = ann.post(f"/api/matches/{match['id']}/challenge")
    tour.bob.resign(tour.bob.post(f"/api/challenges/{challenge['id']}/matches"))
    ann.resign(ann.finish_hand(ann.post(f"/api/daily{query}")))
    for path in (
        challenge["path"],
        game.path,
        f"/me{query}",
        *(f"{root}/{name}" for name in ("daily", "daily/archive", "how-to-play")),
    ):
        tour.look_at(path)
    assert not tour.found, tour.found


@pytest.mark.slow
def test_nor_does_any_other_screen(visit, made_up_site):
    tour = Tour(visit, made_up_site)
    ann, bob = tour.ann, tour.bob
    pair = Pair(ann, bob, 3600, target=1, hollywood=True)
    tour.at_table(pair.invited["match"])
    tour.look_at(Pair(bob, ann).invited["path"])
    bob.post(f"{pair.seat().deal().path}/notes", {"text": "Ĥéĺĺó"})
    tour.at_table(pair.invited["match"])
    tour.at_table(pair.finish().invited["match"])
    club = ann.post("/api/clubs", {"name": "Çĺúƀ"})
    bob.post(f"/api/clubs/{club['id']}/members", {"invite": club["invite"]})
    kinds = ("duplicate", "round-robin")
    events = [
        ann.post(f"/api/clubs/{club['id']}/events", {"kind": kind, "rules": SHORT["gin"]})["path"] for kind in kinds
    ]
    for player in (ann, bob):
        player.finish(player.post(f"/api{events[0]}/matches"))
    other = bob.post("/api/clubs", {"name": "Óţĥéŕ"})
    of_clubs = [*events, f"{events[0]}/compare", f"/clubs/{other['id']}/join/{other['invite']}"]
    of_clubs += [f"/clubs/{club['id']}{page}" for page in ("", "/new-event", "/seasons/1")]
    for path in (*of_clubs, "/", "/friends", "/home-screen", "/matches", "/puzzles", "/nowhere", "/play/nobodys"):
        tour.look_at(path)
    tour.look_at("/puzzles/today", ".card")
    tour.look_at("/analysis")
    tour.look_at("/cribbage/analysis?cards=5H+5D+6S+7C+JH+KD", ".throws")
    assert not tour.found, tour.found


def test_a_visitor_chooses_a_language_and_it_follows_them_to_the_table_and_to_another_device(visit):
    table = visit(locale="es-MX", **PHONE)
    (page := table.page).goto("/")
    expect(page.get_by_role("heading", name="Juega contra la máquina")).to_be_visible()
    page.click("[data-opens=settings]")
    page.get_by_role("dialog").get_by_role("link", name="Română").click()
    expect(page.locator("html")).to_have_attribute("lang", "ro")
    table.open_lesson()
    expect(page.locator("#prompt")).to_contain_text("Rândul tău")
    elsewhere = visit(locale="en-GB").page
    elsewhere.context.add_cookies([each for each in page.context.cookies() if each["name"] != "ginrummy_language"])
    with page.expect_response("**/api/me/settings"):
        page.reload()
        page.evaluate("dispatchEvent(new Event('online'))")
    elsewhere.goto("/")
    expect(elsewhere.locator("html")).to_have_attribute("lang", "ro")
