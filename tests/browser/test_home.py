"""The home page fits its screen, and stays true: overnight, in any time zone, and with many matches on the go."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.clients import Player
from tests.play.friends import Pair

SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (820, 1180), (1180, 820), (1440, 900)]
BOXES = """(nodes) => nodes.map((node) => (
  { ...node.getBoundingClientRect().toJSON(), spills: node.scrollWidth > node.clientWidth + 1 }
))"""


@pytest.mark.parametrize(
    ("path", "way", "links"),
    [("/", "Today’s puzzle", ["Puzzles", "Analysis", "You"]), ("/cribbage", "What to throw?", ["Analyser", "You"])],
)
def test_a_newcomer_sees_play_the_daily_the_games_own_way_and_a_friend_without_scrolling(visit, path, way, links):
    page = visit().page
    page.goto(path)
    expect(page.locator(".way b")).to_have_text(["Play the Daily", way, "Play a friend"])
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        play, *others = boxes = page.locator(".play, .level, .way, .options button").evaluate_all(BOXES)
        assert [box for box in boxes if box["bottom"] > height or box["height"] < 44 or box["spills"]] == [], width
        assert play["width"] * play["height"] > 0.9 * max(box["width"] * box["height"] for box in others), width
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        faces = page.locator(".fan svg:visible use").evaluate_all("faces => faces.map((face) => face.getBBox().width)")
        assert (all(faces), len(faces) >= 4) == (True, height > 390), width
        for name in links:
            expect(page.get_by_role("navigation", name="Site").get_by_role("link", name=name)).to_be_in_viewport(
                ratio=1
            )


def test_what_waits_comes_before_play_and_is_listed_once(visit, server):
    player = Player.of(server)
    ids = [
        Pair(player, Player.of(server)).seat().id,
        player.daily()["id"],
        player.move(player.start("hard"), "deal")["id"],
    ]
    page = visit(viewport={"width": 360, "height": 640}).become(player).page
    page.goto("/")
    links = page.locator("a[href^='/play/']")
    assert [link.get_attribute("href") for link in links.all()] == [f"/play/{id}" for id in ids]
    expect(page.locator(".play")).to_contain_text("Play Ginger Hard")
    expect(page.locator(".play")).to_be_in_viewport(ratio=1)
    assert links.last.bounding_box()["y"] < page.locator(".play").bounding_box()["y"]


@pytest.mark.slow
def test_left_open_overnight_it_says_so_offline_and_shows_the_new_daily_when_it_can(visit, server):
    player = Player.of(server)
    player.daily()
    page = visit(expected_error="Failed to load").become(player).page
    page.clock.install()
    page.goto("/")
    expect(page.get_by_role("link", name="Today’s Daily")).to_be_visible()
    page.route("**/", lambda route: route.abort())
    page.clock.fast_forward("25:00:00")
    expect(page.locator("[data-countdown]")).to_have_text("A newer Daily has opened.")

    page.context.clear_cookies()  # like a new day, it leaves no try to resume
    page.unroute("**/")
    page.clock.fast_forward("00:30")
    expect(page.get_by_role("button", name="Play the Daily")).to_be_visible()
    expect(page.locator("#rules-name")).to_have_text("Classic")
    page.clock.fast_forward(2000)
    page.get_by_role("button", name="Play the Daily").click()
    page.wait_for_url("**/play/*")


@pytest.mark.slow
def test_carry_on_puts_the_match_played_last_first_and_dates_it_where_the_player_is(visit, server):
    player = Player.of(server)
    oldest, *_ = [player.move(player.start(level), "deal") for level in ("hard", "easy", "easy", "easy")]
    player.move(player.post("/api/lesson"), "deal")
    player.move(oldest, "draw")
    (played_at,) = (each["played_at"] for each in player.get("/api/matches")["matches"] if each["id"] == oldest["id"])
    for zone, hours in [("Pacific/Pago_Pago", -11), ("Pacific/Kiritimati", 14)]:
        page = visit(timezone_id=zone).become(player).page
        page.goto("/")
        expect(page.locator(".row b")).to_have_text(["Ginger (Hard)", "Guided hand", "Biscuit (Easy)"])
        local = datetime.fromisoformat(played_at).astimezone(UTC) + timedelta(hours=hours)
        expect(page.locator(".row time").first).to_have_text(re.compile(f"{local:%-d %b}t?, {local:%-I:%M.%p}"))


@pytest.mark.slow
def test_a_long_score_leaves_a_waiting_matchs_words_their_room_on_a_phone(visit, server):
    player = Player.of(server)
    player.move(player.start("medium"), "deal")
    page = visit(viewport={"width": 360, "height": 640}).become(player).page
    page.goto("/")
    page.locator(".waiting .score").evaluate("score => { score.textContent = '4,120–3,985' }")
    assert page.locator(".waiting .grow").bounding_box()["height"] < 60  # three lines


@pytest.mark.slow
@pytest.mark.parametrize("width", [320, 360, 414, 600, 740])
def test_the_picker_shows_every_game_whole_with_play_in_view(visit, width):
    page = visit(viewport={"width": width, "height": 640}).page
    for language in ("en", "es", "ro"):
        page.goto(f"/?lang={language}")
        assert page.locator(".games").evaluate("picker => picker.scrollWidth <= picker.clientWidth")
        assert all(link.bounding_box()["width"] >= 44 for link in page.locator(".games a").all())
        expect(page.locator(".play")).to_be_in_viewport(ratio=1)
