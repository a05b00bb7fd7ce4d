"""The playing rating: which decisions count, and that nobody has to ask for a review."""

import pytest
from sqlalchemy import func, select, update

from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.rules.view_reader import read_view
from ginrummy.store.tables import gradings, matches
from tests.clients import DAY, never_knock
from tests.play.friends import Pair
from tests.play.test_deletion import everything_stored
from tests.web.test_hidden_information import do_at_once

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch, request):
    """A child process takes seconds to start, so only the slow test has one."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(JobQueue, "submit", do_at_once)


def like_master(view):
    return "deal" if view["legal"] == ["deal"] else str(engine.best_move(read_view(view)))


def rating_of(player):
    while (rating := player.get("/api/me/rating"))["pending"]:
        pass
    return rating


def after_one_turn(player):
    """With no knocking, so that the hand goes on."""
    match = player.move(player.move(player.start(knock_limit=0), "deal"), "draw")
    return player.move(match, never_knock(match["view"]))


@on_sqlite
def test_a_visitor_has_no_rating_and_does_not_become_a_player(site):
    visitor = site.player()
    rating = rating_of(visitor)
    assert [rating[name] for name in ("value", "low", "high", "matches")] == [None, None, None, 0]
    assert sorted(rating["levels"], key=rating["levels"].get) == ["easy", "medium", "hard", "master"]
    assert (rating["suggested_level"], list(visitor.http.cookies)) == ("easy", [])


@pytest.mark.slow
def test_better_play_is_rated_higher_whatever_the_result_and_with_no_review(site):
    good, bad = site.player(), site.player()
    for player, choose in ((good, like_master), (bad, never_knock)):
        while rating_of(player)["decisions"] < 200:
            site.now += 60
            player.finish(player.start("hard"), choose)
    best, worst = rating_of(good), rating_of(bad)
    assert f"Very likely {best['low']} to {best['high']}." in good.page("/me")
    assert worst["low"] <= worst["value"] <= worst["high"] < worst["levels"]["easy"]
    assert best["levels"]["hard"] < best["value"] <= best["high"] == best["levels"]["master"]
    assert (worst["words"], worst["suggested_level"], best["suggested_level"]) == (
        "on the way to Easy",
        "easy",
        "master",
    )
    assert (len(worst["history"]), worst["history"][-1]["value"]) == (worst["matches"], worst["value"])
    assert sum(worst["points_lost"].values()) == pytest.approx(worst["levels"]["master"] - worst["value"], abs=2)


def test_giving_up_or_walking_away_keeps_the_unfinished_hand_in_the_rating(site):
    player = site.player()
    given_up, left = (after_one_turn(player) for _ in range(2))
    assert rating_of(player)["value"] is None
    player.resign(given_up)
    assert (rating_of(player)["matches"], rating_of(player)["decisions"]) == (1, 2)
    site.set_clock(f"{DAY}T13:00")
    assert (rating_of(player)["matches"], rating_of(player)["decisions"]) == (2, 4)

    left = player.move(left, "draw")
    assert rating_of(player)["decisions"] == 4  # in play again: what counted stays, and nothing is added yet
    player.resign(left)
    assert rating_of(player)["decisions"] == 5
    assert [len(graded["hands"]) for graded in player.get("/api/me/export")["graded"]] == [1, 1]
    player.http.delete("/api/me")
    assert left["id"] not in everything_stored(site)


@on_sqlite
def test_a_range_is_shown_only_once_it_says_something(site):
    player = site.player()
    player.resign(after_one_turn(player))
    assert rating_of(player)["provisional"]
    page = player.page("/me")
    assert ("Very likely" in page, "It may move a long way" in page) == (False, True)


@on_sqlite
def test_help_and_the_guided_hand_do_not_count(site):
    player = site.player()
    helped = after_one_turn(player)
    site.set_clock(f"{DAY}T13:00")
    assert rating_of(player)["matches"] == 1
    player.get(f"/api/matches/{helped['id']}/hint")
    player.resign(helped)
    player.finish(player.post("/api/lesson"))
    assert rating_of(player)["value"] is None


@on_sqlite
def test_without_a_rating_the_level_played_last_is_suggested(site):
    player = site.player()
    for level in ("hard", "medium"):
        site.now += 60
        player.move(player.start(level), "deal")
    assert rating_of(player)["suggested_level"] == "medium"


def test_friends_are_each_rated_on_their_own_decisions_and_each_takes_theirs_away(site):
    pair = Pair(site.player(), site.player(), knock_limit=0).seat().deal()
    for _ in range(3):
        pair.step(never_knock)
    pair.host.resign({"id": pair.id})
    assert [rating_of(player)["decisions"] for player in pair.both] == [1, 2]
    pair.host.http.delete("/api/me").raise_for_status()
    with site.database.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(gradings)) == 1
    assert rating_of(pair.guest)["decisions"] == 2


@on_sqlite
def test_what_another_engine_graded_is_graded_again_and_never_mixed_in(site):
    player = site.player()
    player.resign(after_one_turn(player))
    before = rating_of(player)
    with site.database.writing() as connection:
        connection.execute(update(gradings).values(grader="master-0/1", losses="[[500,0,9,0,9,0,0,0]]"))
        connection.execute(update(matches).values(played_at=None))  # as release 1.0.0 left it
    assert rating_of(player) == before
