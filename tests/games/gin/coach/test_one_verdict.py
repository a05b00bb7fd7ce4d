"""A position has one verdict on every screen. `python -m benchmarks.verdicts` checks that for many more."""

import json

import pytest
from sqlalchemy import update

from ginrummy.games.gin.coach import checking
from ginrummy.games.gin.coach.lesson import is_deep
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.store import tables
from tests.games.gin.coach.screens import at_once, counted_in, on_the_board, screens_of
from tests.games.gin.coach.summaries import contradictions
from tests.games.gin.puzzles.solving import answer, wrong
from tests.games.gin.puzzles.test_mistakes import reviewed_blunders
from tests.play.test_setting_up import as_played

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr(JobQueue, "submit", at_once)
    monkeypatch.setattr(checking, "MOST_CHECKED", 1)


@pytest.mark.slow
def test_the_review_its_walk_through_the_puzzle_and_the_board_agree(site):
    match, _ = reviewed_blunders(site, player := site.player())
    review, walk = screens_of(player, match["id"])
    assert [screens.disagreements() for screens in walk] == [[]] * counted_in(review)
    assert (
        {screens.puzzle is None for screens in walk} == {is_deep(screens.decision) for screens in walk} == {True, False}
    )


def test_a_deeper_look_is_kept_and_the_rest_of_the_review_follows_it(site):
    match, _ = reviewed_blunders(site, player := site.player())
    path = f"/api/matches/{match['id']}/review"
    checked = player.review(f"{path}?checked=true")
    place, quick = next((place, each) for place, each in enumerate(checked["decisions"]) if not is_deep(each))
    deeper = player.review(f"{path}?deeper=1.{quick['step']}&deeper=9.9")
    assert [old != new for old, new in zip(checked["decisions"], deeper["decisions"], strict=True)].count(True) == 1
    assert (is_deep(deeper["decisions"][place]), contradictions(deeper, None)) == (True, [])
    assert player.get(path) == deeper
    assert player.get(f"{path}?hand=1")["decisions"] == deeper["decisions"]
    assert player.http.get(f"{path}?deeper=first").status_code == 422


def test_a_review_that_an_earlier_release_checked_opens_and_is_checked_again_on_request(site):
    match, first = reviewed_blunders(site, player := site.player())
    path, old = f"/api/matches/{match['id']}/review", first | {"checked": True}
    with site.database.writing() as connection:
        connection.execute(update(tables.reviews).values(engine="master-2+rollouts", body=json.dumps(old)))
    assert player.get(path) == old
    assert any(map(is_deep, player.review(f"{path}?checked=true")["decisions"]))


def test_the_board_gives_a_puzzles_position_the_puzzles_verdict(site):
    player, puzzle = site.player(), {"id": "a7efe2a536"}
    said = answer(player, puzzle, wrong(puzzle))["moves"]
    for deep in (False, True):
        assert (
            on_the_board(player, as_played(shipped()[puzzle["id"]].view), {"deep": deep, "also": wrong(puzzle)}) == said
        )
