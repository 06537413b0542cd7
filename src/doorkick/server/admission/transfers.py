"""Bounds the memory that large requests and replies hold while they travel."""

from typing import Final

from starlette.types import Message, Receive, Send

from doorkick.server.admission.allowances import Tally
from doorkick.server.admission.door import SOON, Door

MEGABYTE: Final = 1_000_000
_SMALL_UPLOAD: Final = 16 * 1024
_PIECE: Final = 256 * 1024


class Transfer:
    """One request and its reply. Its methods raise `LimitError`; `close` gives back what they held."""

    def __init__(self, door: Door, held: Tally, address: str, receive: Receive, send: Send) -> None:
        self._door, self._all, self._address = door, held, address
        self._receive, self._send = receive, send
        self._received = 0
        self._held = 0

    async def receive(self) -> Message:
        message = await self._receive()
        size = len(message.get("body", b""))
        self._received += size
        if self._received > _SMALL_UPLOAD:
            self._door.spend("upload_megabytes_per_hour", self._address, size / MEGABYTE)
            self._check_room()
            self._hold(size)
        return message

    def expect(self, size: int, refusable: bool) -> None:
        """Before a reply begins."""
        if size > _PIECE:
            if refusable:
                self._check_room()
            self._hold(size)

    async def send(self, message: Message) -> None:
        """In pieces, so that it returns only once the peer has nearly all of the reply."""
        body = message.get("body", b"")
        while len(body) > _PIECE:
            whole = memoryview(body)
            await self._send({**message, "body": bytes(whole[:_PIECE]), "more_body": True})
            body = whole[_PIECE:]
        await self._send({**message, "body": bytes(body)} if body else message)

    def close(self) -> None:
        self._hold(-self._held)

    def _check_room(self) -> None:
        """Only the others count, so that a transfer of any size can go by itself."""
        door, limits = self._door, self._door.limits
        if self._all.of(self._address) - self._held >= limits.transfer_megabytes_per_address * MEGABYTE:
            what = "Too many large files are on their way to or from your address."
            raise door.refusal("transfer_megabytes_per_address", what, 429, SOON)
        if self._all.total - self._held >= limits.transfer_megabytes * MEGABYTE:
            raise door.refusal("transfer_megabytes", "The server is busy with other large files.", 503, SOON)

    def _hold(self, size: int) -> None:
        self._held += size
        self._all.add(self._address, size)
