"""Answers: JSON, and pages from templates."""

import gzip
from datetime import date
from typing import Any

import orjson
from fastapi import Request, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from ginrummy.bots import LEVELS
from ginrummy.web import assets, wording

_WORTH_COMPRESSING = 4096

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(static=assets.address, modules_of=assets.modules_of, release=assets.release, levels=LEVELS)
_TEMPLATES.filters.update(
    long_day=lambda day: f"{(when := date.fromisoformat(day[:10])).day} {when:%B %Y}",
    signed=lambda number: f"{number:+}".replace("-", "−") if number else "0",
    card_name=wording.card_name,
    house_rules=wording.house_rules,
)


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def reply(content: object, status: int = 200) -> Response:
    """JSON, written directly: the shapes are held to the schema by tests, not at every move."""
    return Response(orjson.dumps(content), status, media_type="application/json")


def packed(request: Request, body: bytes, media_type: str = "application/json", download_as: str = "") -> Response:
    """For pages and long documents, which are worth compressing."""
    headers = {"Content-Disposition": f'attachment; filename="{download_as}"'} if download_as else {}
    if len(body) > _WORTH_COMPRESSING and accepts_gzip(request):
        body, headers["Content-Encoding"] = gzip.compress(body, compresslevel=5), "gzip"
    return Response(body, headers=headers, media_type=media_type)


def render(request: Request, template: str, **values: Any) -> Response:
    origin = f"{request.scope['scheme']}://{request.headers.get('host', '')}"
    html = _TEMPLATES.get_template(template).render(origin=origin, path=request.scope["path"], **values)
    return packed(request, html.encode(errors="replace"), "text/html")
