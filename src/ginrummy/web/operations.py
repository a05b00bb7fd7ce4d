"""Routes for whoever runs the site."""

import asyncio
from collections.abc import Callable
from hmac import compare_digest
from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from typing_extensions import TypedDict

from ginrummy.language.marks import why
from ginrummy.store.database import UnavailableError
from ginrummy.web.api.responses import Ok, TypedRoute
from ginrummy.web.metrics import Metrics
from ginrummy.web.problems import problem
from ginrummy.web.visitors import site_of

router = APIRouter(tags=["operations"])

HEALTH_SECONDS = 3


class Health(TypedDict):
    status: Literal["ok"]


async def health(request: Request) -> Ok[Health]:
    """200 if this process is alive and can write to its database, whose schema is the one that it knows."""
    try:
        # Not in the threads that answer players, which may all be waiting for the database.
        await asyncio.wait_for(asyncio.to_thread(site_of(request).database.check), HEALTH_SECONDS)
    except TimeoutError:
        raise UnavailableError(f"no answer to the health check in {HEALTH_SECONDS} seconds") from None
    return Ok({"status": "ok"})


router.add_api_route("/healthz", health, route_class_override=TypedRoute)
router.add_api_route("/healthz", health, route_class_override=TypedRoute, methods=["HEAD"], include_in_schema=False)


def metrics_route(metrics: Metrics, token: str) -> Callable[[Request], Response]:
    def answer(request: Request) -> Response:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not compare_digest(given.strip().encode(), token.encode()):
            return problem(
                401, why("no-token", "The metrics need the operator's bearer token."), {"WWW-Authenticate": "Bearer"}
            )
        try:
            return Response(generate_latest(metrics), media_type=CONTENT_TYPE_LATEST)
        except OSError:
            return problem(
                503,
                why("no-metrics", "The workers cannot write to the temporary folder, where they share their counts."),
            )

    return answer
