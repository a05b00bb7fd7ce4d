import pytest

from ginrummy.coach import checking
from ginrummy.coach.evaluator import engine
from ginrummy.coach.grades import grade_for, grade_moves
from ginrummy.coach.review import review
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.seats import Seat
from tests.coach.positions import oracle_for
from tests.coach.summaries import contradictions
from tests.positions import dealt, played

START = dealt("AS 2S 3S 9H 9D 9C JD QD KD 5C", "2H 4D 6H 8C TS QH KC 7S 3C 5D", "7D", "4S KH 2C")
PASSES_UP_GIN = played(START, "draw", "discard 4S", "draw", "discard KH", "draw", "knock 5C")


def checked_when_rollouts_say(monkeypatch, costs, error):
    """The decision to pass up gin, if the rollouts gave these costs to some moves, and to the rest a large one."""

    def deep_grades(view, _also, _analysis):
        regraded = [
            each._replace(cost=cost, grade=grade_for(cost) if cost else "best", error=error if cost else 0.0)
            for each in grade_moves(engine.analyse(view, with_equity=True), view)
            for cost in [costs.get(str(each.option.move), 0.4)]
        ]
        return sorted(regraded, key=lambda each: each.cost)

    monkeypatch.setattr(checking, "deep_grades", deep_grades)
    monkeypatch.setattr(checking, "MOST_CHECKED", 1)
    made = review(CLASSIC, [PASSES_UP_GIN.hand], checked=True)
    assert made["cost"] == pytest.approx(sum(decision["cost"] for decision in made["decisions"]))
    assert contradictions(made, None) == []
    return made["decisions"][1]


def test_rollouts_win_only_where_they_disagree_by_more_than_their_error(monkeypatch):
    first = review(CLASSIC, [PASSES_UP_GIN.hand])["decisions"][1]
    costs = {"knock 5C": 0.0, "discard 4S": first["cost"] + 0.02}
    within, beyond = (checked_when_rollouts_say(monkeypatch, costs, error) for error in (0.03, 0.01))
    assert within == first | {"check": within["check"] | {"overruled": False, "cost": costs["discard 4S"]}}
    assert (beyond["cost"], beyond["check"]["first_cost"]) == (costs["discard 4S"], first["cost"])
    assert beyond["check"]["overruled"]


def test_rollouts_win_even_against_masters_move(monkeypatch):
    decision = checked_when_rollouts_say(monkeypatch, {"discard 4S": 0.0, "knock 5C": 0.02}, 0.005)
    assert (decision["best"], decision["grade"], decision["cost"]) == ("discard 4S", "best", 0)
    assert (decision["check"]["first_best"], decision["check"]["error"]) == ("knock 5C", 0.005)
    oracle_for(played(START, "draw").view(Seat.YOU), decision["moves"]).check()
