"""Commits in groups: the writes that come while one commit is under way share the next."""

import asyncio
import time
from functools import partial
from typing import Final

from doorkick.tables.figures import Figures
from doorkick.tables.loop import Loop
from doorkick.tables.storage import ConflictError, Store, Write

_MOST_IN_A_GROUP: Final = 100


class Scribe:
    def __init__(self, store: Store, loop: Loop, figures: Figures) -> None:
        self._store = store
        self._loop = loop
        self._figures = figures
        self._busy = False
        self._waiting: list[tuple[Write, asyncio.Future[Exception | None]]] = []

    async def save(self, write: Write) -> None:
        """Returns once it is on disk. Raises `ConflictError` or `StorageError`."""
        if self._busy:
            turn: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()
            self._waiting.append((write, turn))
            failure = await turn
        else:
            self._busy = True
            try:
                (failure,) = await self._commit([write])
            finally:
                self._busy = bool(self._waiting)
                if self._busy:
                    self._loop.later(0, self._work_off)
        if failure:
            raise failure

    async def _work_off(self) -> None:
        while group := self._waiting[:_MOST_IN_A_GROUP]:
            del self._waiting[:_MOST_IN_A_GROUP]
            failures = await self._commit([write for write, _ in group])
            for (_, turn), failure in zip(group, failures, strict=True):
                if not turn.cancelled():
                    turn.set_result(failure)
        self._busy = False

    async def _commit(self, writes: list[Write]) -> list[Exception | None]:
        figures, began = self._figures, time.perf_counter()
        try:
            failures = await self._loop.write(partial(self._store.save, writes))
        except Exception as fault:
            failures = [fault] * len(writes)
        for write, failure in zip(writes, failures, strict=True):
            if failure is None:
                figures.writes += 1
                figures.moves += len(write.entries)
            elif isinstance(failure, ConflictError):
                figures.conflicts += 1
            else:
                figures.failed_writes += 1
        if figures.on_commit:
            figures.on_commit(time.perf_counter() - began, len(writes))
        return failures
