import re
from contextlib import closing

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
from tests.waiting import eventually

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


def change(server, pair, statement):
    with closing(Database(server.database)) as database, database.writing() as connection:
        connection.execute(text(f"{statement} WHERE match_id = :id"), {"id": pair.id})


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
    page.set_viewport_size(PHONE["viewport"])  # where the moves are a dialog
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
    page.get_by_role("switch", name="Show what my friends say").uncheck()
    page.get_by_role("button", name="Thank you").click()
    expect(page.locator("#note")).to_contain_text("who is away: “Thank you”")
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
    change(server, pair, "UPDATE friend_matches SET due_at = due_at - 301")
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
    assert page.url.endswith(pair.invited["path"])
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
    page.locator("#table[data-turn=waiting] .card:not([inert])").first.wait_for()
    pair.guest.get(pair.path)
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


@pytest.mark.slow
def test_a_hidden_tab_is_told_of_the_deal_without_starting_its_clock_and_the_other_may_call_off(visit, pair):
    guest = visit(**PHONE).become(pair.seat().guest).page
    guest.goto(f"/play/{pair.id}")
    expect(guest.locator("#call-off")).to_be_visible()
    guest.evaluate(HIDE_THE_TAB)
    page = at_the_table(visit, pair).page
    expect(guest).to_have_title(re.compile("^● Hand dealt"))
    expect(page.locator("#clock")).to_have_text("Clock not started")
    page.get_by_role("button", name="Call it off").click()
    page.click("#confirm-yes")
    expect(page.locator("#head-to-head")).to_have_text("You called it off, so it is in nobody’s record.")
    assert (page.inner_text("#sheet-title"), pair.guest.get("/api/matches")["matches"]) == ("Called off", [])


@pytest.mark.slow
def test_a_page_that_is_left_says_so_and_a_refused_claim_leaves_the_clock_in_sight(visit, pair, server):
    change(server, pair.seat().deal(), "UPDATE friend_matches SET due_at = due_at - 301")
    page = at_the_table(visit, pair, expected_error="409", **PHONE).page
    page.click("#claim")
    change(server, pair, "UPDATE friend_matches SET due_at = due_at + 301")
    page.click("#confirm-yes")
    expect(page.locator("#undone")).to_contain_text("still had 5 minutes left")
    clock = page.locator("#clock").bounding_box()
    assert page.locator("#undone").bounding_box()["y"] >= clock["y"] + clock["height"]
    page.goto("/how-to-play")
    with closing(Database(server.database)) as database, database.reading() as connection:
        left_at = text("SELECT left_at FROM friend_matches WHERE match_id = :id")
        eventually(lambda: connection.scalar(left_at, {"id": pair.id}))


@pytest.mark.slow
def test_an_old_phrase_is_heard_and_a_rematch_dropped_and_nothing_is_offered_to_a_friend_who_has_gone(
    visit, pair, server
):
    pair.seat().deal().guest.resign({"id": pair.id})
    pair.guest.http.post(f"{pair.path}/reactions", json={"phrase": "good-game"})
    pair.guest.post(f"{pair.path}/rematch")
    change(server, pair, "UPDATE seats SET reacted_at = reacted_at - 86400")
    page = at_the_table(visit, pair, **PHONE).page
    expect(page.locator("#undone-text")).to_have_text(re.compile(r"Wilhelmina.?, .*\d:\d\d.*: “Good game”"))
    page.get_by_role("button", name="Decline").click()
    expect(page.locator("#head-to-head")).to_contain_text("You declined a rematch")
    page.click("#rematch")
    page.get_by_role("button", name="Withdraw").click()
    expect(page.locator("#rematch")).to_have_text("Rematch")
    assert pair.guest.get(pair.path)["friend"]["rematch_offered_by"] is None
    pair.guest.http.delete("/api/me")
    page.reload()
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("[data-opens=reactions]:visible")).to_have_count(0)


@pytest.mark.slow
def test_an_inviter_on_a_second_device_is_asked_and_led_to_their_own_seat(visit, pair):
    pair.host.http.patch("/api/me", json={"name": "Ann"})
    page = visit(**PHONE).page
    page.goto(pair.invited["path"])
    expect(page.locator("#own-link summary")).to_be_in_viewport()
    page.fill("#seat-field", "ann ")
    page.get_by_role("button", name="Sit down").click()
    page.get_by_role("button", name="Yes, it’s mine").click()
    page.get_by_role("link", name="enter the code here").click()
    page.fill("#recover-field", pair.host.post("/api/me/recovery-code")["code"])
    page.get_by_role("button", name="Recover", exact=True).click()
    expect(page.locator("#lobby")).to_be_visible()
    pair.seat()
    page.wait_for_url(f"**/play/{pair.id}")


@pytest.mark.slow
def test_an_invitations_rules_are_its_own(visit, server):
    player = Player.of(server)
    player.get("/api/me")
    page = visit().become(player).page
    page.goto("/")
    page.click("[data-opens=invite]")
    page.click("#invite-rules")
    page.check("#presets [value=oklahoma]")
    page.get_by_role("button", name="Use these rules").click()
    expect(page.locator("#invite-rules")).to_have_text("Oklahoma")
    expect(page.locator("#rules-name")).to_have_text("Classic")
    page.get_by_role("button", name="Make the link").click()
    expect(page.locator("#lobby")).to_be_visible()
    (invited,) = player.get("/api/matches")["matches"]
    assert (invited["rules"]["oklahoma"], "preset" in player.get("/api/me/settings")) == (True, False)


@pytest.mark.slow
def test_a_long_hollywood_sheet_keeps_its_headings_on_a_desktop(visit, server):
    player = Player.of(server)
    match = player.start(hollywood=True, target=500)
    while len(match["hands"]) < 14:
        match = player.finish_hand(match)
    player.resign(match)
    page = (
        visit({"seen_cards": True}, viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
        .become(player)
        .page
    )
    page.goto(f"/play/{match['id']}")
    page.locator("#sheet.dressed[open]").wait_for()
    page.evaluate("document.querySelector('#ledger').open = true")
    for scroller in map(page.locator, ("#side-score > div", "#sheet-scroll")):
        assert scroller.evaluate("node => { node.scrollTop = 1e6; return node.scrollTop }") > 10
        assert scroller.locator("thead").bounding_box()["y"] == pytest.approx(scroller.bounding_box()["y"], abs=2)
