import pytest

from ginrummy.play.coaching import hints
from ginrummy.play.runtime import limits
from tests.clients import SiteUnderTest


def test_a_hint_ranks_legal_moves_and_marks_the_match_as_helped(site):
    player = site.player()
    match = player.start("master", target=1)
    assert player.http.get(f"/api/matches/{match['id']}/hint").status_code == 422
    match = player.move(player.move(match, "deal"), "draw")
    moves = player.get(f"/api/matches/{match['id']}/hint")["moves"]
    every = player.get(f"/api/matches/{match['id']}/hint?all=true")["moves"]
    assert (moves[:3], {rated["move"] for rated in every}) == (every[:3], set(match["view"]["legal"]))
    assert moves[0]["win_chance"] >= moves[1]["win_chance"] >= moves[2]["win_chance"]
    assert player.finish(match)["helped"]
    assert player.get("/api/me")["statistics"]["house_rules"]["levels"]["master"]["helped"] == 1


def test_a_review_is_worked_out_once_and_kept(site):
    player = site.player()
    match = player.finish(player.start())
    path = f"/api/matches/{match['id']}/review"
    assert player.http.get(path).status_code == 202
    review = player.review(path)
    assert review["cost"] == pytest.approx(sum(decision["cost"] for decision in review["decisions"]), abs=0.01)
    moved = review["luck"] - review["cost"] + review["computer_cost"] + review["unexplained"]
    assert review["start"] + moved == pytest.approx(float(match["result"]["winner"] == "you"), abs=0.001)
    progress = player.get("/api/me/progress")
    assert progress["matches"][0]["cost_per_decision"] == pytest.approx(review["cost"] / len(review["decisions"]))
    shared = player.post(f"/api/matches/{match['id']}/replay")["path"].replace("/replay/", "/api/replays/")
    with SiteUnderTest(site.url) as another_server:
        assert another_server.player().get(f"{shared}/review") == review


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_match_given_up_at_once_has_an_empty_review_and_new_reviews_are_limited(site, monkeypatch):
    monkeypatch.setattr(limits, "REVIEWS", limits.REVIEWS._replace(most=1))
    player = site.player()
    first, second = (f"/api/matches/{player.resign(player.start())['id']}/review" for _ in range(2))
    assert player.review(first)["decisions"] == []
    assert player.http.get(second).status_code == 429


def test_a_hint_adds_the_best_knock_where_it_is_not_among_the_best_few():
    ranked = [
        {"move": move} for move in ("discard 2C", "discard 3C", "discard 4C", "discard 5C", "knock 3C", "knock 2C")
    ]
    assert hints._best_few(ranked) == [*ranked[:3], {"move": "knock 3C"}]
    assert hints._best_few(ranked[2:]) == ranked[2:5]
