"""The guided game's WebSocket. Nothing is stored: the page remembers its step, and seeks it again."""

import asyncio
import contextlib
from typing import Final

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.server.sockets import LARGEST_MESSAGE
from doorkick.tables.messages import Closed, FromPage, Refused
from doorkick.tutorial.course import course
from doorkick.tutorial.guide import Guide, Reply
from doorkick.tutorial.messages import Seek

MOST_LEARNERS: Final = 64
FIRST_SECONDS: Final = 10.0
IDLE_SECONDS: Final = 900.0
"""A page that is still open reconnects, and loses nothing."""
SEND_SECONDS: Final = 30.0
_decoder: Final = msgspec.json.Decoder(FromPage | Seek)


class Classroom:
    """Serves the guided game to a bounded number of pages at once."""

    def __init__(self) -> None:
        self._learners = 0

    async def attend(self, socket: WebSocket) -> None:
        await socket.accept()
        self._learners += 1
        try:
            with contextlib.suppress(WebSocketDisconnect, TimeoutError):
                if self._learners > MOST_LEARNERS:
                    await _send(socket, [Closed("The guided game is full. Try again in a few minutes.")])
                else:
                    await _teach(socket, Guide(await asyncio.to_thread(course)))
        finally:
            self._learners -= 1
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(1):
                await socket.close()


async def _teach(socket: WebSocket, guide: Guide) -> None:
    clock = asyncio.get_running_loop()
    due = clock.time() + FIRST_SECONDS
    while True:
        before = guide.at
        try:
            async with asyncio.timeout_at(due):
                message = await _receive(socket)
        except TimeoutError:
            if guide.pause is None:
                return
            replies = guide.play_on()
        else:
            replies = [message] if isinstance(message, Refused) else guide.hear(message)
        await _send(socket, replies)
        if any(isinstance(reply, Closed) for reply in replies):
            return
        if guide.at != before:
            due = clock.time() + (IDLE_SECONDS if guide.pause is None else guide.pause)
        # Buffered messages arrive without a wait, which would starve the tables.
        await asyncio.sleep(0)


async def _send(socket: WebSocket, replies: list[Reply]) -> None:
    async with asyncio.timeout(SEND_SECONDS):
        for reply in replies:
            await socket.send_text(msgspec.json.encode(reply).decode())


async def _receive(socket: WebSocket) -> FromPage | Seek | Refused:
    """The next message, or why it cannot be read."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame.get("code", 1000))
    data = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(data) > LARGEST_MESSAGE:
        return Refused(0, f"A message may be {LARGEST_MESSAGE} bytes at most; this one is {len(data)}.")
    try:
        message: FromPage | Seek = _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return Refused(0, f"That message cannot be read: {error}")
    return message
