"""Every error as RFC 9457 problem details, or as a page where a page was asked for."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from ginrummy.games.errors import quoted
from ginrummy.play import errors
from ginrummy.rules import RulesError
from ginrummy.store.database import UnavailableError
from ginrummy.web.logs import log
from ginrummy.web.rendering import render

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
    400: "The request's body is not readable JSON text.",
    404: "There is nothing at this address.",
    405: "This address does not take that method.",
}


class Problem(TypedDict):
    type: str
    title: str
    status: int
    detail: str


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    body: Problem = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return Response(orjson.dumps(body), status, headers, MEDIA_TYPE)


def _fault(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"The request's body is not JSON: {error['ctx']['error']}."
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "string_unicode":
        return "The request holds text that is not valid unicode."
    if len(error["loc"]) == 1:
        return "The request's body must be a JSON object."
    field = quoted(".".join(map(str, error["loc"][1:])), 60)
    if error["type"] == "missing":
        return f"The request has no {field}."
    if error["type"] == "extra_forbidden":
        return f"The request has a field {field}, which is not known."
    return f"{field} is wrong: {error['msg'][0].lower()}{error['msg'][1:]}."


def _explain(error: Exception) -> tuple[int, str, Mapping[str, str] | None]:
    match error:
        case errors.TooManyError():
            return 429, str(error), {"Retry-After": str(error.retry_after)}
        case errors.RefusedError():
            return _STATUS[type(error)], str(error), _TRY_SOON if isinstance(error, errors.BusyError) else None
        case RulesError():
            return 422, str(error), None
        case RequestValidationError():
            return 422, _fault(error.errors()[0]), None
        case HTTPException(status_code=status):
            return 422 if status == 400 else status, _PLAIN_CAUSES.get(status, error.detail), error.headers
        case UnavailableError():
            log.warning("database unavailable", cause=str(error))
            return 503, "The site cannot reach its records just now. Nothing is lost: try again soon.", _TRY_SOON
    return 500, "Something went wrong on our side. Your match is safe: try again.", None


async def _answer(request: Request, error: Exception) -> Response:
    status, detail, headers = _explain(error)
    if request.scope["path"].startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        return problem(status, detail, headers)
    page = render(request, "problem.html", status=status, detail=detail)
    page.status_code = status
    page.headers.update(headers or {})
    return page


def handle_errors(app: FastAPI) -> None:
    for kind in (errors.RefusedError, RulesError, RequestValidationError, HTTPException, UnavailableError, Exception):
        app.add_exception_handler(kind, _answer)
