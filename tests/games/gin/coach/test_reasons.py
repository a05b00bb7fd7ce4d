"""Every fact and sentence is held to an oracle. `python -m benchmarks.reasons` does the same for many more."""

import copy
import re

import pytest

from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.gin.coach.lesson import is_explained
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.seats import Seat
from ginrummy.rules.house import Rules
from ginrummy.rules.scoresheet import Scoresheet
from tests.games.gin.bots.games import varied_positions
from tests.games.gin.coach.oracle import said_in
from tests.games.gin.coach.positions import oracle_for, views_under_every_preset
from tests.positions import dealt, played

SCRAPS = "AH 3H 8C TS QH KC 6S 3C 8D QS"
NEARLY_GIN = "AS 2S 3S 9H 9D 9C JD QD KD 5C"


@pytest.fixture(scope="module")
def hinted():
    views = [*views_under_every_preset(240, seed=1), *(m.view(m.turn) for m in list(varied_positions(8, 120))[::9])]
    return [(view, hint(view)) for view in views]


def checked_hint(match):
    view = match.view(Seat.YOU)
    oracle_for(view, moves := hint(view)).check()
    return {move["move"]: move for move in moves}


def test_every_fact_and_sentence_is_true_and_no_worse_move_is_made_to_look_better(hinted):
    for view, moves in hinted:
        oracle = oracle_for(view, moves)
        oracle.check()
        assert oracle.unfair_reasons() == []
    kinds = {fact["kind"] for _, moves in hinted for move in moves for fact in move["facts"]}
    assert kinds >= {"meld", "outs", "deadwood", "safety", "dead", "upcard", "swap", "draw", "knock", "gin", "close"}
    assert kinds >= {"reserve", "starts"}


def test_the_oracle_notices_a_wrong_number_or_a_missing_card(hinted):
    view, moves = next((view, moves) for view, moves in hinted if moves[0]["facts"][0]["kind"] == "outs")
    for spoil in (
        lambda best: best["outs"].pop(),
        lambda best: best["facts"][0]["cards"].pop(),
        lambda best: best.update(deadwood=best["deadwood"] + 1),
        lambda best: best.update(reason=re.sub(r"\d+ good", "40 good", best["reason"])),
    ):
        spoiled = copy.deepcopy(moves)
        spoil(spoiled[0])
        with pytest.raises(AssertionError):
            oracle_for(view, spoiled).check()


def test_where_a_knock_is_legal_the_best_move_says_why_or_why_not(hinted):
    reasons = [moves[0]["reason"] for view, moves in hinted if any(move.action == "knock" for move in view.legal)]
    assert len(reasons) > 10
    assert [reason for reason in reasons if not re.search("[Kk]nocks? with|Goes (gin|Big Gin)", reason)] == []


def test_an_out_may_take_a_card_from_another_meld_and_a_take_names_its_throw():
    moves = checked_hint(dealt("5C 5D 5S AC 2D 2H 7D 9S JD KD", SCRAPS, "7S"))
    assert moves["draw"]["outs"] == ["2C", "2S", "5H", "6D", "QD"]
    assert moves["take"]["then"].startswith("discard")
    for move in moves.values():
        assert "deadwood" not in move["reason"] or "throwing" in move["reason"]


def test_a_card_that_melds_by_changing_the_layout_is_said_to_meld():
    moves = checked_hint(dealt("2D 3D 4D 4H 5H 6H 9C TC JC 4C", SCRAPS, "4S"))
    assert all(re.match("4♠ (makes|would make) the meld", move["reason"]) for move in moves.values())


@pytest.mark.parametrize("puzzle_id", ["493391185f", "45a09b9a16", "14291570b2", "9727ba0f42", "a7efe2a536"])
def test_puzzles_with_a_gap_beside_a_taken_card_or_three_of_a_kind_or_endings_are_worded_truly(puzzle_id):
    puzzle = shipped()[puzzle_id]
    for move in puzzle.figures:
        oracle_for(puzzle.view, puzzle.verdict(move)).check()


def test_few_best_throws_are_left_to_judgement(hinted):
    throws = [moves[0] for _, moves in hinted if moves[0]["move"].startswith("discard")]
    assert sum(not is_explained(move) for move in throws) <= len(throws) / 40


def test_a_pass_is_not_called_a_draw():
    moves = checked_hint(dealt("5C 5D 5S AC 2D 2H 7D 9S JD KD", SCRAPS, "TH", rules=Rules(opening_offer=True)))
    assert [move for move in moves.values() if "draw" in move["reason"]] == []


def test_a_knock_is_set_beside_the_score():
    match = played(dealt(NEARLY_GIN, "AH 3H 8C TS QH KC 6S 3C 8D QS", "7D", stock="KH"), "draw")
    best = next(iter(checked_hint(match._replace(scoresheet=Scoresheet(5, (99, 40), (3, 2)))).values()))
    assert {"knock", "score"} <= {fact["kind"] for fact in best["facts"]}
    assert {1, 99} & set(said_in(best["reason"]))


def test_under_hollywood_a_gin_wins_the_game_and_not_the_match():
    match = played(dealt(NEARLY_GIN, SCRAPS, "4S", rules=Rules(hollywood=True, target=20)), "take")
    assert checked_hint(match)["knock 5C"]["reason"] == "Goes gin, and with it the game."
