"""A route's return type is its contract: mypy holds the code to it, and the OpenAPI description is made from it."""

from collections.abc import Callable
from inspect import signature
from typing import Any, ClassVar, Generic, Self, TypeVar, Union, get_args, get_origin

import orjson
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, TypeAdapter

from ginrummy.web.problems import MEDIA_TYPE, Problem
from ginrummy.web.rendering import compress

T = TypeVar("T")

_ANY_ROUTES_REFUSALS = (403, 413, 422, 429, 503)
_PROBLEM = {"content": {MEDIA_TYPE: {"schema": TypeAdapter(Problem).json_schema()}}}


class _Reply(Response, Generic[T]):
    """JSON, written directly. Validating each reply would cost a move more than refereeing it does."""

    media_type = "application/json"
    status: ClassVar[int]

    def __init__(self, content: T) -> None:
        if isinstance(content, BaseModel):  # a record, which people open and read
            body = content.model_dump_json(indent=1).encode()
        else:
            body = orjson.dumps(content, default=BaseModel.model_dump)
        super().__init__(body, self.status)

    def compressed(self, request: Request) -> Self:
        """For long documents."""
        compress(request, self)
        return self

    def download_as(self, name: str) -> Self:
        self.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return self


class Ok(_Reply[T]):
    status = 200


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
