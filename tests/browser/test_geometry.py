"""At every size: nothing is clipped or covered, nothing scrolls sideways, and every card can be hit."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, FIVE_LAYOFFS, SMALL_TEXT
from tests.endings import DOUBLED_UNDERCUT, YOUR_UNDERCUT

SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (667, 375), (820, 1180), (1024, 690), (1180, 820), (1440, 900)]

FAULTS = """() => {
  const faults = [];
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const name = (node) => node.dataset.key ?? (node.id || node.ariaLabel || node.textContent);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = shown(".card").sort((a, b) => a.style.zIndex - b.style.zIndex);
  const words = shown(`#top > *, #about, #guide, #status p, #verdict, .tool, .heap span, #count, #choices > *,
    #side > section, #table > #hints, #company, .sitter > *`);
  const inDialogs = shown("dialog[open]");
  for (const dialog of inDialogs) {
    if (dialog.scrollHeight > dialog.clientHeight) faults.push(`${dialog.id} scrolls`);
    for (const card of dialog.matches(".high") ? cards.filter((card) => !card.inert) : []) {
      if (overlap(dialog.getBoundingClientRect(), card.getBoundingClientRect())) {
        faults.push(`${dialog.id} covers ${name(card)}`);
      }
    }
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");

  for (const node of [...cards, ...words]) {
    const box = node.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(node)} is clipped`);
    }
  }
  for (const [place, node] of words.entries()) {
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} overflows`);
    for (const other of [...cards, ...words.slice(place + 1)]) {
      if (overlap(node.getBoundingClientRect(), other.getBoundingClientRect())) {
        faults.push(`${name(other)} covers ${name(node)}`);
      }
    }
  }
  const captions = shown(".bracket").map((node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return [node.textContent, range.getBoundingClientRect()];
  });
  for (const [place, [text, box]] of captions.entries()) {
    const meets = captions.slice(place + 1).some(([, other]) => overlap(box, other));
    if (meets || box.right > innerWidth) faults.push(`the caption ${text} has no room`);
  }
  for (const raised of shown(".card.selected")) {
    for (const label of shown(".bracket").filter((node) => node.textContent)) {
      if (overlap(raised.getBoundingClientRect(), label.getBoundingClientRect())) {
        faults.push(`${name(raised)} covers the label ${label.textContent}`);
      }
    }
  }
  for (const message of shown(".message:not(:empty)")) {
    for (const needed of shown("#top > *, .heap, #choices button, .card:not([inert])")) {
      if (overlap(message.getBoundingClientRect(), needed.getBoundingClientRect())) {
        faults.push(`${message.id} covers ${name(needed)}`);
      }
    }
  }
  const inHands = document.querySelector("[data-scene=showdown]") ? cards : cards.filter((card) => !card.inert);
  for (const card of inHands) {
    const { left, top, width } = card.getBoundingClientRect();
    const [across, down] = card.dataset.face.endsWith("large") ? [0.41, 0.92] : [0.28, 0.58];
    const index = { left, top, right: left + across * width, bottom: top + down * width };
    const above = cards.slice(cards.indexOf(card) + 1);
    if (above.some((other) => overlap(index, other.getBoundingClientRect()))) {
      faults.push(`the index of ${name(card)} is covered`);
    }
    const corners = [[3, 3], [23.5, 3], [0.6, 22], [3, 43], [23.5, 43]];
    const isInReach = !card.inert && !inDialogs.length;
    if (isInReach && corners.some(([x, y]) => !card.contains(document.elementFromPoint(left + x, top + y)))) {
      faults.push(`${name(card)} has under 24 by 44 pixels to hit`);
    }
  }
  return inHands.length >= 7 ? faults : ["there are no cards"];
}"""


def faults_at_each_size(table, faults=FAULTS):
    found = {}
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        found[width, height] = table.page.evaluate(faults) + table.page.evaluate(SMALL_TEXT)
    return {size: some for size, some in found.items() if some}


@pytest.mark.parametrize("large", [False, True], ids=["normal cards", "larger cards"])
@pytest.mark.slow
def test_eleven_cards_and_the_showdown_fit_every_screen(visit, large):
    table = (
        visit({"large_cards": large, "seen_cards": large})
        .open_known(EARLY_KNOCK, gin_bonus=20, undercut_bonus=10)
        .play("draw")
    )
    assert faults_at_each_size(table) == {}
    table.play("discard JC").play("take").play("discard KS").play("draw").tap("7C")
    assert faults_at_each_size(table) == {}
    table.page.click("#knock")
    assert faults_at_each_size(table.settled(after=6)) == {}


@pytest.mark.slow
def test_a_showdown_with_five_lay_offs_fits_every_screen(visit):
    table = visit().open_known(FIVE_LAYOFFS)
    assert len(table.play_until(lambda match: match["hands"])["hands"][0]["layoffs"]) == 5
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
@pytest.mark.parametrize(("key", "is_doubled"), [(YOUR_UNDERCUT, False), (DOUBLED_UNDERCUT, True)])
def test_the_long_sum_of_an_undercut_fits_every_screen(visit, key, is_doubled):
    table = visit().open_known(key, spades_double=is_doubled)
    table.play_until(lambda match: match["hands"])
    expect(table.page.locator(".verdict .term")).to_have_count(5 if is_doubled else 4)
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
def test_choosing_a_card_never_moves_the_hand_on_the_narrowest_screen(visit):
    table = visit(viewport={"width": 320, "height": 568}).open_known(EARLY_KNOCK).play("draw")
    zone = table.page.locator("#your-hand")
    before = zone.bounding_box()
    for card in table.hand():
        table.tap(card)
        expect(table.card(card)).to_have_attribute("aria-pressed", "true")
        assert zone.bounding_box() == before, card


@pytest.mark.parametrize("is_guided", [False, True], ids=["a match", "the guided hand"])
@pytest.mark.slow
def test_no_raised_card_covers_a_button_or_a_label(visit, is_guided):
    table = visit().open_lesson() if is_guided else visit().open_known(EARLY_KNOCK, gin_bonus=20, undercut_bonus=10)
    for move in ("draw", "discard JC", "take", "discard KS", "draw"):
        table.play(move)
    for card in table.hand()[::2]:
        table.tap(card)
        assert faults_at_each_size(table) == {}, card


@pytest.mark.slow
def test_the_banner_covers_nothing_that_the_player_needs(visit):
    table = visit(expected_error="Failed to load").open_known(EARLY_KNOCK).play("draw")
    table.page.route("**/moves", lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"))
    table.tap("JC")
    table.page.click("#throw")
    expect(table.page.locator("#trouble")).to_be_visible()
    assert faults_at_each_size(table) == {}


@pytest.mark.parametrize("opener", ["#show-moves", "[data-opens=menu]"])
@pytest.mark.slow
def test_the_menu_fits_every_screen_and_the_cards_seen_leave_the_hand_in_view(visit, opener):
    table = visit({"seen_cards": True}, reduced_motion="reduce").open_known(EARLY_KNOCK)
    for move in ("draw", "discard JC", "take", "discard KS", "draw"):
        table.play(move)
    table.page.click(opener)
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
def test_cards_that_have_flown_land_in_their_order(visit):
    table = visit({"speed": "fast"}).open_known(EARLY_KNOCK)
    for move in ("draw", "discard JC", "take", "discard KS"):
        table.play(move).page.wait_for_function("() => !document.getAnimations().length")
        assert table.page.evaluate(FAULTS) == []
    under, top = table.match()["view"]["pile"][-2:]
    depth_of = {card: int(table.card(card).evaluate("(card) => card.style.zIndex")) for card in (under, top)}
    assert depth_of[under] < depth_of[top]
