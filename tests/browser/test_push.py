"""Notifications and the home-screen copy. Only the browser's own link to its push service is stood in for."""

import json

import pytest
from playwright.sync_api import expect

from ginrummy.web.visitors import COOKIE
from harness.push import HANG
from harness.server import Server
from tests.browser.tables import PHONE
from tests.browser.test_clubs import looks_well
from tests.clients import Player
from tests.play.friends import Pair
from tests.play.test_home_screen import IPAD
from tests.waiting import eventually

pytestmark = pytest.mark.slow

SUBSCRIBING = """if (location.port) {
  const made = %s;
  const subscription = { ...made, toJSON: () => made, unsubscribe: async () => delete localStorage.pushKey };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission ??= "granted");
  PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.pushKey = btoa(String.fromCharCode(...applicationServerKey));
    return subscription;
  };
}"""
INSTALLED = """const asked = matchMedia;
window.matchMedia = (query) => asked(query.includes("standalone") ? "all" : query);"""
WATCH_THE_WORKER = """() => {
  self.registration.showNotification = async (title, options) => (self.shown = { title, ...options });
  self.clients.openWindow = async (path) => void (self.opened = path);
}"""
TAP_IT = """() => new Promise((waitUntil) => self.dispatchEvent(
  Object.assign(new Event("notificationclick"), { notification: { ...self.shown, close() {} }, waitUntil })
)).then(() => self.opened)"""


def named(server, name):
    player = Player.of(server)
    player.http.patch("/api/me", json={"name": name}).raise_for_status()
    return player


def with_push(table, inbox):
    table.page.context.add_init_script(SUBSCRIBING % json.dumps(inbox.subscription))
    return table


def accept_the_offer(page):
    page.locator("#push-offer").wait_for()
    looks_well(page)
    page.tap("#accept-push")
    expect(page.locator("#note")).to_contain_text("Notifications are on")


def test_two_friends_play_at_leisure_and_each_is_told_of_each_turn_once(visit, push_service, sqlite_url):
    with Server(sqlite_url, workers=2) as server:
        players = named(server, "Ann"), named(server, "Bob")
        players[0].post(f"{Pair(*players).seat().path}/call-off")  # which leaves them friends
        players[0].http.patch("/api/me/settings", json={"preset": "custom", "custom_rules": {"target": 1}})
        inboxes = push_service.inbox(), push_service.inbox()
        ann, bob = tables = [
            with_push(visit(site=server, expected_error="net::", **PHONE).become(player), inbox)
            for player, inbox in zip(players, inboxes, strict=True)
        ]
        expected = [], []

        def follow(seat, title):
            """The player is away until their notice comes, and then goes where it leads."""
            expected[seat].append(title)
            eventually(lambda: len(inboxes[seat].notices) >= len(expected[seat]))
            assert [notice["title"] for notice in inboxes[seat].notices] == expected[seat]
            tables[seat].page.goto(inboxes[seat].notices[-1]["path"])

        def take_turn(seat):
            match = tables[seat].settled().play_until(lambda match: "you" not in match["friend"]["awaiting"])
            if not match["result"]:
                tables[seat].page.goto("about:blank")
            return match

        bob.page.goto("/friends")
        expect(bob.page.locator("#push [role=status]")).to_have_text("They are off on this device.")
        bob.page.tap("#push button")
        expect(bob.page.locator("#push [role=status]")).to_have_text("They are on for this device.")
        bob.page.goto("about:blank")
        ann.page.goto("/")
        expect(ann.page.locator("#push-offer")).to_have_count(0)
        ann.page.get_by_role("button", name="Play Bob").tap()
        accept_the_offer(ann.page)
        key = ann.page.evaluate("localStorage.pushKey").translate(str.maketrans("+/", "-_", "="))
        ann.page.goto("about:blank")
        follow(1, "Ann invites you to play")
        bob.page.tap("#seat-form .primary")
        bob.page.locator("#table[data-turn=draw]").wait_for()

        # The service fails, and the server is killed with the notice still to send.
        inboxes[0].status = 503
        take_turn(1)
        eventually(lambda: inboxes[0].tries)
        server.kill()
        inboxes[0].status = 201
        server.start()
        follow(0, "Your turn with Bob")

        # It hangs, and Bob has made his whole move before it lets go.
        inboxes[1].status, tries = HANG, inboxes[1].tries
        match = take_turn(0)
        eventually(lambda: inboxes[1].tries > tries)
        bob.page.goto(f"/play/{match['id']}")
        match, seat = take_turn(1), 0
        inboxes[1].status = 201
        push_service.released.set()

        while not match["result"]:
            follow(seat, f"Your turn with {('Bob', 'Ann')[seat]}")
            match, seat = take_turn(seat), 1 - seat
        tables[1 - seat].page.tap("#next")
        tables[1 - seat].page.tap("#rematch")
        follow(seat, f"{('Bob', 'Ann')[seat]} offers a rematch")
        tables[1 - seat].page.goto("about:blank")

        # The other's subscription has gone, which the rematch does not notice.
        inboxes[1 - seat].status = 410
        tables[seat].page.tap("#rematch")
        tables[seat].page.locator(f"#table:not([data-match='{match['id']}'])").wait_for()
        eventually(lambda: not players[1 - seat].get("/api/me/push-subscriptions")["subscriptions"])
        tables[1 - seat].page.goto("/friends")
        expect(tables[1 - seat].page.locator("#push [role=status]")).to_have_text("They are off on this device.")
        assert tuple([notice["title"] for notice in inbox.notices] for inbox in inboxes) == expected
        assert {notice["signed_by"] for inbox in inboxes for notice in inbox.notices} == {key}
        for table in tables:
            table.page.close()


def test_the_offer_waits_for_a_move_or_a_club_and_the_switch_is_truthful(visit, push_service, sqlite_url):
    with Server(sqlite_url) as server:
        pair, inbox = Pair(named(server, "Ann"), named(server, "Bob")).seat().deal(), push_service.inbox()
        bob = with_push(visit(site=server, **PHONE).become(pair.guest), inbox)
        page, offer, status = bob.page, bob.page.locator("#push-offer"), bob.page.locator("#push [role=status]")
        page.goto(f"/play/{pair.id}")
        bob.settled().play("draw")
        expect(offer).to_have_count(0)
        bob.play_until(lambda match: not match["view"]["legal"])
        page.tap("#decline-push")
        expect(offer).to_have_count(0)
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0

        page.evaluate("delete localStorage['offer-push-at']")
        club = pair.host.post("/api/clubs", {"name": "Tuesdays"})
        page.goto(f"{club['path']}/join/{club['invite']}")
        page.tap("#join-form .primary")
        accept_the_offer(page)
        event = pair.host.post(f"/api{club['path']}/events", {"kind": "duplicate"})
        (notice,) = eventually(lambda: inbox.notices)

        (worker,) = page.context.service_workers
        worker.evaluate(WATCH_THE_WORKER)
        worker.evaluate(
            "(data) => self.dispatchEvent(Object.assign(new PushEvent('push', { data }), { waitUntil() {} }))",
            json.dumps(notice),
        )
        assert worker.evaluate("[self.shown.title, self.shown.body]") == [
            "A new event at Tuesdays",
            "Gin Rummy duplicate",
        ]
        assert worker.evaluate(TAP_IT) == event["path"]

        page.goto("/friends")
        page.get_by_role("button", name="Turn notifications off").tap()
        expect(status).to_have_text("They are off on this device.")
        assert pair.guest.get("/api/me/push-subscriptions")["subscriptions"] == []
        for change, words in (
            ("localStorage.permission = 'denied'", "They are blocked"),
            ("delete window.PushManager", "This browser cannot show them."),
            ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https"),
        ):
            page.evaluate(f"{change}; document.dispatchEvent(new Event('visibilitychange'))")
            expect(status).to_contain_text(words)
            expect(page.locator("#push button")).to_be_hidden()
        page.close()


def test_an_ipad_is_shown_how_and_its_copy_opens_with_the_record_and_outlasts_a_lost_signal(visit, sqlite_url):
    ipad = {"user_agent": IPAD, "has_touch": True, "viewport": {"width": 768, "height": 1024}}

    def installed(**options):
        page = visit(site=server, **ipad, **options).page
        page.context.add_init_script(INSTALLED)
        return page

    with Server(sqlite_url) as server:
        pair = Pair(named(server, "Ann"), None)
        safari = visit(site=server, **ipad).become(pair.host).page
        safari.goto(f"/play/{pair.id}")
        safari.get_by_role("link", name="Show me how").tap()
        expect(safari.locator("#adding")).to_contain_text("It will know you as Ann")
        looks_well(safari)
        start = json.loads(safari.context.new_cdp_session(safari).send("Page.getAppManifest")["data"])["start_url"]

        stranger = visit(site=server).page
        stranger.goto(start)
        stranger.wait_for_url("/")
        assert COOKIE not in str(stranger.context.cookies())
        copy = installed(expected_error="Failed to load resource")
        copy.goto(start)
        expect(copy.get_by_text("Your invitation")).to_be_visible()
        too_late = installed(expected_error="404")
        too_late.goto(start)
        expect(too_late.get_by_role("heading", name="Your record is not here yet")).to_be_visible()
        looks_well(too_late)

        state = "async () => (await navigator.serviceWorker.getRegistration())?.active?.state"
        eventually(lambda: copy.evaluate(state) == "activated", 20)
        for page in (safari, stranger, too_late):
            page.close()
        server.kill()
        copy.goto(start)
        expect(copy.get_by_role("heading")).to_have_text("No connection")
        looks_well(copy)
        server.start()
        expect(copy.get_by_text("Your invitation")).to_be_visible()
        assert copy.evaluate("caches.keys()") == []
        copy.close()
