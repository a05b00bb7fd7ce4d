import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.play.gin.puzzles.replies import asked
from harness.strategy import simple_move
from tests.browser.tables import EARLY_KNOCK, PHONE, SMALL_TEXT, without_rollouts
from tests.browser.test_geometry import SIZES
from tests.games.gin.puzzles.solving import right, worst_throw, wrong

WARMING = {"expected_error": "503"}  # a first answer may wait for the coach, and is sent again
FAULTS = """() => {
  const box = (node) => node.getBoundingClientRect();
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const table = box(document.getElementById("position"));
  const words = shown("#standing > *, #seen dt, #seen .chip, #position .aside, .heap span");
  const cards = shown(".card").filter((card) => box(card).width > 1);
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const node of [...words, ...cards]) {
    const { left, right, bottom } = box(node), name = node.dataset.key ?? node.textContent;
    if (left < table.left || right > table.right || bottom > table.bottom) faults.push(`${name} is off the table`);
    const others = words.filter((other) => other !== node);
    if (others.some((other) => overlap(box(node), box(other)))) faults.push(`${name} covers some words`);
  }
  const [onward, reasons] = ["onward", "verdicts"].map((id) => box(document.getElementById(id)));
  if (onward.width && reasons.width && onward.left > reasons.left - 1) faults.push("the reasons show beside the bar");
  if (table.height > innerHeight) faults.push("the table is taller than the screen");
  return faults;
}"""


def settled(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def give(page, puzzle_id):
    """As the first puzzle. Its answer, and the next, come from the server."""
    page.route("**/api/puzzles/next", lambda route: route.fulfill(json=asked(puzzle_id, None)), times=1)
    page.goto("/puzzles")
    expect(page.locator("#puzzle")).to_have_attribute("data-state", "asking")
    return {"id": puzzle_id}


def tap_answer(table, move):
    """A melded card gets its button once it has been picked out."""
    expect(table.page.locator("#puzzle")).to_have_attribute("data-state", "asking")
    if not (button := table.page.locator(f"[data-move='{move}']")).count():
        table.page.touchscreen.tap(*table.corner_of(move[-2:]))
    button.tap()


@pytest.mark.slow
def test_a_newcomer_on_a_phone_solves_todays_puzzle_two_taps_from_home(visit):
    page = (table := visit(**PHONE, **WARMING)).page
    page.goto("/")
    puzzle = page.request.get("/api/puzzles/daily").json()
    page.get_by_role("link", name="Today’s puzzle").tap()
    expect(page.locator("[data-move]").first).to_be_in_viewport()
    assert page.context.cookies() == []
    tap_answer(table, right(puzzle))
    expect(page.locator("#prompt")).to_contain_text("Right")
    expect(page.locator("#verdicts p").first).to_be_in_viewport()
    expect(share := page.get_by_role("button", name="Share")).to_be_in_viewport()
    assert re.fullmatch(r"Gin Rummy puzzle, \d+ \w+ \d+: 🟩 solved\.", share.get_attribute("data-share-page"))

    said = page.locator("#outcome").text_content()
    page.reload()
    expect(page.locator("#outcome")).to_have_text(said)
    page.get_by_role("link", name="Open on the analysis board").tap()
    expect(page.locator(".rated li").first).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name="Today’s puzzle")).to_contain_text("Solved")


@pytest.mark.slow
def test_a_mistake_is_met_again_on_a_phone(visit):
    table = visit(**PHONE, **WARMING).open_known(EARLY_KNOCK, target=1)
    page = without_rollouts(table.page)
    for move in ("draw", "discard JC", "take", "discard KS", "draw"):
        table.move_elsewhere(move)
    table.move_elsewhere(worst_throw(table.match()["view"]))
    while not (match := table.match())["result"]:
        table.move_elsewhere(simple_move(match["view"]))
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#overview")).to_be_visible()
    page.get_by_role("link", name="as puzzles").tap()

    tap_answer(table, "knock 7C")
    expect(page.locator("#prompt")).to_contain_text("Right")
    expect(page.locator("#outcome")).to_contain_text("It comes back in 20 hours")
    expect(page.locator("#verdicts li").last).to_contain_text(re.compile("^In the match Blunder.*Throw 10"))
    page.reload()
    expect(page.locator("#outcome")).to_contain_text("It comes back in 20 hours")


@pytest.mark.slow
def test_a_puzzle_keeps_its_address_through_a_reload_the_board_and_the_next_one(visit):
    page = (table := visit(**PHONE, **WARMING)).page
    page.goto("/puzzles?kind=taking")
    expect(page).to_have_url(re.compile(r"/puzzles/\w{10}\?kind=taking"))
    address, hand = page.url, table.hand()
    page.reload()
    expect(page.locator("#puzzle")).to_have_attribute("data-state", "asking")
    assert (page.url, table.hand()) == (address, hand)
    tap_answer(table, wrong({"id": re.search(r"(\w+)\?", address)[1]}))
    expect(page.locator("#puzzle")).to_have_attribute("data-state", "wrong")
    reasons = page.locator("#verdicts p").all_text_contents()
    page.get_by_role("link", name="Open on the analysis board").tap()
    expect(page.locator("#best-moves p")).to_have_text(reasons[::-1])
    page.go_back()
    expect(page.locator("#verdicts p")).to_have_text(reasons)
    page.get_by_role("button", name="Next puzzle").tap()
    expect(page).not_to_have_url(address)
    page.go_back()
    expect(page.locator("#verdicts p")).to_have_text(reasons)


def test_a_puzzle_is_answered_by_keys_alone_and_the_verdict_is_spoken(visit):
    table = visit(**WARMING)
    page = table.page
    puzzle = give(page, shipped().ids(kind="throwing")[0])
    card = wrong(puzzle)[-2:]
    for _ in range(table.hand().index(card) + 1):
        page.keyboard.press("ArrowRight")
    expect(table.card(card)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="There was a better move")).to_be_focused()
    expect(page.locator("#announcements")).to_contain_text("Your puzzle rating is")
    expect(page.locator(".card.selected.advised")).to_have_attribute("data-key", right(puzzle)[-2:])
    page.keyboard.press("n")
    expect(page.locator("#puzzle")).to_have_attribute("data-state", "asking")
    expect(page.locator("#prompt")).to_be_focused()


@pytest.mark.slow
def test_the_fullest_table_fits_every_size_and_axe_finds_nothing(visit):
    table, found = visit({"large_cards": True}, **PHONE, **WARMING), {}
    page = table.page
    puzzle = give(page, max(shipped().ids(kind="knocking"), key=lambda each: len(shipped()[each].view.events)))
    for state, scheme in (("asking", "light"), ("wrong", "dark")):
        page.emulate_media(color_scheme=scheme)
        if state == "wrong":
            tap_answer(table, wrong(puzzle))
        expect(page.locator("#puzzle")).to_have_attribute("data-state", state)
        for width, height in reversed(SIZES):
            page.set_viewport_size({"width": width, "height": height})
            settled(page)
            found[state, width, height] = page.evaluate(FAULTS) + page.evaluate(SMALL_TEXT)
        found[state] = [(each["id"], each["nodes"][0]["target"]) for each in Axe().run(page).response["violations"]]
    assert {place: faults for place, faults in found.items() if faults} == {}
