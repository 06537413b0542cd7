"""The little that tables need of an event loop, so that a test can supply its own."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Protocol, TypeVar

from doorkick.tables.lane import Lane

T = TypeVar("T")
Job = Callable[[], Coroutine[object, object, None]]


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Loop(Protocol):
    def time(self) -> float: ...

    def later(self, delay: float, job: Job) -> Alarm:
        """Start a job after so many seconds."""

    async def offload(self, work: Callable[[], T]) -> T:
        """Do blocking work while other tables play on."""

    async def write(self, work: Callable[[], T]) -> T:
        """As `offload`, but it waits behind other writes, and nothing else."""

    async def read(self, work: Callable[[], T]) -> T:
        """Likewise, behind other reads."""

    def correct(self, seconds: float) -> None:
        """Put the clock forward by so much."""

    def watch(self, socket: int, readable: Callable[[], None] | None) -> None:
        """Call this whenever the socket has something to read. None ends that."""


class RealLoop:
    def __init__(self) -> None:
        # Near the time of day, but deaf to changes of the system's clock.
        self._epoch = time.time() - time.monotonic()
        self._tasks: set[asyncio.Task[None]] = set()
        self._writer, self._reader = Lane("doorkick-writer"), Lane("doorkick-reader")

    def time(self) -> float:
        return self._epoch + time.monotonic()

    def later(self, delay: float, job: Job) -> Alarm:
        return asyncio.get_running_loop().call_later(delay, self._start, job)

    async def offload(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def write(self, work: Callable[[], T]) -> T:
        return await self._writer.run(work)

    async def read(self, work: Callable[[], T]) -> T:
        return await self._reader.run(work)

    def correct(self, seconds: float) -> None:
        self._epoch += seconds

    def watch(self, socket: int, readable: Callable[[], None] | None) -> None:
        if readable:
            asyncio.get_running_loop().add_reader(socket, readable)
        else:
            asyncio.get_running_loop().remove_reader(socket)

    def _start(self, job: Job) -> None:
        task = asyncio.create_task(job())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
