"""Reading a request's body."""

from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from doorkick.server.admission.door import Door

T = TypeVar("T")


async def read_bytes(request: Request, door: Door, largest: int | None = None) -> bytes:
    largest = largest or door.limits.body_bytes
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > largest:
                raise door.refusal("body_bytes", f"A request may be {largest} bytes at most.", 413)
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(body)


async def read_body(request: Request, kind: type[T], door: Door, largest: int | None = None) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, door, largest), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"That request cannot be read: {error}") from None
