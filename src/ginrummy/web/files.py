"""Static files, and the few that browsers and crawlers look for by name."""

from pathlib import PurePosixPath

import orjson
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from ginrummy.web import assets
from ginrummy.web.rendering import accepts_gzip

router = APIRouter(include_in_schema=False)

_TABLE_GREEN = "#17513f"


@router.api_route("/static/{release}/{name:path}", methods=["GET", "HEAD"])
async def static(request: Request, release: str, name: str) -> Response:
    if name not in assets.files():
        raise HTTPException(404)
    suffix, headers = PurePosixPath(name).suffix, {"Vary": "Accept-Encoding"}
    # A page from before an upgrade still gets a file, but no browser may keep it under the old address.
    if release == assets.release():
        request.scope["cacheable"], headers["Cache-Control"] = True, "public, max-age=31536000, immutable"
    body = assets.files()[name]
    if suffix != ".png" and accepts_gzip(request):
        body, headers["Content-Encoding"] = assets.compressed(name), "gzip"
    return Response(body, headers=headers, media_type=assets.MEDIA_TYPES[suffix])


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    icons = [
        {"src": assets.address(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    content = {
        "name": "Gin Rummy",
        "short_name": "Gin Rummy",
        "description": "Gin Rummy against the computer. Free, with no download and no account.",
        "start_url": "/",
        "display": "standalone",
        "background_color": _TABLE_GREEN,
        "theme_color": _TABLE_GREEN,
        "icons": icons,
    }
    return Response(orjson.dumps(content), media_type="application/manifest+json")


@router.api_route("/openapi.json", methods=["GET", "HEAD"])
async def description(request: Request) -> Response:
    """FastAPI's own route takes many times as long to write it out."""
    return Response(orjson.dumps(request.app.openapi(), option=orjson.OPT_NON_STR_KEYS), media_type="application/json")


@router.get("/favicon.ico")
async def favicon() -> Response:
    return RedirectResponse(assets.address("icons/icon-192.png"))


@router.get("/robots.txt")
async def robots() -> Response:
    return PlainTextResponse("User-agent: *\nDisallow: /api/\nDisallow: /play/\nDisallow: /review/\nDisallow: /me\n")
