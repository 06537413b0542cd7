"""The little that tables need of an event loop, so that a test can supply its own."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol, TypeVar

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
        """As `offload`, but it waits behind nothing except other writes."""

    def correct(self, seconds: float) -> None:
        """Put the clock forward by so much."""

    def watch(self, socket: int, readable: Callable[[], None] | None) -> None:
        """Call this whenever the socket has something to read. None ends that."""


class RealLoop:
    def __init__(self) -> None:
        # Near the time of day, but deaf to changes of the system's clock.
        self._epoch = time.time() - time.monotonic()
        self._tasks: set[asyncio.Task[None]] = set()
        self._writer = ThreadPoolExecutor(1, "doorkick-writer")

    def time(self) -> float:
        return self._epoch + time.monotonic()

    def later(self, delay: float, job: Job) -> Alarm:
        return asyncio.get_running_loop().call_later(delay, self._start, job)

    async def offload(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    async def write(self, work: Callable[[], T]) -> T:
        # `run_in_executor` would do, at the cost of a second future and another turn of the loop.
        loop = asyncio.get_running_loop()
        done: asyncio.Future[T] = loop.create_future()

        def settle(outcome: Callable[[Any], None], value: object) -> None:
            if not done.cancelled():
                outcome(value)

        def job() -> None:
            try:
                result = work()
            except Exception as error:
                loop.call_soon_threadsafe(settle, done.set_exception, error)
            else:
                loop.call_soon_threadsafe(settle, done.set_result, result)

        self._writer.submit(job)
        return await done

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
