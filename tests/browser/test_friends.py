import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from sqlalchemy import text

from ginrummy.store.database import Database
from tests.browser.friendship import InChromium, play_a_match_and_a_rematch, two_servers
from tests.browser.tables import PHONE
from tests.browser.test_geometry import faults_at_each_size
from tests.clients import Player
from tests.play.friends import Pair

LONG_NAME = "Wilhelmina Wolfeschlegel"
HIDE_THE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.slow
def test_a_phone_and_a_desktop_play_a_match_and_a_rematch_on_two_servers(visit, cluster):
    with two_servers(cluster) as links:
        screens = {"viewport": {"width": 1440, "height": 900}}, PHONE
        tables = [
            visit(site=link, expected_error="Failed to load", **screen)
            for link, screen in zip(links, screens, strict=True)
        ]
        play_a_match_and_a_rematch(*map(InChromium, tables), links)


@pytest.fixture
def pair(server):
    """The host will be at the page, and the guest, who moves first, uses the API."""
    pair = Pair(Player.of(server), Player.of(server), 300, target=500)
    pair.guest.http.patch("/api/me", json={"name": LONG_NAME})
    return pair


def at_the_table(visit, pair, **options):
    table = visit(**options).become(pair.host)
    table.page.goto(f"/play/{pair.id}")
    return table.settled()


def violations(page):
    return [(found["id"], found["nodes"][0]["target"]) for found in Axe().run(page).response["violations"]]


@pytest.mark.slow
def test_while_waiting_the_hand_can_be_sorted_and_a_reaction_disturbs_nothing(visit, pair):
    table = at_the_table(visit, pair.seat().deal(), reduced_motion="reduce")
    page = table.page
    expect(page.locator("#prompt")).to_have_text("Waiting for Wilhelmina")
    page.keyboard.press("s")
    expect(page.locator("#sort-name")).to_have_text("Suit")
    assert (faults_at_each_size(table), violations(page)) == ({}, [])
    pair.step()
    expect(page.locator("#announcements")).to_contain_text("Waiting for Wilhelmina")
    page.keyboard.press("m")
    pair.step()
    expect(page.locator("#moves-list li").first).to_contain_text("and threw")
    page.keyboard.press("Escape")
    page.locator("#draw").wait_for()
    assert faults_at_each_size(table) == {}
    table.play("draw").tap(table.hand()[0])
    pair.guest.http.post(f"{pair.path}/reactions", json={"phrase": "well-played"})
    expect(page.locator("#note")).to_contain_text("Well played")
    expect(page.locator(".card.selected")).to_have_count(1)

    page.keyboard.press("r")
    page.get_by_role("switch", name="Show what my friend says").uncheck()
    page.get_by_role("button", name="Thank you").click()
    expect(page.locator("#note")).to_have_text("You: “Thank you”")
    assert pair.guest.get(pair.path)["friend"]["reaction"]["phrase"] == "thanks"
    pair.guest.http.post(f"{pair.path}/reactions", json={"phrase": "hello"})
    pair.guest.resign({"id": pair.id})
    expect(page.locator("#sheet-title")).to_have_text("Wilhelmina gave up")
    assert "Hello" not in page.inner_text("#messages")


@pytest.mark.slow
def test_a_hidden_tab_closes_its_stream_and_calls_the_player_back(visit, pair):
    page = at_the_table(visit, pair.seat().deal()).page
    with page.expect_event("requestfailed", lambda request: "/events" in request.url):
        expect(page.locator("#clock")).to_contain_text("Their time")
        page.wait_for_timeout(200)
        page.evaluate(HIDE_THE_TAB)
    pair.step()
    pair.step()
    expect(page).to_have_title(re.compile("^● Your turn · With .Wilhelmina"))


@pytest.mark.slow
def test_out_of_time_the_other_may_go_on_waiting_or_claim(visit, pair, server):
    pair.seat().deal()
    database = Database(server.database)
    with database.writing() as connection:
        connection.execute(
            text("UPDATE friend_matches SET due_at = due_at - 301 WHERE match_id = :id"), {"id": pair.id}
        )
    database.close()
    page, late = at_the_table(visit, pair).page, visit().become(pair.guest).page
    late.goto(f"/play/{pair.id}")
    expect(late.locator("#clock")).to_have_text("Your time is up")
    expect(late.locator("#claim")).to_be_hidden()
    for answer in ("Keep waiting", "Claim it"):
        assert pair.host.get(pair.path)["result"] is None
        page.get_by_role("button", name="Claim the match").click()
        page.get_by_role("button", name=answer).click()
    expect(page.locator("#sheet-title")).to_have_text("You win on time")
    expect(late.locator("#sheet-title")).to_contain_text("wins on time")


@pytest.mark.slow
def test_an_invitation_is_accessible_and_can_be_withdrawn(visit, pair):
    page = at_the_table(visit, pair, reduced_motion="reduce", expected_error="404", **PHONE).page
    guest = visit(expected_error="404").page
    guest.goto(pair.invited["path"])
    assert (violations(page), violations(guest)) == ([], [])
    page.get_by_role("button", name="Send the link").click()
    assert page.input_value("#share-text").endswith(pair.invited["path"])
    page.keyboard.press("Escape")
    page.click("#withdraw")
    page.click("#confirm-yes")
    expect(page.get_by_role("button", name="Play a friend")).to_be_visible()
    guest.get_by_role("button", name="Sit down").click()
    expect(guest.locator("#seat-status")).to_contain_text("may have been withdrawn")


@pytest.mark.slow
def test_under_a_clock_the_first_deal_waits_for_both_and_a_friends_cut_does_not_disturb_the_showdown(visit, pair):
    table = at_the_table(visit, pair)
    page = table.page
    assert pair.host.get(pair.path)["seq"] == 0
    pair.guest.move(pair.seat().guest.get(pair.path), "deal")
    expect(page.locator("#clock")).to_contain_text("Their time")
    match = pair.finish_hand().guest.get(pair.path)
    page.locator(f"#table[data-turn=over][data-seq='{match['seq']}']").wait_for()
    expect(page.locator("#seal")).to_have_text("Deal partly checked: see why")  # this guest's cut is not a browser's
    page.evaluate("""() => {
      const table = document.querySelector("#table");
      window.meanings = new Set([table.dataset.means]);
      new MutationObserver(() => meanings.add(table.dataset.means)).observe(table, { attributes: true });
    }""")
    pair.guest.move(match, "deal")
    expect(page.locator("#clock")).to_contain_text("Your time")
    assert page.evaluate("meanings.size") == 1
