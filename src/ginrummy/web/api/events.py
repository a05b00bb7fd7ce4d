"""A match's changes as server-sent events. An open stream is two tasks on the event loop, and holds nothing else."""

import asyncio
import signal
import threading
from functools import partial
from types import FrameType
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse, format_sse_event
from starlette.types import ASGIApp, Receive, Scope, Send

from ginrummy.play.match.finding import watch
from ginrummy.play.runtime.watchers import Watcher, Watchers
from ginrummy.web.api.responses import refusals
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/api", tags=["matches"])

KEEPALIVE_SECONDS = 20
_ANSWERS = {200: {"content": {EventSourceResponse.media_type: {}}}, **refusals(403, 404, 422, 429, 503)}


class _Stream(EventSourceResponse):
    """Not a generator route, for which FastAPI keeps four tasks and cannot refuse before the stream begins."""

    def __init__(self, watchers: Watchers, watcher: Watcher, *, tells_all: bool) -> None:
        super().__init__((), headers={"X-Accel-Buffering": "no"})  # or nginx holds events back
        self._watchers, self._watcher, self._tells_all = watchers, watcher, tells_all

    async def _close_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._watcher.is_closed = True
        self._watcher.wake()

    def _event(self, seq: int, name: str | None = None) -> bytes:
        return format_sse_event(data_str=f'{{"seq": {seq}}}', event=name)

    async def _send_events(self, send: Send) -> None:
        watcher, loop, woken = self._watcher, asyncio.get_running_loop(), asyncio.Event()
        watcher.wake = partial(loop.call_soon_threadsafe, woken.set)
        told_seq, told_updates = -1, watcher.updates
        while True:
            woken.clear()
            is_closed, seq, updates = watcher.is_closed, watcher.seq, watcher.updates
            if seq > told_seq:
                body = self._event(seq)
            elif not self._tells_all:
                body = KEEPALIVE_COMMENT
            else:  # a page cannot see a comment, and needs to know when its stream has gone silent
                body = self._event(seq, "table" if updates > told_updates else "alive")
                told_updates = updates
            told_seq = seq
            await send({"type": "http.response.body", "body": body, "more_body": not is_closed})
            if is_closed:
                return
            if updates == told_updates or not self._tells_all:
                # On a whole second, so that one waking of the loop serves many streams.
                keepalive = loop.call_at(int(loop.time()) + KEEPALIVE_SECONDS, woken.set)
                await woken.wait()
                keepalive.cancel()

    async def __call__(self, scope: Scope, _receive: Receive, send: Send) -> None:
        scope["streams"].append(self)
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})

    async def carry_on(self, receive: Receive, send: Send) -> None:
        listening = asyncio.create_task(self._close_on_disconnect(receive))
        try:
            await self._send_events(send)
        finally:
            listening.cancel()

    def end(self) -> None:
        self._watchers.remove(self._watcher)


class CarriesStreams:
    """A stream goes on here, once the layers inside have returned: it would otherwise keep all their frames."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        streams: list[_Stream] = scope.setdefault("streams", [])
        try:
            await self._app(scope, receive, send)
            for stream in streams:
                await stream.carry_on(receive, send)
        finally:
            for stream in streams:
                stream.end()


@router.get("/matches/{id}/events", response_class=Response, responses=_ANSWERS)
def get_events(request: Request, id: str, all: bool = False) -> EventSourceResponse:
    """`{"seq": N}` at once, and whenever the match changes. With `all`, `table` and `alive` events come too."""
    site, visitor = asking(request)
    return _Stream(site.watchers, watch(site, visitor, id), tells_all=all)


def close_streams_on_signal(watchers: Watchers) -> None:
    """The server waits for open responses before it tells the application to stop, so streams must hear sooner."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def close_and_pass_on(servers_own: Any, number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(watchers.close_all)
        servers_own(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(servers_own := signal.getsignal(number)):
            signal.signal(number, partial(close_and_pass_on, servers_own))
