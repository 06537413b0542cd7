"""The page's own files. Each is compressed once, and not for each visitor."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

STATIC: Final = Path(__file__).parent / "static"


class Files(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Starlette's own answer to a WebSocket is an AssertionError in the log.
        await (super().__call__ if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response, font = await super().get_response(path, scope), path.endswith(".woff2")
        wanted = "gzip" in Headers(scope=scope).get("accept-encoding", "")
        if isinstance(response, FileResponse) and wanted and not font:
            kept = {name: response.headers[name] for name in ("etag", "last-modified", "content-type")}
            body = await asyncio.to_thread(_zipped, str(response.path), kept["etag"])
            response = Response(body, headers={**kept, "content-encoding": "gzip", "vary": "Accept-Encoding"})
        # A part's name holds a hash. Of the files that keep their names, only fonts may go unchecked.
        lasting = font or Path(path).parts[0] == "parts"
        response.headers["cache-control"] = "max-age=604800" if lasting else "no-cache"
        return response


@lru_cache(maxsize=128)
def _zipped(path: str, etag: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), mtime=0)
