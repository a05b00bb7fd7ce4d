import pytest

from ginrummy.games.gin.coach import analysis, checking
from ginrummy.games.gin.coach.grades import grade_for, grade_moves
from ginrummy.games.gin.coach.lesson import lesson_of
from ginrummy.games.seats import Seat
from ginrummy.rules.house import CLASSIC
from tests.games.gin.coach.positions import oracle_for
from tests.games.gin.coach.summaries import contradictions, review
from tests.positions import dealt, played

START = dealt("AS 2S 3S 9H 9D 9C JD QD KD 5C", "2H 4D 6H 8C TS QH KC 7S 3C 5D", "7D", "4S KH 2C")
PASSES_UP_GIN = played(START, "draw", "discard 4S", "draw", "discard KH", "draw", "knock 5C")
BREAKS_A_MELD = played(
    dealt("AS 2S 3S 9H 9D 9C JD 6H KS 5C", "2H 3H 4H 8C 8D 8S QH QD QS AD", "7D", "QC KH"),
    *("draw", "discard 9D", "draw", "knock KH"),
)


def checked_when_rollouts_say(monkeypatch, costs):
    """The review, if the rollouts gave these costs to some moves, and to the rest a large one."""

    def deep_grades(view, _also, analysed):
        regraded = [
            each._replace(cost=cost, grade=grade_for(cost) if cost else "best", error=0.03, chance_error=0.03)
            for each in grade_moves(analysed, view)
            for cost in [costs.get(str(each.option.move), 0.4 * (each.grade != "best"))]
        ]
        return sorted(regraded, key=lambda each: each.cost)

    monkeypatch.setattr(analysis, "deep_grades", deep_grades)
    monkeypatch.setattr(analysis, "endings_to_explain", lambda *_: {})
    monkeypatch.setattr(checking, "_rolled_out", checking._rolled_out.__wrapped__)
    made = review(CLASSIC, [PASSES_UP_GIN.hand], checked=True)
    assert made["cost"] == pytest.approx(sum(decision["cost"] for decision in made["decisions"]))
    assert contradictions(made, None) == []
    return made


def test_the_verdict_of_rollouts_stands_even_within_its_error(monkeypatch):
    first = review(CLASSIC, [PASSES_UP_GIN.hand])["decisions"][1]
    cost = first["cost"] + 0.02
    decision = checked_when_rollouts_say(monkeypatch, {"discard 4S": cost})["decisions"][1]
    assert (decision["cost"], decision["check"]["first_cost"], decision["check"]["overruled"]) == (
        cost,
        first["cost"],
        False,
    )


def test_rollouts_win_even_against_masters_move(monkeypatch):
    made = checked_when_rollouts_say(monkeypatch, {"discard 4S": 0.0, "knock 5C": 0.02})
    decision = made["decisions"][1]
    assert (decision["best"], decision["grade"], decision["cost"]) == ("discard 4S", "best", 0)
    assert (decision["check"]["first_best"], decision["check"]["overruled"]) == ("knock 5C", True)
    oracle_for(played(START, "draw").view(Seat.YOU), decision["moves"]).check()


def test_the_best_move_is_explained_against_the_move_played():
    scraps = dealt("AS 2S 3S 9H 9D 9C JD 6H KS 5C", "2H 4D 7H 8C TS QH KC 7S 3C 5D", "7D", "QC")
    view = played(scraps, "draw").view(Seat.YOU)
    for move in view.legal:
        best, *_ = moves = analysis.analyse(view, also=(move,))
        oracle_for(view, moves).check()
        assert str(move) == best["move"] or {fact.get("rival", str(move)) for fact in best["facts"]} == {str(move)}
    decision = review(CLASSIC, [BREAKS_A_MELD.hand])["decisions"][1]
    assert "throwing 9♦" in decision["moves"][0]["reason"]


def test_the_lesson_is_about_the_kind_of_decision_that_cost_most():
    def decision(played, best, cost, cause):
        moves = [{"move": played, "facts": [{"kind": cause}]}]
        return {"played": played, "best": best, "cost": cost, "grade": grade_for(cost), "moves": moves}

    throws = [decision("discard 2C", "discard 3C", cost, cause) for cost, cause in ((0.03, "outs"), (0.035, "safety"))]
    assert lesson_of([decision("draw", "take", 0.05, "upcard"), *throws]).startswith("Think what your opponent can use")
