"""A club of six goes through both kinds of event, on phones."""

import csv
import time
from contextlib import closing
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ginrummy.store import events
from ginrummy.store.database import Database
from ginrummy.web.visitors import COOKIE
from harness.strategy import simple_move
from tests.browser.tables import PHONE, SMALL_TEXT
from tests.clients import Player, never_knock
from tests.play.test_clubs import between

NAMES = ("Ann", "Bob", "=Cy", "Dee <i>", "Éva", "Fitzwilliam Montgomery-X")
ROWS = "rows => rows.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\\s+/g, ' ').trim()))"


def signed(number):
    return f"{number:+}".replace("-", "−") if number else "0"


def ranked(merits):
    """Each name's rank, counted afresh."""
    return {name: 1 + sum(other > merit for other in merits.values()) for name, merit in merits.items()}


def rows_of(page, table):
    return page.locator(f"{table} tbody tr").evaluate_all(ROWS)


def margin_of(match):
    return match["result"]["totals"]["you"] - match["result"]["totals"]["opponent"]


def looks_well(page):
    assert [each["id"] for each in Axe().run(page).response["violations"]] + page.evaluate(SMALL_TEXT) == []
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")


def start_event(page, kind):
    page.get_by_role("link", name="Start an event").tap()
    page.check(f"[value={kind}]")
    page.select_option("[name=rules]", label="Single hand")
    looks_well(page)
    page.get_by_role("button", name="Start the event").tap()
    page.wait_for_url("**/events/*")
    return "/api" + page.evaluate("location.pathname")


@pytest.mark.slow
def test_a_club_of_six_plays_a_duplicate_and_a_round_robin(visit, server):
    ann, bob = phones = [visit(**PHONE) for _ in range(2)]
    ann.page.goto("/friends")
    ann.page.tap("#found-club")
    ann.page.fill("#naming-field", "Ann")
    ann.page.press("#naming-field", "Enter")
    ann.page.fill("#club-field", "Tuesday <b>Club</b>")
    ann.page.get_by_role("button", name="Start the club").tap()
    expect(ann.page.locator("h1")).to_have_text("Tuesday <b>Club</b>")
    club, link = ann.page.url, ann.page.get_attribute("#send-link", "data-path")
    bob.page.goto(link)
    looks_well(bob.page)
    bob.page.fill("#join-field", "Bob")
    bob.page.get_by_role("button", name="Join the club").tap()
    bob.page.wait_for_url(club)
    members = {name: Player.of(server) for name in NAMES}
    for name, phone in zip(NAMES, phones, strict=False):
        members[name].http.cookies.set(COOKIE, next(each["value"] for each in phone.page.context.cookies()))
    for name in NAMES[2:]:
        members[name].http.patch("/api/me", json={"name": name}).raise_for_status()
        members[name].post(f"/api{link.partition('/join')[0]}/members", {"invite": link})

    duplicate = start_event(ann.page, "duplicate")
    tries = {
        name: members[name].finish(members[name].post(f"{duplicate}/matches"), choose)
        for name, choose in (("Ann", never_knock), ("=Cy", simple_move), ("Dee <i>", never_knock))
    }
    members["Éva"].post(f"{duplicate}/matches")
    bob.page.goto("/")
    bob.page.locator(".waiting").get_by_role("link", name="Gin Rummy duplicate").tap()
    expect(bob.page.locator("#standings")).to_be_visible()
    assert {tuple(row[::2]) for row in rows_of(bob.page, "#standings")} == {
        ("–", "Finished"),
        ("–", "Still playing"),
        ("–", "Not started"),
    }
    bob.page.get_by_role("button", name="Play your match").tap()
    bob.page.wait_for_url("**/play/*")
    tries["Bob"] = bob.settled().finish()
    bob.page.tap("#next")
    bob.page.get_by_role("link", name="See the standings").tap()
    expect(bob.page.locator("#standings")).to_be_visible()
    first_ranks = ranked(
        {name: (match["result"]["winner"] == "you", margin_of(match)) for name, match in tries.items()}
    )
    shown = {name.removesuffix(" You"): (rank, rest[-1]) for rank, name, *rest in rows_of(bob.page, "#standings")}
    assert shown == {"Éva": ("–", "Still playing"), NAMES[5]: ("–", "Not started")} | {
        name: (str(rank), signed(margin_of(tries[name]))) for name, rank in first_ranks.items()
    }
    looks_well(bob.page)
    bob.page.get_by_role("link", name="Compare hands").tap()
    bob.page.select_option("[name=b]", label="Ann")
    expect(bob.page.locator("#side-by-side th")).to_contain_text(["Bob", "Ann"])
    expect(bob.page.locator(".parting")).to_be_visible()
    looks_well(bob.page)

    ann.page.goto(club)
    round_robin = start_event(ann.page, "round-robin")
    expect(ann.page.locator("#own-matches .row")).to_have_count(5)
    results = {name: {} for name in NAMES}
    for one, other in combinations(NAMES, 2):
        pair = between(round_robin, members[one], members[other])
        if (one, other) == ("Ann", "Bob"):
            ann.page.locator("#own-matches").get_by_role("link", name="Bob").tap()
            ann.page.wait_for_url(f"**/play/{pair.id}")
            expect(ann.page.locator("#table")).to_have_attribute("data-seq", "1")
            ann.page.goto(club)
        pair.finish()
        results[one][other], results[other][one] = (members[name].get(pair.path) for name in (one, other))
    wins = {name: sum(match["result"]["winner"] == "you" for match in results[name].values()) for name in NAMES}
    margins = {name: sum(map(margin_of, results[name].values())) for name in NAMES}
    second_ranks = ranked({name: (wins[name], margins[name]) for name in NAMES})
    bob.page.goto(round_robin.removeprefix("/api"))
    assert {name.removesuffix(" You"): [rank, *rest] for rank, name, *rest in rows_of(bob.page, "#standings")} == {
        name: [str(rank), f"{wins[name]}–{5 - wins[name]}", signed(margins[name])]
        for name, rank in second_ranks.items()
    }
    order = [row[0].partition(" ")[2] for row in rows_of(bob.page, "#cross")]

    def cell(match):
        scores = match["view"]["scores"]
        return f"{'Won' if match['result']['winner'] == 'you' else 'Lost'} {scores['you']}–{scores['opponent']}"

    assert [row[1:] for row in rows_of(bob.page, "#cross")] == [
        [cell(results[name][other]) if other != name else "" for other in order] for name in order
    ]
    looks_well(bob.page)

    with closing(Database(server.database)) as database, database.writing() as connection:
        events.change(connection, duplicate.rpartition("/")[2], closes_at=time.time())
    points = {name: 7 - second_ranks[name] + 5 - first_ranks.get(name, 5) for name in NAMES}
    ann.page.goto(club)
    assert {name.removesuffix(" You"): int(row[-1]) for _, name, *row in rows_of(ann.page, "#season")} == points
    looks_well(ann.page)
    ann.page.get_by_role("link", name="The whole table").tap()
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download as CSV").tap()
    sheet = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {row["Name"]: int(row["Points"]) for row in sheet} == {
        name.replace("=", "'="): points[name] for name in NAMES
    }

    ann.page.goto(club)
    ann.page.locator("#members summary", has_text="Bob").tap()
    ann.page.get_by_role("button", name="Make organiser").tap()
    ann.page.tap("#confirm-yes")
    expect(ann.page.locator("#send-link")).to_have_count(0)
    ann.page.goto("/friends")
    expect(ann.page.locator(".friend")).to_have_count(5)
    looks_well(ann.page)
