"""One WebSocket between a page and its table."""

import asyncio
import contextlib
from typing import Final, NoReturn

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from doorkick.tables.faults import log
from doorkick.tables.hall import Hall, NotFoundError
from doorkick.tables.messages import Closed, FromPage, Hello, Refused, ToPage
from doorkick.tables.runner import Runner
from doorkick.tables.venue import Site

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


async def attend(socket: WebSocket, hall: Hall, site: Site) -> None:
    """Serve a socket until either end is done with it."""
    await socket.accept()
    outbox = Outbox()
    tasks = [
        asyncio.create_task(job)
        for job in (_read(socket, hall, outbox, site), _write(socket, outbox), outbox.overflowed.wait())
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


async def _read(socket: WebSocket, hall: Hall, outbox: Outbox, site: Site) -> None:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            hello = await _receive(socket)
    except TimeoutError:
        return
    if not isinstance(hello, Hello):
        outbox.send(Closed("The first message must be a hello, with the seat's token."))
    else:
        try:
            runner = await hall.find(socket.path_params["table"])
        except NotFoundError as error:
            outbox.send(Closed(str(error), forget=True))
        except Exception:
            log.exception("Table %r could not be loaded.", socket.path_params["table"])
            outbox.send(Closed("This table cannot be loaded. The server's log has the details."))
        else:
            await _relay(socket, runner, outbox, hello, site)
    await asyncio.Future()  # The writer ends the connection, once it has sent that.


async def _relay(socket: WebSocket, runner: Runner, outbox: Outbox, hello: Hello, site: Site) -> NoReturn:
    # A change that has begun must finish, even if this connection ends meanwhile.
    try:
        await asyncio.shield(runner.join(outbox, hello, site))
        while True:
            message = await _receive(socket)
            if isinstance(message, Refused):
                outbox.send(message)
            elif isinstance(message, Hello):
                outbox.send(Refused(0, "This connection already has a seat."))
            else:
                await asyncio.shield(runner.receive(outbox, message))
            # Buffered messages arrive without a wait, which would starve every other table.
            await asyncio.sleep(0)
    finally:
        await asyncio.shield(runner.leave(outbox))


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
