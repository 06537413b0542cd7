"""Goes to the database in groups: the tables that come while one trip is under way share the next."""

import asyncio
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

_MOST_IN_A_GROUP: Final = 100


class _Ferry(Generic[T, R]):
    """`trip` gives a result or an exception for each of a group."""

    def __init__(self, trip: Callable[[list[T]], Awaitable[Sequence[R | Exception]]], loop: Loop) -> None:
        self._trip = trip
        self._loop = loop
        self._busy = False
        self._waiting: list[tuple[T, asyncio.Future[R | Exception]]] = []

    async def take(self, item: T) -> R:
        if self._busy:
            turn: asyncio.Future[R | Exception] = asyncio.get_running_loop().create_future()
            self._waiting.append((item, turn))
            result = await turn
        else:
            self._busy = True
            try:
                (result,) = await self._cross([item])
            finally:
                self._busy = bool(self._waiting)
                if self._busy:
                    self._loop.later(0, self._work_off)
        if isinstance(result, Exception):
            raise result
        return result

    async def _work_off(self) -> None:
        while group := self._waiting[:_MOST_IN_A_GROUP]:
            del self._waiting[:_MOST_IN_A_GROUP]
            results = await self._cross([item for item, _ in group])
            for (_, turn), result in zip(group, results, strict=True):
                if not turn.cancelled():
                    turn.set_result(result)
        self._busy = False

    async def _cross(self, items: list[T]) -> Sequence[R | Exception]:
        try:
            return await self._trip(items)
        except Exception as fault:
            return [fault] * len(items)


class Scribe:
    def __init__(self, store: Store, loop: Loop, figures: Figures) -> None:
        self._store = store
        self._loop = loop
        self._figures = figures
        self._writes = _Ferry[Write, None](self._commit, loop)
        self._reads = _Ferry[Table, Table | None](self._read, loop)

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

    async def _read(self, known: list[Table]) -> Sequence[Table | Exception | None]:
        return await self._loop.offload(partial(self._store.newer, known))

    async def _commit(self, writes: list[Write]) -> list[Exception | None]:
        began = time.perf_counter()
        failures = await self._loop.write(partial(self._store.save, writes))
        if self._figures.on_commit:
            self._figures.on_commit(time.perf_counter() - began, len(writes))
        return failures
