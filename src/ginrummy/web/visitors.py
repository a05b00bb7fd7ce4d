"""From a request to the site and its visitor, and the cookie that goes back."""

import re
from typing import Annotated

from fastapi import Header, Request
from starlette.types import Scope

from ginrummy.play.site import Site, Visitor

COOKIE = "ginrummy_player"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_TOKEN = re.compile(rf"(?:^|;)\s*{COOKIE}=([\w-]{{43}})\s*(?:;|$)", re.ASCII)
_WAIT = re.compile(r"\bwait=([0-9]{1,4})\b")  # in a Prefer header, RFC 7240

IdempotencyKey = Annotated[
    str | None, Header(max_length=255, description="Random text. The same key starts nothing more.")
]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def asking(request: Request, *, renew: bool = False, idempotency_key: str | None = None) -> tuple[Site, Visitor]:
    """`renew` sends the cookie back with a new lifetime. It is for visits, not for every move."""
    found = _TOKEN.search("; ".join(request.headers.getlist("cookie")))
    client, wait = request.scope.get("client"), _WAIT.search(request.headers.get("prefer", ""))
    visitor = Visitor(found and found[1], client[0] if client else "", idempotency_key, wait and int(wait[1]))
    request.scope["visitor"] = visitor, None if renew else visitor.token
    return site_of(request), visitor


def visitor_of(request: Request) -> tuple[Site, Visitor]:
    """Those that `asking` gave earlier in this request."""
    return site_of(request), request.scope["visitor"][0]


def starting(request: Request, idempotency_key: str | None) -> tuple[Site, Visitor]:
    return asking(request, renew=True, idempotency_key=idempotency_key)


def cookie_to_set(scope: Scope) -> str | None:
    visitor, token_in_browser = scope.get("visitor", (None, None))
    if visitor is None or visitor.token == token_in_browser:
        return None
    lifetime = COOKIE_SECONDS if visitor.token else 0
    secure = "; Secure" if scope["scheme"] == "https" else ""
    return f"{COOKIE}={visitor.token or ''}; Max-Age={lifetime}; Path=/; HttpOnly; SameSite=Lax{secure}"
