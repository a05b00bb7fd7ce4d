"""Family rules on the site: stored, replayed, recorded, listed and challenged."""

import json

import pytest

from ginrummy.rules.house import CLASSIC_VALUES
from ginrummy.web.gin.rule_words import BRIEFLY, GROUPS, house_rules
from ginrummy.web.rule_fields import Choice
from tests.cli.running import ginrummy
from tests.play.friends import seated
from tests.rules.naive_referee import check_finished_record

FAMILY = {
    "hollywood": True,
    "target": 20,
    "next_dealer": "loser",
    "gin_boxes": 2,
    "undercut_boxes": 1,
    "tie_is_undercut": False,
    "shutout_doubles_total": True,
}
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def verified(record):
    return ginrummy("verify", "-", given=json.dumps(record))


def check_all_that_is_shown(player, match_id):
    path = f"/api/matches/{match_id}"
    match, record, replayed = player.get(path), player.get(f"{path}/record"), player.get(f"{path}/replay")
    sheet = check_finished_record(record)
    assert verified(record).status == 0
    assert [tuple(game["scores"].values()) for game in match["games"]] == [sheet.scores(game) for game in (1, 2, 3)]
    assert [hand["frames"][-1]["you"]["cards"] for hand in replayed["hands"]] == [
        hand["cards"]["you"] for hand in match["hands"]
    ]
    (listed,) = player.get("/api/matches")["matches"]
    assert (listed["games"], listed["result"]) == (match["games"], record["result"])
    return match


def test_against_the_computer_a_move_and_a_reload_give_the_same_match(site):
    player = site.player()
    match = player.start("hard", **FAMILY)
    while not match["result"]:
        match = player.finish_hand(match)
        assert player.reload(match) == match
    check_all_that_is_shown(player, match["id"])


@ON_SQLITE
def test_between_friends_each_sees_the_same_games_from_their_own_side(site):
    pair = seated(site, **FAMILY | {"next_dealer": "winner", "target": 1}).finish()
    hosts, guests = (check_all_that_is_shown(player, pair.id)["result"]["games_won"] for player in pair.both)
    assert (hosts["you"], hosts["opponent"], sum(hosts.values())) == (guests["opponent"], guests["you"], 3)


@ON_SQLITE
def test_a_challenge_scores_its_maker_as_the_match_did_and_does_not_promise_the_same_cards(site):
    maker, taker = site.player(), site.player()
    made = maker.finish(maker.start(**FAMILY))
    link = maker.post(f"/api/matches/{made['id']}/challenge")
    page = taker.page(link["path"])
    assert ("in games" in page, "The loser of a hand deals" in page) == (True, True)
    assert ("The same shuffles, against" in page, "The same deals, against" in page) == (True, False)
    taker.finish(taker.post(f"/api/challenges/{link['id']}/matches"))  # the same moves, so the same result
    lines = taker.get(f"/api/challenges/{link['id']}")["results"]
    assert [line["result"] for line in lines] == [made["result"]] * 2


@ON_SQLITE
def test_a_list_says_which_game_its_score_is_of_and_giving_up_loses_all_that_are_open(site):
    player = site.player()
    match = player.start(hollywood=True, target=1)
    while not match["games"][0]["result"]:
        match = player.finish_hand(match)
    assert "0–0 <span>in game 2</span>" in player.page("/matches")
    won = int(match["games"][0]["result"]["winner"] == "you")
    player.resign(match)
    assert f"{won}–{3 - won} <span>in games</span>" in player.page("/matches")
    record = player.get(f"/api/matches/{match['id']}/record")
    assert verified(record).status == 0
    for forged in ({"games_won": {"you": 3, "opponent": 0}}, {"shutout_bonus": 100}):
        assert next(iter(forged)) in verified({**record, "result": record["result"] | forged}).err


@ON_SQLITE
def test_a_choice_is_kept_among_a_players_rules_and_a_wrong_one_is_named(site):
    player = site.player()
    player.start()
    kept = player.http.patch("/api/me/settings", json={"custom_rules": {"next_dealer": "Winner"}}).json()
    assert kept == {"custom_rules": {"next_dealer": "winner"}}
    refused = player.http.post("/api/matches", json={"level": "easy", "rules": {"next_dealer": "me"}})
    assert (refused.status_code, "alternate, winner, loser" in refused.json()["detail"]) == (422, True)


def test_every_rule_has_a_place_in_the_dialog_and_words_at_the_table():
    offered = set()
    for rule in (rule for group in GROUPS.values() for rule in group):
        offered |= {key for option in rule.options for key in option.rules} if isinstance(rule, Choice) else {rule.key}
    assert offered == BRIEFLY.keys() == CLASSIC_VALUES.keys()


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"target": 1}, ["Single hand"]),
        ({"target": 1, "hollywood": True}, ["Hollywood", "To 1"]),
        ({"oklahoma_ace_knocks": True}, []),
        ({"oklahoma": True, "oklahoma_ace_knocks": True}, ["Oklahoma", "Ace counts 1"]),
        ({"shutout_doubles": True, "shutout_doubles_total": True}, ["Shutout doubles total"]),
        ({"next_dealer": "loser", "tie_is_undercut": False}, ["The loser deals", "Knocker wins a tie"]),
    ],
)
def test_the_table_names_only_rules_that_make_a_difference(rules, words):
    assert house_rules(rules) == words
