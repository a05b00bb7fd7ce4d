"""Every error as RFC 9457 problem details, or as a page where a page was asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send
from typing_extensions import TypedDict

from ginrummy.games.errors import quoted
from ginrummy.language.marks import Cause, cause_of, why
from ginrummy.language.words import said, speaking
from ginrummy.play import errors
from ginrummy.rules import RulesError
from ginrummy.store.database import UnavailableError
from ginrummy.web.languages import language_of
from ginrummy.web.logs import log
from ginrummy.web.rendering import render
from ginrummy.web.visitors import language_asked_for, token_of

MEDIA_TYPE = "application/problem+json"
_TRY_SOON = {"Retry-After": "2"}
_STATUS = {
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.OvertakenError: 409,
    errors.InvalidError: 422,
    errors.TooManyError: 429,
    errors.BusyError: 503,
}
_PLAIN_CAUSES = {
    400: why("not-json", "The request's body is not readable JSON text."),
    404: why("not-found", "There is nothing at this address."),
    405: why("wrong-method", "This address does not take that method."),
}


class Problem(TypedDict):
    """`code` is the same in every language, and `detail` is in the asker's."""

    type: str
    title: str
    status: int
    code: str
    detail: str


def problem(status: int, cause: str, headers: Mapping[str, str] | None = None) -> Response:
    title = HTTPStatus(status).phrase
    code = cause.code if isinstance(cause, Cause) else title.lower().replace(" ", "-")
    body: Problem = {"type": "about:blank", "title": title, "status": status, "code": code, "detail": said(cause)}
    return Response(orjson.dumps(body), status, headers, MEDIA_TYPE)


@dataclass(frozen=True)
class Refusing:
    """Answers in the request's own language, without asking the database for a player's."""

    status: int
    cause: str
    headers: Mapping[str, str] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(language_of(scope)):
            response = problem(self.status, self.cause, self.headers)
        await response(scope, receive, send)


def _fault(error: Mapping[str, Any]) -> str:
    """What the JSON's reader or pydantic found is left in their own English."""
    if error["type"] == "json_invalid":
        return why("not-json", "The request's body is not JSON: %(fault)s.", fault=error["ctx"]["error"])
    if error["type"] == "value_error":
        return cause_of(error["ctx"]["error"])
    if error["type"] == "string_unicode":
        return why("not-unicode", "The request holds text that is not valid unicode.")
    if len(error["loc"]) == 1:
        return why("bad-request", "The request's body must be a JSON object.")
    field = quoted(".".join(map(str, error["loc"][1:])), 60)
    if error["type"] == "missing":
        return why("missing-field", "The request has no %(field)s.", field=field)
    if error["type"] == "extra_forbidden":
        return why("unknown-field", "The request has a field %(field)s, which is not known.", field=field)
    return why(
        "bad-field", "%(field)s is wrong: %(fault)s.", field=field, fault=error["msg"][0].lower() + error["msg"][1:]
    )


def _explain(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    match error:
        case errors.TooManyError():
            return 429, cause_of(error), {"Retry-After": str(error.retry_after)}
        case errors.RefusedError():
            return _STATUS[type(error)], cause_of(error), _TRY_SOON if isinstance(error, errors.BusyError) else None
        case RulesError():
            return 422, cause_of(error), None
        case RequestValidationError():
            return 422, _fault(error.errors()[0]), None
        case HTTPException(status_code=status):
            return 422 if status == 400 else status, _PLAIN_CAUSES.get(status, error.detail), error.headers
        case UnavailableError():
            log.warning("database unavailable", cause=str(error))
            cause = why("unavailable", "The site cannot reach its records just now. Nothing is lost: try again soon.")
            return 503, cause, _TRY_SOON
    return 500, why("fault", "Something went wrong on our side. Your match is safe: try again."), None


async def _answer(request: Request, error: Exception) -> Response:
    status, cause, headers = _explain(error)
    if status >= 500 or "language" in request.scope or not token_of(request.scope):
        language = request.scope.get("language") or language_of(request.scope)  # with no call on the database
    else:
        language = await run_in_threadpool(language_asked_for, request)
    with speaking(language):
        if request.scope["path"].startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
            return problem(status, cause, headers)
        page = render(request, "problem.html", status=status, detail=said(cause))
    page.status_code = status
    page.headers.update(headers or {})
    return page


def handle_errors(app: FastAPI) -> None:
    for kind in (errors.RefusedError, RulesError, RequestValidationError, HTTPException, UnavailableError, Exception):
        app.add_exception_handler(kind, _answer)
