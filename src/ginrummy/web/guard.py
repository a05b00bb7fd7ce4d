"""What every request passes through: refusals at the door, and the headers on the way out."""

from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ginrummy.language.marks import why
from ginrummy.records.nesting import nests_deeper_than
from ginrummy.web.languages import VARY
from ginrummy.web.logs import warn_sparingly
from ginrummy.web.problems import Refusing
from ginrummy.web.visitors import cookies_to_set

MOST_BODY_BYTES = 16 * 1024
MOST_NESTING = 8
MOST_COMMAS = 200  # each field that is checked, and each fault that is described, takes time
# The view of a hand of 100 throws has about 650.
_MOST_COMMAS_BY_PATH = dict.fromkeys(("/api/analysis", "/api/board", "/api/board/matches"), 800)
RECORD_PATH = "/record"  # its route reads the file, under limits of its own
MOST_QUERY_BYTES = 2 * 1024

_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
]
# These do nothing for a script or a style sheet that fetches only from here, and a first visit has ninety.
_FOR_DOCUMENTS = [
    (b"referrer-policy", b"same-origin"),
    (b"x-frame-options", b"DENY"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]
_HTTPS_ONLY = (b"strict-transport-security", b"max-age=31536000")
_NO_STORE = (b"cache-control", b"no-store")
_READ_ONLY_METHODS = {"GET", "HEAD", "OPTIONS"}
_PUBLIC_API = ("/api/challenges/", "/api/daily", "/api/invitations/", "/api/replays/")


def _acts_as_player(scope: Scope) -> bool:
    """A link on another site brings the cookie, and even a GET can mark a match as helped or use up a limit."""
    path = scope["path"]
    return scope["method"] not in _READ_ONLY_METHODS or (path.startswith("/api/") and not path.startswith(_PUBLIC_API))


def _is_at(origin: bytes, host: bytes) -> bool:
    """A proxy may drop the port from `Host`. Ports guard nothing, since a browser sends its cookies to all of them."""
    try:
        theirs, ours = urlsplit(origin), urlsplit(b"//" + host)
        return bool(ours.hostname) and theirs.hostname == ours.hostname and ours.port in (None, theirs.port)
    except ValueError:
        return False


def _is_cross_site(headers: dict[bytes, bytes]) -> bool:
    """Browsers send one of these. A program that sends none has nobody's cookie but its own."""
    if site := headers.get(b"sec-fetch-site"):
        return site not in (b"same-origin", b"none")
    origin, host = headers.get(b"origin") or headers.get(b"referer"), headers.get(b"host", b"")
    if not origin or _is_at(origin, host):
        return False
    warn_sparingly(
        "refused a request whose Origin or Referer is not its Host",
        host=host[:100].decode("latin-1"),
        advice="If that is not the name in your players' address bar, have your proxy pass Host on.",
    )
    return True


async def _read_body(headers: dict[bytes, bytes], receive: Receive, most_commas: int) -> bytes | Refusing:
    declared, body, more = int(headers.get(b"content-length", 0)), b"", True
    while more and max(declared, len(body)) <= MOST_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return Refusing(
                400, why("connection-closed", "The connection closed before the request's body had arrived.")
            )
        body, more = body + message.get("body", b""), message.get("more_body", False)
    if max(declared, len(body)) > MOST_BODY_BYTES:
        return Refusing(
            413, why("body-too-large", "A request's body can be %(most)s KB at most.", most=MOST_BODY_BYTES // 1024)
        )
    if nests_deeper_than(body.decode("latin-1"), MOST_NESTING):
        return Refusing(
            422, why("nested-too-deep", "A request's JSON can nest %(most)s deep at most.", most=MOST_NESTING)
        )
    if body.count(b",") > most_commas:
        return Refusing(
            422,
            why(
                "too-many-values",
                "A request's body can have %(most_commas)s commas at most, and so about that many values.",
                most_commas=most_commas,
            ),
        )
    return body


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


class Guard:
    def __init__(self, app: ASGIApp, release: str) -> None:
        self._app = app
        self._release = (b"x-release", release.encode())  # a static file has it in its address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_HEADERS]
                if not (scope.get("cacheable") and scope["path"].endswith((".js", ".css"))):
                    headers += _FOR_DOCUMENTS
                if not scope.get("cacheable"):
                    headers += [_NO_STORE, (b"vary", VARY), self._release]
                if language := scope.get("language"):
                    headers.append((b"content-language", language.encode()))
                if scope["scheme"] == "https":
                    headers.append(_HTTPS_ONLY)
                headers += [(b"set-cookie", cookie.encode()) for cookie in cookies_to_set(scope)]
            await send(message)

        app = self._app
        is_request, headers = scope["type"] == "http", dict(scope.get("headers", ()))
        if is_request and len(scope["query_string"]) > MOST_QUERY_BYTES:
            app = Refusing(
                414,
                why(
                    "address-too-long",
                    "An address can have %(most)s KB after its ? at most.",
                    most=MOST_QUERY_BYTES // 1024,
                ),
            )
        elif is_request and _acts_as_player(scope) and _is_cross_site(headers):
            app = Refusing(403, why("cross-site", "This request came from another site, so it was not carried out."))
        elif is_request and scope["method"] not in _READ_ONLY_METHODS and scope["path"] != RECORD_PATH:
            most_commas = _MOST_COMMAS_BY_PATH.get(scope["path"], MOST_COMMAS)
            if isinstance(body := await _read_body(headers, receive, most_commas), Refusing):
                app = body
            else:
                receive = _replaying(body, receive)
                # Every body is JSON, whatever it is labelled: `curl -d` calls it a form.
                others = [header for header in scope["headers"] if header[0] != b"content-type"]
                scope["headers"] = [(b"content-type", b"application/json"), *others]
        await app(scope, receive, send_with_headers)
