"""Checking a review's biggest mistakes by rollouts."""

from collections.abc import Sequence

from ginrummy.coach.deep import deep_grades
from ginrummy.coach.evaluator import engine
from ginrummy.coach.hints import explained_moves
from ginrummy.coach.lesson import MISTAKES, played_in
from ginrummy.coach.types import Decision, RolloutCheck
from ginrummy.rules.moves import parse_move
from ginrummy.rules.view import View

MOST_CHECKED = 5


def _checked(decision: Decision, view: View, opponent: str) -> Decision:
    played, first_best = parse_move(decision["played"]), parse_move(decision["best"])
    analysis = engine.analyse(view, with_equity=True)
    graded = deep_grades(view, (played, first_best), analysis)
    by_move = {each.option.move: each for each in graded}
    own, masters = by_move[played], by_move[first_best]
    # The leader's cost has no error of its own: the doubt is all in its gap to Master's move.
    error = (masters if own is graded[0] else own).error or 0.0
    check: RolloutCheck = {
        "cost": own.cost,
        "error": error,
        "first_cost": decision["cost"],
        "first_grade": decision["grade"],
        "first_best": decision["best"],
        "overruled": abs(own.cost - decision["cost"]) > error or masters.cost > (masters.error or 0.0),
    }
    checked = decision.copy()
    checked["check"] = check
    if check["overruled"]:
        checked["moves"] = explained_moves(view, analysis, opponent, graded)
        rated = played_in(checked)
        checked.update({"best": checked["moves"][0]["move"], "cost": rated["cost"], "grade": rated["grade"]})
    return checked


def with_mistakes_checked(decisions: Sequence[Decision], views: Sequence[View], opponent: str) -> list[Decision]:
    """Where rollouts disagree with the coach by more than their error, their grades replace its own."""
    mistakes = [place for place, decision in enumerate(decisions) if decision["grade"] in MISTAKES]
    biggest = sorted(mistakes, key=lambda place: -decisions[place]["cost"])[:MOST_CHECKED]
    return [
        _checked(decision, view, opponent) if place in biggest else decision
        for place, (decision, view) in enumerate(zip(decisions, views, strict=True))
    ]
