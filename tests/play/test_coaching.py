import pytest

from ginrummy.play.coaching import hints
from ginrummy.play.match import starting
from ginrummy.play.runtime import limits
from tests.browser.tables import EARLY_KNOCK
from tests.clients import SiteUnderTest
from tests.endings import THEIR_KNOCK_AT_ONCE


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


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_match_is_marked_as_helped_only_when_moves_are_given(site, monkeypatch):
    monkeypatch.setattr(starting, "new_key", lambda: EARLY_KNOCK)
    player = site.player()
    match = player.move(player.move(player.start(target=1), "deal", cut=""), "draw")
    path, now = f"/api/matches/{match['id']}/hint", {"seq": match["seq"]}
    for asked in ({"seq": match["seq"] - 1}, {"before": "discard JC"}):
        assert player.get(path, params=asked) == {**now, "moves": []}
    assert not player.reload(match)["helped"]
    assert player.get(path, params={**now, "before": "discard 8d"})["moves"]
    assert player.reload(match)["helped"]


@pytest.mark.slow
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
    assert hints._best_few(ranked, "knock") == [*ranked[:3], {"move": "knock 3C"}]
    assert hints._best_few(ranked[2:], "knock") == ranked[2:5]


@pytest.mark.slow
def test_a_checked_review_replaces_the_first_and_is_worked_out_once(site):
    player = site.player()
    match = player.move(player.move(player.start(target=1), "deal"), "draw")
    worst = player.get(f"/api/matches/{match['id']}/hint?all=true")["moves"][-1]["move"]
    match = player.move(match, worst)  # and then only best moves, so that there is one set of rollouts
    while not match["result"]:
        in_hand = match["view"]["legal"] != ["deal"]
        match = player.move(
            match, player.get(f"/api/matches/{match['id']}/hint")["moves"][0]["move"] if in_hand else "deal"
        )
    path = f"/api/matches/{match['id']}/review"
    first, checked = player.review(path), player.review(f"{path}?checked=true")
    assert (first["checked"], checked["checked"]) == (False, True)
    assert ["check" in each for each in checked["decisions"]] == [each["cost"] >= 0.01 for each in first["decisions"]]
    assert player.get(path) == player.get(f"{path}?checked=true") == checked
    progress = player.get("/api/me/progress")["matches"][0]
    assert progress["cost_per_decision"] == pytest.approx(checked["cost"] / len(checked["decisions"]))


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_hand_of_a_casual_match_can_be_reviewed_once_it_has_ended_and_that_is_help(site):
    player = site.player()
    match = player.move(player.start(target=500), "deal")
    path = f"/api/matches/{match['id']}/review"
    assert "not been played to its end" in player.http.get(f"{path}?hand=1").json()["detail"]
    match = player.finish_hand(player.move(player.finish_hand(match), "deal"))
    assert [player.http.get(path + query).status_code for query in ("", "?hand=0", "?hand=1&checked=true")] == [422] * 3
    assert not player.reload(match)["helped"]
    assert {decision["hand_number"] for decision in player.get(f"{path}?hand=2")["decisions"]} == {2}
    assert player.reload(match)["helped"]

    daily = player.finish_hand(player.move(player.daily(), "deal"))
    assert player.http.get(f"/api/matches/{daily['id']}/review?hand=1").status_code == (200 if daily["result"] else 422)
    over = player.finish(player.start(target=1))
    player.get(f"/api/matches/{over['id']}/review?hand=1")
    assert not player.reload(over)["helped"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("rules", "key"),
    [
        ({"target": 40, "oklahoma": True}, None),
        ({"target": 20, "hollywood": True}, None),
        ({"target": 100}, THEIR_KNOCK_AT_ONCE),
    ],
)
def test_a_replay_gives_each_hands_terms_and_score_as_the_table_did(site, monkeypatch, rules, key):
    if key:
        monkeypatch.setattr(starting, "new_key", lambda: key)
    player = site.player()
    match, seen = player.start(**rules), []
    while not match["result"]:
        match = player.move(match, "deal")
        view = match["view"]
        if len(match["hands"]) < view["hand_number"]:
            match = player.finish_hand(match)
        seen.append((view["dealer"], view["knock_limit"], view["upcard"]))
    hands = player.get(f"/api/matches/{match['id']}/replay")["hands"]
    assert [(hand["dealer"], hand["knock_limit"], hand["frames"][0]["pile"][0]) for hand in hands] == seen
    for hand in hands:
        winner, points = hand["result"]["winner"], hand["result"]["points"]
        assert hand["scores_after"] == {
            side: n + points * (side == winner) for side, n in hand["scores_before"].items()
        }
    # One hand can close several of Hollywood's games, and is shown in the first of them.
    assert max(hands[-1]["scores_after"].values()) >= rules["target"]
    assert hands[-1]["scores_after"] == match["view"]["scores"] or ("games" in match and hands[-1]["game"] < 3)
