"""At the table of either game: notes, an invitation to one friend, and a club's matches."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from ginrummy.store.database import Database
from ginrummy.store.tables import matches
from tests.browser.tables import PHONE
from tests.browser.test_friends import at_the_table, violations
from tests.clients import Player
from tests.play.friends import Pair
from tests.waiting import eventually

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game", ["gin", "cribbage"])]

AWKWARD = "<b>Your 7♥</b> %(name)s & more"


@pytest.fixture
def pair(server, game):
    pair = Pair(Player.of(server), Player.of(server), game=game)
    pair.guest.http.patch("/api/me", json={"name": "Joan"}).raise_for_status()
    return pair.seat().deal()


def unread(pair):
    return pair.host.get(pair.path)["friend"]["unread_notes"]


def test_a_note_is_plain_text_and_waits_until_it_is_read(visit, pair):
    pair.guest.post(f"{pair.path}/notes", {"text": AWKWARD})
    page = at_the_table(visit, pair, expected_error="422", reduced_motion="reduce", **PHONE).page
    waiting = page.locator("#new-note")
    expect(waiting).to_contain_text(AWKWARD)
    page.reload()
    expect(waiting).to_contain_text(AWKWARD)
    assert (unread(pair), violations(page)) == (1, [])
    page.tap("#note-read")
    expect(waiting).to_be_hidden()
    eventually(lambda: unread(pair) == 0)

    for text in ("Tea?", "Or coffee?"):
        pair.guest.post(f"{pair.path}/notes", {"text": text})
    expect(waiting).to_contain_text("2 new notes")
    waiting.get_by_role("button", name="Read").tap()
    expect(page.locator("#notes p")).to_have_text([AWKWARD, "Tea?", "Or coffee?"])
    eventually(lambda: unread(pair) == 0)
    page.fill("#note-field", "x" * 281)
    page.press("#note-field", "Enter")
    expect(page.locator("#note")).to_contain_text("280")
    expect(page.locator("#note-field")).to_have_value("x" * 281)
    page.fill("#note-field", "Tea, please")
    page.get_by_role("button", name="Send", exact=True).tap()
    expect(page.locator("#notes .you p")).to_have_text("Tea, please")
    expect(page.locator("#note-field")).to_have_value("")
    assert (pair.guest.get(pair.path)["notes"][-1]["text"], violations(page)) == ("Tea, please", [])


def test_a_muted_friend_is_not_heard_and_a_removed_one_cannot_be_written_to(visit, pair):
    page = at_the_table(visit, pair, **PHONE).page
    page.tap("#show-reactions")
    mute = page.get_by_role("switch", name="Mute this friend")
    with page.expect_response("**/api/friends/*"):
        mute.check()
    pair.guest.post(f"{pair.path}/notes", {"text": "Hello?"})
    page.reload()
    page.locator("#table:not([data-turn=busy]) #show-reactions").tap()
    expect(mute).to_be_checked()
    expect(page.locator("#notes li")).to_have_count(0)
    mute.uncheck()
    expect(page.locator("#notes p")).to_have_text("Hello?")
    pair.guest.http.delete(f"/api/friends/{pair.guest.get(pair.path)['friend']['id']}").raise_for_status()
    page.reload()
    expect(page.locator("#show-reactions")).to_be_hidden()


def test_an_invitation_to_one_friend_has_no_link_and_says_when_it_is_declined(visit, pair, game):
    friend = pair.host.get(pair.path)["friend"]["id"]
    invited = pair.host.post("/api/invitations", {"game": game, "friend": friend})
    page = at_the_table(visit, Pair.at(invited["match"]["id"], *pair.both), **PHONE).page
    lobby = page.locator("#lobby")
    expect(lobby).to_contain_text("Waiting for Joan Your invitation is on their home page", use_inner_text=True)
    assert (page.locator("#send-link, #lobby figure").count(), "/invite/" in page.url) == (0, False)
    assert violations(page) == []
    pair.guest.http.delete(f"/api/invitations/{invited['id']}").raise_for_status()
    expect(page.locator("#lobby-title")).to_have_text("Joan has declined", use_inner_text=True)
    expect(lobby).not_to_contain_text("home page", use_inner_text=True)
    page.get_by_role("button", name="Clear it away").tap()
    page.wait_for_url(lambda url: "/play/" not in url)
    assert [match["id"] for match in pair.host.get("/api/matches")["matches"]] == [pair.id]


def club_event(pair, **terms):
    club = pair.host.post("/api/clubs", {"name": "Tuesday"})
    pair.guest.post(f"/api/clubs/{club['id']}/members", {"invite": club["invite"]})
    return pair.host.post(f"/api/clubs/{club['id']}/events", terms)


def test_a_club_match_says_what_it_counts_for_and_leads_back_to_its_event(visit, pair, game):
    for kind in ("duplicate", "round-robin"):
        event = club_event(pair, kind=kind, game=game)
        route = f"/api{event['path']}"
        match = pair.host.post(f"{route}/matches") if kind == "duplicate" else pair.host.get(route)["matches"][0]
        page = at_the_table(visit, Pair.at(match["id"], *pair.both), **PHONE).page
        expect(page.locator("#about a")).to_have_attribute("href", f"/events/{event['id']}")
        page.tap("[data-opens=menu]")
        expect(page.get_by_role("link", name="Back to the event")).to_be_visible()
        page.tap("#resign")
        expect(page.locator("#confirm-text")).to_contain_text("ranks last" if kind == "duplicate" else "wins it")
        page.tap("#confirm-yes")
        expect(page.locator("#terms")).to_have_text("A club event")
        expect(page.locator("#sheet .primary")).to_have_text("See the standings")
        page.tap("#sheet .primary")
        page.wait_for_url(f"**{event['path']}")


def test_a_try_at_an_event_that_has_closed_or_been_cancelled_no_longer_says_that_it_counts(visit, pair, game, server):
    soon = time.strftime("%FT%TZ", time.gmtime(time.time() + 2 * 3600))
    event = club_event(pair, kind="duplicate", game=game, closes_at=soon)
    match = pair.host.post(f"/api{event['path']}/matches")
    page = at_the_table(visit, Pair.at(match["id"], *pair.both)).page
    expect(page.locator("#about")).to_contain_text("Finish by")
    with closing(Database(server.database)) as database, database.writing() as connection:
        connection.execute(update(matches).where(matches.c.id == match["id"]).values(sealed_until=time.time()))
    page.reload()
    expect(page.locator("#about")).to_contain_text("Event closed: no longer counts")
    pair.host.http.delete(f"/api{event['path']}").raise_for_status()
    pair.host.resign(match)
    page.reload()
    expect(page.locator("#sheet .primary")).to_have_text("Play again")
    expect(page.locator("a[href^='/events/']")).to_have_count(0)
