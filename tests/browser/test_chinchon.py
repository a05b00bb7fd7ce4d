"""Chinchón at the real table, and its pages."""

import re

import pytest
from playwright.sync_api import expect

from ginrummy.games.chinchon.bots.simple import medium
from ginrummy.games.chinchon.game import CHINCHON
from harness.strategy import simple_move
from tests.browser.tables import PHONE, SMALL_TEXT, ChinchonTable
from tests.browser.test_friends import violations
from tests.browser.test_geometry import faults_at_each_size
from tests.browser.test_home import SIZES
from tests.clients import Player
from tests.play.friends import Pair

# Keys, and moves against Easy. The first ends with 6B 7B 10B melded, 2 loose, and 5B laid off.
EARLY_CLOSE, TO_CLOSE = "30aa", ("draw", "discard 12B", "draw", "discard 12E", "take")
EARLY_CHINCHON, TO_CHINCHON = "1b58", ("draw", "discard 11O", "draw", "discard 12B", "draw", "discard 7O", "take")
LOW_AT_ONCE = "00ad"  # after the first draw, throwing 6E leaves 1


def after(table, *moves):
    for move in moves:
        table.play(move)
    return table


def figure(score):
    return str(score).replace("-", "−")


def test_a_close_on_the_first_turn_names_the_rule_and_keeps_the_card_chosen(visit):
    table = visit(at=ChinchonTable).open_known(LOW_AT_ONCE).play("draw")
    table.tap("6E")
    table.press(*table.centre_of("#close"))
    expect(table.page.locator("#note")).to_have_text("Nobody may close on their first turn.")
    assert (table.chosen(), table.match()["hands"]) == (["6E"], [])


@pytest.mark.slow
def test_a_whole_match_by_taps_on_a_phone_in_spanish(visit):
    table = visit(at=ChinchonTable, locale="es-ES", **PHONE).open_known(EARLY_CLOSE, limit=50)
    expect(table.page.locator("#prompt")).to_contain_text("Tu turno")
    page = after(table, *TO_CLOSE, "close 4B").page
    while not (match := table.match())["result"]:
        view = match["view"]
        for side, score in view["scores"].items():
            expect(page.locator(f"#score-{side}")).to_have_text(figure(score))
        if view["legal"] == ["deal"]:
            expect(page.locator("#seal")).to_have_attribute("data-state", "fair")
        else:
            assert sorted(table.hand()) == sorted(view["cards"])
            expect(page.locator("#count b")).to_have_text(str(view["loose"]))
        table.play(simple_move(view))
    page.tap("#next")
    expect(page.locator("#sheet")).to_have_attribute("data-winner", match["result"]["winner"])
    scores = [figure(match["view"]["scores"][side]) for side in ("you", "opponent")]
    expect(page.locator("#sheet-totals .subtotal td")).to_have_text(scores)
    assert violations(page) == []
    page.tap("#sheet-actions .primary")
    page.wait_for_url(lambda url: match["id"] not in url)
    again = table.settled().match()
    assert (again["game"], again["view"]["limit"]) == ("chinchon", 50)


@pytest.mark.slow
def test_a_hand_by_keyboard_is_announced_and_a_close_says_first_what_it_scores(visit):
    table = visit(at=ChinchonTable).open_known(EARLY_CLOSE)
    page, log = table.page, table.page.locator("#announcements")
    expect(log).to_contain_text("You hold Set: Ace of coins, Ace of swords and Ace of clubs")
    for move in TO_CLOSE:
        seq, card = table.match()["seq"], move.partition(" ")[2]
        while card and table.chosen() != [card]:
            page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter" if card else move[0])
        table.settled(after=seq)
    expect(page.locator(".bracket.meld").last).to_have_text("Run: 7 joins 10")
    page.keyboard.press("k")
    expect(log).to_contain_text("Closing with 4 of clubs adds 2. Press again to confirm.")
    assert (table.match()["hands"], violations(page)) == ([], [])
    page.keyboard.press("Enter")
    expect(log).to_contain_text("Biscuit lays off 5 of clubs. +2 to your score, and +32 to theirs.")
    expect(page.locator("#next")).to_be_focused()


@pytest.mark.slow
def test_a_chinchon_is_not_thrown_away_unasked_and_has_its_moment(visit):
    table = after(visit({"speed": "fast"}, at=ChinchonTable).open_known(EARLY_CHINCHON), *TO_CHINCHON)
    page = table.page
    table.tap("6O")
    page.click("#throw")
    expect(page.locator("#confirm-title")).to_have_text("Throw away your chinchón?")
    page.click("#confirm-no")
    expect(page.locator(".card.selected")).to_have_count(0)
    table.tap("6O")
    page.click("#close")
    page.locator("#moment .plaque b:text-is('Chinchón!')").wait_for()
    table.settled().page.click("#next")
    expect(page.locator("#terms")).to_contain_text("By chinchón")


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_guide_shows_a_take_the_seven_and_sota_a_close_and_a_lay_off_on_every_screen(visit, theme):
    table = visit({"theme": theme, "large_cards": theme == "dark"}, at=ChinchonTable, reduced_motion="reduce")
    page, told = table.open_lesson().page, []
    while not (match := table.match())["result"]:
        told.append(page.inner_text("#guide-text"))
        expect(page.locator(".card.advised")).to_have_count(1)
        if match["advice"].startswith(("take", "close")):
            assert faults_at_each_size(table) == {}
        table.play(match["advice"])
    for _ in range(4):
        told.append(page.inner_text("#guide-text"))
        assert faults_at_each_size(table) == {}
        page.click("#next")
    assert re.search("7 joins the sota.*then Close.*lays off.*all seven.*chinchón", " ".join(told), re.DOTALL)
    assert violations(page) == []


@pytest.mark.slow
def test_two_friends_see_a_reshuffle_and_each_browser_checks_the_deal(visit, server):
    pair = Pair(Player.of(server), Player.of(server), game="chinchon", wild="jokers").seat()
    tables = [visit(at=ChinchonTable, reduced_motion="reduce").become(each) for each in pair.both]
    for table in tables:
        table.page.goto(f"/play/{pair.id}")

    def at_rest():
        for table in tables:
            table.page.locator(
                f"#table[data-seq='{table.match()['seq']}']:not([data-turn=busy]) .card"
            ).first.wait_for()
        return next((table, match) for table in tables if (match := table.match())["view"]["legal"] or match["result"])

    tables[0].page.locator(".card:not([inert])").first.wait_for()
    while not (turn := at_rest())[1]["hands"]:
        mover, view = turn[0], turn[1]["view"]
        if any(event["move"] == "reshuffle" for event in view["events"]):
            if view["events"][-1]["move"] == "reshuffle":
                expect(mover.page.locator("#note")).to_contain_text("shuffled into a new one")
            move = medium(CHINCHON.read_view(view))
            (mover.play if move.startswith(("close", "take")) else mover.move_elsewhere)(move)
        else:
            mover.move_elsewhere(f"discard {view['events'][-1]['card']}" if view["loose_after"] else "draw")
    for table in tables:
        expect(table.page.locator("#seal")).to_have_text("Deal checked")


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "sizes"), [("light", SIZES[:3]), ("dark", SIZES[3:])])
def test_every_page_fits_and_axe_finds_nothing(visit, server, theme, sizes):
    player, friend = Player.of(server), Player.of(server)
    club = player.post("/api/clubs", {"name": "Tuesday"})
    friend.post(f"/api/clubs/{club['id']}/members", {"invite": club["invite"]})
    rules = {"limit": 20, "wild": "jokers"}
    event = player.post(f"/api/clubs/{club['id']}/events", {"kind": "duplicate", "game": "chinchon", "rules": rules})
    for each in (player, friend):
        each.finish(each.post("/api/daily?game=chinchon"))
        each.finish(each.post(f"/api{event['path']}/matches"))
    match = player.finish(player.post("/api/matches", {"game": "chinchon", "level": "easy", "rules": rules}))
    challenge = player.post(f"/api/matches/{match['id']}/challenge")
    friend.finish(friend.post(f"/api/challenges/{challenge['id']}/matches"))
    player.review(f"/api/matches/{match['id']}/review")
    page, found = visit({"theme": theme}, reduced_motion="reduce").become(player).page, {}
    for address, ready in [
        ("/chinchon", ".fan"),
        ("/chinchon/how-to-play", ".whole-suit"),
        ("/chinchon/daily", "#leaders :text('low is good')"),
        ("/me?game=chinchon", "#averages table"),
        (challenge["path"], "main :text('Low is good')"),
        (event["path"], "main :text('Low is good')"),
        (f"{event['path']}/compare", ".chip[class*=palo]"),
        (f"/fair-play?match={match['id']}", ".chip[class*=palo]"),
        (f"/review/{match['id']}", "#overview"),
    ]:
        page.goto(address)
        page.locator(ready).first.wait_for(state="attached")
        for width, height in reversed(sizes):
            page.set_viewport_size({"width": width, "height": height})
            is_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
            found[address, width] = ["scrolls sideways"] * is_wide + page.evaluate(SMALL_TEXT)
        found[address] = violations(page)
    assert {where: faults for where, faults in found.items() if faults} == {}
