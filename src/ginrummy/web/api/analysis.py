from fastapi import APIRouter, Request

from ginrummy.play.coaching import analyses
from ginrummy.play.coaching.analyses import Analysis
from ginrummy.play.coaching.reviews import Working
from ginrummy.web.api.requests import NewAnalysis
from ginrummy.web.api.responses import Accepted, Ok, TypedRoute
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/api", tags=["coach"], route_class=TypedRoute)


@router.post("/analysis")
def analyse_view(request: Request, body: NewAnalysis) -> Ok[Analysis] | Accepted[Working]:
    """Every legal move of any view, best first. With `deep` it is 202 until the rollouts are done, so ask again."""
    found = analyses.analysis(*asking(request), body.view, deep=body.deep, also=tuple(body.also))
    return Accepted(Working(status="working")) if found is None else Ok(found)
