"""One WebSocket between a page and its table."""

import asyncio
import contextlib
from typing import Final

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.tables.hall import Hall
from doorkick.tables.messages import Act, Closed, FromPage, Hello, Hold, Preview, Refused, Settings, ToPage

LARGEST_MESSAGE: Final = 16 * 1024
MOST_QUEUED: Final = 256
HELLO_SECONDS: Final = 10.0
_TRY_AGAIN: Final = 1013
_decoder: Final = msgspec.json.Decoder(FromPage)
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


class Outbox:
    """Messages on their way to a page. One that falls too far behind is cut off, and can reconnect."""

    def __init__(self) -> None:
        self.queue: asyncio.Queue[ToPage] = asyncio.Queue(MOST_QUEUED)
        self.overflowed = asyncio.Event()

    def send(self, message: ToPage) -> None:
        if self.queue.full():
            self.overflowed.set()
        if not self.overflowed.is_set():
            self.queue.put_nowait(message)


class _Ref(msgspec.Struct):
    ref: int = 0


async def attend(socket: WebSocket, hall: Hall) -> None:
    """Serve a socket until either end is done with it."""
    await socket.accept()
    outbox = Outbox()
    tasks = [
        asyncio.create_task(job)
        for job in (_read(socket, hall, outbox), _write(socket, outbox), outbox.overflowed.wait())
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    await asyncio.wait(tasks)
    # The page may be gone already, or too slow even to hear this.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(1):
            await socket.close(_TRY_AGAIN if outbox.overflowed.is_set() else 1000)
    for task in done:
        with contextlib.suppress(WebSocketDisconnect):
            task.result()


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    while True:
        message = await outbox.queue.get()
        await socket.send_text(msgspec.json.encode(message).decode())
        if isinstance(message, Closed):
            return


async def _read(socket: WebSocket, hall: Hall, outbox: Outbox) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await _receive(socket)
    except TimeoutError:
        return
    runner = hall.find(socket.path_params["table"])
    if not isinstance(hello, Hello):
        reason = "The first message must be a hello, with the seat's token."
    elif runner is None:
        reason = "There is no such table. Games end when the server stops."
    elif (seat := runner.table.seat_of(hello.token)) is None:
        reason = "You have no seat at this table."
    else:
        runner.join(outbox, seat)
        try:
            while True:
                message = await _receive(socket)
                if isinstance(message, Refused):
                    outbox.send(message)
                elif isinstance(message, Hello):
                    outbox.send(Refused(0, "This connection already has a seat."))
                elif isinstance(message, Act | Preview | Hold | Settings):
                    runner.receive(outbox, message)
                # Buffered messages arrive without a wait, which would starve every other table.
                await asyncio.sleep(0)
        finally:
            runner.leave(outbox)
    outbox.send(Closed(reason))
    await asyncio.Future()  # The writer ends the connection, once it has sent that.


async def _receive(socket: WebSocket) -> FromPage | Refused:
    """The next message, or why it cannot be read."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(frame.get("code", 1000))
    data = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(data) > LARGEST_MESSAGE:
        return Refused(0, f"A message may be {LARGEST_MESSAGE} bytes at most; this one is {len(data)}.")
    try:
        message: FromPage = _decoder.decode(data)
    except _UNREADABLE as error:
        return Refused(_ref_in(data), f"That message cannot be read: {error}")
    return message


def _ref_in(data: bytes) -> int:
    try:
        return msgspec.json.decode(data, type=_Ref).ref
    except _UNREADABLE:
        return 0
