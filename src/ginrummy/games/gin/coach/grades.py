"""Master's chances as a player reads them: none above that of its own move, and a grade for what each gives up."""

from typing import Final, NamedTuple

from ginrummy.games.coaching import GRADES
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.types import Grade
from ginrummy.games.gin.engine.analysis import Analysis, Option
from ginrummy.rules.house import Rules
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

BEST: Final = "best"
_LEAST_DOUBT = 0.001
DIGITS = 4


class GradedMove(NamedTuple):
    option: Option
    win_chance: float
    cost: float
    grade: Grade
    error: float | None = None  # the standard error of its cost, if it was rolled out
    chance_error: float | None = None


def chance_between_hands(rules: Rules, scores: tuple[int, int]) -> float:
    """The chance of the player whose score is first."""
    needed, they_need = (max(rules.target - score, 0) for score in scores)
    return round(float(engine.match_equities(rules)[needed, they_need]), DIGITS)


def gin_bonus_of(option: Option, view: View) -> int | None:
    """The bonus, if the move is gin or a take that leads straight to it."""
    action = (option.then or option.move).action
    if option.deadwood or action not in (Action.KNOCK, Action.BIG_GIN):
        return None
    bonus = view.rules.big_gin_bonus if option.kept.bit_count() > HAND_SIZE else view.rules.gin_bonus
    return bonus * view.multiplier


def wins_the_match(option: Option, view: View) -> bool:
    bonus = gin_bonus_of(option, view)
    return bonus is not None and view.scores[0] + bonus >= view.rules.target


def grade_for(cost: float) -> Grade:
    return next(grade for grade, least in GRADES if cost >= least)


def shown_chance(option: Option, equity: float, view: View) -> float:
    if wins_the_match(option, view):
        return 1.0
    return round(min(max(equity, _LEAST_DOUBT), 1 - _LEAST_DOUBT), DIGITS)


def grade_moves(analysis: Analysis, view: View) -> list[GradedMove]:
    """Every legal move, Master's first and the rest by what they cost."""
    best = shown_chance(analysis.best, analysis.best.equity, view)
    others = []
    for option in analysis.options[1:]:
        chance = min(shown_chance(option, option.equity, view), best)
        cost = round(best - chance, DIGITS)
        others.append(GradedMove(option, chance, cost, grade_for(cost)))
    return [GradedMove(analysis.best, best, 0.0, BEST), *sorted(others, key=lambda graded: graded.cost)]
