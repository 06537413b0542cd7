"""A WebSocket with no queue or task between a table and the network.

uvicorn makes the handshake, and runs the application as usual. Once that has accepted, it takes the `Line`
from the scope and uses it in place of ASGI's messages, which cost more than a move does.
"""

import asyncio
import struct
from typing import Any, Final

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.http11 import Request

from doorkick.server.admission.allowances import Allowance
from doorkick.server.admission.door import Door, LimitError, visitor
from doorkick.server.network.deflating import WINDOW_BITS, deflate

DONE: Final = 1000
UNWELCOME: Final = 1008
RESTARTING: Final = 1012
TRY_AGAIN: Final = 1013

EXTENSION: Final = "doorkick.line"
_SLICE: Final = 1024
"""Parsed at a time. One read can hold thousands of frames, and each can inflate a thousandfold."""
_WORTH_DEFLATING: Final = 256
_BULKY: Final = 16 * 1024
"""A longer message to the page is dear to make, so each such length of it counts as one from the page."""
_LONGEST_REASON: Final = 123
_TEXT, _DEFLATED_TEXT, _CLOSE, _PING = 0x81, 0xC1, 0x88, 0x89
_SHORT: Final = struct.Struct("!BB").pack
_MEDIUM: Final = struct.Struct("!BBH").pack
_LONG: Final = struct.Struct("!BBQ").pack
# With no context kept between messages, a connection holds no compressor.
_DEFLATE: Final = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True, client_no_context_takeover=True
)


class Line(WebSocketsSansIOProtocol):
    def __init__(self, door: Door, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self.conn.available_extensions = [_DEFLATE]
        self.address = ""
        self._door = door
        self._allowance = Allowance(door.limits.socket_messages_per_minute, 60)
        self._unread = bytearray()
        self._frames: list[Frame] = []
        self._pieces: list[bytes] = []
        self._listener: asyncio.Future[None] | None = None
        self._deflates = False
        self._ended = False
        self._longest = 0
        self._quiet_rounds = 0

    # For the application

    def open(self, address: str) -> None:
        self.address = address
        del self.request, self.response  # Their headers are a good part of a connection's memory.

    def say(self, text: bytes) -> None:
        """It never waits. A peer that has fallen too far behind is cut off."""
        if self.close_sent or not self._keeps_up():
            return
        if len(text) > _BULKY:
            self._door.rates["messages_per_minute"].of(self.address).spend(len(text) // _BULKY)
        if self._deflates and len(text) >= _WORTH_DEFLATING:
            self._write(_DEFLATED_TEXT, deflate(text))
        else:
            self._write(_TEXT, text)

    async def hear(self) -> bytes | None:
        """The next message, or None once the line has ended."""
        while not self._ended:
            if not self._frames and self._answer():
                break
            if not (self._frames or self._unread):
                if self.disconnected:
                    break
                await self._more()
            else:
                # What is already here comes without a wait, which would starve every other table.
                await asyncio.sleep(0)
            if self._unread and not self._frames and not self._ended:
                self._parse()
            while self._frames and not self._ended:
                if (message := self._take(self._frames.pop())) is not None:
                    return message
        return None

    def end(self, code: int = DONE, reason: str = "") -> None:
        """Closes after what has been said. Nothing more is heard."""
        if not self.close_sent:
            self._write(_CLOSE, Close(code, close_reason(reason)).serialize())
            self._stop_sending()
        self._ended = True
        self._wake()

    def refuse(self, refusal: LimitError) -> None:
        self.end(TRY_AGAIN, refusal.detail)

    # Reading

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            return
        self._quiet_rounds = 0
        self._unread += data
        if len(self._unread) > _SLICE and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        self._wake()

    def _more(self) -> asyncio.Future[None]:
        if self.read_paused:
            self.read_paused = False
            self.transport.resume_reading()
        self._listener = self.loop.create_future()
        return self._listener

    def _wake(self) -> None:
        if self._listener is not None and not self._listener.done():
            self._listener.set_result(None)

    def _parse(self) -> None:
        door, conn = self._door, self.conn
        conn.receive_data(self._unread[:_SLICE])
        del self._unread[:_SLICE]
        self._frames = [event for event in reversed(conn.events_received()) if isinstance(event, Frame)]
        cost = len(self._frames) or 1
        try:
            if wait := self._allowance.wait(cost):
                raise door.refusal(
                    "socket_messages_per_minute", "Too many messages from this page.", wait=wait
                )
            door.spend("messages_per_minute", self.address, cost)
        except LimitError as refusal:
            self.refuse(refusal)
            return
        self._allowance.spend(cost)

    def _answer(self) -> bool:
        """Sends pongs, or the reply to a close or to a bad frame. True if the line has ended."""
        answers, close = self.conn.data_to_send(), self.conn.close_sent
        if answers and not self.close_sent and self._keeps_up() and not self.transport.is_closing():
            self.transport.write(b"".join(answers))
            if close:
                self._door.refusals["message_bytes"] += close.code == CloseCode.MESSAGE_TOO_BIG
                self._stop_sending()
        self._ended |= close is not None
        return self._ended

    def _take(self, frame: Frame) -> bytes | None:
        if frame.opcode > Opcode.BINARY:
            return None
        if frame.fin and not self._pieces:
            return bytes(frame.data)
        if frame.data:
            self._pieces.append(bytes(frame.data))
        if not frame.fin:
            return None
        pieces, self._pieces = self._pieces, []
        return b"".join(pieces)

    # Writing

    def _keeps_up(self) -> bool:
        # A game's first message may be longer than the limit, all by itself.
        if self.transport.get_write_buffer_size() <= self._door.limits.unsent_bytes + self._longest:
            return True
        self.refuse(self._door.refusal("unsent_bytes", "Your connection has fallen behind.", wait=1))
        return False

    def _write(self, kind: int, payload: bytes) -> None:
        size = len(payload)
        if size > self._longest:
            self._longest = size
        if size < 126:
            head = _SHORT(kind, size)
        else:
            head = _MEDIUM(kind, 126, size) if size < 65536 else _LONG(kind, 127, size)
        if not self.transport.is_closing():
            self.transport.write(head + payload)

    def _stop_sending(self) -> None:
        """Closing outright could reset the connection, and the peer would lose the reason."""
        self.close_sent = True
        # While this is set, uvicorn leaves the connection open when the application returns.
        self.close_timer = self.loop.call_later(self._door.limits.silent_seconds / 3, self.transport.abort)
        if not self.transport.is_closing():
            self.transport.write_eof()

    # Its life

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._door.sockets += 1
        self._arrival = self._door.arrive(self.client)
        self._watch_later()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[EXTENSION] = self
            agreed = self.conn.extensions
            self._deflates = any(getattr(each, "local_max_window_bits", 0) >= WINDOW_BITS for each in agreed)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._door.sockets -= 1
        self._door.depart(self._arrival)
        self._watcher.cancel()
        self.close_sent = True
        self._wake()
        self._untie()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        del self.scope
        self._untie()

    def _untie(self) -> None:
        """Its parser is in a cycle, and would wait minutes for the collector."""
        is_attended = hasattr(self, "scope")
        if self.disconnected and not is_attended:
            self.conn.parser.close()
            self.conn.parser_exc = None

    def shutdown(self) -> None:
        if self.handshake_complete and self.initial_response is None:
            self.end(RESTARTING)
        super().shutdown()

    def _watch_later(self) -> None:
        self._watcher = self.loop.call_later(self._door.limits.silent_seconds / 3, self._watch)

    def _watch(self) -> None:
        """A phone that has gone to sleep closes nothing. One that is talking needs no ping."""
        if self.transport.is_closing():
            self.transport.abort()  # It would wait for ever on a peer that never reads.
            return
        if not self.read_paused and not self.close_sent:
            self._quiet_rounds += 1
            if self._quiet_rounds > 2:
                self.refuse(self._door.refusal("silent_seconds", "Your connection has gone silent.", wait=1))
            elif self._quiet_rounds == 2 and self.handshake_complete:
                self._write(_PING, b"")
        self._watch_later()


def close_reason(reason: str) -> str:
    return reason.encode()[:_LONGEST_REASON].decode(errors="ignore")


async def accepted(socket: WebSocket) -> Line:
    """Under another ASGI server, what it gives is a `relay.Relay`, which has the same methods."""
    await socket.accept()
    line: Line = socket.scope["extensions"][EXTENSION]
    line.open(visitor(socket.scope))
    return line
