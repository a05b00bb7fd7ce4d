"""The analysis of a view that a visitor sends."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.games.gin import coach
from ginrummy.games.gin.coach.sentences import COMPUTER
from ginrummy.games.gin.coach.summary import with_reasons
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.game import GIN
from ginrummy.language.marks import term, why
from ginrummy.play.coaching import positions
from ginrummy.play.errors import InvalidError
from ginrummy.play.gin.analysis import guard
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View
from ginrummy.rules.view_check import check_view


class Asked(NamedTuple):
    view: View
    also: tuple[Move, ...]
    opponent: str  # what the reasons call them

    def moves(self, *, deep: bool) -> list[RatedMove]:
        from ginrummy.games.gin.coach.analysis import analyse

        return analyse(self.view, deep=deep, also=self.also, opponent=self.opponent)


class Analysis(TypedDict):
    moves: list[RatedMove]


class Admitted(NamedTuple):
    who: str  # whom the limits count
    counts_as_hint: bool


def admit(site: Site, visitor: Visitor, view: View) -> Admitted:
    """The limits and the guard, which every position that is sent to the site must pass."""
    player_id = positions.admit(site, visitor)
    helped = guard.check(site, visitor, player_id, view)
    return Admitted(player_id or visitor.network, any(pov.mode["has_record"] for pov in helped))


def asked_of(view: View, also: Sequence[Move], opponent: str) -> Asked:
    if illegal := [move for move in also if move not in view.legal]:
        raise InvalidError(
            why(
                "illegal-move",
                "'%(move)s' is asked for in 'also', but is not among the view's legal moves.",
                move=illegal[0],
            )
        )
    return Asked(view, tuple(dict.fromkeys(also)), opponent)


def moves_for(site: Site, visitor: Visitor, asked: Asked, admitted: Admitted, *, deep: bool) -> list[RatedMove] | None:
    """None while rollouts are going on."""
    if not deep:
        site.warm_ups.wait_for(GIN.id, coach.warm_up, term("The coach"), visitor.patience)
        return asked.moves(deep=False)
    if (outcome := site.queues.rollouts.outcome_of(asked)) is None:
        positions.spend(site, visitor, admitted.who, limits.DEEP_ANALYSES, limits.DEEP_ANALYSES_OF_ADDRESS)
        site.queues.rollouts.once(asked, visitor.network, partial(asked.moves, deep=True), lambda moves: moves)
    return with_reasons(outcome.result(), asked.opponent) if outcome and outcome.done() else None


def analysis(site: Site, visitor: Visitor, view: View, *, deep: bool, also: Sequence[Move]) -> Analysis | None:
    check_view(view)
    asked = asked_of(view, also, COMPUTER)
    moves = moves_for(site, visitor, asked, admit(site, visitor, view), deep=deep)
    return None if moves is None else {"moves": moves}
