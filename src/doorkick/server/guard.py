"""Keeps other web sites away from the server."""

import ipaddress
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doorkick.server.replies import problem

_HEADERS: Final = {
    "content-security-policy": "frame-ancestors 'none'; base-uri 'none'; object-src 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class Guard:
    """Refuses requests from other origins.

    With `local_names`, it also refuses any Host but those and loopback addresses: a site that points its own
    name at 127.0.0.1 would otherwise count as the same origin.
    """

    def __init__(self, app: ASGIApp, local_names: frozenset[str] | None) -> None:
        self._app = app
        self._local_names = local_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        reason = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        app = self._app if reason is None else problem(reason, 403)
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        if self._local_names is not None:
            name = _host_name(host)
            if name not in self._local_names and not is_loopback(name):
                return "This server answers only to localhost. Start it with --host to use another name."
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "Requests from other sites are refused."
        return None


def is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
