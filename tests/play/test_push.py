"""Notices to players who are away, through a push service on loopback."""

import subprocess
import sys

import pytest

from ginrummy.games.registry import GAMES
from ginrummy.language import catalogues, words
from ginrummy.play.clubs.events import WEEK, move_on
from ginrummy.play.push import sender, services
from ginrummy.play.push.sender import CLAIM_SECONDS, RETRY_SECONDS, Sender
from ginrummy.play.push.subscriptions import MOST_SUBSCRIPTIONS
from ginrummy.play.upkeep import clear_out
from ginrummy.store import push, workers
from ginrummy.store.tables import push_notices
from harness.push import HANG
from tests.play.friends import Pair, at_once, named, seated, second_device
from tests.play.test_clubs import Club
from tests.waiting import eventually

ROUTE = "/api/me/push-subscriptions"
YOUR_TURN = "Your turn with Ann"


class Post:
    def __init__(self, site, service):
        self.site, self.service = site, service
        self.sender = self.another_server()

    def another_server(self):
        return Sender(self.site.database, lambda: self.site.now)

    def subscribe(self, player, **options):
        inbox = self.service.inbox()
        assert player.http.post(ROUTE, json=inbox.subscription, **options).status_code == 201
        return inbox

    def collect(self, inbox, after=0):
        """What reaches it when that many seconds have passed."""
        self.site.now += after
        self.sender.send_due()
        self.sender.finish()
        arrived, inbox.notices = inbox.notices, []
        return arrived

    def titles(self, inbox, after=0):
        return [notice["title"] for notice in self.collect(inbox, after)]


@pytest.fixture
def post(site, push_service):
    return Post(site, push_service)


def at_anns_turn(site, move_seconds=None):
    """Ann is the guest, who moves first."""
    return Pair(named(site, "Bob"), named(site, "Ann"), move_seconds).seat().deal()


def take_turn(pair):
    while pair.step()["view"]["legal"]:
        pass


def endpoints(player):
    return [each["endpoint"] for each in player.get("/api/me/export")["push_subscriptions"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_has_one_notice_however_many_steps_it_takes(site, post, game):
    pair = seated(site, game=game)
    inboxes = {player: post.subscribe(player) for player in pair.both}
    told, bodies, hands_dealt = [], set(), 0
    while hands_dealt < 2:
        hands_dealt = pair.step()["view"]["hand_number"]
        for player, inbox in inboxes.items():
            notices, match = post.collect(inbox), player.get(pair.path)
            awaiting, turn = match["friend"]["awaiting"], (player, match["view"]["hand_number"], len(match["hands"]))
            told = [each for each in told if "you" in awaiting or each[0] is not player] + [turn] * len(notices)
            assert told.count(turn) <= ("you" in awaiting)
            assert awaiting != ["you"] or player in [each[0] for each in told]
            for notice in notices:
                assert notice["path"] == f"/play/{pair.id}"
                assert notice["title"] == f"Your turn with {match['opponent']['name']}"
                bodies.add(notice["body"].removeprefix(f"{GAMES[game].name}: "))
    assert bodies == {
        "Ann has sat down to play.",
        "it is your move.",
        "the hand is over, and the next one waits for you.",
    }


def test_every_device_is_told_once_by_whichever_server_and_with_the_sites_one_key(site, post):
    pair, servers = at_anns_turn(site), [post.another_server() for _ in range(3)]
    inboxes = [post.subscribe(device) for device in (pair.host, second_device(site, pair.host))]
    take_turn(pair)
    at_once(*[server.send_due for server in servers])
    at_once(*[server.finish for server in servers])
    signed = [(YOUR_TURN, pair.guest.get(ROUTE)["public_key"], "https://site.test")]
    for inbox in inboxes:
        assert [(each["title"], each["signed_by"], each["sender"]) for each in post.collect(inbox, 3600)] == signed


def test_servers_that_start_together_make_one_key(site):
    assert len(set(at_once(*[lambda: services.signing_key(site.database)] * 4))) == 1


def test_nobody_is_told_at_the_table_but_whoever_leaves_without_moving_is(site, post):
    pair = at_anns_turn(site)
    inbox = post.subscribe(pair.host)
    with site.database.writing() as connection:
        workers.change_presence(connection, "another worker", [(pair.id, 0)], [])
    take_turn(pair)
    assert post.titles(inbox) + post.titles(inbox, 60) == []
    take_turn(pair)
    take_turn(pair)
    assert post.titles(inbox) == []
    with site.database.writing() as connection:
        workers.change_presence(connection, "another worker", [], [(pair.id, 0)])
    assert (post.titles(inbox, 3), post.titles(inbox, 600)) == ([YOUR_TURN], [])


@pytest.mark.parametrize("meanwhile", [take_turn, lambda pair: pair.guest.resign({"id": pair.id})])
def test_a_turn_that_has_passed_is_not_told(site, post, meanwhile):
    pair = at_anns_turn(site)
    inbox = post.subscribe(pair.host)
    take_turn(pair)
    meanwhile(pair)
    assert post.titles(inbox) == []


def test_a_match_against_the_computer_queues_nothing(site, post, monkeypatch):
    post.subscribe(player := named(site, "Ann"))
    monkeypatch.delattr(push, "subscribed")
    assert player.finish(player.start(target=1))["result"]


@pytest.mark.parametrize(
    ("allowed", "warned_at", "words"),
    [(30, 15, "15 seconds"), (86_400, 6 * 3600, "6 hours"), (None, 86_400, "24 hours")],
)
def test_a_clock_is_warned_of_once_before_it_runs_out(site, post, allowed, warned_at, words):
    pair = at_anns_turn(site, allowed)
    inbox, others = post.subscribe(pair.guest), post.subscribe(pair.host)
    for _ in range(2):  # the draw starts the clock again
        assert post.collect(inbox, (allowed or 30 * 86_400) - warned_at - 1) == []
        (notice,) = post.collect(inbox, 1)
        assert (notice["title"], notice["seconds"]) == ("Your time is running out", warned_at)
        assert notice["body"] == f"Gin Rummy: in about {words}, Bob may claim the match."
        assert post.collect(inbox, 1) + others.notices == []
        pair.step()


def test_no_clock_is_warned_of_once_it_is_out_or_while_it_waits_for_both(site, post):
    late, both = at_anns_turn(site, 60), seated(site, 60, game="cribbage").deal()
    inboxes = [post.subscribe(player) for player in (late.guest, *both.both)]
    inboxes[0].status = 503
    post.collect(inboxes[0], 50)
    inboxes[0].status = 201
    assert [post.collect(inbox, 11) for inbox in inboxes] == [[], [], []]


def test_invitations_and_rematches_are_told_unless_they_are_withdrawn(site, post):
    pair = seated(site, target=1).finish()
    inbox, own = post.subscribe(pair.guest), post.subscribe(pair.host)
    offer = {"friend": pair.host.get("/api/friends")["friends"][0]["id"], "game": "cribbage"}
    pair.host.http.delete(f"/api/invitations/{pair.host.post('/api/invitations', offer)['id']}")
    pair.host.post(f"{pair.path}/rematch")
    pair.host.http.delete(f"{pair.path}/rematch")
    assert post.titles(inbox) == []
    invited = [pair.host.post("/api/invitations", offer) for _ in range(2)][-1]
    (notice,) = post.collect(inbox)
    assert (notice["title"], notice["body"], notice["path"]) == ("Ann invites you to play", "Cribbage", invited["path"])
    pair.host.post(f"{pair.path}/rematch")
    assert (post.titles(inbox), own.notices) == (["Ann offers a rematch"], [])
    pair.guest.post(f"/api/invitations/{invited['id']}/accept")
    assert (post.titles(own), inbox.notices) == (["Your turn with Bob"], [])


def test_a_clubs_new_event_is_told_to_those_who_can_still_play_it(site, post):
    club = Club(site, "Ann", "Bob", "Cy", "Di")
    inboxes = list(map(post.subscribe, club.members))

    def heard():
        return [[each["body"] for each in post.collect(inbox)] for inbox in inboxes]

    event = club.start(weekly=True)
    club.members[2].post(f"{event}/matches")
    club.members[3].http.delete(f"{club.path}/members/4").raise_for_status()
    (notice,) = post.collect(inboxes[1])
    assert (notice["title"], f"/api{notice['path']}") == ("A new event at The <Tuesday> Club", event)
    assert heard() == [[], [], [], []]
    club.organiser.http.delete(club.start()).raise_for_status()
    club.start("round-robin", "cribbage", members=[1, 3])
    assert heard() == [[], [], ["Cribbage round robin"], []]
    site.now += WEEK
    move_on(site.database, site.now)
    assert heard() == [["Gin Rummy duplicate"]] * 3 + [[]]


def test_each_reads_in_their_own_language(site, post, monkeypatch):
    class Marked:
        def __init__(self, language):
            self.gettext = lambda text: f"{language}: {text}"

    pair = at_anns_turn(site)
    for code in ("es", "ro"):
        monkeypatch.setitem(catalogues.languages(), code, code)
    monkeypatch.setattr(words, "translations", Marked)
    inbox = post.subscribe(pair.host, headers={"accept-language": "ro"})
    take_turn(pair)
    assert post.titles(inbox) == [f"ro: {YOUR_TURN}"]
    pair.host.http.patch("/api/me/settings", json={"language": "es"}).raise_for_status()
    take_turn(pair)
    take_turn(pair)
    assert [(each["title"], each["language"]) for each in post.collect(inbox)] == [(f"es: {YOUR_TURN}", "es")]


@pytest.mark.parametrize(
    ("status", "tries", "is_kept"),
    [(404, 1, False), (410, 1, False), (403, 1, True), (307, 1, True), (429, 7, True), (500, 7, True)],
)
def test_what_follows_a_refusal(site, post, status, tries, is_kept):
    pair = at_anns_turn(site)
    (inbox := post.subscribe(pair.host)).status = status
    take_turn(pair)
    for pause in (0, *RETRY_SECONDS, 86_400):
        post.collect(inbox, pause)
    assert (inbox.tries, bool(endpoints(pair.host))) == (tries, is_kept)


def test_a_service_that_hangs_holds_up_nobody_and_a_killed_servers_notice_is_sent_by_another(site, post, monkeypatch):
    monkeypatch.setattr(sender, "ROUND_SECONDS", 0)
    pair, killed = at_anns_turn(site), post.another_server()
    hanging, other = post.subscribe(pair.host), post.subscribe(pair.host)
    hanging.status = HANG
    take_turn(pair)
    eventually(lambda: killed.send_due() or (hanging.tries and other.notices and len(killed._sending) == 1))
    pair.step()
    hanging.status = 201
    assert post.titles(hanging, CLAIM_SECONDS - 1) == []
    assert (post.titles(hanging, 1), post.titles(other)) == ([YOUR_TURN], [YOUR_TURN])


def test_a_silent_service_is_given_up_on_and_its_late_failure_leaves_the_next_turn_alone(site, post, monkeypatch):
    monkeypatch.setattr(sender, "ROUND_SECONDS", 0)
    monkeypatch.setattr(services, "TIMEOUT_SECONDS", 0.5)
    pair, slow = at_anns_turn(site), post.another_server()
    (inbox := post.subscribe(pair.host)).status = HANG
    take_turn(pair)
    slow.send_due()
    eventually(lambda: inbox.tries)
    monkeypatch.setattr(services, "TIMEOUT_SECONDS", 30)
    inbox.status = 201
    take_turn(pair)
    take_turn(pair)
    assert post.titles(inbox, 1) == [YOUR_TURN]
    slow.finish()
    assert (slow._sending, post.titles(inbox, 3600)) == ({}, [])


def test_a_subscription_goes_with_its_device_and_its_player(site, post):
    ann, bob = named(site, "Ann"), named(site, "Bob")
    devices = [ann, second_device(site, ann), second_device(site, ann)]
    inboxes = list(map(post.subscribe, devices))
    made = [inbox.subscription["endpoint"] for inbox in inboxes]
    assert sorted(endpoints(ann)) == made
    assert [each["endpoint"] for each in devices[1].get(ROUTE)["subscriptions"]] == [made[1]]
    for asker, left in ((bob, 3), (site.player(), 3), (devices[1], 2), (devices[1], 2)):
        assert asker.http.request("DELETE", ROUTE, json=inboxes[1].subscription).status_code == 204
        assert len(endpoints(ann)) == left
    assert sorted(endpoints(ann)) == [made[0], made[2]]
    ann.http.delete("/api/me/other-devices").raise_for_status()
    assert endpoints(ann) == [made[0]]
    ann.http.delete(ROUTE).raise_for_status()
    assert endpoints(ann) == []

    pair = Pair(bob, ann).seat().deal()
    inbox = post.subscribe(bob)
    take_turn(pair)
    bob.http.delete("/api/me").raise_for_status()
    assert (post.titles(inbox), inbox.tries) == ([], 0)


def test_a_browser_that_becomes_someone_else_hears_nothing_more_of_the_first(site, post):
    pair, cy = at_anns_turn(site), named(site, "Cy")
    inbox = post.subscribe(pair.host)
    take_turn(pair)
    cy.post(ROUTE, inbox.subscription)
    assert (post.titles(inbox), endpoints(pair.host), len(endpoints(cy))) == ([], [], 1)


def test_old_notices_are_cleared_out(site, post):
    pair = at_anns_turn(site)
    inbox = post.subscribe(pair.host)
    take_turn(pair)
    post.collect(inbox)
    for days, left in ((1, 1), (32, 0)):
        clear_out(site.database, site.now + days * 86_400)
        with site.database.reading() as connection:
            assert len(connection.execute(push_notices.select()).all()) == left


def test_only_the_browsers_own_services_are_listed():
    """It only reads the addresses."""
    listed = [
        "https://fcm.googleapis.com/fcm/send/a-1_B:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA==",
        "https://web.push.apple.com/QF8w7V0M",
        "https://wns2-db5p.notify.windows.com/w/?token=BQYAAA%2b%3d",
    ]
    others = [
        *("http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a", "https://fcm.googleapis.com.example/a"),
        *("https://fcm.googleapis.com@push.example/a", "https://push.example/web.push.apple.com/a"),
        *("https://push.example\\.push.apple.com/a", "https://push.example#.push.apple.com/a"),
        *("https://notpush.apple.com/a", "https://fcm.googleapis.com/a\n", "https://fcmxgoogleapis.com/a", ""),
    ]
    assert list(filter(services.is_a_service, listed + others)) == listed


def test_an_unlisted_address_is_neither_taken_nor_sent_to(site, post, monkeypatch):
    pair = at_anns_turn(site)
    inbox = post.subscribe(pair.host)
    plain = inbox.subscription | {"endpoint": inbox.subscription["endpoint"].replace("https", "http")}
    assert pair.guest.http.post(ROUTE, json=plain).json()["code"] == "unknown-push-service"
    monkeypatch.setattr(services, "HOSTS", ("(?!)",))
    assert pair.guest.http.post(ROUTE, json=inbox.subscription).json()["code"] == "unknown-push-service"
    take_turn(pair)
    assert (post.titles(inbox), inbox.tries, endpoints(pair.host) + endpoints(pair.guest)) == ([], 0, [])


def test_bad_keys_long_addresses_and_too_many_are_refused(site, post):
    ann, good = named(site, "Ann"), post.service.inbox().subscription
    for wrong in ({"auth": "c2hvcnQ"}, {"auth": "é" * 22}, {"p256dh": "B" + "A" * 86}, {"p256dh": "A"}):
        assert ann.http.post(ROUTE, json=good | {"keys": good["keys"] | wrong}).json()["code"] == "bad-push-keys"
    assert ann.http.post(ROUTE, json=good | {"endpoint": good["endpoint"] + "a" * 2000}).status_code == 422
    ann.post(ROUTE, good | {"keys": {name: key + "=" * (-len(key) % 4) for name, key in good["keys"].items()}})
    for _ in range(MOST_SUBSCRIPTIONS - 1):
        post.subscribe(ann)
    assert ann.http.post(ROUTE, json=post.service.inbox().subscription).json()["code"] == "too-many-subscriptions"
    assert len(ann.post(ROUTE, good)["subscriptions"]) == MOST_SUBSCRIPTIONS


@pytest.mark.slow
def test_a_start_loads_none_of_the_libraries():
    code = """import sys, ginrummy.cli, ginrummy.web.app, ginrummy.web.upkeep
print(*{"aiohttp", "cryptography", "pywebpush", "requests"} & sys.modules.keys())"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
