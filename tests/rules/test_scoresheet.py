"""Worked score sheets. A hand is written as who won it, how, and for how much."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.games.endings import MOST_HANDS, Ending
from ginrummy.rules import Rules, Seat
from ginrummy.rules.match import MatchState
from ginrummy.rules.scoresheet import Scoresheet
from tests.rules.naive_sheet import NaiveSheet, any_rules

ANN, BOB = Seat
HOLLYWOOD = Rules(hollywood=True)
VOID = ("void", None, 0)


def ann(points, outcome="knock"):
    return outcome, ANN, points


def bob(points, outcome="knock"):
    return outcome, BOB, points


def after(rules, *hands):
    """Bob deals first."""
    return MatchState(rules, Scoresheet.of(hands, rules))


def columns(match):
    return [game.scores for game, _ in match.games]


def winners(match):
    return [result and result.winner for _, result in match.games]


@pytest.mark.parametrize(
    ("doubled", "total"),
    [
        ([], 280),
        (["shutout_doubles"], 380),
        (["shutout_doubles_points"], 410),
        (["shutout_doubles_total"], 560),
        (["shutout_doubles", "shutout_doubles_points"], 510),
        (["shutout_doubles", "shutout_doubles_points", "shutout_doubles_total"], 560),
    ],
)
def test_sixty_and_seventy_to_nil(doubled, total):
    rules = Rules(**dict.fromkeys(doubled, True))
    assert after(rules, ann(60), VOID, ann(70)).result.totals == (total, 0)
    assert after(rules, ann(60), bob(0), ann(70)).result.totals == (280, 25)  # a hand won for 0 is a hand won


def test_gins_and_undercuts_earn_their_boxes_which_never_count_toward_the_target():
    rules = Rules(gin_boxes=2, undercut_boxes=1)
    hands = [ann(40, "gin"), bob(27, "undercut"), ann(50, "big-gin"), bob(5), ann(9)]
    assert after(rules, *hands).result is None
    result = after(rules, *hands, ann(1)).result.to_json()
    assert result["extra_boxes"] == {"you": 4, "opponent": 1}
    assert result["totals"] == {"you": 100 + 8 * 25 + 100, "opponent": 32 + 3 * 25}


@pytest.mark.parametrize(
    ("rule", "dealers"),
    [("alternate", "BABABA"), ("winner", "BBAABB"), ("loser", "BBBBAA")],
)
def test_who_deals_and_a_void_hand_moves_only_an_alternating_deal(rule, dealers):
    hands = [VOID, ann(5), VOID, bob(0, "undercut"), bob(5)]
    dealt = [after(Rules(next_dealer=rule), *hands[:count]).next_dealer for count in range(6)]
    assert "".join("AB"[seat] for seat in dealt) == dealers


def test_hollywood_enters_a_first_win_once_a_second_twice_and_the_rest_three_times():
    match = after(HOLLYWOOD, ann(10), bob(7), ann(20), VOID, ann(30), bob(8), ann(5))
    assert columns(match) == [(65, 15), (55, 8), (35, 0)]
    assert [game.hands for game, _ in match.games] == [(1, 2, 3, 5, 6, 7), (3, 5, 6, 7), (5, 7)]
    assert match.view(BOB).scores == (15, 65)


def test_a_player_shut_out_of_the_first_game_starts_in_the_second():
    hands = [ann(60), ann(45), bob(30), bob(75), bob(26)]
    rules = Rules(hollywood=True, shutout_doubles=True)
    assert columns(after(rules, *hands[:3])) == [(105, 0), (45, 30), (0, 0)]
    view = after(rules, *hands[:3]).view(ANN)
    assert (view.scores, view.hands_won) == ((45, 30), (1, 1))
    assert columns(after(rules, *hands[:4])) == [(105, 0), (45, 105), (0, 75)]
    assert winners(after(rules, *hands[:4])) == [ANN, BOB, None]
    result = after(rules, *hands).result
    assert [game.totals for game in result.games] == [(105 + 50 + 200, 0), (45 + 25, 105 + 50 + 100), (0, 351)]
    assert (result.winner, result.totals) == (BOB, (425, 606))


def test_one_hand_closes_two_games_and_the_third_is_still_played():
    hands = [ann(10), ann(40), bob(20), ann(65)]
    match = after(HOLLYWOOD, *hands)
    assert (columns(match), winners(match)) == ([(115, 20), (105, 0), (65, 0)], [ANN, ANN, None])
    assert (match.result, match.view(ANN).scores) == (None, (65, 0))
    result = after(HOLLYWOOD, *hands, bob(100)).result  # Bob's second win would reach only closed games
    assert [game.totals for game in result.games] == [(290, 45), (255, 0), (90, 225)]
    assert result.to_json(BOB) == {
        "winner": "opponent",
        "resigned": False,
        "totals": {"you": 270, "opponent": 635},
        "game_bonus": 200,
        "hand_bonuses": {"you": 50, "opponent": 150},
        "games_won": {"you": 1, "opponent": 2},
    }


def test_two_games_win_the_match_even_with_the_lower_total():
    result = after(HOLLYWOOD, bob(500), ann(100), ann(100)).result
    assert (result.winner, result.totals) == (ANN, (450, 625))


def test_giving_up_loses_the_match_and_the_open_games_but_not_those_already_won():
    match = after(HOLLYWOOD, ann(10), ann(100), ann(30)).resign(ANN)
    assert (match.result.winner, winners(match)) == (BOB, [ANN, ANN, BOB])
    assert match.result.totals == (260 + 225 + 55, 100)


def test_at_the_hand_limit_each_open_game_goes_to_its_leader_and_a_tie_to_the_first_dealer():
    match = after(HOLLYWOOD, ann(50), ann(1), bob(1), bob(2), *[VOID] * (MOST_HANDS - 4))
    assert (match.result.ending, winners(match), match.result.winner) == (Ending.HAND_LIMIT, [ANN, BOB, BOB], BOB)


def test_under_the_released_rules_a_result_has_only_its_released_fields():
    result = after(Rules(shutout_doubles=True), ann(60, "gin"), ann(70, "undercut")).result
    assert list(result.to_json()) == ["winner", "resigned", "totals", "game_bonus", "hand_bonuses"]


WON = st.tuples(st.sampled_from(["knock", "undercut", "gin", "big-gin"]), st.sampled_from(Seat), st.integers(0, 70))


@given(any_rules(st.integers(1, 150)), st.sampled_from(Seat), st.lists(WON | st.just(VOID), min_size=12, max_size=30))
def test_any_sheet_agrees_with_the_naive_one_after_every_hand(rules, first_dealer, hands):
    match, naive = MatchState(rules, first_dealer=first_dealer), NaiveSheet(rules, first_dealer)
    for hand in hands:
        assert (match.next_dealer, match.view(ANN).scores) == (naive.dealer, naive.scores(naive.open_games()[0]))
        for seat in Seat:
            result = match.resign(seat).result
            assert (result.winner, result.totals) == naive.result(gave_up=seat)
        match = match._replace(scoresheet=match.scoresheet.after(hand, rules))
        naive.enter(*hand)
        assert match.is_over == naive.is_over()
        if match.is_over:
            assert (match.result.winner, match.result.totals) == naive.result()
            break
