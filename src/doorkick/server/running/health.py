"""What an operator sees of a running server: /healthz, /metrics, and a note of each request."""

import asyncio
import hmac
import logging
import time
from typing import Final

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doorkick.server.admission.door import Door
from doorkick.server.reach import Reach, host_name, is_loopback
from doorkick.server.replies import problem
from doorkick.server.running.logs import log
from doorkick.server.running.metrics import MEDIA_TYPE, Metrics
from doorkick.server.running.process import Collector
from doorkick.tables.hall import Hall

_GLANCE_SECONDS: Final = 0.1
_FRESH: Final = {"cache-control": "no-store"}
_FORWARDING: Final = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


class Monitor:
    def __init__(self, hall: Hall, door: Door) -> None:
        self.stopping = False
        self.collector = Collector()
        self.metrics = Metrics(hall, door, self.collector, self.trouble)
        self._hall = hall

    def trouble(self) -> str:
        """Why players should be sent elsewhere, if they should."""
        if self.stopping or self._hall.draining:
            return "The server is stopping."
        return "" if self._hall.healthy else "The database does not answer."

    async def watch(self) -> None:
        """Runs until it is cancelled."""
        while True:
            due = time.monotonic() + _GLANCE_SECONDS
            self.collector.collect_if_due(time.monotonic())
            await asyncio.sleep(_GLANCE_SECONDS)
            self.metrics.lag.observe(max(0.0, time.monotonic() - due))


class Probes:
    """In front of the guard, since a balancer knows neither the site's name nor its password."""

    def __init__(self, app: ASGIApp, monitor: Monitor, reach: Reach, door: Door, metrics_token: str) -> None:
        self._app = app
        self._monitor = monitor
        self._token = metrics_token.encode()
        # Behind a proxy, the whole world seems to come from this machine.
        self._private = not (reach.public_url or door.proxies or door.password)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif scope["path"] in ("/healthz", "/metrics"):
            await self._answer(scope)(scope, receive, send)
        else:
            await self._pass_on(scope, receive, send)

    def _answer(self, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            return problem("Only GET and HEAD work here.", 405, {"allow": "GET, HEAD"})
        if scope["path"] == "/healthz":
            trouble = self._monitor.trouble()
            return PlainTextResponse(f"{trouble or 'ok'}\n", 503 if trouble else 200, _FRESH)
        return self._refusal(scope) or Response(self._monitor.metrics.text(), 200, _FRESH, MEDIA_TYPE)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if self._token:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            if scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1"), self._token):
                return None
            reason = "Send “Authorization: Bearer TOKEN”, with the server's --metrics-token."
            return problem(reason, 401, {"www-authenticate": "Bearer"})
        name, client = host_name(headers.get("host", "").lower()), scope.get("client") or ("", 0)
        local = is_loopback(client[0]) and (name == "localhost" or is_loopback(name))
        if self._private and local and not any(header in headers for header in _FORWARDING):
            return None
        return problem("To read the metrics from here, start the server with --metrics-token.", 403)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()

        async def send_and_note(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._note(scope, message["status"], time.monotonic() - began)
            await send(message)

        await self._app(scope, receive, send_and_note)

    def _note(self, scope: Scope, status: int, seconds: float) -> None:
        self._monitor.metrics.responses.labels(f"{status // 100}xx").inc()
        if log.isEnabledFor(logging.DEBUG):
            # The route's pattern, since a path may hold a table's code or a job's id.
            route = getattr(scope.get("route"), "path", "(none)")
            fields = {"event": "request", "route": route, "status": status, "seconds": round(seconds, 4)}
            log.debug("%s %s: %d", scope["method"], route, status, extra=fields)
