"""The routes under /api that lead to a table. `tables/messages/http.py` describes them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from doorkick.replays.recording import SUFFIX
from doorkick.server.reach import Reach
from doorkick.server.replies import reply
from doorkick.server.sockets import attend
from doorkick.tables import venue
from doorkick.tables.hall import Hall, NotFoundError
from doorkick.tables.messages import Claim, Holdings, Join, NewTable, Order
from doorkick.tables.table import TableError

LARGEST_BODY: Final = 8192
MOST_GUESSES: Final = 20
GUESS_SECONDS: Final = 60.0

T = TypeVar("T")


class _Guesses:
    """Codes are short, so each address may get only so many wrong in a minute."""

    def __init__(self) -> None:
        self._wrong: dict[str, int] = {}
        self._since = time.monotonic()

    @contextmanager
    def one(self, request: Request) -> Iterator[None]:
        if time.monotonic() - self._since > GUESS_SECONDS:
            self._wrong, self._since = {}, time.monotonic()
        wrong, client = self._wrong, request.client.host if request.client else ""
        if wrong.get(client, 0) >= MOST_GUESSES:
            raise HTTPException(429, "Too many wrong codes. Try again in a minute.")
        try:
            yield
        except NotFoundError:
            wrong[client] = wrong.get(client, 0) + 1
            raise


def api_routes(hall: Hall, reach: Reach) -> list[BaseRoute]:
    guesses = _Guesses()

    async def new_table(request: Request) -> Response:
        return reply(await hall.open(await read_body(request, NewTable)), 201)

    async def menu(request: Request) -> Response:
        order, lender = await read_body(request, Order), hall.box.lender
        own = await lender.choices(order.author) if lender and order.author else ()
        return reply(venue.menu(order, await hall.box.borrowing(order.packs, order.author), own), 200)

    async def invite(request: Request) -> Response:
        code = request.path_params["code"]
        join = await read_body(request, Join) if request.method == "POST" else None
        with guesses.one(request):
            return (
                reply(await hall.join(code, join), 201) if join else reply(await hall.invitation(code), 200)
            )

    async def handover(request: Request) -> Response:
        claim = await read_body(request, Claim)
        with guesses.one(request):
            return reply(await hall.claim(claim.code), 201)

    async def games(request: Request) -> Response:
        return reply(await hall.games((await read_body(request, Holdings)).places), 200)

    async def replay(request: Request) -> Response:
        game = request.path_params["game"]
        try:
            file = await hall.replay(request.path_params["table"], game)
        except TableError as error:
            raise HTTPException(409, str(error)) from None
        headers = {
            "content-disposition": f'attachment; filename="game-{game}{SUFFIX}"',
            "cache-control": "no-store",
        }
        return Response(file, headers=headers, media_type="application/gzip")

    async def socket(websocket: WebSocket) -> None:
        await attend(websocket, hall, reach.site(websocket.headers["host"]))

    return [
        Route("/api/tables", new_table, methods=["POST"]),
        Route("/api/menu", menu, methods=["POST"]),
        Route("/api/invites/{code}", invite, methods=["GET", "POST"]),
        Route("/api/handovers", handover, methods=["POST"]),
        Route("/api/games", games, methods=["POST"]),
        Route("/api/tables/{table}/replays/{game:int}", replay),
        WebSocketRoute("/api/tables/{table}/socket", socket),
    ]


async def read_bytes(request: Request, largest: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > largest:
                raise HTTPException(413, f"A request may be {largest} bytes at most.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(body)


async def read_body(request: Request, kind: type[T], largest: int = LARGEST_BODY) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, largest), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"That request cannot be read: {error}") from None
