"""Static files, and the few that browsers and crawlers look for by name."""

import re
from pathlib import PurePosixPath

import orjson
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from markupsafe import Markup

from ginrummy.games.registry import GAMES
from ginrummy.language.catalogues import ENGLISH, languages
from ginrummy.language.words import SPOKEN, gettext
from ginrummy.play.identity import home_screen, preferences
from ginrummy.web import assets
from ginrummy.web.own_pages import in_game, own_pages
from ginrummy.web.rendering import accepts_gzip, compress, origin_of, renderer
from ginrummy.web.visitors import asking

router = APIRouter(include_in_schema=False)

_TABLE_GREEN = "#17513f"


def _for_ever(request: Request, release: str) -> dict[str, str]:
    """A page from before an upgrade still gets a file, but no browser may keep it under the old address."""
    request.scope["cacheable"] = is_current = release == assets.release()
    return {"Vary": "Accept-Encoding"} | (
        {"Cache-Control": "public, max-age=31536000, immutable"} if is_current else {}
    )


@router.api_route("/static/{release}/{name:path}", methods=["GET", "HEAD"])
async def static(request: Request, release: str, name: str) -> Response:
    if name not in assets.files():
        raise HTTPException(404)
    suffix, headers, body = PurePosixPath(name).suffix, _for_ever(request, release), assets.files()[name]
    if suffix != ".png" and accepts_gzip(request):
        body, headers["Content-Encoding"] = assets.compressed(name), "gzip"
    return Response(body, headers=headers, media_type=assets.MEDIA_TYPES[suffix])


@router.api_route("/messages/{release}/{language}/{script:path}", methods=["GET", "HEAD"])
def messages(request: Request, release: str, language: str, script: str) -> Response:
    if language == ENGLISH or language not in languages() or script not in assets.files() or not script.endswith(".js"):
        raise HTTPException(404)
    response = Response(assets.messages(language, script), 200, _for_ever(request, release), assets.MEDIA_TYPES[".js"])
    compress(request, response)
    return response


def _starts_without_cookies(request: Request) -> bool:
    """On Apple's engine, as an iPad that calls itself a Mac is. Other browsers share theirs with an installed copy."""
    browser = request.headers.get("user-agent", "")
    return bool(re.search("iPhone|iPad|Macintosh", browser)) and not re.search("Chrome/|Firefox/", browser)


@router.get("/manifest.webmanifest")
def manifest(request: Request) -> Response:
    site, visitor = asking(request)
    token = home_screen.token_for(site, visitor) if _starts_without_cookies(request) else None
    icons = [
        {"src": assets.address(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    content = {
        "id": "/",
        "lang": SPOKEN.get(),
        "name": gettext("Gin Rummy"),
        "short_name": gettext("Gin Rummy"),
        "description": gettext("Card games for two. Free, with no download and no account."),
        "start_url": f"/start?token={token}" if token else preferences.usual_game(preferences.find(site, visitor)).path,
        "scope": "/",
        "display": "standalone",
        "background_color": _TABLE_GREEN,
        "theme_color": _TABLE_GREEN,
        "icons": icons,
    }
    return Response(orjson.dumps(content), media_type="application/manifest+json")


@router.get("/service-worker.js")
def service_worker(request: Request) -> Response:
    """Its one page is written into it. So it needs no cache, and a browser replaces both when either changes."""
    asking(request)
    page = renderer(request, "offline.html", picture=Markup(assets.files()["icons/icon.svg"].decode()))()
    given = orjson.dumps({"offlinePage": page.decode(), "icon": assets.address("icons/icon-192.png")})
    script = b"self.given=%b;%b" % (given, assets.files()["js/service-worker.js"])
    return Response(script, media_type=assets.MEDIA_TYPES[".js"])


@router.api_route("/openapi.json", methods=["GET", "HEAD"])
async def description(request: Request) -> Response:
    """FastAPI's own route takes many times as long to write it out."""
    return Response(orjson.dumps(request.app.openapi(), option=orjson.OPT_NON_STR_KEYS), media_type="application/json")


@router.get("/favicon.ico")
async def favicon() -> Response:
    return RedirectResponse(assets.address("icons/icon-192.png"))


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    private = "".join(f"Disallow: {path}\n" for path in ("/api/", "/play/", "/review/", "/me"))
    return PlainTextResponse(f"User-agent: *\n{private}Sitemap: {origin_of(request)}/sitemap.txt\n")


@router.get("/sitemap.txt")
async def sitemap(request: Request) -> Response:
    """Each page names its own translations."""
    paths = ["/fair-play", "/record"]
    for game in GAMES.values():
        own = ("", "/daily", "/daily/archive", *own_pages(game).links, *(f"/{name}" for name in own_pages(game).prose))
        paths += [in_game(path, game) or "/" for path in own]
    return PlainTextResponse("".join(f"{origin_of(request)}{path}\n" for path in sorted(set(paths))))
