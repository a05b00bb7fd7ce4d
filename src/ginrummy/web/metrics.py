"""Counting and timing requests.

A request touches only memory. Where there are several workers, each also saves its counts in a shared folder every
second, so that any of them can give the sum.
"""

import os
import threading
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

import orjson
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.web.logs import log

SHARED_FOLDER = "GINRUMMY_METRICS_FOLDER"  # how the first process tells its workers
_METHODS = {"GET", "HEAD", "POST", "PATCH", "DELETE"}
_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0)
_SAVE_SECONDS = 1

_Series: TypeAlias = tuple[str, str, int, int]  # method, route, status and bucket
_Total: TypeAlias = tuple[int, float]  # requests and seconds


class Metrics(Collector):
    def __init__(self, folder: str | None = None) -> None:
        self._totals: dict[_Series, _Total] = {}
        self._folder = Path(folder) if folder else None
        self._saving = threading.Lock()
        if self._folder:
            threading.Thread(target=self._keep_saving, args=(self._folder,), name="metrics", daemon=True).start()

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        series = method, route, status, bisect_left(_BUCKETS, seconds)
        requests, so_far = self._totals.get(series, (0, 0.0))
        self._totals[series] = requests + 1, so_far + seconds

    def _save(self, folder: Path) -> None:
        with self._saving:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # it may have been swept away
            if folder.lstat().st_uid != os.getuid():
                raise PermissionError
            unfinished = folder / f"{os.getpid()}.part"
            unfinished.write_bytes(orjson.dumps(list(self._totals.copy().items())))
            unfinished.replace(unfinished.with_suffix(".json"))

    def _keep_saving(self, folder: Path) -> None:
        while True:
            with suppress(OSError):
                self._save(folder)
            time.sleep(_SAVE_SECONDS)

    def _of_every_worker(self) -> Iterable[tuple[_Series, _Total]]:
        if self._folder is None:
            return self._totals.copy().items()
        self._save(self._folder)  # only saved counts are given, so that no other worker's answer can be lower
        return [row for file in self._folder.glob("*.json") for row in orjson.loads(file.read_bytes())]

    def collect(self) -> Iterator[Metric]:
        """Raises `OSError` if the workers cannot share their counts."""
        answered: dict[tuple[str, ...], int] = defaultdict(int)
        in_buckets: dict[str, list[int]] = defaultdict(lambda: [0] * (len(_BUCKETS) + 1))
        taken: dict[str, float] = defaultdict(float)
        for (method, route, status, bucket), (requests, seconds) in self._of_every_worker():
            answered[method, route, str(status)] += requests
            in_buckets[route][bucket] += requests
            taken[route] += seconds
        counter = CounterMetricFamily("ginrummy_requests", "Requests answered.", labels=["method", "route", "status"])
        for labels, requests in answered.items():
            counter.add_metric(labels, requests)
        yield counter
        histogram = HistogramMetricFamily("ginrummy_request_seconds", "Time to answer.", labels=["route"])
        for route, counts in in_buckets.items():
            buckets = zip([*map(str, _BUCKETS), "+Inf"], accumulate(counts), strict=True)
            histogram.add_metric([route], list(buckets), taken[route])
        yield histogram


class Measured:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def measure(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Labels come from fixed sets, so that no visitor can make new series.
                method = scope["method"] if scope["method"] in _METHODS else "other"
                route, seconds = getattr(scope.get("route"), "path", "other"), time.perf_counter() - began
                self._metrics.count(method, route, message["status"], seconds)
                log.debug("request", method=method, route=route, status=message["status"], seconds=seconds)
            await send(message)

        await self._app(scope, receive, measure)
