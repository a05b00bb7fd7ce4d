import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, PHONE


def test_a_hint_and_the_tutor(visit):
    table = visit({"tutor": True}, **PHONE).open_known(EARLY_KNOCK, target=1).play("draw")
    page = table.page
    page.click("#hint")
    expect(page.locator("#hint-moves li")).to_have_count(3)
    expect(page.locator("#hint-moves li").first).to_contain_text(re.compile(r"Throw.*\d+\.\d%.+"))
    page.get_by_role("button", name="Close").click()
    expect(page.locator(".card.selected")).to_have_count(1)
    table.tap("8D")
    page.click("#throw")
    expect(page.get_by_role("alertdialog")).to_contain_text("lowers your chance of winning")
    page.get_by_role("button", name="Think again").click()
    assert (table.match()["seq"], table.match()["helped"]) == (2, True)


def test_walking_through_a_review_on_a_phone(visit):
    table = visit(**PHONE).open_known(EARLY_KNOCK, target=1).play("draw").play("discard 8D")
    page, match = table.page, table.finish()
    page.click("#next")
    page.get_by_role("link", name="Review").click()
    page.locator("#mistakes button").filter(has=page.get_by_role("img", name="Eight of diamonds")).first.click()
    expect(page.locator("#verdicts li")).to_contain_text(["Played", "Better"])
    expect(page.locator("#expected li").first).to_be_visible()
    expect(page.locator(".card[data-face=back]")).to_have_count(1)
    better = page.locator(".card.advised").get_attribute("data-key")

    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".card[data-face=back]")).to_have_count(11)
    table.tap(better)
    page.locator(f"[data-move='discard {better}']").click()
    expect(page.locator("#verdicts li").first).to_contain_text("Your new try Best")

    for _ in range(len(match["view"]["events"]) - 1):
        page.get_by_role("button", name="Next move").click()
    expect(page.locator("#verdict-sum b").last).to_have_text(str(match["hands"][0]["points"]))
    page.get_by_role("button", name="Share the replay").click()
    expect(page.locator("#share")).to_be_visible()
    stranger = visit().page
    stranger.goto(page.input_value("#share-text").split()[-1])
    expect(stranger.locator("#summary")).to_have_text(page.inner_text("#summary"))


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
