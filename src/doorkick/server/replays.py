"""The replay page with its chances, and the small server behind `doorkick replay`."""

from functools import partial
from pathlib import Path
from typing import Final

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from doorkick.replays import prospects
from doorkick.replays.recording import ReplayError
from doorkick.server.api import read_bytes
from doorkick.server.guard import Guard
from doorkick.server.reach import Reach
from doorkick.server.replies import problem, reply
from doorkick.tables.workers import Unavailable, Workers

PAGE: Final = Path(__file__).parent / "static" / "replay.html"
LARGEST_UPLOAD: Final = 8 * 2**20
_SECONDS: Final = 60.0
_WAITING: Final = 12
"""Enough for everyone at a table to open its replay at once."""


async def _page(request: Request) -> Response:
    return FileResponse(PAGE, headers={"cache-control": "no-cache"})


def _prospects_route() -> Route:
    # Not the tables' workers, which a long file would keep from the bots.
    workers = Workers(1, _WAITING)

    async def assess(request: Request) -> Response:
        try:
            file = await read_bytes(request, LARGEST_UPLOAD)
            return reply(await workers.run(partial(prospects.of_file, file), _SECONDS), 200)
        except HTTPException as error:
            return problem(error.detail, error.status_code)
        except ReplayError as error:
            return problem(str(error), 400)
        except Unavailable as error:
            return problem(str(error), 503)

    return Route("/api/prospects", assess, methods=["POST"])


def replay_routes() -> list[Route]:
    """For a game server: a finished table's replay, and the page that opens a file."""
    return [Route("/t/{table}/replays/{game:int}", _page), Route("/replay", _page), _prospects_route()]


def replay_server(file: bytes) -> uvicorn.Server:
    """Serves one replay to this machine. Start it with `run([listener])`."""

    async def replay(request: Request) -> Response:
        return Response(file, headers={"cache-control": "no-store"}, media_type="application/gzip")

    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/api/replay", replay),
            _prospects_route(),
            Mount("/static", StaticFiles(directory=PAGE.parent)),
        ],
        middleware=[Middleware(Guard, Reach())],
    )
    config = uvicorn.Config(
        app,
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
