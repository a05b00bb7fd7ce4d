"""What the coach makes of a position on the board."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from ginrummy.games.card import NAMES
from ginrummy.games.gin import coach, shown
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.position import Position
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.wire import Card
from ginrummy.language.marks import term
from ginrummy.play.gin.analysis import analyses
from ginrummy.play.gin.board.setting_up import set_up
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View


class BoardAnalysis(TypedDict):
    view: shown.View
    filled_in: list[Card]
    moves: list[RatedMove]
    expected: dict[str, float]
    counts_as_hint: bool


def admit(site: Site, visitor: Visitor, view: View) -> analyses.Admitted:
    """It returns once the coach is ready."""
    admitted = analyses.admit(site, visitor, view)
    site.warm_ups.wait_for(GIN.id, coach.warm_up, term("The coach"), visitor.patience)
    return admitted


def look_at(
    site: Site, visitor: Visitor, position: Position, also: Sequence[Move], *, deep: bool
) -> BoardAnalysis | None:
    """None while rollouts are going on. A puzzle's position gets the puzzle's verdict, the deepest known."""
    view, filled_in = set_up(position)
    asked = analyses.asked_of(view, also, "the opponent")
    admitted = admit(site, visitor, view)
    if puzzle := shipped().at(view):
        moves: list[RatedMove] | None = puzzle.verdict(also[0] if also else None)
    else:
        moves = analyses.moves_for(site, visitor, asked, admitted, deep=deep)
    if moves is None:
        return None
    from ginrummy.games.gin.coach.evaluator import engine
    from ginrummy.games.gin.coach.expected import expected_cards

    return {
        "view": shown.shown_view(view),
        "filled_in": [NAMES[card] for card in filled_in],
        "moves": moves,
        "expected": expected_cards(view, engine.analyse(view, second_look=False)),
        "counts_as_hint": admitted.counts_as_hint,
    }
