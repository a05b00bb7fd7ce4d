"""From a request to the site and its visitor, and the cookie that goes back."""

import re

from fastapi import Request
from starlette.types import Scope

from ginrummy.play.site import Site, Visitor

COOKIE = "ginrummy_player"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_TOKEN = re.compile(rf"(?:^|;)\s*{COOKIE}=([\w-]{{43}})\s*(?:;|$)", re.ASCII)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def asking(request: Request, *, renew: bool = False) -> tuple[Site, Visitor]:
    """`renew` sends the cookie back with a new lifetime. It is for visits, not for every move."""
    found = _TOKEN.search("; ".join(request.headers.getlist("cookie")))
    client = request.scope.get("client")
    visitor = Visitor(found[1] if found else None, client[0] if client else "")
    request.scope["visitor"] = visitor, None if renew else visitor.token
    return site_of(request), visitor


def cookie_to_set(scope: Scope) -> str | None:
    visitor, token_in_browser = scope.get("visitor", (None, None))
    if visitor is None or visitor.token == token_in_browser:
        return None
    lifetime = COOKIE_SECONDS if visitor.token else 0
    secure = "; Secure" if scope["scheme"] == "https" else ""
    return f"{COOKIE}={visitor.token or ''}; Max-Age={lifetime}; Path=/; HttpOnly; SameSite=Lax{secure}"
