"""The analysis of any view, quick or deep, in a hint's shape. The view must have passed `check_view`."""

from ginrummy.coach.deep import deep_grades
from ginrummy.coach.evaluator import engine
from ginrummy.coach.hints import explained_moves, hint
from ginrummy.coach.sentences import COMPUTER
from ginrummy.coach.types import RatedMove
from ginrummy.rules.moves import DEAL, Move
from ginrummy.rules.view import View


def rolled_out_moves(view: View, also: tuple[Move, ...], opponent: str = COMPUTER) -> list[RatedMove]:
    analysis = engine.analyse(view, with_equity=True)
    return explained_moves(view, analysis, opponent, deep_grades(view, also, analysis))


def analyse(view: View, *, deep: bool = False, also: tuple[Move, ...] = ()) -> list[RatedMove]:
    """A deep analysis rolls out the best few moves, and those in `also`."""
    return rolled_out_moves(view, also) if deep and DEAL not in view.legal else hint(view)
