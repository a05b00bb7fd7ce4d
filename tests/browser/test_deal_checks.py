import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK


@pytest.mark.parametrize(
    ("tamper", "warning"),
    [
        (lambda hand: hand.update(secret="0" * 64), "does not match the seal"),
        (lambda hand: hand["cards"]["opponent"].__setitem__(0, "KH"), "not those of the sealed deck"),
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
