"""A route's return type is its contract: mypy holds the code to it, and the OpenAPI description is made from it."""

import gzip
import zlib
from collections.abc import Callable, Iterable, Iterator
from inspect import signature
from typing import Any, ClassVar, Generic, Self, TypeVar, Union, get_args, get_origin

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from ginrummy.play.runtime.documents import GZIP_LEVEL, Packed, Pieces, as_json
from ginrummy.web.problems import MEDIA_TYPE, Problem
from ginrummy.web.rendering import accepts_gzip, compress

T = TypeVar("T")

_GZIPPED = {"Content-Encoding": "gzip"}
_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_ANY_ROUTES_REFUSALS = (403, 413, 422, 429, 503)
_PROBLEM = {"content": {MEDIA_TYPE: {"schema": TypeAdapter(Problem).json_schema()}}}


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def _gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(GZIP_LEVEL, wbits=_GZIP_FORMAT)
    yield from map(packer.compress, pieces)
    yield packer.flush()


class _Reply(Response, Generic[T]):
    """JSON, written directly. Validating each reply would cost a move more than refereeing it does."""

    media_type = "application/json"
    status: ClassVar[int]

    def __init__(self, content: T) -> None:
        super().__init__(as_json(content), self.status)

    def download_as(self, name: str) -> Self:
        self.headers.update(_attachment(name))
        return self


class Ok(_Reply[T]):
    status = 200


class Document(Ok[T]):
    """A reply that can be long, and so is compressed for a client that takes it so."""

    def __init__(self, request: Request, content: T | Packed[T]) -> None:
        if not isinstance(content, Packed):
            super().__init__(content)
            compress(request, self)
        elif accepts_gzip(request):
            Response.__init__(self, content.gzipped, headers=_GZIPPED)
        else:
            Response.__init__(self, gzip.decompress(content.gzipped))


class Download(StreamingResponse, Generic[T]):
    """A file of any length, sent as it is made."""

    media_type = "application/json"
    status = 200

    def __init__(self, request: Request, content: Pieces[T], name: str) -> None:
        if accepts_gzip(request):
            super().__init__(_gzipped(content.text), headers=_attachment(name) | _GZIPPED)
        else:
            super().__init__(content.text, headers=_attachment(name))


class Created(_Reply[T]):
    status = 201


class Accepted(_Reply[T]):
    status = 202


class NoContent(Response):
    status = 204

    def __init__(self) -> None:
        super().__init__(status_code=self.status)


def refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: its own refusals, beyond those that any route can give."""
    return {status: dict(_PROBLEM) for status in statuses}


class TypedRoute(APIRoute):
    """Describes a route by its return type, such as `Ok[Match] | Created[Match]`."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        returned = signature(endpoint).return_annotation
        successes = {
            (get_origin(reply) or reply).status: {"model": get_args(reply)[0]} if get_args(reply) else {}
            for reply in (get_args(returned) if get_origin(returned) is Union else [returned])
        }
        responses = successes | refusals(*_ANY_ROUTES_REFUSALS) | (options["responses"] or {})
        options |= {"status_code": min(successes), "response_model": None, "responses": dict(sorted(responses.items()))}
        super().__init__(path, endpoint, **options)
