"""A stretch of network in front of a server, on loopback, whose connections can be cut."""

import socket
import socketserver
import threading
from contextlib import suppress
from typing import Self

from harness.server import Server


def _pump(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


class Link(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server: Server) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.server, self.database, self.port = server, server.database, self.server_address[1]
        self.address = f"http://127.0.0.1:{self.port}"
        self._open: set[socket.socket] = set()

    def finish_request(self, request: socket.socket, _address: object) -> None:  # type: ignore[override]
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.port)) as onward:
            self._open.add(request)
            threading.Thread(target=_pump, args=(request, onward), daemon=True).start()
            _pump(onward, request)
        self._open.discard(request)

    def cut(self) -> None:
        for connection in list(self._open):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.shutdown()
        self.cut()
        self.server_close()
