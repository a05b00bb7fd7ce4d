"""The verdict on any view, in a hint's shape: quick, deep, or measured earlier. It must have passed `check_view`."""

from collections.abc import Mapping, Sequence

from ginrummy.games.gin.coach.deep import deep_grades, endings_of
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.facts import Endings
from ginrummy.games.gin.coach.grades import BEST, DIGITS, GradedMove, grade_for
from ginrummy.games.gin.coach.hints import explained_moves, hint
from ginrummy.games.gin.coach.lesson import MISTAKES, is_explained
from ginrummy.games.gin.coach.sentences import COMPUTER, OPPONENT
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.engine.analysis import Analysis
from ginrummy.rules.moves import DEAL, Move
from ginrummy.rules.view import View


def endings_to_explain(view: View, analysis: Analysis, moves: Sequence[RatedMove]) -> dict[Move, Endings]:
    """Of the mistakes that were rolled out and that no count of cards explains, and of the best move beside them."""
    wanted = {
        move["move"] for move in moves[1:] if "error" in move and move["grade"] in MISTAKES and not is_explained(move)
    }
    options = [option for option in analysis.options if str(option.move) in {*wanted, moves[0]["move"]}]
    return {option.move: endings_of(view, option) for option in options} if wanted else {}


def analyse(
    view: View, *, deep: bool = False, also: tuple[Move, ...] = (), opponent: str = COMPUTER
) -> list[RatedMove]:
    """A deep analysis rolls out the best few moves, and those in `also`. The best is set against the first of those."""
    if not view.legal or DEAL in view.legal:
        return hint(view)
    analysis, played = engine.analyse(view, with_equity=True), also[0] if also else None
    graded = deep_grades(view, also, analysis) if deep else None
    moves = explained_moves(view, analysis, opponent, played, graded)
    endings = endings_to_explain(view, analysis, moves)
    return explained_moves(view, analysis, opponent, played, graded, endings) if endings else moves


def as_measured(
    view: View,
    win_chance: float,
    figures: Mapping[Move, tuple[float, float, float]],
    endings: Mapping[Move, Endings],
    played: Move,
) -> list[RatedMove]:
    """`figures` has every legal move, the best first: its cost, that cost's error, and its chance's error."""
    analysis = engine.analyse(view, with_equity=True)
    options = {option.move: option for option in analysis.options}
    best, *others = (
        GradedMove(options[move], round(max(win_chance - cost, 0), DIGITS), cost, grade_for(cost), *errors)
        for move, (cost, *errors) in figures.items()
    )
    return explained_moves(view, analysis, OPPONENT, played, [best._replace(grade=BEST), *others], endings)
