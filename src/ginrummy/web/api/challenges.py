from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ginrummy.play import challenges
from ginrummy.web.api.responses import HandScore, HouseRules, Link, Match, MatchResult, MatchSummary, answers
from ginrummy.web.rendering import reply
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api", tags=["challenges"])


class Line(TypedDict):
    name: str | None
    is_you: bool
    is_maker: bool
    result: MatchResult
    margin: int
    helped: bool
    hands: list[HandScore] | None


class Challenge(TypedDict):
    id: str
    level: str
    rules: HouseRules
    maker: Line
    finishers: int
    match: MatchSummary | None
    results: list[Line] | None


@router.post("/matches/{id}/challenge", responses=answers(Link, 404, 409))
def make_challenge(request: Request, id: str) -> Response:
    """The challenge link of a finished match. For a Daily that is still open, it leads to the Daily."""
    return reply(challenges.make(*asking(request), id))


@router.get("/challenges/{id}", responses=answers(Challenge, 404))
def get_challenge(request: Request, id: str) -> Response:
    """`results` is null until this player has finished the challenge."""
    return reply(challenges.describe(*asking(request), id))


@router.post("/challenges/{id}/matches", responses=answers(Match, 404, 409, statuses=(200, 201)))
def accept_challenge(request: Request, id: str, idempotency_key: IdempotencyKey = None) -> Response:
    """This player's one try: 201 the first time, and 200 with the same match after that."""
    match, is_new = challenges.accept(*starting(request, idempotency_key), id)
    return reply(match, 201 if is_new else 200)
