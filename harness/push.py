"""A push service on loopback, which checks each message's signature and decrypts it as its browser would."""

import os
import ssl
import tempfile
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Self

import http_ece
import orjson
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from py_vapid import Vapid

HANG = 0  # in place of a status
_HOST = "127.0.0.1"


def _encoded(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _certificate_and_key() -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, _HOST)])
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    unsigned = unsigned.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(_HOST))]), critical=False)
    certificate = unsigned.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)
    return certificate + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())


class Inbox:
    """One browser's. The service answers with its `status`, and keeps a message only if that is 201."""

    def __init__(self, endpoint: str) -> None:
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _encoded(point), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.status, self.tries = 201, 0
        self.notices: list[dict[str, Any]] = []

    def open(self, body: bytes, authorization: str, seconds: int) -> None:
        if Vapid.verify(authorization):
            notice = orjson.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            claims = orjson.loads(urlsafe_b64decode(authorization.split(".")[1] + "=="))
            sent = {"signed_by": authorization.rpartition(",k=")[2], "sender": claims["sub"], "seconds": seconds}
            self.notices.append(notice | sent)


class _Handler(BaseHTTPRequestHandler):
    server: "PushService"

    def do_POST(self) -> None:
        inbox, body = self.server.inboxes[self.path], self.rfile.read(int(self.headers["content-length"]))
        status = inbox.status
        inbox.tries += 1
        if status == HANG:
            self.server.released.wait(60)
            return
        if status == 201:
            inbox.open(body, self.headers["authorization"], int(self.headers["ttl"]))
        self.send_response(status)
        self.send_header("location", self.path)  # so that a redirect which is followed shows as one more try
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *_line: object) -> None:
        pass


class PushService(ThreadingHTTPServer):
    """A sender trusts it if `REQUESTS_CA_BUNDLE` is its `certificate`."""

    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__((_HOST, 0), _Handler)
        self.inboxes: dict[str, Inbox] = {}
        self.released = threading.Event()  # it drops the connections that hang
        self._folder = tempfile.TemporaryDirectory()
        self.certificate = Path(self._folder.name, "service.pem")
        self.certificate.write_bytes(_certificate_and_key())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def inbox(self) -> Inbox:
        path = f"/{len(self.inboxes)}"
        return self.inboxes.setdefault(path, Inbox(f"https://{_HOST}:{self.server_address[1]}{path}"))

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.released.set()
        self.shutdown()
        self.server_close()
        self._folder.cleanup()
