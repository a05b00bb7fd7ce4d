"""What is too heavy for a request's own process: long replies, reviews, and warming up."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from sqlalchemy import text

from ginrummy.games.levels import Level
from ginrummy.play import offloading
from ginrummy.play import site as site_module
from ginrummy.play.offloading import Effort, Load, matches_of
from ginrummy.play.players import deletion, export
from ginrummy.play.runtime import limits
from ginrummy.play.site import Visitor
from ginrummy.web.visitors import COOKIE
from harness.records import copy_match
from tests.clients import SiteUnderTest
from tests.gates import Gate

SQLITE_ONLY = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
THREADS_IN_POOL = 40


def count_as_heavy(monkeypatch, is_heavy=True):
    monkeypatch.setattr(offloading, "is_heavy", lambda _database, _load: is_heavy)


def with_matches(site, count):
    """A player with that many finished matches of one hand, and their ids."""
    player = site.player()
    first = player.finish(player.start(target=1))["id"]
    return player, [first, *copy_match(site.database, first, count - 1)]


def hold_reviewer(site, folder):
    gate = Gate(folder)
    site.site.queues.reviews.submit("someone", gate)
    gate.holding()
    return gate


@pytest.mark.slow
def test_the_helper_gives_the_same_replies_as_a_requests_own_process(site, monkeypatch):
    player, ids = with_matches(site, 2)
    sealed = player.finish_hand(player.daily())["id"]
    shared = player.post(f"/api/matches/{ids[0]}/replay")["path"].replace("/replay/", "/api/replays/")
    paths = ["/api/me", "/api/me/export", shared, f"/api/matches/{sealed}/record", f"/api/matches/{sealed}/replay"]
    challenge, friend = player.post(f"/api/matches/{ids[0]}/challenge")["id"], site.player()
    friend.finish(friend.post(f"/api/challenges/{challenge}/matches"))
    paths += ["/", "/me", "/api/matches", f"/api/challenges/{challenge}", f"/challenge/{challenge}"]
    player.http.get(paths[-1])  # after which the result is not new

    def replies(encoding):
        answers = [player.http.get(path, headers={"accept-encoding": encoding}).raise_for_status() for path in paths]
        return [(a.content, a.headers["content-type"], a.headers.get("content-disposition")) for a in answers]

    count_as_heavy(monkeypatch, False)
    light = replies("identity")
    count_as_heavy(monkeypatch)
    assert replies("gzip") == replies("identity") == light
    site.site.queues.helper.close()
    assert {player.http.get(path).status_code for path in paths} == {503}


@SQLITE_ONLY
def test_work_leaves_the_worker_only_past_what_its_effort_allows(site):
    player, _ = with_matches(site, Effort.REPLAYING)
    player_id = player.get("/api/me/identity")["player"]["id"]
    loads = [matches_of(player_id, Effort.REPLAYING), matches_of(player_id), Load(Effort.SUMMING, Effort.SUMMING + 1)]
    assert [offloading.is_heavy(site.database, load) for load in loads] == [False, False, True]
    player.start()
    assert offloading.is_heavy(site.database, loads[0])


@SQLITE_ONLY
def test_an_export_is_made_piece_by_piece_as_it_is_read(site):
    player, ids = with_matches(site, 250)
    assert [match["id"] for match in player.get("/api/me/export")["matches"]] == ids
    pieces = export.export_of(site.site, Visitor(player.http.cookies[COOKIE], "")).text
    begun = next(pieces) + next(pieces)
    with site.database.writing() as connection:
        connection.execute(text("DELETE FROM matches WHERE id = :id"), {"id": ids[-1]})
    exported = json.loads(begun + b"".join(pieces))
    assert [match["record"]["id"] for match in exported["matches"]] == ids[:-1]


def test_a_crowd_waiting_for_the_helper_holds_up_no_move_and_past_its_limit_is_refused(
    sqlite_url, tmp_path, monkeypatch
):
    most = THREADS_IN_POOL + 5
    monkeypatch.setattr(site_module, "MOST_WAITING_FOR_HELPER", most)
    count_as_heavy(monkeypatch)
    with SiteUnderTest(sqlite_url) as site, ThreadPoolExecutor(most + 1) as crowd:
        (reader, ids), bystander, gate = with_matches(site, 2), site.player("192.0.2.1"), Gate(tmp_path)
        site.site.queues.helper.submit("someone", gate)
        gate.holding()
        asked = [crowd.submit(reader.http.get, f"/api/matches/{ids[0]}/replay") for _ in range(most + 1)]
        assert next(as_completed(asked)).result().status_code == 503
        refused = reader.http.get("/api/me/export")
        assert (refused.status_code, "long queue" in refused.json()["detail"]) == (503, True)
        assert bystander.move(bystander.start(), "deal")["seq"] == 1
        gate.open()
        assert [answer.result().status_code for answer in asked].count(200) == most


def test_charts_cannot_fill_the_queue_of_reviews_but_people_can(sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setattr(site_module, "MOST_WAITING_FOR_REVIEWS", 3)
    monkeypatch.setattr(limits, "REVIEWS", limits.REVIEWS._replace(most=4))
    with SiteUnderTest(sqlite_url) as site:
        hold_reviewer(site, tmp_path)
        (charted, _), (player, ids) = with_matches(site, 5), with_matches(site, 4)
        assert [charted.get("/api/me/progress")["pending"] for _ in range(3)] == [5] * 3
        answers = [player.http.get(f"/api/matches/{match_id}/review") for match_id in (*ids, ids[-1])]
    assert [answer.status_code for answer in answers] == [202, 202, 202, 503, 503]
    assert ("long queue" in answers[-1].json()["detail"], answers[-1].headers["retry-after"]) == (True, "2")


@pytest.mark.slow
@SQLITE_ONLY
def test_a_crashed_reviewer_is_replaced_and_the_review_asked_for_comes_before_the_charts(site, tmp_path, monkeypatch):
    gate, (player, ids) = hold_reviewer(site, tmp_path), with_matches(site, 3)
    assert player.get("/api/me/progress")["pending"] == 3
    paths = [f"/api/matches/{match_id}/review" for match_id in ids]
    assert player.http.get(paths[1]).status_code == 202
    os.kill(gate.holding(), signal.SIGKILL)
    gate.open()
    review = player.review(paths[1])
    with site.database.reading() as connection:
        assert connection.scalar(text("SELECT match_id FROM reviews ORDER BY rowid LIMIT 1")) == ids[1]
    count_as_heavy(monkeypatch)
    assert player.review(paths[0]) == player.review(paths[2]) == review


@SQLITE_ONLY
def test_a_move_is_refused_while_its_level_warms_up_and_played_after(site, tmp_path, monkeypatch):
    gate, player = Gate(tmp_path), site.player()
    monkeypatch.setattr(Level, "warm_up", lambda level, _version: gate if level.title == "Hard" else None)
    match, path = player.start("hard"), "/api/matches/{id}/moves"
    refused = player.http.post(path.format(**match), json={"move": "deal", "seq": 0}, headers={"prefer": "wait=0"})
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
    assert "Hard is still warming up" in refused.json()["detail"]
    assert (player.reload(match), player.move(player.start("easy"), "deal")["seq"]) == (match, 1)
    gate.open()
    assert player.move(match, "deal")["seq"] == 1


def test_a_long_record_is_deleted_in_batches_and_only_when_it_should_be(site):
    (player, ids), (other, others_ids) = with_matches(site, 300), with_matches(site, 2)
    player.finish(player.daily())
    code = player.post("/api/me/recovery-code")["code"]
    assert player.http.delete("/api/me", params={"player": other.get("/api/me")["id"]}).status_code == 409
    assert player.http.post("/api/me/recover", json={"code": "A" * 20, "delete": True}).status_code == 404
    assert player.post("/api/me/recover", {"code": code, "delete": True})["statistics"]["house_rules"]["hands"] >= len(
        ids
    )
    with deletion.ONE_LONG_DELETION:
        assert player.http.delete("/api/me").status_code == 503
    assert player.http.delete("/api/me").status_code == 204
    with site.database.reading() as connection:
        assert set(connection.scalars(text("SELECT id FROM matches"))) == set(others_ids)
        assert not connection.scalar(text("SELECT sum(players) FROM hand_tallies"))
