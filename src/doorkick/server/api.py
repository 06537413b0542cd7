"""The routes under /api that lead to a table. `tables/messages/http.py` describes them."""

from contextlib import AbstractAsyncContextManager

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from doorkick.replays.recording import SUFFIX
from doorkick.server.admission.door import Door, visitor
from doorkick.server.network.line import accepted
from doorkick.server.reach import Reach
from doorkick.server.reading import read_body
from doorkick.server.replies import reply
from doorkick.server.sockets import attend
from doorkick.tables import venue
from doorkick.tables.hall import Hall, NotFoundError
from doorkick.tables.messages import Claim, Holdings, Join, NewTable, Order
from doorkick.tables.table import TableError


def api_routes(hall: Hall, reach: Reach, door: Door) -> list[BaseRoute]:
    def guess(request: Request) -> AbstractAsyncContextManager[None]:
        return door.guess("wrong_codes_per_hour", visitor(request.scope), NotFoundError)

    async def new_table(request: Request) -> Response:
        wanted = await read_body(request, NewTable, door)
        door.spend("new_tables_per_hour", visitor(request.scope))
        return reply(await hall.open(wanted), 201)

    async def menu(request: Request) -> Response:
        order, lender = await read_body(request, Order, door), hall.box.lender
        own = await lender.choices(order.author) if lender and order.author else ()
        return reply(venue.menu(order, await hall.box.borrowing(order.packs, order.author), own), 200)

    async def invite(request: Request) -> Response:
        code = request.path_params["code"]
        join = await read_body(request, Join, door) if request.method == "POST" else None
        async with guess(request):
            return (
                reply(await hall.join(code, join), 201) if join else reply(await hall.invitation(code), 200)
            )

    async def handover(request: Request) -> Response:
        claim = await read_body(request, Claim, door)
        async with guess(request):
            return reply(await hall.claim(claim.code), 201)

    async def games(request: Request) -> Response:
        return reply(await hall.games((await read_body(request, Holdings, door)).places), 200)

    async def replay(request: Request) -> Response:
        game = request.path_params["game"]
        door.spend("replays_per_minute", visitor(request.scope))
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
        site = reach.site(websocket.headers["host"])
        await attend(await accepted(websocket), websocket.path_params["table"], hall, site, door)

    return [
        Route("/api/tables", new_table, methods=["POST"]),
        Route("/api/menu", menu, methods=["POST"]),
        Route("/api/invites/{code}", invite, methods=["GET", "POST"]),
        Route("/api/handovers", handover, methods=["POST"]),
        Route("/api/games", games, methods=["POST"]),
        Route("/api/tables/{table}/replays/{game:int}", replay),
        WebSocketRoute("/api/tables/{table}/socket", socket),
    ]
