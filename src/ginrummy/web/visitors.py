"""From a request to the site and its visitor, and the cookies that go back."""

import re
from functools import partial
from typing import Annotated

from fastapi import Header, Request
from starlette.datastructures import Headers
from starlette.types import Scope

from ginrummy.language.words import SPOKEN
from ginrummy.play import identity
from ginrummy.play.site import MOST_SPARE_TOKENS, Site, Visitor
from ginrummy.web.languages import language_of
from ginrummy.web.turns import while_waiting

COOKIE = "ginrummy_player"
SPARES_COOKIE = "ginrummy_spares"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_TOKEN = re.compile(rf"(?:^|;)\s*{COOKIE}=([\w-]{{43}})\s*(?:;|$)", re.ASCII)
_SPARES = re.compile(rf"(?:^|;)\s*{SPARES_COOKIE}=((?:[\w-]{{43}}\.?){{1,{MOST_SPARE_TOKENS}}})\s*(?:;|$)", re.ASCII)
_WAIT = re.compile(r"\bwait=([0-9]{1,4})\b")  # in a Prefer header, RFC 7240

IdempotencyKey = Annotated[
    str | None, Header(max_length=255, description="Random text. The same key starts nothing more.")
]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def _cookies(scope: Scope) -> str:
    return "; ".join(Headers(scope=scope).getlist("cookie"))


def token_of(scope: Scope) -> str | None:
    found = _TOKEN.search(_cookies(scope))
    return found and found[1]


def asking(
    request: Request, *, renew: bool = False, idempotency_key: str | None = None, wordless: bool = False
) -> tuple[Site, Visitor]:
    """`renew` sends the cookie back with a new lifetime, and records the visit. It is not for every move.

    The rest of the route speaks the visitor's language, unless its reply is `wordless` and need not look that up.
    """
    site, spares = site_of(request), _SPARES.search(_cookies(request.scope))
    client, wait = request.scope.get("client"), _WAIT.search(request.headers.get("prefer", ""))
    visitor = Visitor(token_of(request.scope), client[0] if client else "", idempotency_key, wait and int(wait[1]))
    visitor.spare_tokens = tuple(spares[1].split(".")) if spares else ()
    visitor.while_waiting = partial(while_waiting, request.scope.get("turn"))
    request.scope["visitor"] = visitor, None if renew else visitor.token, visitor.spare_tokens
    site.heartbeat.hear_request()
    identity.use_known_token(site, visitor)
    if renew:
        identity.note_visit(site, visitor)
    if not wordless:
        if "language" not in request.scope:  # a page asks more than once, and this may read the database
            request.scope["language"] = language_of(request.scope, site, visitor)
        SPOKEN.set(request.scope["language"])
    return site, visitor


def language_asked_for(request: Request) -> str:
    """For a request that may not have got as far as `asking`."""
    if "language" not in request.scope:
        visitor = request.scope["visitor"][0] if "visitor" in request.scope else Visitor(token_of(request.scope), "")
        request.scope["language"] = language_of(request.scope, site_of(request), visitor)
    return str(request.scope["language"])


def visitor_of(request: Request) -> tuple[Site, Visitor]:
    """Those that `asking` gave earlier in this request."""
    return site_of(request), request.scope["visitor"][0]


def starting(request: Request, idempotency_key: str | None) -> tuple[Site, Visitor]:
    return asking(request, renew=True, idempotency_key=idempotency_key)


def _cookie(scope: Scope, name: str, value: str | None) -> str:
    secure = "; Secure" if scope["scheme"] == "https" else ""
    return f"{name}={value or ''}; Max-Age={COOKIE_SECONDS if value else 0}; Path=/; HttpOnly; SameSite=Lax{secure}"


def cookies_to_set(scope: Scope) -> list[str]:
    if "visitor" not in scope:
        return []
    visitor, token_in_browser, spares_in_browser = scope["visitor"]
    cookies = [] if visitor.token == token_in_browser else [_cookie(scope, COOKIE, visitor.token)]
    if visitor.spare_tokens != spares_in_browser:
        cookies.append(_cookie(scope, SPARES_COOKIE, ".".join(visitor.spare_tokens)))
    return cookies
