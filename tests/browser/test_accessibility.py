import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tables import EARLY_KNOCK, without_rollouts
from tests.clients import Player


@pytest.mark.parametrize(("theme", "width"), [("light", 320), ("dark", 1280)])
@pytest.mark.slow
def test_axe_finds_nothing_on_any_page_or_dialog(visit, server, theme, width):
    player = Player.of(server)
    player.finish(player.daily())
    match = player.finish(player.start(target=1))
    challenge = player.post(f"/api/matches/{match['id']}/challenge")["path"]
    friend = Player.of(server)
    friend.resign(friend.post(f"/api/challenges/{challenge.rpartition('/')[2]}/matches"))
    player.review(f"/api/matches/{match['id']}/review")
    options = {"viewport": {"width": width, "height": 720}, "reduced_motion": "reduce"}
    table = visit({"theme": theme, "coach": True}, expected_error="404", **options).become(player)
    page, axe, found = without_rollouts(table.page), Axe(), {}

    def check(name):
        violations = axe.run(page).response["violations"]
        found[name] = [(violation["id"], violation["nodes"][0]["target"]) for violation in violations]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found[name].append("scrolls sideways")

    def check_dialog(opener):
        page.locator(opener).first.dispatch_event("click")
        expect(page.locator("dialog[open]")).to_be_visible()
        check(opener)
        page.keyboard.press("Escape")

    for path, ready in [
        ("/daily", "#leaderboard"),
        ("/daily/archive", "h1"),
        ("/matches", "h1"),
        ("/me", ".ladder"),
        ("/how-to-play", "h1"),
        ("/nowhere", "h1"),
        (f"/fair-play?match={match['id']}", "#check"),
        (f"/review/{match['id']}", "#overview"),
        (challenge, "#results"),
    ]:
        page.goto(path)
        expect(page.locator(ready)).to_be_visible()
        check(path)
    check_dialog("[data-share-page]")
    page.goto(f"/review/{match['id']}")
    expect(page.locator("#overview")).to_be_visible()
    page.locator("#review details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
    check("the whole review")
    check_dialog("[data-challenge]")
    page.goto("/")
    check("home")
    page.click("[data-opens=rules]")
    page.locator("#rules details").evaluate_all("groups => groups.forEach((group) => { group.open = true; })")
    check("every rule")

    table.open_known(EARLY_KNOCK, target=1).play("draw").tap("JC")
    check("eleven cards")
    page.click("#hint")
    check("asking about a hint")
    page.click("#confirm-yes")
    expect(page.locator("#hints")).to_be_visible()
    check("hint")
    page.keyboard.press("Escape")
    page.locator("#show-moves").dispatch_event("click")  # a dialog on a phone, and a panel where there is room
    expect(page.locator(".turns:visible")).to_have_count(1)
    check("moves")
    page.keyboard.press("Escape")
    for opener in ("#show-keys", "[data-opens=menu]", "[data-opens=settings]", "#resign"):
        check_dialog(opener)
    page.keyboard.press("Escape")
    table.finish()
    check("showdown")
    check_dialog("#next")
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_hollywoods_games_or_its_sheet(visit, theme):
    table = visit({"theme": theme}, viewport={"width": 320, "height": 720}, reduced_motion="reduce")
    table.open_known(EARLY_KNOCK, target=1, hollywood=True).play_until(lambda match: match["hands"])
    assert Axe().run(table.page).response["violations"] == []
    table.page.click("#scoreboard")
    assert Axe().run(table.page).response["violations"] == []


def test_how_to_play_is_readable_without_javascript(visit):
    page = visit(java_script_enabled=False).page
    page.goto("/how-to-play")
    expect(page.get_by_role("heading", name="Does the computer cheat?")).to_be_visible()
    expect(page.get_by_role("img", name="Ace of spades, Two of spades, Three of spades")).to_be_visible()
