from fastapi import APIRouter, Request

from ginrummy.play.challenges import links, listing, results
from ginrummy.play.challenges.listing import ChallengeList
from ginrummy.play.challenges.results import Challenge
from ginrummy.play.match import finding
from ginrummy.play.match.history import Link
from ginrummy.play.match.replies import Match
from ginrummy.web.api.responses import Created, Document, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api", tags=["challenges"], route_class=TypedRoute)


@router.post("/matches/{id}/challenge", responses=refusals(404, 409))
def make_challenge(request: Request, id: str) -> Ok[Link]:
    """The challenge link of a finished match. For a Daily that is still open, it leads to the Daily."""
    site, visitor = asking(request)
    return Ok(links.make(site, finding.own(site, visitor, id)))


@router.get("/challenges")
def list_challenges(request: Request) -> Ok[ChallengeList]:
    """Those that this player has made or taken: the ones with new results first, and then the latest."""
    return Ok(listing.of_player(*asking(request)))


@router.get("/challenges/{id}", responses=refusals(404))
def get_challenge(request: Request, id: str) -> Ok[Challenge]:
    """`results` is null until this player has finished the challenge."""
    return Document(request, results.describe(*asking(request), id))


@router.post("/challenges/{id}/matches", responses=refusals(404, 409))
def accept_challenge(request: Request, id: str, idempotency_key: IdempotencyKey = None) -> Ok[Match] | Created[Match]:
    """This player's one try: 201 the first time, and 200 with the same match after that."""
    match, is_new = links.accept(*starting(request, idempotency_key), id)
    return Created(match) if is_new else Ok(match)
