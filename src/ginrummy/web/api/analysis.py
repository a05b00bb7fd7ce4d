from typing import Annotated

from fastapi import APIRouter, Query, Request

from ginrummy.play.coaching.reviews import Working
from ginrummy.play.gin.analysis import analyses
from ginrummy.play.gin.analysis.analyses import Analysis
from ginrummy.play.gin.board import looking, playing_on
from ginrummy.play.gin.board.looking import BoardAnalysis
from ginrummy.play.match.replies import Match
from ginrummy.rules.moves import parse_move
from ginrummy.web.api.requests import MOST_ASKED_MOVES, BoardMatch, BoardPosition, NewAnalysis
from ginrummy.web.api.responses import Accepted, Created, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api", tags=["coach"], route_class=TypedRoute)


@router.post("/analysis")
def analyse_view(request: Request, body: NewAnalysis) -> Ok[Analysis] | Accepted[Working]:
    """Every legal move of a Gin Rummy view, best first. With `deep` it is 202 until the rollouts are done."""
    found = analyses.analysis(*asking(request), body.view, deep=body.deep, also=body.also)
    return Accepted(Working(status="working")) if found is None else Ok(found)


@router.post("/board")
def analyse_position(
    request: Request,
    body: BoardPosition,
    deep: bool = False,
    also: Annotated[tuple[str, ...], Query(max_length=MOST_ASKED_MOVES)] = (),
) -> Ok[BoardAnalysis] | Accepted[Working]:
    """A position as it lies on a table: the view that it is taken for, every move, and the opponent's likely cards.

    `deep` and `also` are as for any analysis.
    """
    found = looking.look_at(*asking(request), body.position, list(map(parse_move, also)), deep=deep)
    return Accepted(Working(status="working")) if found is None else Ok(found)


@router.post("/board/matches", responses=refusals(409))
def play_on(request: Request, body: BoardMatch, idempotency_key: IdempotencyKey = None) -> Created[Match]:
    """Play on from a position, outside the statistics. The hidden cards are sampled to fit it."""
    return Created(playing_on.start(*starting(request, idempotency_key), body.position, body.level))
