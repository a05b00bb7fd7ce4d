"""Routes for whoever runs the site."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from typing_extensions import TypedDict

from ginrummy.web.api.responses import Ok, TypedRoute
from ginrummy.web.metrics import exposition
from ginrummy.web.visitors import site_of

router = APIRouter(tags=["operations"])


class Health(TypedDict):
    status: Literal["ok"]


def health(request: Request) -> Ok[Health]:
    """200 if this process is alive and can read its database."""
    site_of(request).database.check()
    return Ok({"status": "ok"})


router.add_api_route("/healthz", health, route_class_override=TypedRoute)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics() -> Response:
    """Prometheus metrics, summed over this server's workers."""
    return Response(exposition(), media_type=CONTENT_TYPE_LATEST)
