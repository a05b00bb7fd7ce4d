"""Links that have picked up the punctuation or the words of a sentence, and are sent on to the page that was meant."""

import re
from collections.abc import Sequence
from urllib.parse import quote, unquote

from starlette.responses import RedirectResponse
from starlette.routing import BaseRoute, Match
from starlette.types import Receive, Scope, Send

from ginrummy.web import pages, people_pages, puzzle_pages

# No page's address has more in it than letters, digits, dashes and slashes.
_ADDRESS = re.compile(r"(?:/[a-z0-9]+(?:-[a-z0-9]+)*)+", re.ASCII | re.IGNORECASE)
_LAST_WORD = re.compile(r".*[^\W_]=?", re.DOTALL)


def _tidied(scope: Scope) -> tuple[str, str]:
    path, query = scope["path"], scope["query_string"].decode("latin-1")
    if address := _ADDRESS.match(path):
        path = address[0]
    elif not _LAST_WORD.match(path):
        path = "/"
    earlier, joint, last = query.rpartition("&")
    kept = "".join(_LAST_WORD.findall(unquote(last)))
    return path, query if kept == unquote(last) else earlier + joint + quote(kept, safe="=+")


class _UntidyLinks(BaseRoute):
    path = "untidy link"  # its name in the metrics

    def __init__(self, routes: Sequence[BaseRoute]) -> None:
        self._routes = routes

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        path, query = _tidied(scope)
        is_untidy = (path, query.encode("latin-1")) != (scope["path"], scope["query_string"])
        if is_untidy and any(route.matches({**scope, "path": path})[0] is Match.FULL for route in self._routes):
            return Match.FULL, {}
        return Match.NONE, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, query = _tidied(scope)
        await RedirectResponse(f"{path}?{query}" if query else path)(scope, receive, send)


ROUTE = _UntidyLinks([*pages.router.routes, *people_pages.router.routes, *puzzle_pages.router.routes])
