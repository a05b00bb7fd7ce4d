"""Cribbage's Home, analyser, review and other pages."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tables import PHONE, SMALL_TEXT
from tests.browser.test_home import SIZES
from tests.browser.test_review import OFF_SCREEN
from tests.clients import Player
from tests.waiting import eventually


def finished(player, **rules):
    return player.finish(player.post("/api/matches", {"game": "cribbage", "level": "easy", "rules": rules}))


def test_the_picker_remembers_the_game_and_each_game_keeps_its_own_rules(visit):
    page = (table := visit(**PHONE)).page
    picker = page.get_by_role("navigation", name="Games")
    page.goto("/")
    picker.get_by_role("link", name="Cribbage").tap()
    expect(page.locator("h1")).to_have_text("Cribbage")
    page.tap("[data-opens=rules]")
    page.get_by_role("radio", name="Muggins").tap()
    page.get_by_role("button", name="Use these rules").tap()
    page.get_by_role("button", name="Play Smokey").tap()
    match = table.settled().match()
    assert (match["game"], match["level"], match["view"]["rules"].get("muggins")) == ("cribbage", "medium", True)
    eventually(lambda: page.request.get("/api/me/settings").json().get("game") == "cribbage")
    page.goto("/me")
    expect(page.locator("#shelf")).to_contain_text("Skunk")
    page.goto("/")
    expect(page.locator("#rules-name")).to_have_text("Classic")
    expect(picker.locator(".usual")).to_have_text("Cribbage")


def test_the_analyser_takes_taps_and_typing_and_its_address_is_its_link(visit):
    page = visit(**PHONE).page
    page.goto("/cribbage/analysis")
    for card in ("5H", "5D", "6C", "7S", "JD", "KH"):
        page.tap(f"#pack [data-card='{card}']")
    expect(page.locator(".throws tbody tr")).to_have_count(15)
    expect(page.get_by_role("heading", name="Throw Six of clubs and Seven of spades")).to_be_in_viewport()
    page.get_by_role("radio", name="Their crib").tap()
    expect(page.locator(".throws tbody tr").first).to_contain_text("−")
    page.locator(".throws button").last.tap()
    expect(page.locator("#verdict")).to_contain_text("costs")
    figures = page.locator(".throws").text_content()
    page.reload()
    expect(page.locator(".throws")).to_have_text(figures)

    page.get_by_role("radio", name="Count a hand").tap()
    expect(page.locator("#fault")).to_contain_text("five cards, not 6")
    page.fill("#typed", "5c 5d 5x")
    page.press("#typed", "Enter")
    expect(page.locator("#fault")).to_contain_text("“5x” is not a card")
    page.fill("#typed", "5♣ 5d, five of hearts, js 5s")
    expect(page.locator("#verdict")).to_have_text("29 points")
    expect(page.locator("#combinations li").last).to_contain_text("His nobs")


def test_the_daily_is_not_analysed_and_is_then_ranked_and_shared_as_cribbages(visit, server):
    page = (table := visit(expected_error="403")).page
    page.goto("/cribbage")
    page.get_by_role("button", name="Play the Daily").click()
    page.wait_for_url("**/play/*")
    table.settled()
    page.goto(f"/cribbage/analysis?cards={'.'.join((match := table.match())['view']['cards'])}")
    expect(page.locator("#fault")).to_contain_text("from an open Daily")
    expect(page.locator(".throws")).to_have_count(0)
    player = Player.of(server)
    player.http.cookies.update({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
    player.finish(match)
    page.goto("/cribbage")
    page.get_by_role("link", name="1-day Daily streak").click()
    expect(page.locator("#leaderboard .you")).to_be_visible()
    page.get_by_role("button", name="Share your result").click()
    expect(page.locator("#share-text")).to_have_value(
        re.compile(r"^Cribbage Daily .*/cribbage/daily/[\d-]+$", re.DOTALL)
    )


@pytest.mark.slow
def test_a_review_asks_about_each_kind_of_decision_and_steps_through_to_the_show(visit, server):
    player = Player.of(server)
    match = finished(player, target=61)
    review = player.review(f"/api/matches/{match['id']}/review")
    page = (table := visit(**PHONE, reduced_motion="reduce").become(player)).page
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#progress")).to_have_text(f"1 of {len(review['costliest'])}")
    for width, height in ((844, 390), (820, 1180), (1440, 900), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: page.evaluate(OFF_SCREEN, "#table .card, #comment header") == 0)

    for word in ("crib", "play"):
        decision = next(each for each in review["decisions"] if each["played"].startswith(word))
        page.select_option("#hand-choice", str(decision["hand_number"]))
        page.fill("#step", str(decision["step"]))
        page.get_by_role("button", name="Try again").tap()
        expect(page.locator(".card.advised, #verdicts .grade, .throws:visible")).to_have_count(0)
        kept = match["hands"][decision["hand_number"] - 1]["cards"]["opponent"]
        assert {card for card in kept if table.card(card).count()} <= set(decision["position"]["run"])
        for card in decision["best"].split()[1:]:
            table.tap(card)
        page.tap(f"[data-move='{decision['best']}']")
        expect(page.locator("#verdicts li").first).to_contain_text(re.compile("Your try.*Best"))
        expect(page.locator("#reading")).to_be_visible(visible=word == "crib")

    page.select_option("#hand-choice", "1")
    page.locator("#step").press("End")
    first = match["hands"][0]
    totals = {show["by"] if show["of"] == "hand" else "crib": show["total"] for show in first["shows"]}
    expect(page.locator(".tally b")).to_have_text([str(totals[row]) for row in ("opponent", "crib", "you")])
    expect(page.locator("#standing")).to_contain_text("You {you} – {opponent}".format(**first["points"]))
    page.tap(f"[data-row={max(totals, key=totals.get)}] .tally")
    expect(page.locator(".card.lit").first).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "sizes"), [("light", SIZES[:3]), ("dark", SIZES[3:])])
def test_every_page_fits_and_axe_finds_nothing(visit, server, theme, sizes):
    player, friend = Player.of(server), Player.of(server)
    for each in (player, friend):
        each.finish(each.post("/api/daily?game=cribbage"))
    path = f"/api/matches/{(match := finished(player, target=61, count_own=True))['id']}"
    challenge = player.post(f"{path}/challenge")
    friend.finish(friend.post(f"/api/challenges/{challenge['id']}/matches"))
    player.review(f"{path}/review")
    page, found = visit({"theme": theme}, reduced_motion="reduce").become(player).page, {}
    for address, ready in [
        ("/cribbage", "h1"),
        ("/cribbage/how-to-play", "h1"),
        ("/cribbage/daily", "#leaderboard"),
        ("/cribbage/analysis", "#pack button"),
        ("/cribbage/analysis?cards=TH.TD.TC.QS.JD.KH&crib=theirs", ".throws"),
        ("/cribbage/analysis?count=crib&cards=5+5+4+6+6", "#combinations"),
        ("/me?game=cribbage", "#averages table"),
        (challenge["path"], "#results"),
        (f"/invite/{friend.post('/api/invitations', {'game': 'cribbage'})['id']}", "h1"),
        (f"/fair-play?match={match['id']}", "[data-state=fair], [data-state=partly]"),
        (f"/review/{match['id']}", "#overview"),
        (player.post(f"{path}/replay")["path"], "#overview"),
    ]:
        page.goto(address)
        expect(page.locator(ready).first).to_be_visible()
        page.locator("#folds details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
        for width, height in reversed(sizes):
            page.set_viewport_size({"width": width, "height": height})
            is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
            found[address, width] = ["scrolls sideways"] * is_wide + page.evaluate(SMALL_TEXT)
        found[address] = [(each["id"], each["nodes"][0]["target"]) for each in Axe().run(page).response["violations"]]
    assert {where: faults for where, faults in found.items() if faults} == {}
