"""uvicorn's HTTP/1.1 with a limit on a request's address and headers, which it would otherwise read without end."""

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from ginrummy.web.problems import problem

MOST_HEAD_BYTES = 16 * 1024


def _refusal() -> bytes:
    detail = f"A request's address and headers can be {MOST_HEAD_BYTES // 1024} KB at most."
    response = problem(431, detail, {"Connection": "close"})
    headers = b"".join(b"%b: %b\r\n" % header for header in response.raw_headers)
    return STATUS_LINE[response.status_code] + headers + b"\r\n" + response.body


class BoundedHttp(HttpToolsProtocol):
    _room_in_head: int | None = MOST_HEAD_BYTES  # None while a body is being read

    def data_received(self, data: bytes) -> None:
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

    def on_headers_complete(self) -> None:
        self._room_in_head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._room_in_head = MOST_HEAD_BYTES
        super().on_message_complete()
