"""Clubs, their events and their seasons."""

import csv
import io
import re

import pytest

from ginrummy.games.registry import GAMES
from ginrummy.play import calendar
from ginrummy.play.clubs import events, membership
from ginrummy.play.clubs.events import WEEK
from ginrummy.web import app
from harness.strategy import SHORT
from tests.play.friends import Pair, at_once, named


class Club:
    def __init__(self, site, *names):
        self.organiser, *others = self.members = [named(site, name) for name in names]
        self.link = self.organiser.post("/api/clubs", {"name": "The <Tuesday> Club"})
        self.path = f"/api/clubs/{self.link['id']}"
        for member in others:
            self.join(member).raise_for_status()

    def join(self, player, invite=None):
        return player.http.post(f"{self.path}/members", json={"invite": invite or self.link["invite"]})

    def start(self, kind="duplicate", game="gin", **more):
        body = {"kind": kind, "game": game, "rules": SHORT[game], **more}
        return "/api" + self.organiser.post(f"{self.path}/events", body)["path"]


def table(player, event, *fields):
    return [tuple(line[field] for field in fields) for line in player.get(event)["standings"]]


def play(member, event):
    return member.finish(member.post(f"{event}/matches"))


def between(event, one, other):
    name = other.get("/api/me")["name"]
    return Pair.at(
        next(each["id"] for each in one.get(event)["matches"] if each["opponent"]["name"] == name), one, other
    )


def test_the_link_lets_people_in_until_it_is_renewed_and_a_removed_member_stays_out(site):
    club, cy, di = Club(site, "Ann", "Bob"), named(site, "Cy"), site.player()
    ann, bob = club.members
    assert "The &lt;Tuesday&gt; Club" in cy.page(club.link["invite_path"])
    assert sorted(
        reply.status_code
        for reply in at_once(*[lambda: club.join(cy, f" https://x.test{club.link['invite_path']} ")] * 2)
    ) == [200, 201]
    assert (bob.get(club.path)["invite"], bob.http.post(f"{club.path}/invite").status_code) == (None, 403)
    assert bob.http.delete(f"{club.path}/members/3").status_code == 403
    ann.http.delete(f"{club.path}/members/2").raise_for_status()
    assert (club.join(bob).status_code, bob.http.get(club.path).status_code) == (403, 404)
    renewed = ann.post(f"{club.path}/invite")["invite"]
    assert (club.join(di).status_code, di.get("/api/me/identity")) == (404, {"player": None})
    site.now += 1
    assert club.join(bob, renewed).status_code == 201
    assert [member["name"] for member in ann.get(club.path)["members"]] == ["Ann", "Cy", "Bob"]


def test_the_club_is_handed_on_by_choice_or_to_the_longest_standing_and_goes_with_its_last_member(site):
    club = Club(site, "Ann", "Bob", "Cy", "Di")
    ann, bob, cy, di = club.members
    ann.http.patch(club.path, json={"organiser": 4, "name": "Fours"}).raise_for_status()
    assert (ann.get(club.path)["is_organiser"], di.get(club.path)["name"]) == (False, "Fours")
    for leaver, heir in ((di, ann), (ann, bob), (bob, cy)):
        leaver.http.delete("/api/me").raise_for_status()
        assert heir.get(club.path)["is_organiser"]
    cy.http.delete(f"{club.path}/members/3").raise_for_status()
    assert (cy.get("/api/clubs"), club.join(cy).status_code) == ({"clubs": []}, 404)


def test_a_non_member_learns_nothing_from_any_route_or_page(site):
    club, former = Club(site, "Ann", "Bob"), named(site, "Cy")
    event = club.start()
    club.join(former).raise_for_status()
    for member in (*club.members, former):
        play(member, event)
    former.http.delete(f"{club.path}/members/3").raise_for_status()
    real, none = {"id": club.link["id"], "event": event.rpartition("/")[2]}, {"id": "0" * 20, "event": "0" * 20}
    bodies = {"members": {"invite": "1" * 20}, "events": {"kind": "duplicate"}, "seasons": {"season": 2}, "{id}": {}}
    routes = [route for route in app.api().routes if "clubs/{id}" in route.path or route.path.startswith("/events")]
    assert len(routes) > 15
    for asker in (former, site.player()):
        for route in routes:
            body = bodies[route.path.rpartition("/")[2]] if route.body_field else None
            replies = [
                asker.http.request(
                    min(route.methods), route.path.format(**ids, member=1, season=1, invite="1" * 20), json=body
                )
                for ids in (real, none)
            ]
            assert [(reply.status_code, reply.text) for reply in replies] == [(404, replies[1].text)] * 2, route.path


@pytest.mark.parametrize("game", GAMES)
def test_a_duplicate_has_the_same_deals_one_try_no_help_and_shows_nothing_too_soon(site, game):
    club = Club(site, "Ann", "Bob", "Cy")
    (ann, bob, cy), event = club.members, club.start(game=game, level="easy")
    anns, bobs = play(ann, event), bob.move(bob.post(f"{event}/matches"), "deal", cut="mine")
    path = f"/api/matches/{bobs['id']}"
    assert (bob.http.post(f"{event}/matches").status_code, bob.post(f"{event}/matches")["id"]) == (200, bobs["id"])
    assert (bob.http.get(f"{path}/hint").status_code, bobs["mode"]["take_backs"], anns["hands"][0]["secret"]) == (
        403,
        False,
        None,
    )
    assert table(bob, event, "name", "status", "rank", "result") == [
        ("Ann", "finished", None, None),
        ("Bob", "playing", None, None),
        ("Cy", "not-started", None, None),
    ]
    shared = ann.post(f"/api/matches/{anns['id']}/replay")["path"].replace("/replay/", "/api/replays/")
    assert [bob.http.get(each).status_code for each in (f"{event}/replays/1", shared)] == [403, 403]
    assert ann.http.post(f"/api/matches/{anns['id']}/challenge").status_code == 403
    assert (ann.http.get(f"{event}/replays/2").status_code, bob.get(club.path)["season"]["standings"]) == (404, [])
    bobs = bob.finish(bobs)
    assert bobs["hands"] == anns["hands"]
    assert table(bob, event, "name", "rank") == [("Ann", 1), ("Bob", 1), ("Cy", None)]
    assert bob.get(f"{event}/replays/1")["hands"] == bob.get(f"{path}/replay")["hands"]
    compared = bob.page(event.removeprefix("/api") + "/compare")
    assert "They played this hand alike" in compared
    assert not re.search(r"<td>\s*</td>", compared), "a move has no words"
    late = cy.post(f"{event}/matches")
    site.now += WEEK
    cy.finish(late)
    assert table(cy, event, "status", "rank")[1:] == [("finished", 1), ("did-not-finish", None)]
    assert (ann.reload(anns)["hands"][0]["secret"] is None, cy.http.get(shared).status_code) == (False, 200)


def test_a_position_from_an_open_duplicate_is_not_analysed(site):
    club = Club(site, "Ann")
    view = club.organiser.move(club.organiser.post(f"{club.start()}/matches"), "deal")["view"]
    refused = club.organiser.http.post("/api/analysis", json={"view": view})
    assert (refused.status_code, "club" in refused.text) == (403, True)


def test_a_weekly_duplicate_comes_again_on_new_deals_and_skips_weeks_that_have_passed(site):
    club, began = Club(site, "Ann"), site.now
    ann, first = club.organiser, club.start(weekly=True, closes_at=calendar.timestamp(site.now + 2 * 86_400))
    seal = ann.post(f"{first}/matches")["seal"]
    site.now += WEEK
    at_once(*[lambda: events.move_on(site.database, site.now)] * 2)
    second, closed = ann.get(club.path)["events"]
    assert (second["closes_at"], closed["repeats_at"]) == (calendar.timestamp(site.now + 2 * 86_400), None)
    assert ann.post(f"/api{second['path']}/matches")["seal"] != seal
    site.now = began + 4 * WEEK + 3 * 86_400
    assert [(each["is_open"], each["repeats_at"]) for each in ann.get(club.path)["events"]] == [
        (False, calendar.timestamp(began + 5 * WEEK)),
        (False, None),
    ]
    site.now = began + 5 * WEEK
    third = ann.get(club.path)["events"][0]
    assert (third["number"], third["is_open"]) == (3, True)
    ann.http.delete(f"/api{third['path']}/repeat").raise_for_status()
    site.now += 2 * WEEK
    assert len(ann.get(club.path)["events"]) == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_round_robin_pairs_everyone_and_a_deleted_member_leaves_its_table_whole(site, game):
    club = Club(site, "Ann", "Bob", "Cy")
    (ann, bob, cy), event = club.members, club.start("Round Robin", game)
    assert [len(member.get(event)["matches"]) for member in club.members] == [2, 2, 2]
    pair = between(event, ann, bob)
    assert (ann.http.post(f"{pair.path}/call-off").status_code, ann.get(pair.path)["friend"]["can_call_off"]) == (
        409,
        False,
    )
    winner, loser = ("Ann", "Bob")[:: 1 if ann.get(pair.finish().path)["result"]["winner"] == "you" else -1]
    assert table(cy, event, "name", "rank", "status") == [
        (winner, 1, "playing"),
        (loser, 2, "playing"),
        ("Cy", None, "not-started"),
    ]
    cy.http.delete("/api/me").raise_for_status()
    results = [(name, result["wins"], result["losses"]) for name, result in table(ann, event, "name", "result")]
    assert (results, ann.get(event)["is_open"]) == ([(winner, 2, 0), (loser, 1, 1), (None, 0, 2)], False)
    assert [(line["name"], line["points"]) for line in ann.get(club.path)["season"]["standings"]] == [
        (winner, 3),
        (loser, 2),
        (None, 1),
    ]
    assert "A former member" in ann.page(event.removeprefix("/api"))


def test_a_round_robin_does_not_undo_a_removal_and_cancelling_keeps_only_what_has_begun(site):
    club = Club(site, "Ann", "Bob", "Cy")
    ann, bob, _ = club.members
    Pair(ann, bob).seat()
    ann.http.delete(f"/api/friends/{ann.get('/api/friends')['friends'][0]['id']}").raise_for_status()
    event = club.start("round-robin")
    assert [friend["name"] for friend in ann.get("/api/friends")["friends"]] == ["Cy"]
    begun = between(event, ann, bob).deal()
    ann.http.delete(event).raise_for_status()
    assert (
        ann.get(begun.path)["event_id"],
        ann.get("/api/friends")["friends"][0]["matches"],
        ann.get(club.path)["events"],
    ) == (None, [], [])


def test_a_season_adds_up_its_events_and_downloads_with_names_as_text(site):
    club = Club(site, "=SUM(A1)", "007", "Zoë;=1", "Idle")
    first, second, third, _ = club.members
    for _ in range(2):
        event = club.start()
        play(first, event)
        second.resign(second.post(f"{event}/matches"))
        third.post(f"{event}/matches")
        site.now += WEEK
    for _ in range(2):  # as when it is sent again
        first.http.post(f"{club.path}/seasons", json={"season": 2}).raise_for_status()
    sheet = third.http.get(f"{club.link['path']}/seasons/1?download=true").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(sheet)))[1:] == [
        ["'=SUM(A1)", "1", "4", "2", "2", "2", "2"],
        ["'007", "2", "2", "2", "0", "1", "1"],
        ["Zoë;=1", "", "0", "0", "0", "not finished", "not finished"],
        ["Idle", "", "0", "0", "0", "", ""],
    ]
    assert third.get(club.path)["season"] == {"number": 2, "is_current": True, "players": 0, "standings": []}
    assert third.http.get(f"{club.path}/seasons/3").status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_the_clubs_daily_board_has_its_members_alone_and_that_game_alone(site, game):
    club = Club(site, "Ann", "Bob")
    ann, bob, stranger = *club.members, named(site, "Cy")
    for player in (bob, stranger):
        player.resign(player.post(f"/api/daily?game={game}"))
    boards = {each: ann.get(club.path, params={"game": each})["daily"]["entries"] for each in GAMES}
    assert boards == {each: [] for each in GAMES} | {
        game: [{"rank": 1, "name": "Bob", "won": False, "margin": None, "is_you": False}]
    }


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"kind": "knockout"}, "'duplicate' or 'round-robin'"),
        ({"kind": "duplicate", "closes_at": "2020-01-01T00:00"}, "close after now"),
        ({"kind": "duplicate", "closes_at": "2027-03-01", "weekly": True}, "within a week"),
        ({"kind": "duplicate", "level": "genius"}, "no level 'genius'"),
        ({"kind": "round-robin"}, "2 to 32 members, and this one has 1"),
        ({"kind": "round-robin", "members": [1, 9]}, "Not all of those players"),
    ],
)
def test_an_event_that_cannot_be_held_is_refused_with_its_cause(site, body, cause):
    club = Club(site, "Ann")
    assert cause in club.organiser.http.post(f"{club.path}/events", json=body).json()["detail"]
    assert club.organiser.get(club.path)["events"] == []


def test_the_limits_on_members_clubs_and_events_hold(site, monkeypatch):
    for module, name in ((membership, "MOST_MEMBERS"), (membership, "MOST_CLUBS"), (events, "MOST_LIVE")):
        monkeypatch.setattr(module, name, 1)
    club = Club(site, "Ann")
    club.start()
    assert "is full" in club.join(named(site, "Bob")).text
    assert "Leave one first" in club.organiser.http.post("/api/clubs", json={"name": "Another"}).text
    assert "events open" in club.organiser.http.post(f"{club.path}/events", json={"kind": "duplicate"}).text


def test_a_recovery_brings_the_clubs_of_the_player_that_it_replaces(site):
    club, at_home = Club(site, "Ann", "Bob"), named(site, "Robert")
    code, phone = at_home.post("/api/me/recovery-code"), club.members[1]
    assert phone.http.post("/api/me/recover", json=code).status_code == 409
    phone.post("/api/me/recover", code | {"delete": True})
    assert [member["name"] for member in at_home.get(club.path)["members"]] == ["Ann", "Robert"]
