from fastapi import APIRouter, Request

from ginrummy.play.cribbage import analyser
from ginrummy.play.cribbage.analyser import CribbageCounted, CribbageThrows
from ginrummy.web.api.requests import CribbageDeal, CribbageHand
from ginrummy.web.api.responses import Ok, TypedRoute
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/api/cribbage", tags=["coach"], route_class=TypedRoute)


@router.post("/throws")
def analyse_throws(request: Request, body: CribbageDeal) -> Ok[CribbageThrows]:
    """All 15 throws from six cards, by their mean points."""
    return Ok(analyser.throws(*asking(request), body.cards, body.own_crib))


@router.post("/count")
def count_hand(request: Request, body: CribbageHand) -> Ok[CribbageCounted]:
    """Four cards with a starter, as they are counted in the show."""
    return Ok(analyser.count(*asking(request), body.hand, body.starter, body.is_crib))
