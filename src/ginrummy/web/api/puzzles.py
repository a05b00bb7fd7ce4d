from fastapi import APIRouter, Request

from ginrummy.play.gin.puzzles import answers, choosing, daily, mistakes
from ginrummy.play.gin.puzzles.daily import DailyPuzzle
from ginrummy.play.gin.puzzles.mistakes import Mistakes
from ginrummy.play.gin.puzzles.replies import Puzzle, PuzzleAnswer, Revisited
from ginrummy.web.api.requests import NewAnswer, WantedPuzzle
from ginrummy.web.api.responses import Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"], route_class=TypedRoute)


@router.post("/next", responses=refusals(404, 409))
def next_puzzle(
    request: Request, body: WantedPuzzle | None = None, idempotency_key: IdempotencyKey = None
) -> Ok[Puzzle]:
    """One that this player has not answered, near their rating. 404 once there is none."""
    wanted = body or WantedPuzzle()
    return Ok(choosing.next_puzzle(*starting(request, idempotency_key), wanted.theme, wanted.kind))


@router.get("/daily")
def get_daily_puzzle(request: Request) -> Ok[DailyPuzzle]:
    return Ok(daily.today(*asking(request)))


@router.get("/mistakes", responses=refusals(404))
def get_mistakes(request: Request, match: str | None = None) -> Ok[Mistakes]:
    """The player's own mistakes, from one `match` or from all. Asking starts the search of reviews that need one."""
    return Ok(mistakes.to_meet(*asking(request), match))


@router.get("/{id}", responses=refusals(404))
def get_puzzle(request: Request, id: str) -> Ok[Revisited]:
    """One of the bank's puzzles, or one of the player's own mistakes."""
    return Ok(answers.by_id(*asking(request), id))


@router.post("/{id}/answers", responses=refusals(404, 409))
def answer_puzzle(
    request: Request, id: str, body: NewAnswer, idempotency_key: IdempotencyKey = None
) -> Ok[PuzzleAnswer]:
    """Only the first answer counts, and a later one is told how that went."""
    return Ok(answers.answer(*starting(request, idempotency_key), id, body.move))
