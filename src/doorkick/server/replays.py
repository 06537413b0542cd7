"""The replay page, and the small server behind `doorkick replay`."""

from pathlib import Path
from typing import Final

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from doorkick.server.guard import Guard
from doorkick.server.reach import Reach

PAGE: Final = Path(__file__).parent / "static" / "replay.html"


async def _page(request: Request) -> Response:
    return FileResponse(PAGE, headers={"cache-control": "no-cache"})


def replay_routes() -> list[Route]:
    """For a game server: a finished table's replay, and the page that opens a file."""
    return [Route("/t/{table}/replays/{game:int}", _page), Route("/replay", _page)]


def replay_server(file: bytes) -> uvicorn.Server:
    """Serves one replay to this machine. Start it with `run([listener])`."""

    async def replay(request: Request) -> Response:
        return Response(file, headers={"cache-control": "no-store"}, media_type="application/gzip")

    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/api/replay", replay),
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
