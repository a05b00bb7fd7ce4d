import json

import pytest
from sqlalchemy import update

from ginrummy.games.gin.coach import checking
from ginrummy.play.gin.puzzles import mistakes
from ginrummy.play.gin.puzzles.standing import standing
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.store import tables
from tests.clients import DAY, moment
from tests.games.gin.coach.screens import at_once
from tests.games.gin.puzzles.solving import MISTAKES, answer, send, worst_throw
from tests.games.gin.puzzles.test_answers import rows_in
from tests.play.friends import Pair
from tests.play.test_daily import fix_the_day

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
HOUR, A_DAY = 3600, 24 * 3600


@pytest.fixture(autouse=True)
def quick_searches(monkeypatch):
    """In this process. The browser's test has them made in a real child."""
    monkeypatch.setattr(JobQueue, "submit", at_once)
    monkeypatch.setattr(checking, "MOST_CHECKED", 1)


def reviewed_blunders(site, player, day="2027-01-20", key="08ab"):
    """One hand on fixed deals, played as badly as can be."""
    fix_the_day(site, key, day)
    match = player.daily() if day == DAY else player.post(f"/api/daily/{day}/matches")
    match = player.finish_hand(match, worst_throw)
    match = match if match["result"] else player.resign(match)
    return match, player.review(f"/api/matches/{match['id']}/review")


def searched(player, **params):
    player.get(MISTAKES, params=params)
    return player.get(MISTAKES, params=params)


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved_twice(site):
    player = site.player()
    match, review = reviewed_blunders(site, player)
    player_id = player.get("/api/me")["id"]
    assert "Look for mistakes to retry" in player.page("/")
    found = searched(player, match=match["id"])
    puzzle, (stored,) = found["puzzle"], player.get("/api/me/export")["puzzles"]["mistakes"]
    assert (found["due"], found["unsearched"], set(puzzle)) == (1, 0, {"id", "view"})
    assert standing(site.site.database, site.site.clock(), player_id)["mistakes_due"] == 1
    decision = next(each for each in review["decisions"] if each["step"] == stored["step"])
    assert sorted(puzzle["view"]["legal"]) == sorted(move["move"] for move in decision["moves"])

    first = answer(player, puzzle, played := decision["played"])
    assert (first["correct"], first["mistake"]["played"], first["rating"]) == (False, played, 1500)
    rolled = next(move for move in first["moves"] if move["move"] == played)
    assert rolled["cost"] >= max(0.02, 3 * rolled["error"])
    assert answer(player, puzzle, first["best"]) == first
    assert player.get(address := f"/api/puzzles/{puzzle['id']}") == puzzle | {"rating": None, "move": played}

    waits, reply = [], first
    for move in (first["best"], played, first["best"], first["best"]):
        due = moment(reply["mistake"]["due_at"][:-1])
        waits.append(round((due - site.now) / A_DAY))
        site.now = due - HOUR
        assert player.get(MISTAKES) == found | {
            "puzzle": None,
            "due": 0,
            "waiting": 1,
            "next_due_at": reply["mistake"]["due_at"],
        }
        site.now = due
        assert (player.get(MISTAKES)["puzzle"], player.get(address)["move"]) == (puzzle, None)
        reply = answer(player, puzzle, move)
    assert (waits, reply["mistake"]["due_at"], player.get(MISTAKES)["learnt"]) == ([1, 3, 7, 14], None, 1)

    assert send(site.player(), puzzle, played).status_code == 404
    stranger = site.player()
    stranger.get("/api/me")
    assert send(stranger, puzzle, played).status_code == stranger.http.get(address).status_code == 404
    assert stranger.http.get(MISTAKES, params={"match": match["id"]}).status_code == 404
    player.http.delete("/api/me").raise_for_status()
    assert rows_in(site, tables.mistakes) == rows_in(site, tables.mistake_searches) == 0


@on_sqlite
def test_no_mistake_comes_from_an_open_daily_or_a_match_in_play(site):
    player = site.player()
    live = player.finish_hand(player.start(target=500), worst_throw)
    player.review(f"/api/matches/{live['id']}/review?hand=1")
    reviewed_blunders(site, player, DAY)
    site.set_clock("2027-02-01T01:59")
    assert (searched(player)["due"], searched(player)["unsearched"]) == (0, 0)
    site.set_clock("2027-02-01T02:00")
    assert searched(player)["due"] == 1


@on_sqlite
def test_every_reviewed_match_is_searched_in_the_end(site):
    player = site.player()
    for day in ("2027-01-10", "2027-01-11", "2027-01-12"):
        reviewed_blunders(site, player, day)
    assert [player.get(MISTAKES)["unsearched"] for _ in range(3)] == [3, 1, 0]
    assert player.get(MISTAKES)["due"] == 3


@on_sqlite
def test_a_mistake_that_rollouts_do_not_confirm_is_no_puzzle(site, monkeypatch):
    monkeypatch.setattr(mistakes, "LEAST_ERRORS", 1000)
    player = site.player()
    reviewed_blunders(site, player)
    assert (searched(player)["puzzle"], searched(player)["unsearched"]) == (None, 0)


@on_sqlite
def test_a_move_that_the_coach_advised_is_never_marked_wrong_and_only_what_the_review_counts_is_a_puzzle(site):
    player = site.player()
    match, _ = reviewed_blunders(site, player)
    puzzle, decisions = searched(player)["puzzle"], player.review(f"/api/matches/{match['id']}/review")["decisions"]
    (decision,) = mistakes.puzzles_among(decisions)
    advised, wrong = decision["check"]["first_best"], {"cost": 0.03, "grade": "mistake"}
    moves = [move | wrong if move["move"] == advised else move for move in decision["moves"]]
    assert mistakes.puzzles_among([decision | {"moves": moves}]) == []
    uncounted = decision | {"hand_number": 2, "grade": "inaccuracy"}
    assert mistakes.puzzles_among([decision, uncounted]) == [decision]
    with site.database.writing() as connection:  # as release 1.1.0 could store it
        connection.execute(update(tables.mistakes).values(moves=json.dumps(moves)))
    assert answer(player, puzzle, advised)["correct"]


@on_sqlite
def test_the_guest_of_a_friend_meets_their_own_position(site, monkeypatch):
    monkeypatch.setattr(mistakes, "_makes_a_puzzle", lambda _decision: True)
    monkeypatch.setattr(mistakes, "MOST_FROM_A_MATCH", 1)
    host, guest = site.player(), site.player()
    pair = Pair(host, guest, target=1).seat().finish()
    guest.review(f"{pair.path}/review")
    view, (stored,) = searched(guest)["puzzle"]["view"], guest.get("/api/me/export")["puzzles"]["mistakes"]
    frame = guest.get(f"{pair.path}/replay")["hands"][stored["hand_number"] - 1]["frames"][stored["step"]]
    assert sorted(view["cards"]) == sorted(frame["you"]["cards"])
    assert all("card" not in event for event in view["events"] if (event["by"], event["move"]) == ("opponent", "draw"))
    assert searched(host)["puzzle"] is None
