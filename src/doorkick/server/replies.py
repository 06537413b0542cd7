"""JSON replies."""

from collections.abc import Mapping

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from doorkick.tables.messages import Problem


def reply(body: msgspec.Struct, status: int, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"cache-control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def problem(reason: str, status: int, headers: Mapping[str, str] | None = None) -> Response:
    return reply(Problem(reason), status, headers)


async def refusal(request: Request, error: Exception) -> Response:
    """Starlette's handler for an `HTTPException`."""
    assert isinstance(error, HTTPException)
    return problem(error.detail, error.status_code, error.headers)
