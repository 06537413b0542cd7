"""Goes to the database in groups: the tables that come while one trip is under way share the next."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Final, Generic, TypeVar

from doorkick.tables.figures import Figures
from doorkick.tables.loop import Loop
from doorkick.tables.storage import ConflictError, Store, Write
from doorkick.tables.table import Table

T = TypeVar("T")
R = TypeVar("R")
Results = Sequence[R | Exception]

_MOST_IN_A_GROUP: Final = 100


class _Ferry(Generic[T, R]):
    """`trip` gives a result or an exception for each of a group. `lane` runs one trip after another.

    A group waits in the lane, and takes more until its trip begins. So no trip waits for the event loop.
    """

    def __init__(
        self,
        trip: Callable[[list[T]], Results[R]],
        lane: Callable[[Callable[[], Results[R]]], Awaitable[Results[R]]],
    ) -> None:
        self._trip = trip
        self._lane = lane
        self._gate = threading.Lock()
        self._boarding: list[T] = []
        self._followers: list[asyncio.Future[R | Exception]] = []

    async def take(self, item: T) -> R:
        with self._gate:
            if not 0 < len(self._boarding) < _MOST_IN_A_GROUP:
                self._boarding, self._followers = [], []
            group, followers = self._boarding, self._followers
            group.append(item)
        result: R | Exception
        if len(group) > 1:
            followers.append(turn := asyncio.get_running_loop().create_future())
            result = await turn
        else:
            result = await self._lead(group, followers)
        if isinstance(result, Exception):
            raise result
        return result

    async def _lead(self, group: list[T], followers: list[asyncio.Future[R | Exception]]) -> R | Exception:
        try:
            own, *others = await self._lane(partial(self._cross, group))
        except BaseException:  # The loop is closing.
            self._close(group)
            for turn in followers:
                turn.cancel()
            raise
        for turn, result in zip(followers, others, strict=True):
            if not turn.cancelled():
                turn.set_result(result)
        return own

    def _close(self, group: list[T]) -> None:
        with self._gate:
            if self._boarding is group:
                self._boarding = []

    def _cross(self, group: list[T]) -> Results[R]:
        self._close(group)
        try:
            return self._trip(group)
        except Exception as fault:
            return [fault] * len(group)


class Scribe:
    def __init__(self, store: Store, loop: Loop, figures: Figures) -> None:
        self._store = store
        self._figures = figures
        self._writes = _Ferry[Write, None](self._commit, loop.write)
        self._reads = _Ferry[Table, Table | None](store.newer, loop.read)

    async def save(self, write: Write) -> None:
        """Returns once it is on disk. Raises `ConflictError` or `StorageError`."""
        figures = self._figures
        try:
            await self._writes.take(write)
        except ConflictError:
            figures.conflicts += 1
            raise
        except Exception:
            figures.failed_writes += 1
            raise
        figures.writes += 1
        figures.moves += len(write.entries)

    async def newer(self, known: Table) -> Table | None:
        """The table, if it has been written since. Raises `StorageError`."""
        return await self._reads.take(known)

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        began = time.perf_counter()
        failures = self._store.save(writes)
        if self._figures.on_commit:
            self._figures.on_commit(time.perf_counter() - began, len(writes))
        return failures
