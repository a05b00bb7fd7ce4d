from fastapi import APIRouter, Request

from ginrummy.play.coaching.reviews import Working
from ginrummy.play.endings import Ending, ReviewDigest, digest_of, ending_of
from ginrummy.play.match import finding
from ginrummy.web.api.responses import Accepted, Ok, TypedRoute, refusals
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/api/matches", tags=["matches"], route_class=TypedRoute)


@router.get("/{id}/ending", responses=refusals(404))
def get_ending(request: Request, id: str) -> Ok[Ending]:
    """What a finished match was the first of, the run of wins that it ends, and a Daily's rank and streak."""
    site, visitor = asking(request)
    return Ok(ending_of(site, visitor, finding.own(site, visitor, id)))


@router.get("/{id}/review/digest", responses=refusals(404))
def get_review_digest(request: Request, id: str) -> Ok[ReviewDigest] | Accepted[Working]:
    """The review's count of each grade, and its overview: 202 while it is worked out, so ask again."""
    site, visitor = asking(request)
    digest = digest_of(site, visitor, finding.own(site, visitor, id))
    return Accepted(Working(status="working")) if digest is None else Ok(digest)
