from fastapi import APIRouter, Request

from ginrummy.play.daily import tries
from ginrummy.play.daily.leaderboard import Leaderboard, leaderboard
from ginrummy.play.daily.tries import Today
from ginrummy.play.match.replies import Match
from ginrummy.web.api.requests import GameInQuery
from ginrummy.web.api.responses import Created, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api/daily", tags=["daily"], route_class=TypedRoute)


@router.post("", responses=refusals(409))
def start_daily(
    request: Request, game: GameInQuery, idempotency_key: IdempotencyKey = None
) -> Ok[Match] | Created[Match]:
    """This player's match for today: 201 the first time, and 200 with the same match after that."""
    match, is_new = tries.start(*starting(request, idempotency_key), game)
    return Created(match) if is_new else Ok(match)


@router.get("")
def get_today(request: Request, game: GameInQuery) -> Ok[Today]:
    return Ok(tries.today(*asking(request), game))


@router.get("/{day}/leaderboard", responses=refusals(404))
def get_leaderboard(request: Request, day: str, game: GameInQuery) -> Ok[Leaderboard]:
    return Ok(leaderboard(*asking(request), game, day))


@router.post("/{day}/matches", responses=refusals(404, 409))
def start_from_archive(
    request: Request, day: str, game: GameInQuery, idempotency_key: IdempotencyKey = None
) -> Created[Match]:
    """A closed day's deals, unranked and outside the statistics."""
    return Created(tries.start_from_archive(*starting(request, idempotency_key), game, day))
