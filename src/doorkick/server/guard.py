"""Keeps other web sites away from the server."""

from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doorkick.server.door import Door
from doorkick.server.reach import Reach, host_name, is_address, is_loopback
from doorkick.server.replies import problem

_HEADERS: Final = {
    "content-security-policy": "frame-ancestors 'none'; base-uri 'none'; object-src 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class Guard:
    """Refuses requests from other origins.

    It also refuses any Host but an address or one of the server's own names: a site that points its name at
    this machine would otherwise count as the same origin.
    """

    def __init__(self, app: ASGIApp, reach: Reach, door: Door | None = None) -> None:
        self._door = door or Door()
        self._app = app
        self._reach = reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.append(name, value)  # A response may have a stricter policy as well.
            await send(message)

        reason = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        app = self._app if reason is None else problem(reason, 403)
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        reach, host = self._reach, headers.get("host", "").lower()
        name = host_name(host)
        if name not in reach.names and not (is_loopback if reach.addresses is None else is_address)(name):
            return "This server does not answer to that name. Start it with --lan or --public-url."
        origin = headers.get("origin")
        # A proxy may have put its own idea of the host in place of the browser's.
        own = (f"http://{host}/", f"https://{host}/", reach.public_url)
        if origin is not None and f"{origin.lower()}/" not in own:
            return "Requests from other sites are refused."
        return None
