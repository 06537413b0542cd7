"""The workshop's page and routes. `docs/protocol.md` describes them."""

import re
from typing import Final
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Route

from doorkick.packs.limits import MAX_UNPACKED
from doorkick.server.admission.door import Door, visitor
from doorkick.server.files import STATIC
from doorkick.server.reading import read_body
from doorkick.server.replies import reply
from doorkick.workshop import documents, icons, toolkit
from doorkick.workshop import messages as said
from doorkick.workshop.service import Workshop
from doorkick.workshop.shelf import ShelfFullError, StaleError

PAGE: Final = STATIC / "workshop.html"
LARGEST_CARD: Final = 64_000
LARGEST_PACK: Final = documents.MOST_BYTES + 100_000
LARGEST_IMPORT: Final = MAX_UNPACKED * 4 // 3 + 100_000
"""Files come in base 64."""
_PAGES: Final = ("/workshop", "/workshop/{pack}", "/workshop/{pack}/{card}", "/t/{table}/cards")
_BEARER: Final = re.compile(r"bearer ([\w-]{32,128})", re.ASCII | re.IGNORECASE)
_INERT: Final = "sandbox; default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
"""A report is made from an author's words, so whatever is in it, it may not act as this site."""


def _token(request: Request) -> str:
    if found := _BEARER.fullmatch(request.headers.get("authorization", "")):
        return found[1]
    reason = "Send “Authorization: Bearer TOKEN”, with a secret of 32 to 128 letters, digits, - and _."
    raise HTTPException(401, reason, {"www-authenticate": "Bearer"})


def _disposition(how: str, name: str) -> str:
    plain = re.sub(r"[^\w. -]", "_", name, flags=re.ASCII)
    return f"{how}; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"


def workshop_routes(workshop: Workshop, door: Door) -> list[Route]:
    aside, shelf = workshop.aside, workshop.shelf

    async def saved(request: Request) -> said.SavedPack:
        return await workshop.find(_token(request), request.path_params["pack"])

    def spend(rate: str, request: Request) -> None:
        door.spend(rate, visitor(request.scope))

    async def page(request: Request) -> Response:
        return FileResponse(PAGE, headers={"cache-control": "no-cache"})

    async def tools(request: Request) -> Response:
        return reply(await aside(toolkit.toolkit), 200)

    async def find_icons(request: Request) -> Response:
        query = request.query_params
        if "names" in query:
            return reply(await aside(icons.named, query["names"].split(",")), 200)
        if not re.fullmatch(r"[0-9]{1,6}", skip := query.get("skip", "0")):
            raise HTTPException(400, "`skip` must be a whole number.")
        return reply(await aside(icons.search, query.get("search", ""), int(skip)), 200)

    async def pictures(request: Request) -> Response:
        asked = await read_body(request, said.CardNames, door, LARGEST_PACK)
        return reply(await aside(icons.pictures, asked.names), 200)

    async def imports(request: Request) -> Response:
        files = await read_body(request, said.ImportRequest, door, LARGEST_IMPORT)
        spend("jobs_per_hour", request)
        return reply(await workshop.import_files(files), 200)

    async def packs(request: Request) -> Response:
        token = _token(request)
        if request.method != "POST":
            return reply(said.PackList(await aside(shelf.summaries, token)), 200)
        new = await read_body(request, said.NewPack, door, LARGEST_PACK)
        spend("new_packs_per_day", request)
        document = new.document or await aside(toolkit.copy_of, new.copy)
        try:
            return reply(await aside(shelf.add, token, document), 201)
        except ShelfFullError as error:
            raise door.refusal("packs", str(error), 400) from None

    async def pack(request: Request) -> Response:
        token, name = _token(request), request.path_params["pack"]
        if request.method == "DELETE":
            await aside(shelf.remove, token, name)
            return Response(status_code=204)
        if request.method != "PATCH":
            return reply(await saved(request), 200)
        changes = await read_body(request, said.PackChanges, door, LARGEST_PACK)
        try:
            return reply(said.Revision(await aside(shelf.change, token, name, changes)), 200)
        except StaleError as error:
            raise HTTPException(409, str(error)) from None

    async def report(request: Request) -> Response:
        return reply((await workshop.check(await saved(request))).report, 200)

    async def check(request: Request) -> Response:
        query = await read_body(request, said.CardQuery, door, LARGEST_CARD)
        return reply(await workshop.check_card(await saved(request), query), 200)

    async def trial(request: Request) -> Response:
        wanted = await read_body(request, said.Trial, door)
        spend("new_tables_per_hour", request)
        return reply(await workshop.try_card(_token(request), await saved(request), wanted), 201)

    async def new_job(request: Request) -> Response:
        order = (await read_body(request, said.NewJob, door)).make
        spend("jobs_per_hour", request)
        return reply(await workshop.start(_token(request), await saved(request), order), 201)

    async def job(request: Request) -> Response:
        if request.method == "DELETE":
            await workshop.jobs.cancel(request.path_params["job"])
            return Response(status_code=204)
        return reply(await workshop.jobs.state(request.path_params["job"]), 200)

    async def file(request: Request) -> Response:
        made = await workshop.jobs.file(request.path_params["job"])
        shown = made.media_type == "text/html" and "view" in request.query_params
        headers = {
            "content-disposition": _disposition("inline" if shown else "attachment", made.name),
            "content-security-policy": _INERT,
            "cache-control": "no-store",
            "content-length": str(made.size),
        }
        return StreamingResponse(made.parts, headers=headers, media_type=made.media_type)

    async def galleries(request: Request) -> Response:
        return reply(await aside(workshop.galleries, request.path_params["table"]), 200)

    return [
        *(Route(path, page) for path in _PAGES),
        Route("/api/workshop", tools),
        Route("/api/workshop/icons", find_icons),
        Route("/api/workshop/pictures", pictures, methods=["POST"]),
        Route("/api/workshop/imports", imports, methods=["POST"]),
        Route("/api/workshop/packs", packs, methods=["GET", "POST"]),
        Route("/api/workshop/packs/{pack}", pack, methods=["GET", "PATCH", "DELETE"]),
        Route("/api/workshop/packs/{pack}/report", report),
        Route("/api/workshop/packs/{pack}/checks", check, methods=["POST"]),
        Route("/api/workshop/packs/{pack}/trials", trial, methods=["POST"]),
        Route("/api/workshop/packs/{pack}/jobs", new_job, methods=["POST"]),
        Route("/api/workshop/jobs/{job}", job, methods=["GET", "DELETE"]),
        Route("/api/workshop/jobs/{job}/file", file),
        Route("/api/tables/{table}/cards", galleries),
    ]
