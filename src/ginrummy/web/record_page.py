"""The page that opens a record file. The answer to its form is the game's replay page, with the match inside it."""

import binascii
from base64 import b64decode
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from ginrummy.games.registry import GAMES, game_named
from ginrummy.language.marks import Cause, cause_of, why
from ginrummy.language.words import said
from ginrummy.play.errors import InvalidError
from ginrummy.play.identity import preferences
from ginrummy.play.match.from_file import MOST_MEGABYTES, MOST_MOVES, opened
from ginrummy.play.offloading import waited_for
from ginrummy.play.runtime import limits
from ginrummy.records.record import RecordError
from ginrummy.store.database import UnavailableError
from ginrummy.web.guard import RECORD_PATH
from ginrummy.web.pages import READ, players_page
from ginrummy.web.rendering import as_page, renderer
from ginrummy.web.rule_words import GROUPS
from ginrummy.web.visitors import asking, visitor_of

router = APIRouter(include_in_schema=False)

_MOST_BYTES = MOST_MEGABYTES << 20
_FIELD = b"base64="  # a form can send only text, and a record may be in any encoding
_MOST_SENT = len(_FIELD) + 4 * (_MOST_BYTES // 3 + 2)
_TOO_LARGE = why(
    "record-too-large",
    "This page opens files of up to %(most)s MB. The command ginrummy verify reads larger records.",
    most=MOST_MEGABYTES,
)


def _chooser(request: Request, game: str, status: int = 200, cause: str = "") -> Response:
    """A fault inside a record is named in English, as its fields and moves are."""
    stated = {
        "megabytes": MOST_MEGABYTES,
        "most_moves": MOST_MOVES,
        "rate": limits.RECORDS,
        "too_large": said(_TOO_LARGE),
    }
    played = game_named(game) if game else None
    page = players_page(
        request, "record.html", played, fault=said(cause), is_english=not isinstance(cause, Cause), **stated
    )
    page.status_code = status
    return page


@router.api_route(RECORD_PATH, methods=READ)
def choose_record(request: Request, game: str = "") -> Response:
    with suppress(UnavailableError):
        asking(request, renew=True)
    return _chooser(request, game)


def _admit(request: Request) -> None:
    with suppress(UnavailableError):
        asking(request)
    site, visitor = visitor_of(request)
    site.limiter.spend(limits.RECORDS, visitor.network)


async def _file_in(request: Request) -> bytes | None:
    """None if it is too large."""
    body = bytearray()
    if int(request.headers.get("content-length", 0)) > _MOST_SENT:
        return None
    with suppress(ClientDisconnect):
        async for piece in request.stream():
            body += piece
            if len(body) > _MOST_SENT:
                return None
    with suppress(binascii.Error):  # what is no form's is read as it stands
        body = bytearray(b64decode(body[len(_FIELD) :])) if body.startswith(_FIELD) else body
    return bytes(body) if len(body) <= _MOST_BYTES else None


def _page_of(data: bytes, renderers: Mapping[str, Callable[..., bytes]]) -> bytes:
    file = opened(data)
    return renderers[file.game.id](match=file.match, file=file)


def _answer(request: Request, data: bytes | None, game: str) -> Response:
    if data is None:
        return _chooser(request, game, 413, _TOO_LARGE)
    (site, visitor), chosen = visitor_of(request), None
    with suppress(UnavailableError):
        chosen = preferences.in_force(site, visitor)
    show = partial(renderer, request, preferences=chosen, replay_id=None, hand=None)
    renderers = {key: show(f"{key}/review.html", game=each, rule_groups=GROUPS[key]) for key, each in GAMES.items()}
    try:
        # The coach's process has the levels loaded already.
        return as_page(request, waited_for(site.queues.reviews, visitor, partial(_page_of, data, renderers)))
    except (RecordError, InvalidError) as error:
        return _chooser(request, game, 422, cause_of(error))


@router.post(RECORD_PATH)
async def open_record(request: Request, game: str = "") -> Response:
    """The rate is counted before the file is read, so that no address can have many held in memory."""
    await run_in_threadpool(_admit, request)
    return await run_in_threadpool(_answer, request, await _file_in(request), game)
