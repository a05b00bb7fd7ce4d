"""A second opinion: the best few moves rolled out, and every move graded by the result."""

from statistics import fmean

from ginrummy.coach.evaluator import engine
from ginrummy.coach.grades import BEST, DIGITS, GradedMove, grade_for, grade_moves, shown_chance
from ginrummy.engine.analysis import Analysis
from ginrummy.engine.deep import look_deeply
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.view import View

FEWEST_MOVES, _MOST_MOVES = 3, 5
_CLOSE = 0.015  # a move that costs less at a quick look may well be the best


def _contenders(quick: list[GradedMove], also: tuple[Move, ...]) -> list[GradedMove]:
    """The best few, any that are asked for, and both sides of the question whether to knock."""
    close = [graded for graded in quick[FEWEST_MOVES:_MOST_MOVES] if graded.cost < _CLOSE]
    asked = [graded for graded in quick if graded.option.move in also]
    best_of_kind = {graded.option.move.action: graded for graded in reversed(quick)}
    either_side = [best_of_kind[action] for action in (Action.KNOCK, Action.DISCARD) if action in best_of_kind]
    chosen = {*quick[:FEWEST_MOVES], *close, *asked, *either_side}
    return [graded for graded in quick if graded in chosen]


def deep_grades(view: View, also: tuple[Move, ...] = (), analysis: Analysis | None = None) -> list[GradedMove]:
    """Every legal move, best first. One that was not rolled out keeps its distance from those that were."""
    quick = grade_moves(analysis or engine.analyse(view, with_equity=True), view)
    contenders = {graded.option: graded for graded in _contenders(quick, also)}
    rolled = {each.option: each for each in look_deeply(engine, view, list(contenders))}
    leader = next(iter(rolled.values()))
    shift = fmean(rolled[option].cost - graded.cost for option, graded in contenders.items())
    best = shown_chance(leader.option, leader.equity, view)

    def regraded(graded: GradedMove) -> GradedMove:
        found = rolled.get(graded.option)
        cost = round(min(found.cost if found else max(graded.cost + shift, 0.0), best), DIGITS)
        errors = (round(found.error, DIGITS), round(found.equity_error, DIGITS)) if found else ()
        grade = BEST if found is leader else grade_for(cost)
        return GradedMove(graded.option, round(best - cost, DIGITS), cost, grade, *errors)

    return sorted(map(regraded, quick), key=lambda graded: (graded.grade != BEST, graded.cost, graded.error is None))
