"""Counting and timing requests. With several workers the counts live in shared files, so any worker can sum them."""

import os
from functools import cache
from time import perf_counter

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest, multiprocess
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.web.logs import log

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_METHODS = {"GET", "HEAD", "POST", "PATCH", "DELETE"}

_REQUESTS = Counter("ginrummy_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram(
    "ginrummy_request_seconds", "Time to answer.", ["route"], buckets=(0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5)
)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _SECONDS.labels(route)


def exposition() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


class Measured:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = perf_counter()

        async def measure(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Labels come from fixed sets, so that no visitor can make new series.
                method = scope["method"] if scope["method"] in _METHODS else "other"
                route, seconds = getattr(scope.get("route"), "path", "other"), perf_counter() - began
                requests, durations = _series(method, route, message["status"])
                requests.inc()
                durations.observe(seconds)
                log.debug("request", method=method, route=route, status=message["status"], seconds=seconds)
            await send(message)

        await self._app(scope, receive, measure)
