"""Which language a request is answered in."""

import re
from contextlib import suppress

from fastapi import Request
from starlette.types import Scope

from ginrummy.language.catalogues import ENGLISH, languages
from ginrummy.play.identity import preferences
from ginrummy.play.site import Site, Visitor
from ginrummy.store.database import UnavailableError

COOKIE = "ginrummy_language"  # the setting of someone who is not yet a player
PAGE_HEADER = "page-language"  # which a page sends, so that its answers are in the language that it is in
VARY = b"Accept-Language, Cookie, Page-Language"
_ACCEPTED = re.compile(r"(?:^|,)\s*([a-z]{2,3})(?:[-_][\w-]*)?\s*(?:;\s*q\s*=\s*([01](?:\.\d{0,3})?))?\s*(?=,|$)")


def _known(typed: str | None) -> str | None:
    language = re.split("[-_]", (typed or "").strip().lower())[0]
    return language if language in languages() else None


def _best_accepted(header: str) -> str:
    accepted = [(float(weight or 1), language) for language, weight in _ACCEPTED.findall(header[:500].lower())]
    spoken = [(weight, language) for weight, language in accepted if weight and language in languages()]
    return max(spoken, key=lambda each: each[0], default=(0, ENGLISH))[1]


def language_of(scope: Scope, site: Site | None = None, visitor: Visitor | None = None) -> str:
    """Without a site and a visitor, the player's setting is left out."""
    request = Request(scope)
    language = _known(request.query_params.get("lang")) or _known(request.headers.get(PAGE_HEADER))
    if site and visitor and not language:
        with suppress(UnavailableError):
            language = _known((preferences.find(site, visitor) or {}).get("language"))
    return language or _known(request.cookies.get(COOKIE)) or _best_accepted(request.headers.get("accept-language", ""))


def query_in(language: str | None, query: str) -> str:
    """A page's query, with its question mark, for the same page in that language or in the reader's own."""
    kept = [field for field in query.split("&") if field and not field.startswith("lang=")]
    fields = "&".join([*kept, f"lang={language}"] if language else kept)
    return fields and f"?{fields}"
