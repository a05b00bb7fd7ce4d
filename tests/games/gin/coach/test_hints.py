import json
import random

import pytest

from ginrummy.games.gin.bots import master
from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.seats import Seat
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.scoresheet import Scoresheet
from tests.games.gin.bots.games import varied_positions, with_hidden_cards_shuffled
from tests.positions import dealt, played

NEARLY_GIN = "AS 2S 3S 9H 9D 9C JD QD KD 5C"
SCRAPS = "2H 4D 6H 8C TS QH KC 7S 3C 5D"


@pytest.fixture(scope="module")
def hinted():
    return [(match, view := match.view(match.turn), hint(view)) for match in varied_positions(8)]


def hints_by_move(match):
    return {entry["move"]: entry for entry in hint(match.view(Seat.YOU))}


@pytest.mark.slow
def test_every_legal_move_is_listed_and_masters_comes_first(hinted):
    for _, view, moves in hinted:
        assert sorted(entry["move"] for entry in moves) == sorted(map(str, view.legal))
        assert (moves[0]["move"], moves[0]["cost"], moves[0]["grade"]) == (str(master.choose(view)), 0, "best")
        assert json.loads(json.dumps(moves)) == moves


def test_a_cost_is_the_chance_given_up_and_the_grades_follow_it(hinted):
    order, seen = ["best", "good", "inaccuracy", "mistake", "blunder"], set()
    for _, _, moves in hinted:
        costs, grades = [entry["cost"] for entry in moves], [entry["grade"] for entry in moves]
        assert costs == sorted(costs)
        assert grades == sorted(grades, key=order.index)
        assert costs == pytest.approx([moves[0]["win_chance"] - entry["win_chance"] for entry in moves])
        assert 0 < moves[-1]["win_chance"] <= moves[0]["win_chance"] <= 1
        seen.update(grades)
    assert seen == set(order)


def test_hints_do_not_change_when_the_hidden_cards_do(hinted):
    rng = random.Random(1)
    for match, _, moves in hinted[::2]:
        assert hint(with_hidden_cards_shuffled(match, rng).view(match.turn)) == moves


def test_a_gin_that_wins_the_match_is_certain_and_passing_it_up_is_a_blunder():
    match = played(dealt(NEARLY_GIN, SCRAPS, "4S")._replace(scoresheet=Scoresheet(4, (80, 95), (2, 2))), "take")
    moves = hints_by_move(match)
    assert (moves["knock 5C"]["win_chance"], moves["knock 5C"]["reason"]) == (1, "Goes gin, and with it the match.")
    assert (moves["discard QD"]["grade"], moves["discard QD"]["reason"]) == (
        "blunder",
        "Passes up gin, and with it the match.",
    )


def test_breaking_a_meld_costs_more_than_throwing_a_stray_king():
    moves = hints_by_move(played(dealt("AS 2S 3S 9H 9D 9C 5C 6C 2D JH", SCRAPS, "7D", stock="KS"), "draw"))
    assert moves["discard 9D"]["cost"] > moves["discard KS"]["cost"] + 0.01
    assert moves["discard 9D"]["reason"].startswith("Breaks into 9♣ 9♦ 9♥ and leaves")


def test_a_broken_meld_is_a_mistake_in_the_hand_even_when_the_match_is_lost():
    match = played(dealt("AS 2S 3S 9H 9D 9C 5C 6C 2D JH", SCRAPS, "7D", stock="KS", rules=Rules(target=500)), "draw")
    broken = hints_by_move(match._replace(scoresheet=Scoresheet(20, (0, 490), (0, 20))))["discard 9D"]
    assert broken["grade"] == "good"
    assert broken["hand_grade"] in ("mistake", "blunder")
    assert "little between" not in broken["reason"]


def test_the_same_cards_are_worth_more_when_ahead():
    def chance(scores):
        return hint(dealt(SCRAPS, NEARLY_GIN, "7D").view(Seat.YOU)._replace(scores=scores))[0]["win_chance"]

    assert chance((0, 80)) + 0.2 < chance((0, 0)) < chance((80, 0)) - 0.2


def test_between_hands_the_hint_is_to_deal_and_out_of_turn_there_is_none():
    assert [(entry["move"], entry["win_chance"]) for entry in hint(MatchState().view(Seat.YOU))] == [("deal", 0.5)]
    assert hint(dealt(NEARLY_GIN, SCRAPS, "4S").view(Seat.OPPONENT)) == []


def test_a_forced_draw_says_so():
    match = played(dealt(NEARLY_GIN, SCRAPS, "7D", rules=Rules(opening_offer=True)), "pass", "pass")
    assert "must draw" in hints_by_move(match)["draw"]["reason"]
