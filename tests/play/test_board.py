"""The analysis board's routes: a look at a position, playing on from it, and what is refused."""

from math import comb

import pytest

from ginrummy.games.card import NAMES
from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.gin.coach.analysis import analyse
from ginrummy.play.gin.analysis import guard
from ginrummy.play.gin.analysis.resemblance import chance_of_so_many
from ginrummy.play.match.stored import restore
from ginrummy.play.runtime import limits
from ginrummy.rules import names
from ginrummy.rules.view_reader import read_view
from ginrummy.store import matches
from tests.clients import SiteUnderTest, never_knock
from tests.play.friends import Pair
from tests.play.test_daily import VOID_FIRST_HAND, fix_the_day
from tests.play.test_setting_up import TEN, as_it_lies, as_played
from tests.play.test_taking_back import take_back

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
POSITION = {
    "hand": [*TEN, "QH"],
    "pile": ["KS", "JH", "2D", "8S"],
    "opponent_took": ["6H"],
    "scores": {"you": 62, "opponent": 85},
}


def look(player, position):
    return player.http.post("/api/board", json={"position": position})


def play_on(player, position=POSITION, level="easy", **options):
    return player.http.post("/api/board/matches", json={"position": position, "level": level}, **options)


def answers(player, view):
    """The status of each way of asking about a view."""
    seen = read_view(view)
    asked = (look(player, as_played(seen)), look(player, as_it_lies(seen)), play_on(player, as_played(seen)))
    return [player.http.post("/api/analysis", json={"view": view}).status_code, *(each.status_code for each in asked)]


def hand_of(site, match):
    with site.database.reading() as connection:
        found = connection.execute(matches.SEATED.where(matches.OWN.c.match_id == match["id"])).first()
    return restore(matches.seated_from(found).row).hand


@on_sqlite
def test_a_position_gets_the_coachs_moves_and_reading_and_makes_no_player(site):
    visitor = site.player()
    found = look(visitor, POSITION).json()
    rated = [
        [(move["move"], move["cost"]) for move in moves]
        for moves in (found["moves"], analyse(read_view(found["view"])))
    ]
    assert rated[0] == rated[1]
    assert (found["view"]["pile"], found["view"]["stock"], found["expected"]["6H"]) == (POSITION["pile"], 27, 1)
    assert found["expected"].keys() == set(NAMES.values()) - {*POSITION["hand"], *POSITION["pile"]}
    assert not visitor.http.cookies
    for change, named in (({"pile": ["1X"]}, "is not a card"), ({"piles": []}, "not known"), ({"stock": "9"}, "stock")):
        assert named in look(visitor, POSITION | change).json()["detail"]


def test_playing_on_goes_from_the_position_to_the_end_on_any_server_and_outside_the_statistics(site):
    player = site.player()
    match = play_on(player).json()
    assert match["view"] | {"hands_won": 0} == look(site.player(), POSITION).json()["view"] | {"hands_won": 0}
    assert (match["kind"], match["seal"], match["can_take_back"]) == ("board", None, False)
    back = take_back(player, player.move(match, "discard QH"))
    with SiteUnderTest(site.url) as other:
        there = other.player()
        there.http.cookies = player.http.cookies
        if back.is_success:  # unless the hand that was sampled could knock at once
            assert (there.reload(match)["view"], back.json()["can_take_back"]) == (match["view"], False)
        over = there.finish(there.reload(match))
    for side, before in POSITION["scores"].items():
        assert over["view"]["scores"][side] == before + sum(h["points"] for h in over["hands"] if h["winner"] == side)
    assert {(hand["seal"], hand["secret"]) for hand in over["hands"]} == {(None, None)}
    for method, route in (
        ("GET", "record"),
        ("GET", "replay"),
        ("GET", "review"),
        ("POST", "replay"),
        ("POST", "challenge"),
    ):
        assert "analysis board" in player.http.request(method, f"/api/matches/{over['id']}/{route}").json()["detail"]
    assert player.http.get(f"/review/{over['id']}").url.path == f"/play/{over['id']}"
    assert player.get("/api/me")["statistics"] == site.player().get("/api/me")["statistics"]
    [exported] = player.get("/api/me/export")["matches"]
    assert (exported["board"]["position"], exported["record"]) == (POSITION, None)
    assert [hand["result"]["points"] for hand in exported["played"]] == [hand["points"] for hand in over["hands"]]
    player.http.delete("/api/me")
    with site.database.reading() as connection:
        assert connection.execute(matches.SEATED).all() == []


@on_sqlite
def test_each_start_samples_afresh_but_one_key_starts_once(site):
    player, key = site.player(), {"headers": {"Idempotency-Key": "0k3x9qa1b7zt4m0p2w8ce1f5r6hd"}}
    first = play_on(site.player(), **key).json()
    assert play_on(player, **key).json()["id"] == first["id"]  # a newcomer whose answer was lost
    assert play_on(player, POSITION | {"opponent_took": []}, **key).status_code == 422
    hands = [hand_of(site, play_on(player, level=level).json()) for level in LEVELS]
    assert len({hand.held[1] for hand in hands}) == len({hand.deck[-5:] for hand in hands}) == len(LEVELS)
    assert all("6H" in names(hand.held[1]) for hand in hands)


@on_sqlite
def test_the_score_is_carried_under_rules_that_keep_each_hands_score(site):
    player, rules = site.player(), {"hollywood": True, "gin_boxes": 1, "next_dealer": "loser", "target": 500}
    match = player.finish_hand(player.finish_hand(play_on(player, POSITION | {"rules": rules}).json()))
    assert (match, "games" in match) == (player.reload(match), False)
    assert sum(match["view"]["scores"].values()) == 62 + 85 + sum(hand["points"] for hand in match["hands"])


@on_sqlite
def test_a_look_at_the_hand_that_one_is_playing_says_that_it_counts_as_a_hint(site):
    player = site.player()
    casual = player.move(player.start(), "deal")
    play_on(player)
    position = as_it_lies(read_view(casual["view"]))
    asked = ((site.player(), position), (player, POSITION), (player, position))
    told = [(look(*each).json()["counts_as_hint"], player.reload(casual)["helped"]) for each in asked]
    assert told == [(False, False), (False, False), (True, True)]


@on_sqlite
def test_an_open_daily_is_refused_whoever_asks_until_it_closes(site):
    fix_the_day(site, VOID_FIRST_HAND)
    player, other = site.player(), site.player()
    other.start()
    states = player.states(player.daily(), never_knock)
    views = [next(states)["view"] for _ in range(9)]
    second_hand = player.move(player.finish_hand(player.daily(), never_knock), "deal")["view"]
    for view in (views[0], views[-1], second_hand):
        assert [answers(asker, view) for asker in (player, other, site.player())] == [[403] * 4] * 3
    assert "02:00 UTC on 1 February" in look(other, as_played(read_view(views[0]))).json()["detail"]
    site.set_clock("2027-02-01T01:59")
    assert answers(other, views[0]) == [403] * 4
    site.set_clock("2027-02-01T02:00")
    assert answers(other, views[0]) == [200, 200, 200, 201]


@on_sqlite
def test_a_finished_try_opens_only_the_positions_in_its_own_review(site):
    fix_the_day(site, VOID_FIRST_HAND)
    player, other = site.player(), site.player()
    dealt = player.move(player.daily(), "deal")
    taken = other.move(other.move(other.daily(), "deal"), "take")
    player.resign(player.finish_hand(dealt, never_knock))
    assert (answers(player, dealt["view"])[:2], answers(player, taken["view"])) == ([200, 200], [403] * 4)


@on_sqlite
def test_a_refusal_says_nothing_of_hidden_cards_or_of_a_near_guess(site):
    fix_the_day(site, VOID_FIRST_HAND)
    player, friend = site.player(), site.player()
    daily, pair = player.move(player.daily(), "deal"), Pair(friend, player).seat().deal()
    for match in (daily, player.get(pair.path)):
        hand = hand_of(site, match)
        hidden = next(held for held in hand.held if names(held) != match["view"]["cards"])
        for cards in (hidden, sum(1 << card for card in hand.deck[21:31])):
            assert look(player, {"hand": names(cards), "pile": match["view"]["pile"]}).status_code == 200
    own, rest = daily["view"]["cards"], [names(1 << card)[0] for card in hand_of(site, daily).deck[21:]]
    near = {"hand": own[:7] + rest[:3], "pile": daily["view"]["pile"]}
    wide = {"hand": rest[:10], "pile": [*daily["view"]["pile"], *own, *rest[10:25]]}
    assert [look(site.player(), guess).status_code for guess in (near, wide)] == [200, 200]
    assert look(player, near).status_code == 403


def test_the_best_guesser_would_meet_a_refusal_on_few_days():
    """The chance, summed over every way that a deal can fall, for the hand and pile that make it largest."""

    def chance_of_a_refusal(hand, others):
        total = 1 / comb(52, 10)  # that the history's ten cards are the dealt ones
        for held in range(11):
            for elsewhere in range(11 - held):
                ways = comb(hand, held) * comb(others, elsewhere) * comb(52 - hand - others, 10 - held - elsewhere)
                fit = chance_of_so_many(hand, others, held, held + elsewhere) / guard.UNGUESSABLE
                total += ways / comb(52, 10) * (1 if fit <= 1 else 1 / 42 if fit <= 42 else 0)
        return total

    best = max(chance_of_a_refusal(hand, others) for hand in (10, 11) for others in range(40))
    guesses = limits.ANALYSES_OF_ADDRESS.most * 24 * 60 / limits.ANALYSES_OF_ADDRESS.minutes
    assert best * guard.DAILY_HANDS * guesses < 0.05


@on_sqlite
def test_a_match_with_a_friend_is_refused_to_its_players_until_it_is_over(site):
    pair = Pair(site.player(), site.player(), target=500).seat().deal()
    player = next(each for each in pair.both if each.get(pair.path)["view"]["legal"])
    view = player.get(pair.path)["view"]
    assert answers(player, view) == [403] * 4
    assert (
        look(
            player, {"hand": view["cards"], "pile": [next(c for c in POSITION["hand"] if c not in view["cards"])]}
        ).status_code
        == 403
    )
    pair.finish_hand()
    assert answers(player, view) == [403] * 4
    player.resign({"id": pair.id})
    assert answers(player, view) == [200, 200, 200, 201]
