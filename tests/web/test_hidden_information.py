"""No reply of any route or page changes when all that the asker may not know is changed. See `twins.py`."""

import re
import sqlite3
from concurrent.futures import Future
from contextlib import closing
from functools import cache
from typing import NamedTuple

import pytest
from fastapi import Request, Response
from fastapi.routing import APIRoute

from ginrummy.games.gin.coach import checking
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.play.coaching import reviews
from ginrummy.play.coaching.reviews import review_of
from ginrummy.play.match import disclosure, replies
from ginrummy.play.match.stored import restore, secret_of
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.play.runtime.tokens import hashed
from ginrummy.records.record import read_record
from ginrummy.store import matches
from ginrummy.store.modes import Kind
from ginrummy.store.tables import metadata
from ginrummy.web import app, pages
from ginrummy.web.visitors import COOKIE, site_of
from harness.push import Inbox
from harness.strategy import simple_move
from tests.clients import DAY, SiteUnderTest
from tests.play.friends import Pair
from tests.play.test_daily import fix_the_day
from tests.play.test_setting_up import TEN
from tests.web.twins import Twins, knowledge

CLOSED_DAY = "2027-01-20"
# `simple_move` and Medium finish each in two hands. They differ, or the guard would refuse the closed day's positions.
SHORT_DAILIES = {DAY: "08ab", CLOSED_DAY: "0bd4"}
ON_THE_BOARD = {"hand": TEN, "pile": ["KS", "JH", "2D"], "opponent_took": ["6H"]}
FOR_THE_ANALYSER = {"cards": "5H 5D 6C 7S JD KH", "hand": "5H 5D 6C 7S", "starter": "JD"}
SHORT_DUPLICATE = "1021"
SUBSCRIPTION = Inbox("https://fcm.googleapis.com/wp/1").subscription  # only stored: nothing here sends
WITHIN_A_CLUB = ("event", "invite", "member", "season")
# These read no match of any other kind.
ONLY_ABOUT = {
    "/clubs": (Kind.DUPLICATE, "club"),
    "/events/{": (Kind.DUPLICATE, "event"),
    "/friends": (Kind.FRIEND, "friendship"),
}
FILES = "/messages/"  # which are cached for everyone, and so read nothing
ROUTES = [route for route in app.api().routes if isinstance(route, APIRoute) and not route.path.startswith(FILES)]
ROUTES = [route for route in ROUTES if route.name != "open_record"]  # which shows only the file that it is sent
SHARES = 4  # of the routes, so that several workers can sweep at once


class Scene(NamedTuple):
    name: str
    rows: dict[str, list[sqlite3.Row]]  # by table
    cookies: dict[str, str]  # by asker
    ids: dict[str, str]  # all that a path might want
    fields: dict[str, object]  # all that a body might want


def do_at_once(_queue, _owner, job, **_options):
    """In place of a child process, which would know nothing of the twin."""
    outcome = Future()
    outcome.set_result(job())
    return outcome


def all_seen(*moments):
    """What was known at any of them: a player still knows the cards that they saw before a take-back."""
    known = {}
    for moment in moments:
        for match_id, hands in moment.items():
            earlier = known.get(match_id, {})
            known[match_id] = earlier | {number: seen | earlier.get(number, set()) for number, seen in hands.items()}
    return known


def only_about(route):
    return next((about for part, about in ONLY_ABOUT.items() if part in route.path), None)


class Sweep:
    def __init__(self, site):
        self.site, self.http, self.succeeded = site, site.player().http, set()
        self.file = sqlite3.connect(site.database.file, isolation_level=None)
        self.file.row_factory = sqlite3.Row
        self.file.execute("PRAGMA synchronous = OFF")

    def snapshot(self):
        return {table: self.file.execute(f"SELECT * FROM {table}").fetchall() for table in metadata.tables}

    def put_back(self, snapshot):
        """Row by row: after SQLite's own backup, the site's connections would read the schema again."""
        with self.file:
            self.file.execute("BEGIN IMMEDIATE")
            for table, rows in self.snapshot().items():
                if rows != snapshot[table]:
                    self.file.execute(f"DELETE FROM {table}")
                    for row in snapshot[table]:
                        self.file.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def scenes(self, kinds):
        """Each kind of match in each state, with a stranger who has played the same deals where anyone can."""
        site, owner, stranger = self.site, self.site.player(), self.site.player()
        for day, key in SHORT_DAILIES.items():
            fix_the_day(site, key, day)
        stranger.finish(stranger.daily())
        theirs = f"/api/matches/{stranger.finish(stranger.post(f'/api/daily/{CLOSED_DAY}/matches'))['id']}"
        challenge, code = stranger.post(f"{theirs}/challenge")["id"], owner.post("/api/me/recovery-code")["code"]
        invitation, friend = stranger.post("/api/invitations")["id"], self.site.player()
        friend.get("/api/me")
        club = owner.post("/api/clubs", {"name": "Club"})
        stranger.post(f"/api{club['path']}/members", {"invite": club["invite"]})
        event = owner.post(f"/api{club['path']}/events", {"kind": "duplicate", "closes_at": "2027-02-10"})
        self.file.execute("UPDATE club_events SET key = ?", [SHORT_DUPLICATE])
        stranger.finish(stranger.post(f"/api{event['path']}/matches"))
        starts = {
            Kind.CASUAL: lambda: owner.start("hard", target=200, opening_offer=True),
            Kind.DAILY: owner.daily,
            Kind.ARCHIVE: lambda: owner.post(f"/api/daily/{CLOSED_DAY}/matches"),
            Kind.CHALLENGE: lambda: owner.post(f"/api/challenges/{challenge}/matches"),
            Kind.DUPLICATE: lambda: owner.post(f"/api{event['path']}/matches"),
            Kind.LESSON: lambda: owner.post("/api/lesson"),
            Kind.BOARD: lambda: owner.post("/api/board/matches", {"position": ON_THE_BOARD, "level": "easy"}),
        }
        cookies, beginning = (
            {"owner": owner.http.cookies[COOKIE], "stranger": stranger.http.cookies[COOKIE]},
            self.snapshot(),
        )
        for kind in kinds:
            self.put_back(beginning)
            is_friendly = kind == Kind.FRIEND
            askers = cookies | ({"friend": friend.http.cookies[COOKIE]} if is_friendly else {})
            states = self.states_between(owner, friend) if is_friendly else self.states(owner, starts[kind]())
            for state, match in states:
                link = owner.http.post(f"/api/matches/{match['id']}/replay").json().get("path", "")
                ids = {"match": match["id"], "replay": link.rpartition("/")[2] or "none", "challenge": challenge}
                ids |= {"open day": DAY, "closed day": CLOSED_DAY, "file": "pack.svg"}
                ids["puzzle"] = shipped().ids(kind="taking")[0]
                ids["invitation"] = match.get("invitation", invitation)
                ids |= {
                    "club": club["id"],
                    "event": event["id"],
                    "invite": club["invite"],
                    "member": "2",
                    "season": "1",
                }
                ids["friendship"] = (match["friend"] or {}).get("id") or "none"
                move = simple_move(match["view"]) if match["view"]["legal"] else "deal"
                fields = {
                    "move": move,
                    "seq": match["seq"],
                    "level": "easy",
                    "name": "Ann",
                    "code": code,
                    "replace": True,
                    "phrase": "hello",
                    **{"text": "Hello", "up_to": 1, "muted": True},
                    **{"invite": club["invite"], "kind": "duplicate", "season": 2},
                    **{"token": "spent", **SUBSCRIPTION},
                    "view": match["view"],
                    "position": ON_THE_BOARD,
                    **FOR_THE_ANALYSER,
                }
                scene = Scene(f"{kind}, {state}", self.snapshot(), askers, ids, fields)
                yield scene
                self.put_back(scene.rows)

    def states(self, owner, match):
        if match["kind"] != Kind.BOARD:
            yield "not dealt", match
            match = owner.move(match, "deal")
        yield "to pick up", match
        match = next(state for state in owner.states(match) if state["view"]["deadwood_after"] or state["result"])
        yield "to throw", match
        under_way = self.snapshot()
        if match["kind"] == Kind.CASUAL:
            yield "has thrown", next(state for state in owner.states(match) if state["can_take_back"])
            self.put_back(under_way)
        yield "given up in a hand", owner.resign(match)
        self.put_back(under_way)
        match = owner.finish_hand(match)
        if not match["result"]:
            yield "between hands", match
            if match["kind"] in (Kind.CASUAL, Kind.BOARD):  # the others' deals are chosen to be short
                match = owner.resign(owner.move(match, "deal"))
        yield "over", owner.finish(match)

    def states_between(self, host, guest):
        """Each with the match as whoever is to move sees it."""
        pair = Pair(host, guest, 60, target=500)

        def now():
            views = [reply.json() for player in pair.both if (reply := player.http.get(pair.path)).is_success]
            return max(views, key=lambda match: len(match["view"]["legal"])) | {"invitation": pair.invited["id"]}

        host.move(now(), "deal", cut="HostsCut")
        yield "inviting", now()
        pair.seat()
        yield "one has cut", now()
        pair.step()
        for state in ("to pick up", "the guest to throw", "the host to pick up", "the host to throw"):
            yield state, now()
            pair.step()
        self.file.execute("UPDATE friend_matches SET due_at = 0 WHERE accepted")
        yield "out of time", now()
        pair.finish_hand()
        guest.move(now(), "deal", cut="GuestsCut")
        yield "between hands", now()
        pair.step()
        guest.resign({"id": pair.id})
        guest.post(f"{pair.path}/rematch")
        yield "over", now()

    def query_for(self, route):
        return {each.alias: True for each in route.dependant.query_params if each.field_info.annotation is bool}

    def ask(self, route, value, scene, asker):
        self.http.cookies.clear()
        body = route.body_field and route.body_field.field_info.annotation
        request = self.http.build_request(
            min(route.methods),  # GET before HEAD
            re.sub(r"\{(.*?)\}", lambda name: scene.ids[name[1]] if name[1] in WITHIN_A_CLUB else value, route.path),
            params=self.query_for(route),
            json=body
            and {
                name: scene.fields[name] for name in getattr(body, "__annotations__", {}).keys() & scene.fields.keys()
            },
            headers={"cookie": f"{COOKIE}={scene.cookies[asker]}", "accept": "text/html", "accept-encoding": ""},
        )
        while (response := self.http.send(request, follow_redirects=False)).status_code == 202:
            pass
        return response.status_code, response.text, response.headers.multi_items()

    def differs(self, route, value, scene, asker):
        twins = Twins()
        self.put_back(scene.rows)
        before = knowledge(self.file, hashed(scene.cookies[asker]), DAY)
        with twins.original():
            reply = self.ask(route, value, scene, asker)
        tokens = (scene.cookies[asker], self.http.cookies.get(COOKIE, ""))  # a recovery gives a new one
        after = [knowledge(self.file, hashed(token), DAY) for token in tokens]
        if reply[0] < 400:
            self.succeeded.add((min(route.methods), route.path))
        self.put_back(scene.rows)
        with twins.twin(self.file, all_seen(before, *after), hashed(scene.cookies[asker])):
            return self.ask(route, value, scene, asker) != reply

    def ids_taken_by(self, route, scenes):
        """Found by trying each."""
        if about := only_about(route):
            return [about[1]]
        if "{" not in route.path:
            return ["match"]
        taken = set()
        for scene in scenes:
            self.put_back(scene.rows)
            tried = {name: id for name, id in scene.ids.items() if name not in ("club", "friendship", *WITHIN_A_CLUB)}
            taken |= {name for name, id in tried.items() if self.ask(route, id, scene, "owner")[0] not in (404, 422)}
        return ["match"] if taken == tried.keys() else sorted(taken)  # one that takes any id reads none

    def leaks(self, routes, kinds=Kind):
        scenes = list(self.scenes(kinds))
        samples = [scene for scene in scenes if scene.name.endswith((", to pick up", "has thrown", "over"))]
        samples = samples[:3] + [scene for scene in samples[3:] if scene.name.startswith(Kind.FRIEND)]
        targets = [(route, name) for route in routes for name in self.ids_taken_by(route, samples)]
        return {
            (route.path, scene.name, asker)
            for scene in scenes
            for route, name in targets
            if scene.name.startswith((only_about(route) or [""])[0])
            for asker in scene.cookies
            if self.differs(route, scene.ids[name], scene, asker)
        }


class CribbageSweep(Sweep):
    """Its scenes end before a go could tell anything of the cards that are held."""

    game, first_state = "cribbage", "to put in the crib"

    def query_for(self, route):
        return {"game": self.game, "all": True}

    def scenes(self, kinds):
        owner, other = self.site.player(), self.site.player()
        other.finish(other.post(daily := f"/api/daily?game={self.game}"))
        owner.get("/api/me")
        cookies, beginning = {"owner": owner.http.cookies[COOKIE], "other": other.http.cookies[COOKIE]}, self.snapshot()
        for kind in kinds:
            self.put_back(beginning)
            if kind == Kind.FRIEND:
                pair = Pair(owner, other, game=self.game).seat().deal()
            else:
                casual = {"game": self.game, "level": "hard"}
                started = owner.post(*(("/api/matches", casual) if kind == Kind.CASUAL else (daily,)))
                pair = Pair.at(owner.move(started, "deal")["id"], owner)
            for state in (self.first_state, "after one move", "between hands", "given up in a hand"):
                if state == "after one move":
                    pair.step()
                elif state == "between hands":
                    pair.finish_hand()
                elif state == "given up in a hand":
                    for _ in range(len(pair.both) + 1):
                        pair.step()
                    owner.resign({"id": pair.id})
                match = max(
                    (player.get(pair.path) for player in pair.both), key=lambda each: len(each["view"]["legal"])
                )
                link = owner.http.post(f"{pair.path}/replay").json().get("path", "/none")
                ids = {"match": pair.id, "replay": link.rpartition("/")[2], "open day": DAY}
                fields = {"move": [*match["view"]["legal"], "deal"][0], "seq": match["seq"], **FOR_THE_ANALYSER}
                yield (scene := Scene(f"{kind}, {state}", self.snapshot(), cookies, ids, fields))
                self.put_back(scene.rows)

    def ids_taken_by(self, route, _scenes):
        return ["replay" if "/replay" in route.path[:12] else "open day" if "{day}" in route.path else "match"]


class RemiSweep(CribbageSweep):
    game, first_state = "remi", "just dealt"


@pytest.fixture
def sweep(request, sqlite_url, monkeypatch):
    review_once = cache(lambda text, **options: review_of(read_record(text.encode()), **options))
    monkeypatch.setattr(
        reviews, "review_of", lambda record, **options: review_once(record.model_dump_json(), **options)
    )
    monkeypatch.setattr(checking, "MOST_CHECKED", 1)
    monkeypatch.setattr(JobQueue, "submit", do_at_once)
    with (
        SiteUnderTest(sqlite_url, rate_limits=False) as site,
        closing((sweep := getattr(request, "param", Sweep)(site)).file),
    ):
        # Streams end after their first event, and nothing changes the rows behind the sweep's back.
        site.site.watchers.close_all()
        site.site.relay.stop()
        monkeypatch.setattr(site.site.heartbeat, "settle_clocks", lambda: None)
        yield sweep


def test_the_sweep_has_every_route_that_is_described():
    described = {(method.upper(), path) for path, methods in app.api().openapi()["paths"].items() for method in methods}
    assert described <= {(min(route.methods), route.path) for route in ROUTES}


@pytest.mark.slow
@pytest.mark.parametrize("share", range(SHARES))
def test_no_reply_depends_on_what_the_asker_may_not_know(sweep, share):
    routes = ROUTES[share::SHARES]
    assert sweep.leaks(routes) == set()
    # A route that never succeeds has not been tested. It needs an id or a field that a `Scene` lacks.
    assert {(min(route.methods), route.path) for route in routes} == sweep.succeeded


@pytest.mark.parametrize(
    ("sweep", "kind"),
    [
        pytest.param(Sweep, Kind.CASUAL, marks=pytest.mark.slow),
        (CribbageSweep, Kind.CASUAL),
        *(pytest.param(CribbageSweep, kind, marks=pytest.mark.slow) for kind in (Kind.DAILY, Kind.FRIEND)),
        *(pytest.param(RemiSweep, kind, marks=pytest.mark.slow) for kind in (Kind.CASUAL, Kind.DAILY, Kind.FRIEND)),
    ],
    indirect=["sweep"],
)
def test_no_reply_about_one_kind_of_match_depends_on_what_the_asker_may_not_know(sweep, kind):
    about_matches = r"/matches|/replay|/review|/play/|/daily|/cribbage|^/me$|^/api/me(/export)?$"
    assert (
        sweep.leaks(
            [route for route in ROUTES if re.search(about_matches, route.path) and "/clubs" not in route.path], [kind]
        )
        == set()
    )
    assert {("POST", "/api/matches/{id}/moves"), ("GET", "/api/matches/{id}/review")} <= sweep.succeeded


@pytest.mark.parametrize("sweep", [CribbageSweep], indirect=True)
def test_the_sweep_finds_the_cards_that_another_put_in_the_crib(sweep, monkeypatch):
    def leaky(pov, state, hands, whole=replies.whole):
        return {**whole(pov, state, hands), "log": state.log}

    monkeypatch.setattr(replies, "whole", leaky)
    routes = [route for route in ROUTES if route.path == "/api/matches/{id}"]
    found = {(state, asker) for _, state, asker in sweep.leaks(routes, [Kind.CASUAL, Kind.FRIEND])}
    assert {("casual, to put in the crib", "owner"), ("friend, after one move", "other")} <= found
    assert ("casual, between hands", "owner") not in found


LEAKS = {
    "/opponents-cards": lambda row: restore(row).view(restore(row).first_dealer).cards,
    "/last-card": lambda row: row.cut is None or restore(row).hand.deck[-1],
    "/next-secret": lambda row: secret_of(row, row.hands_played + 1)[:8],
    "/key": lambda row: row.key[:8],
}


@pytest.fixture
def leaky_routes(monkeypatch):
    def route(path, leak):
        def endpoint(request: Request, id: str):
            with site_of(request).database.reading() as connection:
                found = connection.execute(matches.SEATED.where(matches.OWN.c.match_id == id)).first()
            return leak(matches.seated_from(found).row) if found else Response(status_code=404)

        return APIRoute(f"{path}/{{id}}", endpoint)

    monkeypatch.setattr(pages.router, "routes", [route(*each) for each in LEAKS.items()])
    return pages.router.routes


def test_the_sweep_finds_leaks_in_new_routes(leaky_routes, sweep):
    found = sweep.leaks(leaky_routes, [Kind.DAILY])
    assert {(route.path, "daily, to throw", "owner") for route in leaky_routes} <= found
    cards = {(state, asker) for path, state, asker in found if path == "/opponents-cards/{id}"}
    assert (("daily, over", "owner") in cards, ("daily, over", "stranger") in cards) == (False, True)


def test_the_sweep_finds_an_open_day_that_is_not_sealed(sweep, monkeypatch):
    monkeypatch.setattr(disclosure, "is_sealed", lambda _pov: False)
    routes = [route for route in app.api().routes if route.path.endswith(("}/record", "/export"))]
    found = sweep.leaks(routes, [Kind.DAILY])
    assert {(route.path, "daily, between hands", "owner") for route in routes} <= found


def test_the_sweep_finds_a_friends_cut_or_cards_from_either_seat(sweep, monkeypatch):
    def leaky(pov, position, friendly=replies.friendly):
        theirs = pov.friends.terms.cut_of(pov.other.seat), position.view(pov.seat.other).cards
        return {**friendly(pov, position), "theirs": theirs}

    monkeypatch.setattr(replies, "friendly", leaky)
    routes = [route for route in app.api().routes if route.path == "/api/matches/{id}"]
    found = {(state.removeprefix("friend, "), asker) for _, state, asker in sweep.leaks(routes, [Kind.FRIEND])}
    assert {
        ("one has cut", "friend"),
        ("between hands", "owner"),
        ("to pick up", "owner"),
        ("to pick up", "friend"),
    } <= found


@pytest.mark.slow
@pytest.mark.parametrize("sweep", [RemiSweep], indirect=True)
def test_the_sweep_finds_the_tiles_on_the_other_rack(sweep, monkeypatch):
    def leaky(pov, state, hands, whole=replies.whole):
        return {**whole(pov, state, hands), "theirs": state.view(pov.seat.other).position.cards}

    monkeypatch.setattr(replies, "whole", leaky)
    found = sweep.leaks([route for route in ROUTES if route.path == "/api/matches/{id}"], [Kind.CASUAL])
    assert {state for _, state, asker in found if asker == "owner"} >= {"casual, just dealt", "casual, after one move"}
