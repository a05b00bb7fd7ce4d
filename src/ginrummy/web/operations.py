"""Routes for whoever runs the site."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from typing_extensions import TypedDict

from ginrummy.store.database import UnavailableError
from ginrummy.web.api.responses import Ok, TypedRoute
from ginrummy.web.metrics import exposition
from ginrummy.web.visitors import site_of

router = APIRouter(tags=["operations"])

HEALTH_SECONDS = 3


class Health(TypedDict):
    status: Literal["ok"]


async def health(request: Request) -> Ok[Health]:
    """200 if this process is alive and can write to its database."""
    try:
        # Not in the threads that answer players, which may all be waiting for the database.
        await asyncio.wait_for(asyncio.to_thread(site_of(request).database.check), HEALTH_SECONDS)
    except TimeoutError:
        raise UnavailableError(f"no answer to the health check in {HEALTH_SECONDS} seconds") from None
    return Ok({"status": "ok"})


router.add_api_route("/healthz", health, route_class_override=TypedRoute)
router.add_api_route("/healthz", health, route_class_override=TypedRoute, methods=["HEAD"], include_in_schema=False)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics() -> Response:
    """Prometheus metrics, summed over this server's workers."""
    return Response(exposition(), media_type=CONTENT_TYPE_LATEST)
