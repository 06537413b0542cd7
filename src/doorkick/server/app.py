"""The application: the page, its files, and the API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute

from doorkick.server.admission.door import SOON, Door
from doorkick.server.api import api_routes
from doorkick.server.files import Files
from doorkick.server.guard import Guard
from doorkick.server.reach import Reach
from doorkick.server.replays import replay_routes, replay_workers
from doorkick.server.replies import problem, refusal
from doorkick.server.sockets import UNLOADABLE
from doorkick.server.tutorial import Classroom
from doorkick.server.workshop import workshop_routes
from doorkick.tables.faults import log
from doorkick.tables.hall import Hall, HallFullError, NotFoundError
from doorkick.tables.storage import DamagedError, StorageError
from doorkick.tables.table import TableError
from doorkick.workshop.room import Room
from doorkick.workshop.service import Workshop

_PAGES: Final = ("/", "/t/{table}", "/j/{code}", "/m", "/learn")


def make_app(hall: Hall, reach: Reach, door: Door | None = None) -> Starlette:
    door = door or Door()
    files = Files()
    room = Room(*(getattr(door.limits, name) for name in Room._fields))
    hall.box.lender = workshop = Workshop(hall, room)
    assessors = replay_workers(door)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        await workshop.jobs.abandon()
        workshop.close()
        assessors.close()

    return Starlette(
        lifespan=lifespan,
        routes=[
            *(Route(path, page) for path in _PAGES),
            *api_routes(hall, reach, door),
            *replay_routes(door, assessors),
            *workshop_routes(workshop, door),
            WebSocketRoute("/api/tutorial/socket", Classroom(door).attend),
            Mount("/static", files),
        ],
        middleware=[
            Middleware(Guard, reach, door),
            Middleware(GZipMiddleware, compresslevel=1, thread_minimum_size=32 * 1024),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, StorageError, HallFullError, TableError, NotFoundError),
            partial(_as_problem, door, hall),
        ),
    )


async def _as_problem(door: Door, hall: Hall, request: Request, error: Exception) -> Response:
    if isinstance(error, HallFullError):
        error = door.full(error, hall)
    if isinstance(error, HTTPException):
        return await refusal(request, error)
    if isinstance(error, StorageError):
        log.error("A request failed. %s", error)
        if isinstance(error, DamagedError):
            return problem(UNLOADABLE, 500)
        reason = "The server cannot use its database just now. Its log has the details."
        return problem(reason, 503, {"retry-after": str(SOON)})
    return problem(str(error), 404 if isinstance(error, NotFoundError) else 400)
