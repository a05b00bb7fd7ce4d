"""Romanian rummy at the real table."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from harness.strategy import simple_move
from tests.browser import test_geometry
from tests.browser.remi_table import FAULTS, RemiTable, face_of, keen
from tests.browser.tables import PHONE, SMALL_TEXT
from tests.browser.test_friends import LONG_NAME, violations
from tests.clients import Player
from tests.play.friends import Pair

# You start with 1R 2R 3R 9R 10R 11R 2Y 3Y 4Y 6Y 3B 9B 2K 6K JK, the atu is 9R, and your first draw is 7Y.
THREE_RUNS = "1879"
TWO_BLUE_TWELVES = "1448"  # one in a run and one in a set
SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 360}}

WATCH_TAKING = """() => new MutationObserver(() => {
  const keys = (selector) => [...document.querySelectorAll(selector)].map((tile) => tile.dataset.key);
  if (keys(".card.taken").length) window.taking = [...keys(".card.taken"), keys(".card.coming")];
}).observe(document.body, { subtree: true, attributes: true })"""
WATCH_DEALING = """new MutationObserver(() => {
  if (document.querySelector("#prompt")?.textContent === "Dealing…")
    window.whileDealing = Math.max(window.whileDealing ?? 0, document.querySelectorAll(".worth").length);
}).observe(document, { subtree: true, childList: true })"""

faults_at_each_size = partial(test_geometry.faults_at_each_size, faults=FAULTS)


def beside(table, key, tiles=1):
    x, y = table.centre_of(f".card[data-key='{key}']")
    return x + tiles * table.card(key).bounding_box()["width"], y


def test_the_rack_is_arranged_by_drags_and_taps_and_outlives_a_reload_and_a_sort(visit):
    table = visit(at=RemiTable, reduced_motion="reduce", **PHONE).open_known(THREE_RUNS)
    page = table.page
    assert ["2Y", "3Y", "4Y"] in table.groups()
    table.swipe(table.centre_of("[data-key='6K']"), beside(table, "2Y", -0.3))
    table.tap("9B")
    table.push("[data-key='group 9R']")
    arranged = table.groups()
    assert ["6K", "2Y", "3Y", "4Y"] in arranged
    assert any({"9B", "9R"} <= set(group) for group in arranged)
    page.reload()
    assert table.settled().groups() == arranged
    table.push("#sort")
    assert table.groups() != arranged
    table.push("#undo")
    assert (table.groups(), table.match()["seq"]) == (arranged, 1)


@pytest.mark.slow
def test_neither_a_refused_throw_nor_an_old_tab_nor_a_lost_signal_disturbs_the_rack(visit):
    table = visit(at=RemiTable, expected_error="Failed to load", **PHONE).open_known(THREE_RUNS)
    page, dealt = table.page, table.groups()
    page.route("**/moves", lambda route: route.fulfill(status=429, json={"detail": "Too many moves."}), times=1)
    table.choose(["3B"])
    table.push("#throw")
    expect(page.locator("#undone")).to_contain_text("Too many moves.")
    assert table.settled().groups() == dealt
    page.tap("#dismiss")

    old = table.second_tab().page
    old.route("**/api/matches/*", lambda route: route.abort())
    page.context.set_offline(True)
    table.push("#throw")
    page.locator("#trouble").wait_for()
    table.swipe(table.centre_of("[data-key='9B']"), beside(table, "2Y", -0.3))
    page.context.set_offline(False)
    table.settled(after=1).play("draw")
    table.swipe(table.centre_of("[data-key='7Y']"), beside(table, "9R", -0.3))
    arranged = table.groups()
    assert ["9B", "2Y", "3Y", "4Y"] in arranged
    old.evaluate("dispatchEvent(new Event('resize'))")
    page.reload()
    assert table.settled().groups() == arranged


@pytest.mark.slow
def test_of_two_twins_the_one_that_was_thrown_leaves_the_rack(visit):
    for twin in ("12B", "12B#2"):
        table = visit(at=RemiTable, **PHONE).open_known(TWO_BLUE_TWELVES)
        table.swipe(table.centre_of(f"[data-key='{twin}']"), table.centre_of("[data-id=row]"))
        expect(table.page.locator("#confirm-text")).to_contain_text("It is part of")
        table.page.tap("#confirm-yes")
        left = table.settled(after=1).groups()
        table.page.reload()
        assert table.settled().groups() == left
        assert [key for key in table.hand() if face_of(key) == "12B"] == [({"12B", "12B#2"} - {twin}).pop()]


@pytest.mark.slow
def test_a_refusal_names_its_rule_and_loses_nothing_through_an_opening_and_a_swap(visit):
    table = visit(at=RemiTable, expected_error="429", **PHONE).open_known(THREE_RUNS)
    page, note, prompt = table.page, table.page.locator("#note"), table.page.locator("#prompt")
    expect(page.locator("[data-id=you]")).to_contain_text("enough to open · atu +50")
    expect(prompt).to_have_text("First turn: just throw a tile")
    table.play("discard 2K").push("[data-id='row 0']")
    expect(note).to_have_text("The first tile of the row can never be taken.")
    before = table.groups()
    table.play("draw")
    assert [group for group in table.groups() if group != ["7Y"]] == before

    table.choose(["9R", "10R", "JK"])
    table.push("#lay")
    if page.is_visible("#which"):
        page.locator("#ways button", has=page.locator("[data-names='11R']")).click()
    table.choose(["1R", "2R", "3R"])
    table.push("#lay")
    expect(prompt).to_have_text("40 of 45: meld more to open")
    table.choose(["3B"])
    table.push("#throw")
    expect(note).to_have_text("Those melds are worth 40, and you need 45 to open.")
    table.swipe(table.centre_of("[data-key='3Y']"), table.centre_of("[data-id=opponent]"))
    expect(prompt).to_have_text("55 of 45: enough to open")
    arranged = table.staged(), table.groups()
    page.route("**/moves", lambda route: route.fulfill(status=429, json={"detail": "Too many moves."}), times=1)
    table.push("#lay")
    expect(page.locator("#undone")).to_contain_text("Too many moves.")
    assert (table.settled().staged(), table.groups()) == arranged
    page.reload()
    assert (table.settled().staged(), table.groups()) == arranged
    table.push("#lay")
    run = [meld["tiles"] for meld in table.settled(after=3).match()["view"]["table"]].index(["9R", "10R", "JK"])
    table.choose(["11R"])
    table.push(f"[data-id='meld {run}']")
    expect(note).to_contain_text("from the turn after your opening")

    table.play("discard 3B").play("draw").choose(["11R"])
    expect(page.locator(f"[data-id='meld {run}']")).to_have_class(re.compile("lit swap"))
    table.push(f"[data-id='meld {run}']")
    expect(prompt).to_contain_text("in a new meld")
    table.choose(["9B"])
    table.push("#throw")
    expect(note).to_have_text("The joker that you free must go at once into a new meld.")
    for tile, other in (("6K", "9B"), ("7Y", "6Y"), ("JK", "7Y")):
        table.swipe(table.centre_of(f"[data-key='{tile}']"), beside(table, other, 0.4))
    assert ["6Y", "7Y", "JK"] in table.groups()
    expect(page.locator("[data-id='group 6Y']")).to_have_text("10")  # the joker has scored already
    table.choose(["6Y", "7Y", "JK"])
    table.push("#lay")
    table.answer()
    table.play("discard 9B")
    page.wait_for_function("() => !document.querySelector('.card:not([inert])[data-key=\"9B\"]')")
    moves = [event["move"] for event in table.settled().match()["view"]["events"] if event["by"] == "you"]
    assert moves[-3:] == ["draw", "swap", "discard"]


@pytest.mark.slow
@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_whole_hand_by_touch_in_romanian(visit, screen):
    table = visit(at=RemiTable, locale="ro-RO", reduced_motion="reduce", **screen).open_known(THREE_RUNS, target=1)
    page = table.page
    expect(page.locator("html")).to_have_attribute("lang", "ro")
    while not (match := table.match())["hands"]:
        view = match["view"]
        assert sorted(map(face_of, table.hand())) == sorted(view["cards"])
        assert (page.locator(".thrown").count(), page.locator(".meld").count()) == (
            len(view["row"]),
            len(view["table"]),
        )
        assert page.evaluate(FAULTS) == []
        table.play(keen(view))
    [hand] = match["hands"]
    assert hand["opened"]["you"]
    expect(page.locator("#seal")).to_have_attribute("data-state", "fair")
    for item, points in {**hand["items"]["you"], "points": hand["points"]["you"]}.items():
        expect(page.locator(f"[data-item={item}] td").first).to_have_text(str(points).replace("-", "−"))
    assert (faults_at_each_size(table), violations(page)) == ({}, [])


@pytest.mark.slow
def test_a_hand_by_keyboard_is_announced(visit):
    table = visit(at=RemiTable, reduced_motion="reduce").open_known(THREE_RUNS)
    page, log, keys = table.page, table.page.locator("#announcements"), table.page.keyboard

    def go_to(key):
        while page.evaluate("document.activeElement.dataset.key") != key:
            keys.press("ArrowRight")

    expect(log).to_contain_text("You have the atu’s twin, Red 9: +50. You hold Red 1, Red 2")
    go_to("4Y")
    keys.press("Shift+ArrowRight")
    expect(log).to_contain_text("Yellow 4 stands alone.")
    keys.press("Shift+ArrowLeft")
    expect(log).to_contain_text("Run Yellow 2 Yellow 3 Yellow 4.")
    while not (match := table.match())["hands"]:
        view = match["view"]
        word, *rest = simple_move({**view, "legal": [move for move in view["legal"] if "swap" not in move]}).split()
        if word in ("discard", "add"):
            go_to(next(key for key in table.hand() if face_of(key) == rest[-1]))
            presses = ["Space", "Enter"] if word == "discard" else ["Space", "ArrowUp", "Enter", "l", "ArrowDown"]
        elif word == "take":
            presses = ["ArrowUp", "ArrowUp", *["ArrowLeft"] * (len(view["row"]) - 1 - int(rest[0])), "Enter", "l"]
        else:
            presses = ["d"] if word == "draw" else ["l", "l"]
        for key in presses:
            keys.press(key)
            if page.is_visible("#confirm"):
                page.press("#confirm-yes", "Enter")
            if page.is_visible("#which"):
                keys.press("Enter")
        table.settled(after=match["seq"])
    expect(log).to_contain_text("The score is")
    expect(page.locator("#next")).to_be_focused()


@pytest.mark.slow
def test_two_friends_play_a_hand_and_each_checks_the_deal(visit, server):
    pair = Pair(Player.of(server), Player.of(server), 300, "remi", target=1, opening=0, opening_needs_run=False)
    pair.guest.http.patch("/api/me", json={"name": LONG_NAME})
    tables = [visit(at=RemiTable, reduced_motion="reduce", **PHONE).become(player) for player in pair.seat().both]
    for table in tables:
        table.page.goto(f"/play/{pair.id}")
    for table in tables:
        table.page.locator(".card:not([inert])").first.wait_for()
    assert faults_at_each_size(tables[0]) == {}
    while not pair.host.get(pair.path)["hands"]:
        table, match = next((table, match) for table in tables if (match := table.match())["view"]["legal"])
        table.page.locator(f"#table[data-seq='{match['seq']}']:not([data-turn=busy])").wait_for()
        table.play(simple_move(match["view"]))
    for table in tables:
        expect(table.page.locator("#seal")).to_have_text("Deal checked")
        expect(table.page.locator("#undone")).to_be_hidden()


def gain(view):
    return len(view["row"]) - min(view["takes"], default=99) - 1


def long_row(server, least):
    """Two friends, and the host's view, who may take a tile that brings at least so many more."""
    pair = Pair(Player.of(server), Player.of(server), None, "remi", opening=0, opening_needs_run=False).seat().deal()

    def waiting(view):
        """Each opens, and then lets the row grow."""
        lays = [] if view["opened"]["you"] else [move for move in view["legal"] if move.startswith("lay")]
        return (
            lays[0].partition(" /")[0]
            if lays
            else view["legal"][-1 if view["phase"] == "draw" else -len(set(view["cards"]))]
        )

    while gain(view := pair.host.get(pair.path)["view"]) < least:
        pair.step(waiting)
    return pair, view


@pytest.mark.slow
def test_a_long_take_shows_what_comes_with_it_and_35_tiles_fit_every_screen(visit, server):
    pair, view = long_row(server, 27)
    table = visit({"theme": "dark"}, at=RemiTable, reduced_motion="reduce").become(pair.host)
    table.page.goto(f"/play/{pair.id}")
    table.settled().push(f"[data-id='row {min(view['takes'])}']")
    expect(table.page.locator("#prompt")).to_have_text(f"{gain(view)} more tiles come with it")
    assert (table.page.locator(".card.coming").count(), faults_at_each_size(table)) == (gain(view), {})
    before, seq = table.groups(), table.match()["seq"]
    table.push("#lay")
    after = table.settled(after=seq).groups()
    assert all(group in after for group in before)
    assert len(table.hand()) >= 30
    assert (faults_at_each_size(table), violations(table.page)) == ({}, [])


@pytest.mark.slow
def test_the_row_shows_what_the_opponent_takes_before_it_goes(visit, server):
    pair, view = long_row(server, 3)
    table = visit(at=RemiTable, **PHONE).become(pair.guest)
    table.page.goto(f"/play/{pair.id}")
    table.page.locator(".thrown").first.wait_for()
    table.page.evaluate(WATCH_TAKING)
    pair.host.move(pair.host.get(pair.path), move := keen(view))
    expect(table.page.locator(".thrown")).to_have_count(place := int(move.split()[1]))
    taken, coming = table.page.evaluate("window.taking")
    assert (face_of(taken), sorted(map(face_of, coming))) == (view["row"][place], sorted(view["row"][place:]))


@pytest.mark.slow
def test_melds_that_cannot_open_are_not_offered_and_leave_the_throw_free(visit):
    table = visit(at=RemiTable, reduced_motion="reduce", **PHONE).open_lesson().play("discard 2R").play("draw")
    expect(table.page.locator("#lay")).to_have_attribute("aria-disabled", "true")
    table.push("#lay")
    expect(table.page.locator("#note")).to_have_text("Those melds are worth 30, and you need 45 to open.")
    assert table.staged() == []


@pytest.mark.slow
def test_the_rack_is_counted_once_it_is_dealt_and_a_desktops_stock_is_as_large_as_a_tile(visit):
    table = visit(at=RemiTable, viewport={"width": 1440, "height": 900})
    table.page.add_init_script(WATCH_DEALING)
    page = table.open_lesson().page
    assert (page.evaluate("window.whileDealing"), page.locator(".worth").count()) == (0, 1)
    assert page.locator("#stock").bounding_box()["width"] >= table.card("2R").bounding_box()["width"]


@pytest.mark.slow
def test_a_hint_is_staged_and_fits_every_screen(visit):
    table = visit(at=RemiTable, reduced_motion="reduce").open_known(THREE_RUNS).play("discard 2K").play("draw")
    table.page.click("#hint")
    table.page.click("#confirm-yes")
    best = table.page.locator("#hint-moves [data-move]").first.get_attribute("data-move")
    assert sorted(table.staged() + table.chosen()) == sorted(re.findall(r"\d+[RYBK]|JK", best))
    assert (faults_at_each_size(table), violations(table.page)) == ({}, [])


@pytest.mark.slow
def test_the_guide_marks_each_move_through_to_the_end(visit):
    table = visit(at=RemiTable, reduced_motion="reduce", **PHONE).open_lesson()
    while not (match := table.match())["hands"]:
        expect(table.page.locator(".card.advised")).not_to_have_count(0)
        assert table.page.evaluate(FAULTS) == []
        if match["advice"].startswith(("lay", "swap")):
            table.push("#lay")
            table.push("#lay")
            table.settled(after=match["seq"])
        else:
            table.play(match["advice"])
    expect(table.page.locator("#guide")).to_contain_text("You are ready!")
    assert faults_at_each_size(table) == {}


@pytest.mark.slow
def test_the_review_fits_and_asks_and_ends_on_the_score_and_fair_play_shows_the_tiles(visit, server):
    player = Player.of(server)
    match = player.finish(player.post("/api/matches", {"game": "remi", "level": "easy", "rules": {"target": 1}}))
    decision = player.review(f"/api/matches/{match['id']}/review")["decisions"][-1]
    page = visit(reduced_motion="reduce").become(player).page
    page.goto(f"/fair-play?match={match['id']}")
    expect(page.locator("details[open][data-state=partly] .chip")).to_have_count(106)
    inks = page.locator("details[open] .chip:not(.tile-J)").evaluate_all(
        "chips => chips.map((chip) => getComputedStyle(chip).color)"
    )
    assert len(set(inks)) == 4
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#overview")).to_be_visible()
    for width, height in ((1440, 900), (844, 390), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(SMALL_TEXT)) == (width, [])
    assert violations(page) == []
    page.select_option("#hand-choice", str(decision["hand_number"]))
    page.fill("#step", str(decision["step"]))
    expect(page.locator(".card[data-key^=theirs]")).to_have_count(0)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".card[data-key^=theirs]")).not_to_have_count(0)
    page.click(f"[data-move='{decision['best']}']")
    expect(page.locator("#verdicts li").first).to_contain_text(re.compile("Your try.*Best"))
    page.locator("#step").press("End")
    laid = match["hands"][decision["hand_number"] - 1]["items"]["opponent"]["laid"]
    expect(page.locator("[data-item=laid] td").last).to_have_text(str(laid))
    page.get_by_role("button", name="Challenge a friend").click()
    title, box = (page.locator(f"dialog[open] {part}").bounding_box() for part in ("h2", "input"))
    assert title["x"] == box["x"], "The table's styles have reached the dialog"
