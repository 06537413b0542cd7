"""A server's start, and a stop that hands its players on."""

import asyncio
import contextlib
import os
import select
import signal
import socket
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Final

import uvicorn

from doorkick.server.running.health import Monitor
from doorkick.server.running.logs import log
from doorkick.server.running.settings import Settings
from doorkick.tables.hall import Hall

ARRIVAL_SECONDS: Final = 0.25
REQUEST_SECONDS: Final = 2.0
HANDING_ON_SECONDS: Final = 4.0
CLOSING_SECONDS: Final = 1
STOP_SECONDS: Final = 9.0
"""For all of those, and for the exit. Docker kills a container after 10."""
_GLANCE_SECONDS: Final = 0.02


class Server(uvicorn.Server):
    """Start it with `run([listener])`. A signal or `should_exit` stops it, and `run` then returns."""

    def __init__(self, config: uvicorn.Config, hall: Hall, monitor: Monitor, settings: Settings) -> None:
        super().__init__(config)
        self.monitor = monitor
        self.on_start: Callable[[], None] = lambda: None
        """Called once it has joined the database, and takes players."""
        self._hall = hall
        self._settings = settings
        self._signals: list[str] = []
        self._chores: list[asyncio.Task[None]] = []

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn's own would raise the signal again afterwards, which looks like a failure.
        self._signals.append(signal.Signals(sig).name)
        self.should_exit = self.monitor.stopping = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._hall.start()
        self._chores = [asyncio.create_task(self.monitor.watch())]
        await super().startup(sockets)
        self.on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.monitor.stopping = True
        if self._signals:
            log.info("Stopping, on %s.", self._signals[0], extra={"event": "stopping"})
            await _wait(lambda: len(self._signals) > 1, self._settings.stop_delay)
            _end_process_after(STOP_SECONDS)
        for chore in self._chores:
            chore.cancel()
        await self._close_port(sockets or [])
        await self._finish_requests()
        await self._hand_on()
        await super().shutdown(sockets)
        self._hall.workers.close()
        await self._hall.loop.write(lambda: None)  # It has not stopped while a write still waits.

    async def _close_port(self, listeners: list[socket.socket]) -> None:
        """Whoever has already connected is heard: a proxy may not send a POST twice, so it would be lost."""
        callers = select.poll()
        for listener in listeners:
            callers.register(listener, select.POLLIN)
        await _wait(lambda: not callers.poll(0), ARRIVAL_SECONDS)
        for server in self.servers:
            server.close()
        await asyncio.sleep(_GLANCE_SECONDS)  # The last to be accepted are not listed until the loop turns.
        connections = self.server_state.connections
        await _wait(lambda: all(getattr(each, "cycle", True) for each in connections), ARRIVAL_SECONDS)

    async def _finish_requests(self) -> None:
        """Tables play on meanwhile."""
        connections = self.server_state.connections
        plain = {each for each in connections if hasattr(each, "cycle")}  # A WebSocket has none.
        for connection in plain:
            connection.shutdown()
        await _wait(lambda: plain.isdisjoint(connections), REQUEST_SECONDS)

    async def _hand_on(self) -> None:
        """If this fails, uvicorn closes the sockets with the same code, and the rest is as after a crash."""
        players = self._hall.connections
        # Not cancelled when it is late, since that would cut a table's change short.
        draining = asyncio.create_task(self._hall.drain())
        await asyncio.wait([draining], timeout=HANDING_ON_SECONDS)
        facts = {"event": "handed_on", "connections": players}
        if draining.done() and not draining.exception():
            log.info("Connections handed on: %d.", players, extra=facts)
        else:
            fault = draining.exception() if draining.done() else None
            facts["event"] = "hand_on_failed"
            log.warning("Some tables were not handed on in good order.", exc_info=fault, extra=facts)


async def _wait(done: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        await asyncio.sleep(_GLANCE_SECONDS)


def _end_process_after(seconds: float) -> None:
    """A thread that waits on a silent database cannot be cancelled. Whatever was acknowledged is stored."""

    def end() -> None:
        with contextlib.suppress(Exception):
            log.error("Not stopped after %g s, so ending at once.", seconds, extra={"event": "stop_overdue"})
        os._exit(1)

    timer = threading.Timer(seconds, end)
    timer.daemon = True
    timer.start()
