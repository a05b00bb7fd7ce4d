"""The home page stays true: overnight, in any time zone, and with many matches on the go."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.clients import Player


def test_left_open_overnight_it_says_so_offline_and_shows_the_new_daily_when_it_can(visit, server):
    player = Player.of(server)
    player.daily()
    page = visit(expected_error="Failed to load").become(player).page
    page.clock.install()
    page.goto("/")
    expect(page.get_by_role("link", name="Resume, at")).to_be_visible()
    page.route("**/", lambda route: route.abort())
    page.clock.fast_forward("25:00:00")
    expect(page.locator("[data-countdown]")).to_have_text("A newer Daily has opened.")

    page.context.clear_cookies()  # like a new day, it leaves no try to resume
    page.unroute("**/")
    page.clock.fast_forward("00:30")
    expect(page.locator("[data-countdown]")).to_contain_text("The next is in")
    expect(page.locator("#rules-name")).to_have_text("Classic")
    page.clock.fast_forward(2000)
    page.get_by_role("button", name="Play the Daily").click()
    page.wait_for_url("**/play/*")


def test_carry_on_puts_the_match_played_last_first_and_dates_it_where_the_player_is(visit, server):
    player = Player.of(server)
    oldest, *_ = [player.move(player.start(level), "deal") for level in ("hard", "easy", "easy", "easy")]
    player.move(player.post("/api/lesson"), "deal")
    player.move(oldest, "draw")
    (played_at,) = (each["played_at"] for each in player.get("/api/matches")["matches"] if each["id"] == oldest["id"])
    for zone, hours in [("Pacific/Pago_Pago", -11), ("Pacific/Kiritimati", 14)]:
        page = visit(timezone_id=zone).become(player).page
        page.goto("/")
        expect(page.locator(".row b")).to_have_text(["Hard", "Guided hand", "Easy"])
        local = datetime.fromisoformat(played_at).astimezone(UTC) + timedelta(hours=hours)
        expect(page.locator(".row time").first).to_have_text(f"{local:%-d %B, %-I:%M %p}")
