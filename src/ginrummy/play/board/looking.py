"""What the coach makes of a position on the board."""

from typing_extensions import TypedDict

from ginrummy import coach
from ginrummy.coach.types import RatedMove
from ginrummy.play.board.position import Position
from ginrummy.play.board.setting_up import set_up
from ginrummy.play.coaching import analyses
from ginrummy.play.match import replies
from ginrummy.play.puzzles.daily import check_not_spoilt
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import wire
from ginrummy.rules.card import NAMES
from ginrummy.rules.view import View


class BoardAnalysis(TypedDict):
    view: replies.View
    filled_in: list[wire.Card]
    moves: list[RatedMove]
    expected: dict[str, float]
    counts_as_hint: bool


def admit(site: Site, visitor: Visitor, view: View) -> analyses.Admitted:
    """As for any analysis, but the board also keeps today's puzzle. It returns once the coach is ready."""
    check_not_spoilt(site, visitor, view)
    admitted = analyses.admit(site, visitor, view)
    site.warm_ups.wait_for(coach.warm_up, "Master", visitor.patience)
    return admitted


def look_at(site: Site, visitor: Visitor, position: Position) -> BoardAnalysis:
    view, filled_in = set_up(position)
    admitted = admit(site, visitor, view)
    from ginrummy.coach.evaluator import engine
    from ginrummy.coach.expected import expected_cards
    from ginrummy.coach.hints import explained_moves

    analysis = engine.analyse(view, with_equity=True)
    return {
        "view": replies.shown_view(view),
        "filled_in": [NAMES[card] for card in filled_in],
        "moves": explained_moves(view, analysis, "the opponent"),
        "expected": expected_cards(view, analysis),
        "counts_as_hint": admitted.counts_as_hint,
    }
