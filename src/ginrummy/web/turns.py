"""Taking turns, so that however many requests one client sends, the others hardly feel it.

An address is served one request at a time, and after each it rests for as long as the request took. The devices that
share an address take turns too. A turn ends when the answer begins, or when the request has only waiting left to do.
"""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from time import perf_counter

from anyio import from_thread, to_thread
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.play.runtime.limits import network_of

MOST_IN_LINE = 500
LONGEST_TURN_SECONDS = 0.05  # a request that takes longer is waiting, perhaps for the database


@dataclass(slots=True)
class _Line:
    head: asyncio.Lock = field(default_factory=asyncio.Lock)  # first come, first served
    length: int = 0


class Turn:
    def __init__(self, make_way: Callable[[], None]) -> None:
        self._make_way, self._began, self._is_over = make_way, perf_counter(), False
        self._timer = asyncio.get_running_loop().call_later(LONGEST_TURN_SECONDS, self.end)

    def end(self) -> None:
        if not self._is_over:
            self._is_over = True
            self._timer.cancel()
            rest = min(perf_counter() - self._began, LONGEST_TURN_SECONDS)
            asyncio.get_running_loop().call_later(rest, self._make_way)


class Turns:
    """`device_of` tells apart the requests from one address. `refusal` answers those that find its line full."""

    def __init__(self, app: ASGIApp, device_of: Callable[[Scope], str | None], refusal: ASGIApp) -> None:
        self._app, self._device_of, self._refusal = app, device_of, refusal
        self._lines: dict[Hashable, _Line] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        address = network_of(scope["client"][0] if scope.get("client") else "")
        if address in self._lines and self._lines[address].length >= MOST_IN_LINE:
            return await self._refusal(scope, receive, send)

        async def send_and_end_turn(message: Message) -> None:
            turn.end()
            await send(message)

        turn = scope["turn"] = await self._take_turn(address, self._device_of(scope))
        try:
            await self._app(scope, receive, send_and_end_turn)
        finally:
            turn.end()

    async def _take_turn(self, address: str, device: str | None) -> Turn:
        with ExitStack() as places:
            lines = [places.enter_context(self._standing_in(name)) for name in ((address, device), address)]
            for line in lines:
                await line.head.acquire()
                places.callback(line.head.release)
            return Turn(places.pop_all().close)

    @contextmanager
    def _standing_in(self, name: Hashable) -> Iterator[_Line]:
        line = self._lines.setdefault(name, _Line())
        line.length += 1
        try:
            yield line
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[name]


def _add_threads(count: int) -> None:
    to_thread.current_default_thread_limiter().total_tokens += count


@contextmanager
def while_waiting(turn: Turn | None) -> Iterator[None]:
    """In a request's thread, while it only waits: its turn is over, and the pool has another thread in its place."""
    if turn:
        from_thread.run_sync(turn.end)
    from_thread.run_sync(_add_threads, 1)
    try:
        yield
    finally:
        from_thread.run_sync(_add_threads, -1)
