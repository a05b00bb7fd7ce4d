"""The coach's words for moves whose costs were measured earlier, by rollouts."""

from collections.abc import Mapping

from ginrummy.coach.evaluator import engine
from ginrummy.coach.grades import BEST, DIGITS, GradedMove, grade_for
from ginrummy.coach.hints import explained_moves
from ginrummy.coach.types import RatedMove
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

OPPONENT = "your opponent"  # in a puzzle it may have been the computer, or a friend


def explained(view: View, win_chance: float, figures: Mapping[Move, tuple[float, float, float]]) -> list[RatedMove]:
    """`figures` has every legal move, the best first: its cost, that cost's error, and its chance's error."""
    analysis = engine.analyse(view, with_equity=True)
    options = {option.move: option for option in analysis.options}
    graded = [
        GradedMove(options[move], round(max(win_chance - cost, 0), DIGITS), cost, grade_for(cost), *errors)
        for move, (cost, *errors) in figures.items()
    ]
    return explained_moves(view, analysis, OPPONENT, [graded[0]._replace(grade=BEST), *graded[1:]])
