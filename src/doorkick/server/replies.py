"""JSON replies."""

from collections.abc import Mapping

import msgspec
from starlette.responses import Response

from doorkick.tables.messages import Problem


def reply(body: msgspec.Struct, status: int, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"cache-control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def problem(reason: str, status: int, headers: Mapping[str, str] | None = None) -> Response:
    return reply(Problem(reason), status, headers)
