"""Routes for whoever runs the site."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from ginrummy.web.api.responses import Health, answers
from ginrummy.web.metrics import exposition
from ginrummy.web.rendering import reply
from ginrummy.web.visitors import site_of

router = APIRouter(tags=["operations"])


@router.get("/healthz", responses=answers(Health))
def health(request: Request) -> Response:
    """200 if this process is alive and can read its database."""
    site_of(request).database.check()
    return reply({"status": "ok"})


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics() -> Response:
    """Prometheus metrics, summed over this server's workers."""
    return Response(exposition(), media_type=CONTENT_TYPE_LATEST)
