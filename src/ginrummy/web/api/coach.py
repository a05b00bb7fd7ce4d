from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.game import Place
from ginrummy.games.registry import AnyReview
from ginrummy.language.marks import why
from ginrummy.play.coaching import hints, reviews
from ginrummy.play.coaching.hints import Hint
from ginrummy.play.coaching.reviews import Progress, Working
from ginrummy.play.endings import Ending, ReviewDigest, digest_of, ending_of
from ginrummy.play.errors import InvalidError
from ginrummy.play.match import finding
from ginrummy.play.match.pov import Pov
from ginrummy.web.api.requests import GameInQuery
from ginrummy.web.api.responses import Accepted, Document, Ok, TypedRoute, refusals
from ginrummy.web.visitors import asking, visitor_of

router = APIRouter(prefix="/api", tags=["coach"], route_class=TypedRoute)


_MOST_DEEPER = 50
_Deeper = Annotated[
    tuple[Annotated[str, Field(pattern=r"^[0-9]{1,3}\.[0-9]{1,3}$")], ...],
    Query(max_length=_MOST_DEEPER, description="Decisions to roll out, each as its hand and step, like 3.14."),
]


def _places(deeper: tuple[str, ...]) -> list[Place]:
    return [(int(hand), int(step)) for hand, step in (place.split(".") for place in deeper)]


def _review(request: Request, pov: Pov, checked: bool, deeper: tuple[str, ...]) -> Ok[AnyReview] | Accepted[Working]:
    review = reviews.review(*visitor_of(request), pov, checked=checked, deeper=_places(deeper))
    return Accepted(Working(status="working")) if review is None else Document(request, review)


@router.get("/matches/{id}/hint", responses=refusals(404))
def get_hint(
    request: Request,
    id: str,
    all: bool = False,
    seq: int | None = None,
    before: Annotated[str | None, Query(max_length=100)] = None,
) -> Ok[Hint]:
    """The best few moves, or with `all` every move. The match is then marked as played with help.

    There are no moves, and no mark, if the match is no longer at `seq`, or if the move `before` is no large mistake.
    """
    site, visitor = asking(request)
    pov = finding.own(site, visitor, id)
    return Ok(hints.hint(site, pov, visitor.patience, every_move=all, seq=seq, before=before))


@router.get("/matches/{id}/review", responses=refusals(404))
def get_review(
    request: Request,
    id: str,
    checked: bool = False,
    hand: Annotated[int | None, Query(ge=1, le=MOST_HANDS)] = None,
    deeper: _Deeper = (),
) -> Ok[AnyReview] | Accepted[Working]:
    """The review of a finished match: 202 while it is worked out, so ask again.

    With `checked`, its biggest mistakes have been rolled out. With `hand`, it is of that hand alone, and a casual match
    need not be over, but is then marked as played with help.
    """
    pov = finding.own(*asking(request), id)
    if hand is None:
        return _review(request, pov, checked, deeper)
    if checked:
        raise InvalidError(
            why("bad-request", "Only a whole match's review can be checked: leave out 'hand' or 'checked'.")
        )
    return Document(request, reviews.hand_review(*visitor_of(request), pov, hand, _places(deeper)))


@router.get("/replays/{id}/review", responses=refusals(404))
def get_shared_review(
    request: Request, id: str, checked: bool = False, deeper: _Deeper = ()
) -> Ok[AnyReview] | Accepted[Working]:
    return _review(request, finding.shared(asking(request)[0], id), checked, deeper)


@router.get("/me/progress")
def get_progress(request: Request, game: GameInQuery) -> Ok[Progress]:
    """Cost per decision in the latest matches. `pending` counts the reviews still being worked out."""
    return Ok(reviews.progress(*asking(request), game))


@router.get("/matches/{id}/ending", responses=refusals(404))
def get_ending(request: Request, id: str) -> Ok[Ending]:
    """What a finished match was the first of, the run of wins that it ends, and a Daily's rank and streak."""
    site, visitor = asking(request)
    return Ok(ending_of(site, visitor, finding.own(site, visitor, id)))


@router.get("/matches/{id}/review/digest", responses=refusals(404))
def get_review_digest(request: Request, id: str) -> Ok[ReviewDigest] | Accepted[Working]:
    """The review's count of each grade, and its overview: 202 while it is worked out, so ask again."""
    site, visitor = asking(request)
    digest = digest_of(site, visitor, finding.own(site, visitor, id))
    return Accepted(Working(status="working")) if digest is None else Ok(digest)
