"""A thread that does one job after another for the event loop."""

import asyncio
import contextlib
import threading
import weakref
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class Lane:
    """Every move comes this way. An executor's second future and locks nearly double the CPU of a trip."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=_work, args=[self._jobs], name=name, daemon=True)
        weakref.finalize(self, self._jobs.put, None)

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if self._thread.ident is None:
            self._thread.start()
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((work, done))
        return done


def _work(jobs: SimpleQueue[_Job | None]) -> None:
    while job := jobs.get():
        _do(*job)
        del job  # It would keep the lane's owner alive.


def _do(work: Callable[[], T], done: asyncio.Future[T]) -> None:
    outcome: tuple[Callable[[Any], None], object]
    try:
        outcome = done.set_result, work()
    except Exception as error:
        outcome = done.set_exception, error
    with contextlib.suppress(RuntimeError):  # The loop has closed.
        done.get_loop().call_soon_threadsafe(_settle, done, *outcome)


def _settle(done: asyncio.Future[Any], settle: Callable[[Any], None], value: object) -> None:
    if not done.cancelled():
        settle(value)
