from typing import Literal

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ginrummy.play import coaching, history, matches
from ginrummy.web.api.responses import answers
from ginrummy.web.rendering import packed, reply
from ginrummy.web.visitors import asking, site_of

router = APIRouter(prefix="/api", tags=["coach"])

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class RatedMove(TypedDict):
    move: str
    win_chance: float
    cost: float
    grade: Grade
    reason: str


class Hint(TypedDict):
    seq: int
    moves: list[RatedMove]


class GraphPoint(TypedDict):
    hand_number: int
    step: int
    win_chance: float


class Decision(GraphPoint):
    played: str
    best: str
    cost: float
    grade: Grade
    moves: list[RatedMove]
    expected: dict[str, float]


class Review(TypedDict):
    decisions: list[Decision]
    graph: list[GraphPoint]
    start: float
    cost: float
    computer_cost: float
    luck: float
    unexplained: float
    summary: str


class Working(TypedDict):
    status: Literal["working"]


class ReviewedMatch(TypedDict):
    id: str
    level: str
    helped: bool
    started_at: str
    cost_per_decision: float


class Progress(TypedDict):
    matches: list[ReviewedMatch]
    pending: int


_REVIEW_ANSWERS = answers(Review, 404) | {202: {"model": Working}}


def _review(request: Request, body: str | None) -> Response:
    return reply({"status": "working"}, 202) if body is None else packed(request, body.encode())


@router.get("/matches/{id}/hint", responses=answers(Hint, 404))
def get_hint(request: Request, id: str, all: bool = False) -> Response:
    """The best few moves, or with `all` every move. The match is then marked as played with help."""
    return reply(coaching.hint(*asking(request), id, every_move=all))


@router.get("/matches/{id}/review", responses=_REVIEW_ANSWERS)
def get_review(request: Request, id: str) -> Response:
    """The review of a finished match: 202 while it is worked out, so ask again."""
    site, visitor = asking(request)
    return _review(request, coaching.review(site, matches.own(site, visitor, id)[0]))


@router.get("/replays/{id}/review", responses=_REVIEW_ANSWERS)
def get_shared_review(request: Request, id: str) -> Response:
    site = site_of(request)
    return _review(request, coaching.review(site, history.shared(site, id)))


@router.get("/me/progress", responses=answers(Progress))
def get_progress(request: Request) -> Response:
    """Cost per decision in the latest matches. `pending` counts the reviews still being worked out."""
    return reply(coaching.progress(*asking(request)))
