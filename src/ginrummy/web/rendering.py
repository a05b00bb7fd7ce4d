"""Pages from templates, and compression."""

import gzip
from collections.abc import Callable
from functools import partial
from typing import Any

import segno
from fastapi import Request, Response
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.registry import DEFAULT, GAMES
from ginrummy.language import words
from ginrummy.language.catalogues import languages, translations
from ginrummy.language.words import SPOKEN, gettext
from ginrummy.play.identity.names import LONGEST
from ginrummy.play.identity.preferences import PORTRAITS
from ginrummy.play.runtime.documents import GZIP_LEVEL
from ginrummy.play.upkeep import UNUSED_INVITATION_DAYS
from ginrummy.web import assets, rule_words, wording
from ginrummy.web.cast import CAST
from ginrummy.web.languages import query_in
from ginrummy.web.own_pages import for_game, game_at, in_game, own_pages
from ginrummy.web.pack import FRENCH

_WORTH_COMPRESSING = 4096


def qr_code(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", border=4, title=gettext("The link as a QR code")))


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=["jinja2.ext.i18n"],
)
_TEMPLATES.policies["ext.i18n.trimmed"] = True
_TEMPLATES.install_gettext_callables(  # type: ignore[attr-defined]
    gettext=lambda text: text and translations(SPOKEN.get()).gettext(text),
    ngettext=lambda *forms: translations(SPOKEN.get()).ngettext(*forms),
    pgettext=lambda *in_context: translations(SPOKEN.get()).pgettext(*in_context),
    newstyle=True,
)
_TEMPLATES.globals.update(language=SPOKEN.get, languages=languages, messages_of=assets.messages_address)
_TEMPLATES.globals.update(query_in=query_in)
_TEMPLATES.globals.update(static=assets.address, modules_of=assets.modules_of, release=assets.release, levels=LEVELS)
_TEMPLATES.globals.update(longest_name=LONGEST, cast=CAST, portraits=PORTRAITS, french=FRENCH)
_TEMPLATES.globals.update(unused_days=UNUSED_INVITATION_DAYS, games=GAMES)
_TEMPLATES.filters.update(
    long_day=words.long_day,
    number=words.number,
    percent=words.percent,
    listed=words.listed,
    capitalised=words.capitalised,
    signed=lambda number: f"{number:+}".replace("-", "−") if number else "0",
    paired=wording.paired,
    words=lambda match: wording.mode_words(match["kind"]),
    house_rules=rule_words.house_rules,
    clock_terms=wording.clock_terms,
    preset_title=rule_words.preset_title,
    contact_link=wording.contact_link,
    in_game=in_game,
    for_game=for_game,
    own=own_pages,
    qr_code=qr_code,
)


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def compress(request: Request, response: Response) -> None:
    """For pages and long documents, where it is worth the time."""
    if len(response.body) > _WORTH_COMPRESSING and accepts_gzip(request):
        response.body = gzip.compress(response.body, GZIP_LEVEL)
        response.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(response.body))})


def _html(template: str, **values: Any) -> bytes:
    return _TEMPLATES.get_template(template).render(**values).encode(errors="replace")


def origin_of(request: Request) -> str:
    return f"{request.scope['scheme']}://{request.headers.get('host', '')}"


def renderer(request: Request, template: str, **values: Any) -> Callable[..., bytes]:
    """Makes the page from these values and any more. It can be sent to another process.

    A page is its address's game's, unless it is given one. `game_query` keeps to that game on pages such as /me.
    """
    game = values.setdefault("game", game_at(request.scope["path"]))
    is_usual = game.id == (values.get("preferences") or {}).get("game", DEFAULT.id)
    address = {"origin": origin_of(request), "path": request.scope["path"]}
    address["game_query"] = "" if is_usual else f"?game={game.id}"
    query = request.scope["query_string"].decode("latin-1")
    return partial(_html, template, **address, query=query, contact=request.app.state.contact, **values)


def as_page(request: Request, html: bytes) -> Response:
    page = Response(html, media_type="text/html")
    compress(request, page)
    return page


def render(request: Request, template: str, **values: Any) -> Response:
    return as_page(request, renderer(request, template, **values)())
