"""Hints: every legal move with its chance of winning the match, from the player's view alone."""

from ginrummy.coach.evaluator import engine
from ginrummy.coach.grades import BEST, chance_between_hands, grade_moves
from ginrummy.coach.reasons import Explainer
from ginrummy.coach.summary import COMPUTER
from ginrummy.coach.types import Grade, RatedMove
from ginrummy.engine.analysis import Analysis
from ginrummy.rules.moves import DEAL, Move
from ginrummy.rules.view import View


def _rated(move: Move, win_chance: float, cost: float, grade: Grade, reason: str) -> RatedMove:
    return {"move": str(move), "win_chance": win_chance, "cost": cost, "grade": grade, "reason": reason}


def explained_moves(view: View, analysis: Analysis, opponent: str = COMPUTER) -> list[RatedMove]:
    explainer = Explainer(view, analysis, opponent)
    return [
        _rated(option.move, win_chance, cost, grade, explainer.reason(option))
        for option, win_chance, cost, grade in grade_moves(analysis, view)
    ]


def hint(view: View) -> list[RatedMove]:
    """Every legal move, Master's first. Chances are those of a match that Master goes on to play for both sides."""
    if not view.legal:
        return []
    if DEAL in view.legal:
        return [_rated(DEAL, chance_between_hands(view.rules, view.scores), 0.0, BEST, "Deal the next hand.")]
    return explained_moves(view, engine.analyse(view, with_equity=True))
