"""The application: the page, its files, and the API."""

from pathlib import Path
from typing import Final

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from doorkick.server.api import api_routes
from doorkick.server.door import Door
from doorkick.server.guard import Guard
from doorkick.server.reach import Reach
from doorkick.server.replays import replay_routes
from doorkick.server.replies import problem
from doorkick.server.tutorial import Classroom
from doorkick.server.workshop import workshop_routes
from doorkick.tables.faults import log
from doorkick.tables.hall import Hall, HallFullError, NotFoundError
from doorkick.tables.storage import StorageError
from doorkick.tables.table import TableError
from doorkick.workshop.service import Workshop

STATIC: Final = Path(__file__).parent / "static"
_PAGES: Final = ("/", "/t/{table}", "/j/{code}", "/m", "/learn")
_STATUS: Final[dict[type[Exception], int]] = {TableError: 400, NotFoundError: 404, HallFullError: 503}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # A part's name holds a hash. Of the files that keep their names, only fonts may go unchecked.
        lasting = path.endswith(".woff2") or Path(path).parts[0] == "parts"
        response.headers["cache-control"] = "max-age=604800" if lasting else "no-cache"
        return response


def make_app(hall: Hall, reach: Reach, door: Door | None = None) -> Starlette:
    door = door or Door()
    files = _Files(directory=STATIC)
    hall.box.lender = workshop = Workshop(hall)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    return Starlette(
        routes=[
            *(Route(path, page) for path in _PAGES),
            *api_routes(hall, reach),
            *replay_routes(),
            *workshop_routes(workshop),
            WebSocketRoute("/api/tutorial/socket", Classroom().attend),
            Mount("/static", files),
        ],
        middleware=[Middleware(Guard, reach, door), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers=dict.fromkeys((HTTPException, StorageError, *_STATUS), _as_problem),
    )


async def _as_problem(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return problem(error.detail, error.status_code, error.headers)
    if isinstance(error, StorageError):
        log.error("A request failed. %s", error)
        return problem("The server cannot use its database just now. Its log has the details.", 503)
    return problem(str(error), _STATUS[type(error)])
