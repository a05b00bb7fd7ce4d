"""A second opinion: the best few moves rolled out, and every move graded by the result."""

from statistics import fmean

from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.facts import Ending, Endings
from ginrummy.games.gin.coach.grades import BEST, DIGITS, GradedMove, grade_for, grade_moves, shown_chance
from ginrummy.games.gin.coach.reasons.choice import DEALS_PLAYED_OUT
from ginrummy.games.gin.engine.analysis import Analysis, Option
from ginrummy.games.gin.engine.deep import RolledOut, endings_after, look_deeply
from ginrummy.games.gin.engine.match_equity import BY_GIN, BY_KNOCK, BY_UNDERCUT
from ginrummy.games.seats import Seat
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.view import View

FEWEST_MOVES, _MOST_MOVES = 3, 5
_CLOSE = 0.015  # a move that costs less at a quick look may well be the best
_ENDINGS: dict[Ending, tuple[int, Seat]] = {  # the outcome, and who knocked
    "gin": (BY_GIN, Seat.YOU),
    "knock": (BY_KNOCK, Seat.YOU),
    "undercut": (BY_UNDERCUT, Seat.OPPONENT),
    "their_gin": (BY_GIN, Seat.OPPONENT),
    "their_knock": (BY_KNOCK, Seat.OPPONENT),
    "their_undercut": (BY_UNDERCUT, Seat.YOU),
}


def _contenders(quick: list[GradedMove]) -> list[GradedMove]:
    """The best few, and both sides of the question whether to knock."""
    close = [graded for graded in quick[FEWEST_MOVES:_MOST_MOVES] if graded.cost < _CLOSE]
    best_of_kind = {graded.option.move.action: graded for graded in reversed(quick)}
    either_side = [best_of_kind[action] for action in (Action.KNOCK, Action.DISCARD) if action in best_of_kind]
    chosen = {*quick[:FEWEST_MOVES], *close, *either_side}
    return [graded for graded in quick if graded in chosen]


def _against(leader: Option, option: Option, view: View) -> RolledOut:
    """In a race of its own. If it wins that, it costs nothing."""
    return next(each for each in look_deeply(engine, view, [leader, option]) if each.option is option)


def deep_grades(view: View, also: tuple[Move, ...] = (), analysis: Analysis | None = None) -> list[GradedMove]:
    """Every legal move, best first. One that was not rolled out keeps its distance from those that were.

    Asking for a move in `also` changes no other's figures, so whoever asks about a position gets one verdict.
    """
    quick = grade_moves(analysis or engine.analyse(view, with_equity=True), view)
    contenders = {graded.option: graded for graded in _contenders(quick)}
    rolled = {each.option: each for each in look_deeply(engine, view, list(contenders))}
    leader = next(iter(rolled.values()))
    asked = [graded.option for graded in quick if graded.option.move in also and graded.option not in rolled]
    rolled |= {option: _against(leader.option, option, view) for option in asked}
    shift = fmean(rolled[option].cost - graded.cost for option, graded in contenders.items())
    best = shown_chance(leader.option, leader.equity, view)

    def regraded(graded: GradedMove) -> GradedMove:
        found = rolled.get(graded.option)
        cost = round(min(found.cost if found else max(graded.cost + shift, 0.0), best), DIGITS)
        errors = (round(found.error, DIGITS), round(found.equity_error, DIGITS)) if found else ()
        grade = BEST if found is leader else grade_for(cost)
        return GradedMove(graded.option, round(best - cost, DIGITS), cost, grade, *errors)

    return sorted(map(regraded, quick), key=lambda graded: (graded.grade != BEST, graded.cost, graded.error is None))


def endings_of(view: View, option: Option) -> Endings:
    counts = endings_after(engine, view, option, DEALS_PLAYED_OUT)
    hands = {ending: counts[key] for ending, key in _ENDINGS.items()}
    hands["win"] = hands["gin"] + hands["knock"] + hands["undercut"]
    return {ending: round(count / DEALS_PLAYED_OUT, 2) for ending, count in hands.items()}
