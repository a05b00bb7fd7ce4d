import random

import pytest

from ginrummy.games.gin.coach.analysis import analyse
from ginrummy.play.runtime import limits
from tests.games.gin.bots.tables import ordinary_views
from tests.play.friends import Pair
from tests.positions import odd_views
from tests.waiting import eventually

THROW = ordinary_views()[5]
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def ask(player, view, **more):
    return player.http.post("/api/analysis", json={"view": view if isinstance(view, dict) else view.to_json(), **more})


@on_sqlite
def test_any_view_gets_its_hint_and_makes_no_player(site):
    visitor, longest = site.player(), max(odd_views(random.Random(1), hands=20), key=lambda view: len(view.events))
    assert len(longest.events) > 190
    for view in (THROW, longest):
        assert ask(visitor, view).json() == {"moves": analyse(view)}
    assert not visitor.http.cookies


@on_sqlite
@pytest.mark.parametrize(
    ("view", "more", "named"),
    [
        (THROW._replace(stock=9), {"deep": True}, "'stock' is 9"),
        ({}, {}, "has no 'hand_number'"),
        (THROW, {"also": ["draw"]}, "'draw' is asked for in 'also'"),
        (THROW, {"also": ["jump"]}, "is not a move"),
        (THROW, {"also": [7]}, "must be text"),
    ],
)
def test_a_bad_request_is_told_why(site, view, more, named):
    response = ask(site.player(), view, **more)
    assert (response.status_code, named in response.json()["detail"]) == (422, True)


def test_analysing_a_hand_of_ones_own_is_a_hint(site):
    player, friend = site.player(), site.player()
    casual, untouched, daily = (player.move(each, "deal") for each in (player.start(), player.start(), player.daily()))
    assert ask(friend, casual["view"]).status_code == 200
    assert not player.reload(casual)["helped"]
    assert ask(player, casual["view"]).status_code == 200
    assert (player.reload(casual)["helped"], player.reload(untouched)["helped"]) == (True, False)
    refused = ask(player, daily["view"] | {"scores": {"you": 1, "opponent": 0}}, deep=True)
    assert (refused.status_code, "no hints on the Daily" in refused.json()["detail"]) == (403, True)
    table = Pair(friend, player).seat().deal()
    assert "with a friend" in ask(player, player.get(table.path)["view"]).json()["detail"]


@pytest.mark.slow
@on_sqlite
def test_a_deep_analysis_is_202_until_it_is_done_and_only_new_ones_count_towards_the_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "DEEP_ANALYSES", limits.DEEP_ANALYSES._replace(most=1))
    player, neighbour, asked = site.player(), site.player(), THROW.legal[:1]
    player.start()
    options = {"deep": True, "also": [str(asked[0]).upper()]}
    assert ask(player, THROW, **options).status_code == 202
    eventually(lambda: ask(player, THROW, **options).status_code == 200, seconds=400)
    assert ask(player, THROW, **options).json() == {"moves": analyse(THROW, deep=True, also=asked)}
    refused = ask(player, THROW, deep=True)
    assert (refused.status_code, "1 deep analyses in 60 minutes" in refused.json()["detail"]) == (429, True)
    assert ask(neighbour, THROW, deep=True).status_code == 202
