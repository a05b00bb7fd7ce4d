"""The moments at the table, and the end of a match."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.endings import (
    ENDING_FAULTS,
    ENDINGS,
    HOLD_MOMENTS,
    before_the_last_move,
    newcomer,
    play_last_move,
    reopen,
    sit_down,
    start_known,
)
from tests.browser.test_friends import violations
from tests.browser.test_geometry import faults_at_each_size
from tests.browser.test_presses import Finger
from tests.endings import THEIR_GIN, THEIR_UNDERCUT, YOUR_GIN, YOUR_KNOCK, YOUR_UNDERCUT
from tests.waiting import eventually

SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820), (1440, 900)]
HEADLINES = {
    "won": "You beat Biscuit!",
    "lost": "Ginger wins",
    "given-up": "You gave up",
    "claimed": "Ann wins on time",
}
MOVING = "document.getAnimations().filter((each) => each.effect.target.closest('#moment, .card')).length"


@pytest.mark.slow
def test_a_winning_gin_has_its_moment_once_and_the_tap_that_skips_it_does_nothing_else(visit, server):
    finger = Finger(visit, "fast", (360, 640))
    table, page = finger.table, finger.page
    page.add_init_script(HOLD_MOMENTS)
    spot = finger.play(sit_down(table, *before_the_last_move(server, YOUR_GIN, target=50)))
    expect(page.locator("#moment")).to_have_text("Gin!57 points to you")
    expect(page.locator("#verdict")).to_be_hidden()
    finger.tap(spot)  # where the next button is about to be
    expect(table.settled().page.locator("#verdict")).to_be_visible()
    assert (page.locator("#moment").count(), page.locator("dialog[open]").count()) == (0, 0)

    finger.tap(spot)
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#sheet-title")).to_have_text("You beat Biscuit!")
    expect(page.locator("#final-score")).to_have_text("57–0")
    expect(page.locator("#honours li")).to_have_text(["First win against Biscuit", "Your first gin"])
    assert (page.evaluate(ENDING_FAULTS), violations(page)) == ([], [])

    # A moment would be held, and the table would never come to rest.
    page.reload()
    expect(table.settled().page.locator("#honours li")).to_have_count(2)


@pytest.mark.slow
def test_a_moment_follows_a_tablet_that_is_turned_and_the_side_panel_has_its_score(visit, server):
    table = visit(
        {"speed": "fast", "seen_cards": True}, reduced_motion="reduce", viewport={"width": 820, "height": 1180}
    )
    page = table.page
    page.add_init_script(HOLD_MOMENTS)
    play_last_move(table, *before_the_last_move(server, YOUR_GIN))
    expect(page.locator("#moment")).to_contain_text("Gin!")
    page.set_viewport_size({"width": 1180, "height": 820})
    expect(page.locator("#side-score tfoot td")).to_have_text(["57", "0"])
    eventually(lambda: math.dist(table.centre_of(".plaque"), table.centre_of("#verdict")) < 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "words"),
    [(YOUR_UNDERCUT, "Undercut!6 deadwood against their 9"), (THEIR_UNDERCUT, "Undercut2 dead"), (THEIR_GIN, "Gin51")],
)
def test_under_reduced_motion_a_moment_stands_still_and_a_key_skips_it(visit, server, key, words):
    table = visit({"speed": "fast"}, reduced_motion="reduce")
    table.page.add_init_script(HOLD_MOMENTS)
    play_last_move(table, *before_the_last_move(server, key))
    expect(table.page.locator("#moment")).to_contain_text(words)
    assert table.page.evaluate(MOVING) == 0
    table.page.keyboard.press("x")  # one that names a move would also make it
    assert table.settled().match()["view"]["hand_number"] == 1


@pytest.mark.slow
def test_enter_over_a_showdown_only_skips_it(visit, server):
    table = visit({"speed": "normal"})
    table.page.add_init_script(HOLD_MOMENTS)
    table.tap(sit_down(table, *before_the_last_move(server, YOUR_GIN)).split()[1])
    table.page.keyboard.press("k")
    expect(table.page.locator("#moment")).to_contain_text("Gin!")
    table.page.keyboard.press("Enter")
    assert table.settled().match()["view"]["hand_number"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["**/ending/*.js*", "**/{ending,digest}"])
def test_the_result_is_shown_when_nothing_but_the_last_move_gets_through(visit, lost):
    table = visit(expected_error="Failed to load")
    page = table.page
    page.route(lost, lambda route: route.abort())
    table.open_known(YOUR_KNOCK, target=1).finish()
    page.click("#next")
    expect(page.locator("#sheet-title")).to_have_text("You beat Biscuit!")
    expect(page.locator("#final-score")).to_be_visible()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    page.unroute(lost)
    reopen(page)
    expect(page.locator("#honours")).to_have_text("First win against Biscuit")


def test_nothing_of_the_ending_is_fetched_before_the_first_move(visit):
    table, fetched = visit(), []
    table.page.on("request", lambda request: fetched.append(request.url))
    table.open_known(YOUR_KNOCK)
    assert [url for url in fetched if re.search("ending|lesson|guide", url)] == []
    with table.page.expect_request("**/ending.css"):
        table.play("draw")


@pytest.mark.slow
def test_help_asked_for_at_this_table_is_named_in_the_ending(visit):
    table = visit().open_known(YOUR_KNOCK, target=1)
    table.page.click("#hint")
    table.page.click("#confirm-yes")
    expect(table.page.locator("#hints")).to_be_visible()
    table.finish()
    table.page.click("#next")
    expect(table.page.locator("#honours")).to_have_text("First win against Biscuit")
    expect(table.page.locator("#terms")).to_contain_text("With help")


@pytest.mark.slow
def test_a_run_of_wins_offers_a_higher_level_under_the_same_rules(visit, server):
    player = newcomer(server)
    *_, match = [player.finish(start_known(server, player, YOUR_KNOCK, target=40)) for _ in range(3)]
    table = visit().become(player)
    table.page.goto(f"/play/{match['id']}")
    table.page.locator("#honours li").wait_for()
    reopen(table.page)
    table.page.get_by_role("button", name="A step up").click()
    expect(table.page).not_to_have_url(re.compile(match["id"]))
    started = table.settled().match()
    assert (started["level"] != "easy", started["view"]["rules"]) == (True, {"target": 40})


@pytest.mark.slow
def test_an_ending_looks_whole_while_the_coach_is_still_at_work(visit, server):
    player, match_id = ENDINGS["single-hand"](server)
    page = visit({"coach": True}, viewport={"width": 390, "height": 844}, reduced_motion="reduce").become(player).page
    page.route("**/review/digest", lambda route: route.fulfill(status=202, json={"status": "working"}))
    page.goto(f"/play/{match_id}")
    expect(page.locator("#sheet.dressed[open] #play")).to_contain_text("The coach is going through your moves")
    assert page.evaluate(ENDING_FAULTS) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "theme", "coach"),
    [
        *((kind, ("light", "dark")[place % 2], True) for place, kind in enumerate(ENDINGS)),
        ("won", "dark", False),
        ("daily", "light", False),
    ],
)
def test_every_kind_of_ending_fits_every_screen_and_is_accessible(visit, server, kind, theme, coach):
    player, match_id = ENDINGS[kind](server)
    page = visit({"theme": theme, "coach": coach}, reduced_motion="reduce").become(player).page
    page.goto(f"/play/{match_id}")
    page.locator("#sheet.dressed[open]").wait_for()
    expect(page.locator("#play:visible:not([data-state=ready])")).to_have_count(0)
    expect(page.locator("#sheet-title")).to_contain_text(HEADLINES.get(kind, ""))
    if kind == "daily":
        expect(page.locator("#standing dd")).to_have_text([re.compile(r"^\d+\w\w of \d+$"), "1 day"])
        expect(page.locator("#rating-after:visible")).to_have_text([re.compile(r"^Early rating \d+$")] * coach)
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        reopen(page)
        found[width, height] = page.evaluate(ENDING_FAULTS)
    assert {size: faults for size, faults in found.items() if faults} == {}
    page.keyboard.press("Escape")
    page.click("#scoreboard")
    expect(page.locator("#sheet-totals")).to_be_visible()
    assert violations(page) == []


@pytest.mark.slow
def test_each_page_after_the_guided_hand_fits_every_screen(visit):
    table = visit(reduced_motion="reduce").open_lesson()
    while not (match := table.match())["result"]:
        table.play(match["advice"])
    for headline in (*["You knock and win the hand"] * 2, "You go gin!", "Biscuit undercuts you"):
        expect(table.page.locator("#verdict h2")).to_have_text(headline)
        assert (faults_at_each_size(table), violations(table.page)) == ({}, [])
        table.page.keyboard.press("n")
    expect(table.page.locator("#next")).to_have_text("Play a match")
