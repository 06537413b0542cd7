"""The cheapest clients that will do, since the load shares a machine with the server that it measures."""

import asyncio
import http.client
import json
import re
import zlib
from collections.abc import Callable
from typing import Any

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

PATIENCE = 120.0
AS_BROWSERS_OFFER = "permessage-deflate; client_max_window_bits"
_FLUSH = b"\x00\x00\xff\xff"


class BenchmarkError(Exception):
    """The run cannot go on. The message says why."""


class Socket(WSListener):
    """A WebSocket to a port on loopback. `hear` gets each message, and its size on the wire."""

    def __init__(self, hear: Callable[[bytes, int], None], lost: Callable[[str], None]) -> None:
        self._hear, self._lost = hear, lost
        self._closing = False
        self._transport: Any = None
        self._deflater: Any = None

    async def open(self, port: int, path: str, deflate: bool) -> None:
        await ws_connect(
            lambda: self,
            f"ws://127.0.0.1:{port}{path}",
            websocket_handshake_timeout=PATIENCE,
            extra_headers={"Sec-WebSocket-Extensions": AS_BROWSERS_OFFER} if deflate else None,
        )

    @property
    def compressed(self) -> bool:
        return self._deflater is not None

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        if agreed := transport.response.headers.get("Sec-WebSocket-Extensions"):
            bits = re.search(r"client_max_window_bits=(\d+)", agreed)
            self._deflater = zlib.compressobj(wbits=-int(bits[1] if bits else 15), memLevel=4)
            self._inflater = zlib.decompressobj(-15)
            self._flush = zlib.Z_FULL_FLUSH if "client_no_context_takeover" in agreed else zlib.Z_SYNC_FLUSH

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if not frame.fin:
            raise BenchmarkError("A message came in fragments, which this client does not join.")
        if frame.msg_type is WSMsgType.TEXT and not self._closing:
            data = frame.get_payload_as_bytes()
            self._hear(self._inflater.decompress(data + _FLUSH) if frame.rsv1 else data, len(data))
        elif frame.msg_type is WSMsgType.CLOSE:
            transport.disconnect()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        if not self._closing:
            goodbye = transport.close_handshake and transport.close_handshake.recv
            self._lost(f"a socket closed with {goodbye.code if goodbye else 'no code'}")

    def send(self, data: bytes) -> None:
        if self._deflater:
            data = (self._deflater.compress(data) + self._deflater.flush(self._flush))[: -len(_FLUSH)]
        self._transport.send(WSMsgType.TEXT, data, rsv1=self.compressed)

    def close(self) -> None:
        self._closing = True
        if self._transport:
            self._transport.send_close()
            self._transport.disconnect()


async def request(port: int, method: str, path: str, body: object = None, token: str = "") -> Any:
    return json.loads(await request_text(port, method, path, body, token) or "null")


async def request_text(port: int, method: str, path: str, body: object = None, token: str = "") -> str:
    """What a port on loopback answers."""

    def ask() -> str:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        try:
            connection.request(method, path, None if body is None else json.dumps(body).encode(), headers)
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        if response.status >= 300:
            raise BenchmarkError(f"{method} {path} got {response.status}: {text}")
        return text

    return await asyncio.to_thread(ask)
