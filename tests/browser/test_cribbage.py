"""Cribbage at the real table."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from ginrummy.games.card import RANKS
from tests.browser import test_geometry
from tests.browser.tables import PHONE, CribbageTable
from tests.browser.test_friends import LONG_NAME, violations
from tests.clients import Player
from tests.play.friends import Pair

pytestmark = pytest.mark.slow

YOUR_CRIB = "0005"  # you hold 3H 7C 9C 9D QH QS
# Notes, in order, each thing that is called, and the cards that are lit as it is.
LISTEN = """() => {
  self.heard = [];
  new MutationObserver(() => {
    const lit = [...document.querySelectorAll(".card.lit")].map(({ dataset }) => dataset.key.slice(0, 2)).sort();
    const calls = [...document.querySelectorAll(".calls b")].map((call) => call.textContent);
    const now = lit.length ? { lit, said: document.querySelector("#prompt").textContent } : calls.length && { calls };
    if (now && JSON.stringify(now) !== JSON.stringify(self.last)) self.heard.push(now);
    self.last = now;
  }).observe(document.querySelector("#table"), { subtree: true, childList: true, attributeFilter: ["class"] });
}"""
FAULTS = """() => {
  const faults = [];
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const name = (node) => node.dataset.key ?? (node.id || node.className || node.textContent);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = shown(".card").sort((a, b) => a.style.zIndex - b.style.zIndex);
  const words = shown(`#top > *, #about, #guide, #company, #pegboard, .sitter > *, .heap > span, .tally, #status > *,
    .tool, #choices > *, #table > #hints`);
  for (const [place, node] of [...words, ...cards].entries()) {
    const box = node.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(node)} is clipped`);
    }
    if (!words.includes(node)) continue;
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} overflows`);
    for (const other of [...words.slice(place + 1), ...cards]) {
      if (overlap(box, other.getBoundingClientRect())) faults.push(`${name(other)} covers ${name(node)}`);
    }
  }
  for (const card of cards.filter((card) => card.dataset.face !== "back")) {
    const { left, top, width } = card.getBoundingClientRect();
    const across = card.dataset.face.endsWith("large") ? 0.41 : 0.28;
    const index = { left, top, right: left + across * width, bottom: top + 0.6 * width };
    if (cards.slice(cards.indexOf(card) + 1).some((other) => overlap(index, other.getBoundingClientRect()))) {
      faults.push(`the index of ${name(card)} is covered`);
    }
    if (width < (card.inert ? 22 : 44)) faults.push(`${name(card)} is a speck`);
  }
  const needed = document.querySelector("[data-scene=show]") ? [".tally"] : [".whose-crib", ".count"];
  return [...faults, ...needed.filter((selector) => !shown(selector).length).map((each) => `${each} is out of sight`)];
}"""


faults_at_each_size = partial(test_geometry.faults_at_each_size, faults=FAULTS)


def pegs_of(table, side):
    """The back one, and then the front."""
    return [int(table.page.get_attribute(f".peg.{side}{which}", "data-hole")) for which in (".back", ":not(.back)")]


def in_phase(phase):
    return lambda match: match["view"]["phase"] == phase


def test_a_whole_game_by_taps_on_a_phone(visit):
    table = visit(at=CribbageTable, **PHONE).open_known(YOUR_CRIB, target=61)
    page, pegs = table.page, {"you": [-1, 0], "opponent": [-1, 0]}
    while not (match := table.match())["result"]:
        view = match["view"]
        for side, score in view["scores"].items():
            expect(page.locator(f"#score-{side}")).to_have_text(str(score))
            if any(event["by"] == side and "scores" in event for event in view["events"]):
                pegs[side] = [view["back_pegs"][side], score]
            assert pegs_of(table, side) == pegs[side]
        if view["phase"] == "over":
            expect(page.locator("#seal")).to_have_text("Deal checked")
        else:
            expect(page.locator(".count b")).to_have_text(str(view["count"]))
            expect(page.locator(".whose-crib")).to_have_text(
                "Your crib" if view["dealer"] == "you" else "Biscuit’s crib"
            )
        table.play(view["legal"][0])
    page.tap("#next")
    expect(page.locator("#final-score")).to_have_text("{you}–{opponent}".format(**match["view"]["scores"]))
    assert ("skunk" in page.inner_text("#terms"), violations(page)) == (bool(match["result"]["skunk"]), [])
    page.get_by_role("button", name="Play again").tap()
    page.wait_for_url(lambda url: match["id"] not in url)
    again = table.settled().match()
    assert (again["game"], again["view"]["target"]) == ("cribbage", 61)


def test_a_hand_by_keyboard_is_announced(visit):
    table = visit(at=CribbageTable).open_known(YOUR_CRIB)
    page, log = table.page, table.page.locator("#announcements")
    expect(log).to_contain_text("You hold Three of hearts, Seven of clubs")
    for key in ("End", "Space", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(log).to_contain_text("These two go to your crib")
    while not (match := table.match())["hands"]:
        if not table.chosen():
            page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        table.settled(after=match["seq"])
    assert sorted(match["hands"][0]["thrown"]["you"]) == ["QH", "QS"]
    expect(log).to_contain_text(
        re.compile(r"Biscuit’s hand counts \d+.*Your hand counts.*Your crib counts.*The score is")
    )
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.press("n")
    assert table.settled(after=match["seq"]).match()["view"]["hand_number"] == 2


def test_every_peg_is_called_and_each_combination_lit_until_a_tap_skips_the_rest(visit):
    table = visit({"speed": "fast"}, at=CribbageTable).open_known(YOUR_CRIB)
    page = table.page
    page.evaluate(LISTEN)
    events = table.play("crib QH QS").play_until(lambda match: match["hands"])["view"]["events"]
    heard = page.evaluate("heard")
    called = [event for event in events if event["move"] == "go" or (event.get("pegs") and event["move"] != "show")]
    assert [len(each["calls"]) for each in heard if "calls" in each] == [len(each.get("pegs", "1")) for each in called]
    combinations = [sorted(each["cards"]) for event in events for each in event.get("combinations", [])]
    assert [each["lit"] for each in heard if "lit" in each] == combinations != []
    page.click(".show[data-row=you] .tally")
    expect(page.locator(".card.lit")).not_to_have_count(0)

    table.play("deal").play_until(lambda match: len(match["view"]["cards"]) == 1)
    page.evaluate("heard.length = 0")
    page.click("#lay")
    expect(page.locator("#prompt")).to_have_text("Tap to skip the count")
    page.mouse.click(*table.centre_of("#pegboard"))
    shown = table.settled().match()["view"]["events"]
    lit = [each for each in page.evaluate("heard") if "lit" in each]
    assert len(lit) < sum(len(event.get("combinations", [])) for event in shown)


def test_a_card_past_31_names_the_rule_and_a_refused_throw_stays_chosen(visit):
    table = visit(at=CribbageTable, expected_error="429").open_known(YOUR_CRIB)
    page = table.page
    page.route("**/moves", lambda route: route.fulfill(status=429, json={"detail": "Too many moves."}), times=1)
    for card in ("7C", "9C"):
        table.tap(card)
    page.click("#lay")
    expect(page.locator("#undone")).to_contain_text("Too many moves.")
    assert table.settled().chosen() == ["7C", "9C"]

    def highest(view):
        return max(view["legal"], key=lambda move: RANKS.find(move[-2]))

    def has_a_barred_card(match):
        return match["view"]["phase"] == "play" and len(match["view"]["legal"]) < len(match["view"]["cards"])

    view = table.play("crib 7C 9C").play_until(has_a_barred_card, highest)["view"]
    before = table.chosen()
    table.tap(next(card for card in view["cards"] if f"play {card}" not in view["legal"]))
    expect(page.locator("#note")).to_contain_text("The count may not pass 31")
    assert table.chosen() == before


def test_cards_can_be_dragged_to_the_crib_and_to_the_count(visit):
    table = visit(at=CribbageTable, **PHONE).open_known(YOUR_CRIB)
    for card in ("QS", "QH"):
        table.swipe(table.corner_of(card), table.centre_of("#to-crib"))
    table.settled(after=1).swipe(table.corner_of("3H"), table.centre_of("#to-play"))
    expect(table.card("3H")).to_have_attribute("inert", "")
    view = table.settled().match()["view"]
    assert (sorted(view["thrown"]), view["played"]["you"]) == (["QH", "QS"], ["3H"])


def test_muggins_takes_what_a_claim_misses(visit):
    table = visit(at=CribbageTable, **PHONE).open_known(YOUR_CRIB, count_own=True, muggins=True)
    page, tally = table.page, table.page.locator(".show[data-row=you] .tally")
    before = table.play("crib QH QS").play_until(in_phase("show"))["view"]["scores"]
    expect(page.locator("#prompt")).to_have_text("Count your hand")
    expect(tally.locator("b")).to_have_text("?")
    assert (faults_at_each_size(table), violations(page)) == ({}, [])
    view = table.play("claim 1").match()["view"]
    missed = next(each["total"] for each in view["events"] if each["move"] == "show" and each["by"] == "you") - 1
    assert view["scores"] == {"you": before["you"] + 1, "opponent": before["opponent"] + missed}
    expect(page.locator("#news")).to_have_text(f"Muggins! Biscuit pegged the {missed} missed")
    expect(tally).to_contain_text("Claimed 1")
    expect(page.locator("#prompt")).to_have_text("Count your crib")
    expect(page.locator("#points")).to_have_value("")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_hint_lists_all_fifteen_throws_and_every_scene_fits_every_screen(visit, theme):
    table = visit({"theme": theme}, at=CribbageTable, reduced_motion="reduce").open_known(YOUR_CRIB)
    page = table.page
    table.tap("3H")
    assert (faults_at_each_size(table), violations(page)) == ({}, [])
    page.click("#hint")
    page.click("#confirm-yes")
    expect(page.locator("#hints")).to_be_visible()
    assert (faults_at_each_size(table), violations(page)) == ({}, [])
    page.click("#all-throws")
    expect(page.locator("#throws tbody tr")).to_have_count(15)
    assert violations(page) == []
    last = page.locator("#throws tbody button").last
    worst = last.locator(".chip").evaluate_all("chips => chips.map((chip) => chip.dataset.names)")
    last.click()
    assert sorted(table.chosen()) == sorted(worst)
    table.play(f"crib {' '.join(worst)}").play_until(lambda match: len(match["view"]["cards"]) <= 1)
    assert (faults_at_each_size(table), violations(page)) == ({}, [])
    table.play_until(lambda match: match["hands"])
    assert (faults_at_each_size(table), violations(page)) == ({}, [])


def test_the_guide_names_each_card_that_it_marks(visit):
    table = visit(at=CribbageTable, reduced_motion="reduce").open_lesson()
    assert faults_at_each_size(table) == {}
    while not (match := table.match())["hands"]:
        named = table.page.locator("#guide .chip").evaluate_all("chips => chips.map((chip) => chip.dataset.names)")
        assert named == match["advice"].split()[1:]
        expect(table.page.locator(".card.advised")).to_have_count(len(named))
        table.play(match["advice"])
    expect(table.page.locator("#guide")).to_contain_text("Tap a score to see how")
    assert faults_at_each_size(table) == {}


def test_two_friends_put_in_the_crib_at_the_same_moment_and_play_on_to_a_rematch(visit, server):
    pair = Pair(Player.of(server), Player.of(server), 300, "cribbage", target=61)
    pair.guest.http.patch("/api/me", json={"name": LONG_NAME})
    pair.seat()
    tables = [visit(at=CribbageTable, reduced_motion="reduce", expected_error="409").become(each) for each in pair.both]
    held, thrown = [], []
    for table in tables:
        table.page.goto(f"/play/{pair.id}")
    for table in tables:
        table.page.locator("#table[data-turn=crib]").wait_for()
        thrown.append(table.hand()[:2])
        for card in thrown[-1]:
            table.tap(card)
    assert faults_at_each_size(tables[0]) == {}
    for table in tables:
        table.page.route("**/moves", lambda route: held.append(route), times=1)
        table.page.click("#lay")
    while len(held) < 2:
        tables[0].page.wait_for_timeout(20)
    assert held[0].request.post_data_json["seq"] == held[1].request.post_data_json["seq"]
    for route in held:
        route.continue_()

    def at_rest():
        for table in tables:
            table.page.locator(f"#table[data-seq='{table.match()['seq']}']:not([data-turn=busy])").wait_for()
        return [table.match() for table in tables]

    for table in tables:
        table.page.locator("#table:is([data-turn=play], [data-turn=waiting]) .stock[aria-label*=starter\\,]").wait_for()
    assert [sorted(match["view"]["thrown"]) for match in at_rest()] == list(map(sorted, thrown))
    while not (matches := at_rest())[0]["hands"]:
        mover = next(place for place, match in enumerate(matches) if match["view"]["legal"])
        tables[mover].play(matches[mover]["view"]["legal"][0])
    for table in tables:
        expect(table.page.locator("#seal")).to_have_text("Deal checked")
        expect(table.page.locator("#undone")).to_be_hidden()
    assert faults_at_each_size(tables[0]) == {}
    pair.guest.resign({"id": pair.id})
    for table in tables:
        table.page.click("#rematch")
        expect(table.page.locator("#rematch:text-is('Rematch')")).to_have_count(0)
    for table in tables:
        table.page.locator(f"#table[data-turn=crib]:not([data-match='{pair.id}'])").wait_for()


def test_the_daily_has_no_hint_and_its_ending_leads_to_cribbages_own_leaderboard(visit, server):
    player = Player.of(server)
    match = player.post("/api/daily?game=cribbage")
    table = visit(at=CribbageTable).become(player)
    table.page.goto(f"/play/{match['id']}")
    expect(table.settled().page.locator("#hint")).to_have_count(0)
    player.finish(player.reload(match))
    table.page.reload()
    link = table.page.get_by_role("link", name="See the leaderboard")
    expect(link).to_have_attribute("href", f"/cribbage/daily/{match['day']}#leaders")
    expect(table.page.locator("#standing")).to_contain_text("Rank so far")
    table.page.get_by_role("button", name="Share", exact=True).click()
    expect(table.page.locator("#share-text")).to_have_value(re.compile("Cribbage.*/cribbage/daily/", re.DOTALL))
