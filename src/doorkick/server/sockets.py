"""One WebSocket between a page and its table."""

import asyncio
from typing import Final, TypeVar

import msgspec

from doorkick.server.admission.door import Door, LimitError
from doorkick.server.network.line import RESTARTING, TRY_AGAIN, Line
from doorkick.tables.faults import log
from doorkick.tables.hall import Hall, HallFullError, NotFoundError
from doorkick.tables.messages import AskHint, Closed, FromPage, Hello, Refused, ToPage, Update, Welcome
from doorkick.tables.patching import patch
from doorkick.tables.runner import Runner
from doorkick.tables.storage import DamagedError, StorageError
from doorkick.tables.venue import Site

T = TypeVar("T")

UNLOADABLE: Final = "This table cannot be loaded. The server's log has the details."
_encode: Final = msgspec.json.Encoder().encode
_decoder: Final[msgspec.json.Decoder[FromPage]] = msgspec.json.Decoder(FromPage)
_UNREADABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)


class Outbox:
    """What a table sends to a page through."""

    __slots__ = ("_last", "_line", "_patches")

    def __init__(self, line: Line, patches: bool = False) -> None:
        self._line = line
        self._patches = patches
        self._last: Update | None = None

    def send(self, message: ToPage) -> None:
        if self._last is not None and type(message) is Update:
            self._line.say(_encode(patch(self._last, message)))
            self._last = message
            return
        self._line.say(_encode(message))
        if type(message) is Closed:
            self._line.end()
        elif type(message) is Welcome and self._patches:
            self._last = message.update

    def hand_on(self) -> None:
        """Close after what has been sent, so that the page goes at once to another server."""
        self._line.end(RESTARTING)


class _Ref(msgspec.Struct):
    ref: int = 0


async def attend(line: Line, table: str, hall: Hall, site: Site, door: Door) -> None:
    """Serve a socket until either end is done with it. Its ending never cuts a change short."""
    data = await first_message(line, door)
    if data is None:
        return
    hello = decoded(data, _decoder, door)
    if not isinstance(hello, Hello):
        Outbox(line).send(Closed("The first message must be a hello, with the seat's token."))
        return
    outbox, runner = Outbox(line, hello.patches), None
    try:
        try:
            runner = await hall.find(table)
            await runner.join(outbox, hello, site)
        except Exception as error:
            _turn_away(line, table, error, hall, door)
        else:
            await _relay(line, runner, outbox, door)
    finally:
        line.end()
        if runner:
            await runner.leave(outbox)


def _turn_away(line: Line, table: str, error: Exception, hall: Hall, door: Door) -> None:
    if isinstance(error, NotFoundError):
        Outbox(line).send(Closed(str(error), forget=True))
    elif isinstance(error, HallFullError):
        line.end(TRY_AGAIN, door.full(error, hall).detail)
    elif isinstance(error, StorageError) and not isinstance(error, DamagedError):
        log.warning("Table %r could not be loaded just now. %s", table, error)
        line.end(TRY_AGAIN, "The server cannot use its database just now.")
    else:
        log.error("Table %r could not be loaded.", table, exc_info=error)
        Outbox(line).send(Closed(UNLOADABLE))


async def _relay(line: Line, runner: Runner, outbox: Outbox, door: Door) -> None:
    while (data := await line.hear()) is not None:
        message = decoded(data, _decoder, door)
        if type(message) is AskHint:
            try:
                door.spend("hints_per_minute", line.address)
            except LimitError as refusal:
                message = Refused(message.ref, refusal.detail)
        if isinstance(message, Refused):
            outbox.send(message)
        elif isinstance(message, Hello):
            outbox.send(Refused(0, "This connection already has a seat."))
        else:
            await runner.receive(outbox, message)


async def first_message(line: Line, door: Door) -> bytes | None:
    seconds = door.limits.hello_seconds
    try:
        async with asyncio.timeout(seconds):
            return await line.hear()
    except TimeoutError:
        line.refuse(door.refusal("hello_seconds", f"The page said nothing for {seconds} s.", wait=1))
        return None


def decoded(data: bytes, decoder: msgspec.json.Decoder[T], door: Door) -> T | Refused:
    """The message, or why it cannot be read."""
    if len(data) > (most := door.limits.message_bytes):
        what = f"A message may be {most} bytes at most; this one is {len(data)}."
        return Refused(0, door.refusal("message_bytes", what).detail)
    try:
        return decoder.decode(data)
    except _UNREADABLE as error:
        return Refused(_ref_in(data), f"That message cannot be read: {error}")


def _ref_in(data: bytes) -> int:
    try:
        return msgspec.json.decode(data, type=_Ref).ref
    except _UNREADABLE:
        return 0
