import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK
from tests.clients import Player
from tests.waiting import eventually


@pytest.mark.parametrize(
    ("tamper", "warning"),
    [
        (lambda hand: hand.update(secret="0" * 64), "does not match the seal"),
        (lambda hand: hand["cards"]["opponent"].__setitem__(0, "KH"), "not what was sealed"),
    ],
)
def test_a_tampered_answer_shows_the_warning(visit, tamper, warning):
    def altered(route):
        match = route.fetch().json()
        for hand in match["hands"]:
            tamper(hand)
        route.fulfill(json=match)

    table = visit().open_known(EARLY_KNOCK)
    table.page.route("**/moves", altered)
    table.play_until(lambda match: match["hands"])
    expect(table.page.locator("#seal")).to_contain_text(re.compile(f"Warning!.*{warning}"))


@pytest.mark.slow
def test_the_mark_leads_to_the_whole_deck_and_a_closed_day_is_checked_later(visit):
    def still_sealed(route):
        match = route.fetch().json()
        hands = [hand | {"secret": None} for hand in match["hands"]]
        route.fulfill(json=match | {"hands": hands, "sealed_until": "2020-01-02T02:00:00Z"})

    table = visit().open_known(EARLY_KNOCK)
    table.page.route("**/moves", still_sealed)
    table.play_until(lambda match: match["hands"])
    expect(table.page.locator("#seal")).to_contain_text("Sealed until")
    table.page.goto("/")
    table.page.get_by_role("link", name="See the check").click()
    expect(table.page.locator("#hand-checks summary")).to_have_text("Hand 1: checked")
    expect(table.page.locator("#hand-checks .chip")).to_have_count(52)


@pytest.mark.slow
def test_a_match_from_the_board_claims_no_seal_and_offers_no_record(visit, server):
    player = Player.of(server)
    position = {"hand": ["AS", "2S", "3S", "4H", "4D", "4C", "7D", "8D", "9D", "2C", "KH"], "pile": ["QC"]}
    match = eventually(
        lambda: player.http.post("/api/board/matches", json={"position": position, "level": "easy"}).json().get("id"),
        600,
    )
    table = visit().become(player)
    table.page.goto(f"/play/{match}")
    table.settled().play("knock KH")
    expect(table.page.locator("#seal")).to_have_text("From the analysis board: no seal")
    table.page.click("#seal")
    expect(table.page.locator("#hand-checks")).to_have_text(re.compile("no seals and no record.$"))
    expect(table.page.locator("#record")).to_be_hidden()
