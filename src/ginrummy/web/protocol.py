"""uvicorn's HTTP/1.1 with limits on the size of a request's head and the time that it takes, for which it has none."""

from asyncio import TimerHandle, Transport

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from ginrummy.language.marks import why
from ginrummy.web.problems import problem

MOST_HEAD_BYTES = 16 * 1024
ARRIVAL_SECONDS = 30.0


def _refusal() -> bytes:
    detail = why(
        "head-too-large", "A request's address and headers can be %(most)s KB at most.", most=MOST_HEAD_BYTES // 1024
    )
    response = problem(431, detail, {"Connection": "close"})
    headers = b"".join(b"%b: %b\r\n" % header for header in response.raw_headers)
    return STATUS_LINE[response.status_code] + headers + b"\r\n" + response.body


class BoundedHttp(HttpToolsProtocol):
    _room_in_head: int | None = MOST_HEAD_BYTES  # None while a body is being read
    _is_arriving = True
    _deadline: TimerHandle | None = None

    def _time_the_arrival(self) -> None:
        """Most requests come in one piece, and so never cost a timer."""
        if self._is_arriving and self._deadline is None:
            self._deadline = self.loop.call_later(ARRIVAL_SECONDS, self.transport.abort)

    def _stop_timing(self) -> None:
        self._is_arriving = False
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._time_the_arrival()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timing()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._is_arriving = True
        while data and not self.transport.is_closing():
            size = len(data)
            if self._room_in_head is not None:
                size = min(size, self._room_in_head)
                self._room_in_head -= size
            super().data_received(data[:size])
            data = data[size:]
            if self._room_in_head == 0 and not self.transport.is_closing():
                self.transport.write(_refusal())
                self.transport.close()
        self._time_the_arrival()

    def on_headers_complete(self) -> None:
        self._room_in_head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._room_in_head = MOST_HEAD_BYTES
        if self.cycle and not self.cycle.response_complete:  # or no answer will come to start uvicorn's own timer
            self._stop_timing()
        super().on_message_complete()
