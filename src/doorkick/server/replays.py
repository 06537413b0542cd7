"""The replay page with its chances, and the small server behind `doorkick replay`."""

from functools import partial
from typing import Final

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route

from doorkick.replays import prospects
from doorkick.replays.recording import ReplayError
from doorkick.server.admission.door import SOON, Door, visitor
from doorkick.server.files import STATIC, Files
from doorkick.server.guard import Guard
from doorkick.server.reach import Reach
from doorkick.server.reading import read_bytes
from doorkick.server.replies import problem, refusal, reply
from doorkick.tables.workers import Unavailable, Workers

PAGE: Final = STATIC / "replay.html"
LARGEST_UPLOAD: Final = 8 * 2**20
_SECONDS: Final = 60.0


async def _page(request: Request) -> Response:
    return FileResponse(PAGE, headers={"cache-control": "no-cache"})


def replay_workers(door: Door) -> Workers:
    """Not the tables' workers, which a long file would keep from the bots."""
    return Workers(1, door.limits.replay_jobs - 1)


def _prospects_route(door: Door, workers: Workers) -> Route:
    async def assess(request: Request) -> Response:
        door.spend("replays_per_minute", visitor(request.scope))
        file = await read_bytes(request, door, LARGEST_UPLOAD)
        try:
            return reply(await workers.run(partial(prospects.of_file, file), _SECONDS), 200)
        except ReplayError as error:
            return problem(str(error), 400)
        except Unavailable as error:
            if error.why == "full":
                raise door.refusal(
                    "replay_jobs", "The server is busy with other replays.", 503, SOON
                ) from None
            return problem(str(error), 503)

    return Route("/api/prospects", assess, methods=["POST"])


def replay_routes(door: Door, workers: Workers) -> list[Route]:
    """For a game server: a finished table's replay, and the page that opens a file."""
    return [
        Route("/t/{table}/replays/{game:int}", _page),
        Route("/replay", _page),
        _prospects_route(door, workers),
    ]


def replay_server(file: bytes) -> uvicorn.Server:
    """Serves one replay to this machine. Start it with `run([listener])`."""

    async def replay(request: Request) -> Response:
        return Response(file, headers={"cache-control": "no-store"}, media_type="application/gzip")

    door = Door()
    app = Starlette(
        routes=[
            Route("/", _page),
            Route("/api/replay", replay),
            _prospects_route(door, replay_workers(door)),
            Mount("/static", Files()),
        ],
        middleware=[Middleware(Guard, Reach(), door)],
        exception_handlers={HTTPException: refusal},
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
