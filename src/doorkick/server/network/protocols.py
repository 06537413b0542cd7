"""How uvicorn is set up to face strangers. Left to itself, it waits for ever, and buffers without bound."""

import asyncio
import contextlib
import logging
import resource
import socket
from functools import partial
from http import HTTPStatus
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from doorkick.server.admission.door import Door, LimitError
from doorkick.server.network.line import Line
from doorkick.server.replies import problem

SPARE_CONNECTIONS: Final = 32
"""Beyond a limit, so many are heard out: a socket then gets its reason, and /healthz still answers."""
_OTHER_FILES: Final = 256
_UNSENT_IN_KERNEL: Final = 64 * 1024
_MOST_PIPELINED: Final = 16
_MOST_CHUNKS: Final = 2000
"""Of a body, in one read."""


def uvicorn_options(door: Door) -> dict[str, Any]:
    """It also lets the process open a file for each connection, as far as the system allows."""
    door.most_connections = _room_for(door.limits.connections)
    logging.getLogger("uvicorn.error").addFilter(_is_not_noise)
    return {
        "http": partial(_Http, door),
        "ws": partial(Line, door),
        # Above what a table accepts, so that a message a little too long gets a reason, not a cut line.
        "ws_max_size": 16 * door.limits.message_bytes,
        "ws_ping_interval": None,
        "proxy_headers": False,
        "server_header": False,
    }


def _room_for(connections: int) -> int:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return connections
    wanted = connections + _OTHER_FILES
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    while wanted > soft:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
        except (ValueError, OSError, OverflowError):  # macOS has a ceiling that it does not report.
            wanted //= 2
    return min(connections, max(soft - _OTHER_FILES, soft // 2))


def _is_not_noise(record: logging.LogRecord) -> bool:
    """Anyone could fill the log with these."""
    return record.msg not in ("Invalid HTTP request received.", "Unsupported upgrade request.")


class _Http(HttpToolsProtocol):
    def __init__(self, door: Door, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._door = door
        self._counted = False
        self._deadline: asyncio.TimerHandle | None = None
        self._watcher: asyncio.TimerHandle | None = None
        self._refusal: LimitError | None = None
        self._head_bytes = 0
        self._undigested = 0
        self._chunks = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._address, self._counted = self._door.arrive(self.client), True
        if refusal := self._door.crowding(self._address, SPARE_CONNECTIONS):
            self._refuse(refusal)
            return
        # The kernel would otherwise hold megabytes for a peer that does not read.
        with contextlib.suppress(OSError, AttributeError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_IN_KERNEL)
        self._expect("header_seconds")
        self._watch(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        if self.cycle and not self.cycle.response_complete:
            self._refuse(LimitError(400, "A WebSocket cannot be opened behind an unanswered request."))
            return
        self._let_go()
        super().handle_websocket_upgrade()
        del self.parser  # It is in a cycle, which uvicorn breaks only when the connection is lost.

    def _let_go(self) -> None:
        if self._counted:
            self._counted = False
            self._door.depart(self._address)
        for timer in (self._deadline, self._watcher):
            if timer:
                timer.cancel()

    # Size

    def data_received(self, data: bytes) -> None:
        if self.transport.is_closing():
            return
        if self._deadline is None:
            self._expect("header_seconds")
        self._chunks = 0
        # The parser keeps an unfinished header to itself, however long.
        self._undigested += len(data)
        super().data_received(data)
        if self._counted and self._undigested > self._door.limits.header_bytes:
            self._refuse(self._refusal or self._too_long())

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        if self._deadline is None:
            self._expect("header_seconds")
        if len(self.pipeline) >= _MOST_PIPELINED:
            raise self._noted(LimitError(400, "Too many requests were sent without waiting for an answer."))

    def on_url(self, url: bytes) -> None:
        self._grow_head(len(url))
        super().on_url(url)

    def on_header(self, name: bytes, value: bytes) -> None:
        self._grow_head(len(name) + len(value) + 4)
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._undigested = 0
        self._expect("body_seconds")
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._undigested = 0
        self._chunks += 1
        if self._chunks > _MOST_CHUNKS:
            raise self._noted(LimitError(400, "The request's body comes in too many small chunks."))
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
        # uvicorn starts no such timer for a body that ends after its answer.
        if self.cycle and self.cycle.response_complete:
            self._expect("header_seconds")
        super().on_message_complete()

    def _grow_head(self, size: int) -> None:
        self._head_bytes += size
        if self._head_bytes > self._door.limits.header_bytes:
            raise self._noted(self._too_long())

    def _too_long(self) -> LimitError:
        most = self._door.limits.header_bytes
        return self._door.refusal("header_bytes", f"A request's headers may be {most} bytes at most.", 431)

    def _noted(self, refusal: LimitError) -> LimitError:
        """Raising it stops the parser, and uvicorn then asks for a 400."""
        self._refusal = refusal
        return refusal

    def send_400_response(self, msg: str) -> None:
        self._refuse(self._refusal or LimitError(400, "That is not an HTTP request."))

    # Time

    def _expect(self, limit: str) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(getattr(self._door.limits, limit), self._give_up, limit)

    def _give_up(self, limit: str) -> None:
        if self.transport.is_closing():
            return
        part, seconds = limit.partition("_")[0], getattr(self._door.limits, limit)
        what = f"The request's {part} took over {seconds} s to arrive."
        self._refuse(self._door.refusal(limit, what, 408, wait=1))

    def _watch(self, unsent_before: int) -> None:
        """Drops a peer that has stopped reading. A plain close would wait for it."""
        unsent = self.transport.get_write_buffer_size()
        if unsent and unsent == unsent_before:
            self._door.refusals["silent_seconds"] += 1
            self.transport.abort()
        else:
            self._watcher = self.loop.call_later(self._door.limits.silent_seconds / 2, self._watch, unsent)

    def _refuse(self, refusal: LimitError) -> None:
        if self.transport.is_closing():
            return
        answering = self.cycle and self.cycle.response_started and not self.cycle.response_complete
        if not answering:
            status = HTTPStatus(refusal.status_code)
            reply = problem(refusal.detail, status, {**(refusal.headers or {}), "connection": "close"})
            lines = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), *map(b": ".join, reply.raw_headers)]
            self.transport.write(b"\r\n".join([*lines, b"", bytes(reply.body)]))
        self.transport.close()
