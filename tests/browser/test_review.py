"""The review page, and the same page as a shared replay."""

import json
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, PHONE, without_rollouts
from tests.clients import Player
from tests.waiting import eventually

RELEASED = Path(__file__).parents[1] / "released/1.0.0/answers.json"
OFF_SCREEN = """(selector) => [...document.querySelectorAll(selector)]
  .map((node) => node.getBoundingClientRect())
  .filter(({ left, right, top, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight).length"""


def unfold(page, fold):
    page.locator(f"{fold} > summary").click()


def with_a_broken_meld(table, **rules):
    return table.open_known(EARLY_KNOCK, **rules).play("draw").play("discard 8D")


@pytest.mark.slow
def test_a_review_asks_first_and_then_shows_the_whole_position(visit):
    table = with_a_broken_meld(visit(**PHONE), target=1)
    page, match = without_rollouts(table.page), table.finish()
    page.click("#next")
    page.get_by_role("link", name="Review it with the coach").click()
    expect(page.locator("#headline")).to_have_text(re.compile(r"\d+ of \d+ best, \d"))
    expect(page.locator("#comment header")).to_have_text(re.compile(r"What would you do\?1 of \d"))
    for width, height in ((844, 390), (820, 1180), (1440, 900), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: page.evaluate(OFF_SCREEN, "#table .card, #comment header") == 0)
        assert page.locator("#question").bounding_box()["height"] < 36, "the question wraps"
    expect(page.locator("#headline:visible, #graph:visible, #mistakes:visible")).to_have_count(0)
    unfold(page, "#lists")
    expect(page.locator("#mistakes .played:visible")).to_have_count(0)
    page.locator("#mistakes button").filter(has_text="1st throw").click()
    expect(page.locator(".card[data-face=back]")).to_have_count(11)
    expect(page.locator(".card.advised, #verdicts .grade")).to_have_count(0)
    expect(page.locator("#expected")).to_be_hidden()
    expect(page.locator("#hand-choices .played:visible")).to_have_text(["Draw"])
    expect(page.locator("#standing > *")).to_have_text(["Hand 1", "You 0 – 0 Biscuit", "Single hand"])
    expect(page.locator("#pile-cards .chip")).to_have_count(1)

    table.tap("KS")
    expect(page.locator("[data-move='discard KS']")).to_be_visible()
    expect(page.locator("#comment .button:not(.primary)[data-move]")).to_have_count(0)
    page.locator("[data-move='discard KS']").click()
    expect(page.locator("#verdicts li")).to_contain_text(["Your try", "Breaks into"])
    expect(page.locator("#expected li")).to_have_count(10)
    expect(page.locator("#lists [aria-current=true] .played:visible")).to_have_count(2)
    expect(page.locator(".card[data-face=back]")).to_have_count(1)

    for size, whole in (((1440, 900), "#table, #stepper"), ((844, 390), "#table .card, #stepper")):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        page.evaluate("innerWidth > 1000 ? scrollTo(0, 0) : document.querySelector('#walk').scrollIntoView()")
        eventually(lambda whole=whole: page.evaluate(OFF_SCREEN, whole) == 0)
        between_heaps = sum(table.centre_of(heap)[0] for heap in (".stock", ".pile")) / 2
        assert between_heaps == pytest.approx(table.centre_of("#table")[0], abs=2)
    board, reason = page.locator("#to-board").get_attribute("href"), page.locator("#verdicts p").last.text_content()
    for _ in range(len(match["view"]["events"]) - 1):
        page.get_by_role("button", name="Next move").click()
    expect(page.locator("#verdict-sum b").last).to_have_text(str(match["hands"][0]["points"]))

    page.goto(board)
    expect(page.locator("#order-title")).to_have_text("The moves so far")
    assert reason.replace("Biscuit", "the opponent") in page.locator("#moves .rated p").all_text_contents()


@pytest.mark.slow
def test_a_hand_is_reviewed_from_its_showdown_and_a_shared_replay_plays_itself_and_owns_up(visit):
    table = with_a_broken_meld(visit(), target=500)
    page, match = table.page, table.play_until(lambda match: match["hands"])
    assert not match["helped"]
    page.get_by_role("link", name="Review hand").click()
    expect(page.locator("h1")).to_have_text("Hand 1")
    expect(page.locator("#progress")).to_contain_text("1 of", timeout=120_000)  # its child process must start
    page.get_by_role("link", name="Back to the table").click()
    table.settled().page.request.post(f"/api/matches/{match['id']}/resign")
    link = page.request.post(f"/api/matches/{match['id']}/replay").json()["path"]

    # Made first, since a clock that is run forward times out any request that is under way.
    Player.of(table.server).review(f"/api/replays/{link.rpartition('/')[2]}/review")
    stranger = without_rollouts(visit().page)
    stranger.clock.install()
    stranger.clock.pause_at("2100-01-01")
    stranger.goto(link)
    expect(stranger.locator("#helped")).to_be_visible()
    expect(stranger.locator("#news")).to_have_text("The deal")
    expect(stranger.locator("#overview")).to_be_visible()
    stranger.clock.run_for(120_000)
    expect(stranger.locator("#standing")).to_contain_text("You {you} – {opponent}".format(**match["view"]["scores"]))
    expect(stranger.locator("#autoplay")).to_have_text("Play")
    stranger.clock.resume()
    assert stranger.locator("#overview").bounding_box()["y"] > stranger.locator("#table").bounding_box()["y"]
    assert Axe().run(stranger).response["violations"] == []


@pytest.mark.slow
def test_a_review_stored_by_the_first_release_shows_its_grades_and_none_of_its_words(visit):
    answers = json.loads(RELEASED.read_text())["answers"]
    path = next(path for path in answers if path.endswith("/review") and answers[path]["decisions"])
    old = answers[path]
    table = with_a_broken_meld(visit(), target=1)
    page, match = without_rollouts(table.page), table.finish()
    first = next(decision for decision in old["decisions"] if decision["hand_number"] == 1)
    page.route(
        "**/review", lambda route: route.fulfill(json=old | {"decisions": [first | {"step": 0, "grade": "good"}]})
    )
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#checking")).to_contain_text("An earlier coach")
    expect(page.locator("#verdicts .grade").first).to_be_visible()
    expect(page.locator("#verdicts p")).to_have_count(0)
    expect(page.locator("#expected")).to_be_hidden()


@pytest.mark.slow
def test_rollouts_check_the_mistakes_and_any_move_on_request(visit):
    table = with_a_broken_meld(visit(), target=1)
    page, match = table.page, table.finish()
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#checking")).to_contain_text("has double-checked", timeout=600_000)
    unfold(page, "#lists")
    page.locator("#mistakes button").filter(has=page.get_by_label("Eight of diamonds")).first.click()
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator("#check")).to_contain_text("Played out many times")
    page.get_by_role("button", name="Previous move").click()
    page.get_by_role("button", name="Look deeper").click()
    expect(page.locator("#check")).to_contain_text("Played out many times", timeout=600_000)
    expect(page.get_by_role("button", name="Look deeper")).to_be_hidden()
    figures = page.locator("#verdicts .chance").all_text_contents()
    page.get_by_role("link", name="Open on the board").click()
    expect(page.locator("#deep")).to_contain_text("playing the moves out", timeout=600_000)
    assert set(figures) <= set(page.locator("#best-moves .chance").all_text_contents())
    for size in ((360, 640), (1440, 900)):  # the opponent has taken nothing
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        between_heaps = sum(table.centre_of(heap)[0] for heap in (".stock", ".pile")) / 2
        assert between_heaps == pytest.approx(table.centre_of("#table")[0], abs=2)
    page.goto("/")
    expect(page.get_by_role("link", name=re.compile("of your mistakes"))).to_be_visible()


@pytest.mark.slow
def test_the_walk_through_follows_a_check_that_arrives_while_it_goes_on(visit):
    table = with_a_broken_meld(visit(), target=1)
    page, match, held = table.page, table.finish(), []
    path = f"/api/matches/{match['id']}/review"
    made = eventually(lambda: (reply := page.request.get(path)).status == 200 and reply.json(), seconds=400)

    def graded(*costs):
        grades = [{"cost": cost, "grade": "mistake" if cost else "best"} for cost in costs]
        return made | {"decisions": [each | grade for each, grade in zip(made["decisions"], grades, strict=False)]}

    page.route("**/review", lambda route: route.fulfill(json=graded(0.05, 0.04, 0.03)))
    page.route("**/review?checked=true", lambda route: held.append(route))
    page.route("**/api/puzzles/mistakes?*", lambda route: route.fulfill(json={}))
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#progress")).to_have_text("1 of 3")
    page.get_by_role("button", name="Show the answer").click()
    held[0].fulfill(json=graded(0.04, 0, 0.05) | {"checked": True})
    expect(page.locator("#progress")).to_have_text("2 of 2")
    expect(page.locator("#mistakes li")).to_have_count(2)
    page.get_by_role("button", name="Next mistake").click()
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator("#progress")).to_have_text("1 of 2")
    expect(page.get_by_role("button", name="Next mistake")).to_be_hidden()
