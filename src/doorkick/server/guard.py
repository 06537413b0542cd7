"""What every request passes first: whose it is, where it comes from, the limits and the password."""

from collections.abc import Awaitable
from typing import Any, Final, cast

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from doorkick.server.admission import password
from doorkick.server.admission.allowances import Tally
from doorkick.server.admission.door import Door, LimitError, visitor
from doorkick.server.admission.transfers import Transfer
from doorkick.server.network.line import EXTENSION, UNWELCOME, accepted
from doorkick.server.network.relay import Relay
from doorkick.server.reach import Reach, host_name, is_address, is_loopback
from doorkick.server.replies import problem

_POLICY: Final = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    b"connect-src 'self'"
)
"""For a response that has none of its own."""
_ALWAYS: Final = b"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_CSP: Final = b"content-security-policy"
_HEADERS: Final = (
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
)
_OVER_TLS: Final = (
    (b"strict-transport-security", b"max-age=15552000"),
    (b"cross-origin-opener-policy", b"same-origin"),
)


class _UnsentError(Exception):
    """Carries a reply's refusal out past the application, which believes that the reply has begun."""

    def __init__(self, refusal: LimitError) -> None:
        self.refusal = refusal


class Guard:
    """Refuses requests from other origins.

    It also refuses any Host but an address or one of the server's own names: a site that points its name at
    this machine would otherwise count as the same origin.
    """

    def __init__(self, app: ASGIApp, reach: Reach, door: Door | None = None) -> None:
        self._app = app
        self._reach = reach
        self._door = door = door or Door()
        self._password = password.Password(door) if door.password else None
        self._transfers = Tally()
        forwarding = ProxyHeadersMiddleware(cast(Any, self._forwarded), list(map(str, door.proxies)))
        self._from_proxy = cast(ASGIApp, forwarding)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif (peer := scope.get("client")) and self._door.is_proxy(peer[0]):
            await self._from_proxy(scope, receive, send)
        else:
            await self._serve(scope, receive, send)

    async def _forwarded(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._door.visitors.add(address := visitor(scope), 1)
        try:
            await self._serve(scope, receive, send)
        finally:
            self._door.visitors.add(address, -1)

    def _serve(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "http":
            return self._request(scope, receive, send)
        if EXTENSION in (scope.get("extensions") or ()):
            return self._socket(scope, receive, send)
        return Relay(self._door, receive, send).serve(self._socket, scope)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        if reason := self._foreignness(Headers(scope=scope)):
            await problem(reason, 403)(scope, receive, send)
            return
        # A browser hides a refused handshake from the page, but not the reason for a close.
        try:
            self._count(scope)
            welcome = not self._password or await self._password.admits(HTTPConnection(scope))
        except LimitError as refusal:
            (await accepted(WebSocket(scope, receive, send))).refuse(refusal)
            return
        if welcome:
            await self._app(scope, receive, send)
        else:
            (await accepted(WebSocket(scope, receive, send))).end(UNWELCOME, password.NEEDED)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        transfer = Transfer(self._door, self._transfers, visitor(scope), receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] != "http.response.start":
                await transfer.send(message)
                return
            headers = message.get("headers", [])
            own = dict(headers)
            try:
                transfer.expect(int(own.get(b"content-length", 0)), refusable=scope["method"] == "GET")
            except LimitError as refusal:
                raise _UnsentError(refusal) from None
            policy = (_CSP, own.get(_CSP, _POLICY) + _ALWAYS)
            extra = _OVER_TLS if scope["scheme"] == "https" else ()
            kept = (header for header in headers if header[0] != _CSP)
            await send({**message, "headers": [*kept, policy, *_HEADERS, *extra]})

        try:
            app = await self._answerer(Request(scope, transfer.receive))
            await app(scope, transfer.receive, send_with_headers)
        except (HTTPException, _UnsentError) as caught:
            error = caught.refusal if isinstance(caught, _UnsentError) else caught
            await problem(error.detail, error.status_code, error.headers)(scope, receive, send_with_headers)
        finally:
            transfer.close()

    async def _answerer(self, request: Request) -> ASGIApp:
        path = request.scope["path"]
        if reason := self._foreignness(request.headers):
            return problem(reason, 403)
        self._count(request.scope)
        # The gate is made of the page's own files, which are the same on every server.
        if not self._password or path.startswith("/static/"):
            return self._app
        if path == password.ROUTE and request.method == "POST":
            return await self._password.give(request)
        return self._app if await self._password.admits(request) else self._password.ask(request)

    def _count(self, scope: Scope) -> None:
        address = visitor(scope)
        if refusal := self._door.crowding(address):
            refusal.headers = {**(refusal.headers or {}), "connection": "close"}
            raise refusal
        self._door.spend("requests_per_minute", address)

    def _foreignness(self, headers: Headers) -> str | None:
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
