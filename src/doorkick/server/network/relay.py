"""Stands in for a `Line` when the application is run by some other ASGI server.

It is slower, and bounds only what waits to be sent: frames, their rate and pings are that server's business.
"""

import asyncio
import contextlib
from typing import Any, Final

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doorkick.server.admission.door import Door, LimitError
from doorkick.server.network.line import DONE, EXTENSION, TRY_AGAIN, close_reason

_MOST_WAITING: Final = 256


class Relay:
    def __init__(self, door: Door, receive: Receive, send: Send) -> None:
        self.address = ""
        self._door, self._receive, self._send = door, receive, send
        self._waiting: asyncio.Queue[Message] = asyncio.Queue()
        self._ended: asyncio.Future[None] = asyncio.Future()
        self._writer: asyncio.Task[None] | None = None

    async def serve(self, app: ASGIApp, scope: Scope) -> None:
        scope["extensions"] = {**(scope.get("extensions") or {}), EXTENSION: self}
        try:
            await app(scope, self._receive, self._send)
            if self._writer:
                self.end()
                await asyncio.wait([self._writer], timeout=self._door.limits.silent_seconds / 3)
        finally:
            if self._writer:
                self._writer.cancel()

    def open(self, address: str) -> None:
        self.address = address
        self._writer = asyncio.create_task(self._write())

    def say(self, text: bytes) -> None:
        if self._ended.done():
            return
        if self._waiting.qsize() < _MOST_WAITING:
            self._waiting.put_nowait({"type": "websocket.send", "text": text.decode()})
        else:
            self.end(TRY_AGAIN, "Your connection has fallen behind.")

    async def hear(self) -> bytes | None:
        hearing = asyncio.ensure_future(self._receive())
        try:
            either: list[asyncio.Future[Any]] = [hearing, self._ended]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            hearing.cancel()
        if self._ended.done() or (message := hearing.result())["type"] != "websocket.receive":
            return None
        data: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return data

    def end(self, code: int = DONE, reason: str = "") -> None:
        if not self._ended.done():
            self._ended.set_result(None)
            self._waiting.put_nowait(
                {"type": "websocket.close", "code": code, "reason": close_reason(reason)}
            )

    def refuse(self, refusal: LimitError) -> None:
        self.end(TRY_AGAIN, refusal.detail)

    async def _write(self) -> None:
        with contextlib.suppress(OSError, RuntimeError):  # The peer has gone.
            while True:
                await self._send(message := await self._waiting.get())
                if message["type"] == "websocket.close":
                    return
