"""The routes."""

import asyncio
from pathlib import Path
from typing import Final

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket

from doorkick.server.guard import Guard
from doorkick.server.replies import problem, reply
from doorkick.server.sockets import attend
from doorkick.server.tutorial import Classroom
from doorkick.tables.hall import Hall, HallFullError
from doorkick.tables.messages import NewTable
from doorkick.tables.seating import SeatingError

STATIC: Final = Path(__file__).parent / "static"
LARGEST_BODY: Final = 4096


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # The page's files keep their names from one release to the next, so only fonts may go unchecked.
        response.headers["cache-control"] = "max-age=604800" if path.endswith(".woff2") else "no-cache"
        return response


def make_app(hall: Hall, local_names: frozenset[str] | None = frozenset({"localhost"})) -> Starlette:
    """`local_names` are the Host names of a server on loopback; None lets any name through."""
    files = _Files(directory=STATIC)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    async def new_table(request: Request) -> Response:
        try:
            wanted = msgspec.json.decode(await _body(request), type=NewTable)
        except (msgspec.DecodeError, UnicodeError) as error:
            return problem(f"That request cannot be read: {error}", 400)
        try:
            return reply(hall.open(wanted, asyncio.get_running_loop()), 201)
        except SeatingError as error:
            return problem(str(error), 400)
        except HallFullError as error:
            return problem(str(error), 503)

    async def socket(websocket: WebSocket) -> None:
        await attend(websocket, hall)

    return Starlette(
        routes=[
            Route("/", page),
            Route("/t/{table}", page),
            Route("/api/tables", new_table, methods=["POST"]),
            WebSocketRoute("/api/tables/{table}/socket", socket),
            Route("/learn", page),
            WebSocketRoute("/api/tutorial/socket", Classroom().attend),
            Mount("/static", files),
        ],
        middleware=[Middleware(Guard, local_names), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={HTTPException: _as_problem},
    )


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_BODY:
                raise HTTPException(413, f"A request may be {LARGEST_BODY} bytes at most.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return body


async def _as_problem(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return problem(error.detail, error.status_code, error.headers)
