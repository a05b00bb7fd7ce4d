from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.games.card import NAMES
from ginrummy.play.match import starting
from ginrummy.rules import cards, seal_of, settle, shuffled_deck
from tests.endings import THEIR_KNOCK_AT_ONCE


def test_a_new_match_waits_for_the_deal(site):
    response = site.player().http.post("/api/matches", json={"level": "hard"})
    match, view = response.json(), response.json()["view"]
    assert (response.status_code, match["level"], match["hands"], match["result"]) == (201, "hard", [], None)
    assert (view["hand_number"], view["cards"], view["events"], view["upcard"]) == (0, [], [], None)
    assert view["legal"] == ["deal"]


def test_a_whole_match_is_scored_by_the_rules(site):
    player = site.player()
    match = player.finish(player.start("medium"))
    for hand in match["hands"]:
        if knocker := hand["knocker"]:
            defender = "you" if knocker == "opponent" else "opponent"
            assert hand["points"] == settle(cards(hand["cards"][knocker]), cards(hand["cards"][defender])).points
    winner = match["result"]["winner"]
    won = [hand["points"] for hand in match["hands"] if hand["winner"] == winner]
    assert sum(won) == match["view"]["scores"][winner] >= 100
    assert match["result"]["totals"][winner] == sum(won) + 100 + 25 * len(won)
    assert match["view"]["legal"] == []
    assert player.reload(match) == match


def test_the_deal_follows_from_the_seal_shown_before_and_the_players_cut(site):
    player = site.player()
    new = player.start()
    dealt = player.move(new, "deal", cut="MyCut7")
    result = player.finish_hand(dealt)["hands"][0]
    assert (seal_of(result["secret"]), result["seal"], result["cut"]) == (new["seal"], new["seal"], "MyCut7")
    assert set(dealt["view"]["cards"]) == {NAMES[card] for card in shuffled_deck(result["secret"], "MyCut7")[:10]}


def test_between_hands_the_view_shows_the_hand_just_ended_and_the_next_seal(site):
    player = site.player()
    match = player.finish_hand(player.start(target=500))
    assert (match["view"]["hand_number"], match["view"]["legal"]) == (1, ["deal"])
    assert match["view"]["cards"] == match["hands"][0]["cards"]["you"]
    assert match["seal"] not in (None, match["hands"][0]["seal"])
    assert player.move(match, "deal")["view"]["events"][0]["by"] == "opponent"


def test_the_computer_can_knock_on_its_first_turn_and_so_end_a_hand_in_the_answer_to_deal(site, monkeypatch):
    monkeypatch.setattr(starting, "new_key", lambda: THEIR_KNOCK_AT_ONCE)
    player = site.player()
    before = player.finish_hand(player.start(target=500))
    match = player.move(before, "deal")
    view, hand = match["view"], match["hands"][1]
    assert ([event["by"] for event in view["events"]], view["legal"]) == (["opponent"] * 2, ["deal"])
    assert (hand["knocker"], hand["seal"], hand["points"]) == ("opponent", before["seal"], 61)
    assert (view["scores"]["opponent"], player.reload(match)) == (before["view"]["scores"]["opponent"] + 61, match)
    assert player.move(match, "deal")["view"]["hand_number"] == 3


def test_a_refused_move_changes_nothing(site):
    player = site.player()
    match = player.move(player.start(), "deal")
    held, seq = match["view"]["cards"][0], match["seq"]
    for body, status, cause in [
        ({"move": f"discard {held}", "seq": seq}, 422, "draw from the stock or take"),
        ({"move": "deal", "seq": seq}, 422, "Finish this hand"),
        ({"move": "pass", "seq": seq}, 422, "draw from the stock or take"),
        ({"move": "shuffle", "seq": seq}, 422, "'shuffle' is not a move"),
        ({"move": "discard 1X", "seq": seq}, 422, "is not a card"),
        ({"move": "draw"}, 422, "no 'seq'"),
        ({"move": "draw", "seq": "1"}, 422, "'seq' is wrong"),
        ({"move": "draw", "seq": 10**29}, 422, "'seq' is wrong"),
        ({"move": "draw", "seq": seq, "cut": "a b"}, 422, "letters and digits"),
        (["draw"], 422, "JSON object"),
        ({"move": "draw", "seq": seq - 1}, 409, "moved on"),
        ({"move": "draw", "seq": seq + 1}, 409, "moved on"),
    ]:
        response = player.http.post(f"/api/matches/{match['id']}/moves", json=body)
        assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
        assert cause in response.json()["detail"]
        assert player.reload(match) == match


def test_the_card_just_taken_is_refused_with_the_reason(site):
    player = site.player()
    match = player.move(player.move(player.start(), "deal"), "TAKE ")
    assert "cannot throw it back" in player.send(match, f"discard {match['view']['upcard']}").json()["detail"]


def test_a_move_sent_many_times_at_once_is_played_once(site):
    player = site.player()
    match = player.move(player.start(), "deal")
    with ThreadPoolExecutor(10) as pool:
        statuses = sorted(pool.map(lambda _: player.send(match, "draw").status_code, range(10)))
    assert statuses == [200] + [409] * 9
    assert len(player.reload(match)["view"]["cards"]) == 11


def test_another_players_match_does_not_exist(site):
    owner, stranger, nobody = site.player(), site.player(), site.player()
    match = owner.start()
    stranger.start()
    path = f"/api/matches/{match['id']}"
    for other in (stranger, nobody):
        answers = [other.http.get(path + part) for part in ("", "/record", "/replay", "/hint", "/review")]
        answers += [other.http.post(path + part) for part in ("/resign", "/challenge", "/replay")]
        answers += [other.send(match, "deal"), other.http.get(f"/play/{match['id']}")]
        assert {answer.status_code for answer in answers} == {404}
    assert owner.reload(match) == match


def test_giving_up_loses_and_ends_the_match(site):
    player = site.player()
    match = player.resign(player.move(player.start(), "deal"))
    assert (match["result"]["winner"], match["result"]["resigned"], match["view"]["legal"]) == ("opponent", True, [])
    assert player.send(match, "draw").json()["detail"] == "This match is over."
    assert player.http.post(f"/api/matches/{match['id']}/resign").status_code == 422
    assert player.reload(match) == match


def test_matches_are_listed_unfinished_first_a_page_at_a_time(site):
    player, made = site.player(), []
    for _ in range(22):
        site.now += 1
        made.append(player.start()["id"])
    player.resign({"id": made[-1]})
    first, second = player.get("/api/matches"), player.get("/api/matches?page=2")
    assert [match["id"] for match in first["matches"] + second["matches"]] == [*made[-2::-1], made[-1]]
    assert (first["next_page"], second["next_page"]) == (2, None)


def test_a_match_keeps_the_rules_that_it_was_played_under(site):
    player, rules = site.player(), {"target": 1, "opening_offer": True, "game_bonus": 7, "hand_bonus": 0}
    match = player.move(player.start("hard", **rules), "deal")
    assert match["view"]["legal"] == ["take", "pass"]
    match = player.reload(player.finish(match))
    assert match["view"]["rules"] == player.get(f"/api/matches/{match['id']}/record")["rules"] == rules
    assert match["result"]["totals"][match["result"]["winner"]] == match["hands"][-1]["points"] + 7


def test_a_bad_level_or_rule_is_named_and_makes_nothing(site):
    player = site.player()
    for body, name in [
        ({"level": "expert"}, "'expert'"),
        ({"level": "easy", "rules": {"jokers": True}}, "'jokers'"),
        ({"level": "easy", "rules": {"oklahoma": "yes"}}, "oklahoma"),
        ({"level": "easy", "rules": {"knock_limit": 11}}, "knock_limit"),
        ({"level": "easy", "rules": []}, "rules"),
        ({"level": "easy", "target": 50}, "'target'"),
    ]:
        response = player.http.post("/api/matches", json=body)
        assert (response.status_code, name in response.json()["detail"]) == (422, True)
    assert not player.http.cookies


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_guided_hand_shows_a_draw_a_take_a_knock_and_a_lay_off(site):
    player, advised = site.player(), []
    match = player.post("/api/lesson")
    while match["advice"]:
        advised.append(match["advice"].split()[0])
        match = player.move(match, match["advice"])
    assert advised == ["deal", "draw", "discard", "take", "discard", "draw", "knock"]
    assert (match["result"]["winner"], match["hands"][0]["layoffs"]) == ("you", ["TS"])
    assert player.get("/api/me")["statistics"]["house_rules"]["hands"] == 0
