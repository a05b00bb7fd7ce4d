"""Nobody is graded or rated until they ask for the coach."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import PHONE, without_rollouts
from tests.endings import THEIR_GIN, THEIR_KNOCK, YOUR_GIN

MARKING = re.compile(r"\brat(ing|ed)|blunder|mistake|inaccura|moves (good|best)|favoured|how you played", re.IGNORECASE)


def marks_on(page):
    return MARKING.findall(page.locator("body").inner_text())


@pytest.mark.slow
def test_a_newcomer_plays_three_matches_unmarked_and_then_asks_for_the_coach_and_dismisses_it(visit):
    table, asked = visit(**PHONE), []
    page = without_rollouts(table.page)
    page.on("request", lambda request: asked.append(request.url))
    for key, level, name in [
        (YOUR_GIN, "easy", "Biscuit"),
        (THEIR_GIN, "easy", "Biscuit"),
        (THEIR_KNOCK, "hard", "Ginger"),
    ]:
        table.open_known(key, level, target=1).finish()
        page.click("#next")
        expect(page.locator("#parting q:visible")).to_have_count(1)
        assert marks_on(page) == []
        ending = page.url
        for path in ("/me", "/"):
            page.goto(path)
            assert marks_on(page) == [], path
        expect(page.locator(".play")).to_contain_text(f"Play {name}")
    assert [url for url in asked if re.search("/api/.*(review|rating)", url)] == []
    page.goto("/me")
    expect(page.locator("#shelf .earned b")).to_contain_text(["Beat Biscuit", "Gin"])

    page.goto(ending)
    with page.expect_response("**/api/me/settings"):
        page.get_by_role("link", name="Review it with the coach").click()
    page.goto(ending)
    expect(page.locator("#play[data-state=ready]")).to_be_visible()
    assert marks_on(page)
    page.goto("/me")
    expect(page.locator(".rating")).to_be_visible()
    with page.expect_response("**/api/me/settings"):
        page.locator("#coach").get_by_role("switch").uncheck()
    page.goto(ending.replace("/play/", "/review/"))
    expect(page.locator("#overview")).to_be_visible()
    page.goto("/me")
    assert marks_on(page) == []
