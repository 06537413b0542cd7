"""Long work that a page starts, watches and fetches the file of.

The server that takes a job does it. Its progress and its file are in the database, so any server can answer.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

from msgspec import Struct, json

from doorkick.tables.faults import log
from doorkick.tables.hall import HallFullError, NotFoundError
from doorkick.tables.keys import hash_secret
from doorkick.tables.storage import StorageError
from doorkick.tables.storage.jobs import PART_BYTES, REST, JobRow, JobStore
from doorkick.workshop.messages import JobState

T = TypeVar("T")

VOUCH_SECONDS: Final = 0.5
_VOUCH_SECONDS_ALONE: Final = 10.0
"""With no other server to show the progress to. On SQLite, moves wait while it is stored."""
STORING_SECONDS: Final = 60.0
"""How long a result waits for a database that is down."""
_STOPPING_SECONDS: Final = 1.0
LOST: Final = "The server that was doing this job has stopped. Run it again."
UNSTORED: Final = "The server could not store the result. Its log has the details."
_FAULT: Final = "Doorkick hit a fault. The server's log has the details."
_GONE: Final = "That job is gone: it was cancelled, or its file is no longer kept. Run it again."

Progress = Callable[[int, int], None]
"""So many are done, of so many."""
QUEUED: Final = -1
"""As the number done, it says that the job waits behind others."""


class Product(NamedTuple):
    name: str
    media_type: str
    data: bytes
    notes: tuple[str, ...] = ()


Work = Callable[[Progress], Awaitable[Product]]


class File(NamedTuple):
    name: str
    media_type: str
    size: int
    parts: AsyncIterator[bytes]


class _Outcome(Struct, frozen=True):
    notes: tuple[str, ...] = ()
    name: str = ""
    media_type: str = ""


@dataclass
class _Job:
    key: str
    slot: tuple[str, ...]
    task: asyncio.Task[None] | None = None
    done: int = 0
    total: int = 0

    def note(self, done: int, total: int) -> None:
        self.done, self.total = done, total


class Jobs:
    """A job's id is a secret, and all that it takes to see the job, so that its file can be a link.

    Only its hash, the key, is stored. The methods may raise `NotFoundError` and `StorageError`.
    """

    def __init__(self, store: JobStore, alone: bool = False) -> None:
        self._store = store
        self._alone = alone
        self._mine: dict[str, _Job] = {}
        self._voucher: asyncio.Task[None] | None = None
        # Few threads, since the tables need them too.
        self._thread, self._tidying = asyncio.Semaphore(2), asyncio.Lock()

    def busy_slots(self) -> set[tuple[str, ...]]:
        """Those of this server's jobs."""
        return {job.slot for job in self._mine.values()}

    async def start(self, slot: tuple[str, ...], work: Work) -> JobState:
        """It stops any job in the same `slot`. `work` may raise `ValueError`, in words for a person."""
        secret = secrets.token_urlsafe(18)
        job = _Job(hash_secret(secret), slot)
        self._mine[job.key] = job  # Before any wait, so that the next request counts it.
        try:
            await self._stop(*await self._aside(self._store.add, job.key, hash_secret(repr(slot))))
        except BaseException:
            await self._stop(job.key)
            raise
        if job.key in self._mine:
            job.task = asyncio.create_task(self._do(job, work))
            if self._voucher is None or self._voucher.done():
                self._voucher = asyncio.create_task(self._keep_vouching())
        return JobState(secret, "working", 0, 0, "", ())

    async def state(self, job: str) -> JobState:
        mine = self._mine.get(hash_secret(job))  # First, since the job may end after its row is read.
        row = await self._find(job)
        if mine:
            row = row._replace(done=mine.done, total=mine.total)
        done = max(row.done, 0)
        if row.stage == "done" or row.stage == "failed":
            outcome = json.decode(row.outcome, type=_Outcome)
            return JobState(job, row.stage, done, row.total, outcome.name, outcome.notes)
        # A laptop that has just woken knows better than its database.
        if row.stage == "lost" and not mine:
            return JobState(job, "failed", done, row.total, "", (LOST,))
        return JobState(job, "working", done, row.total, "", (), queued=row.done == QUEUED)

    async def file(self, job: str) -> File:
        row = await self._find(job)
        if row.stage != "done":
            raise NotFoundError("That job has made no file.")
        outcome = json.decode(row.outcome, type=_Outcome)
        return File(outcome.name, outcome.media_type, row.size, self._parts(hash_secret(job), row.size))

    async def cancel(self, job: str) -> None:
        """Another server finds out when it next vouches."""
        if not await self._aside(self._store.remove, hash_secret(job)):
            raise NotFoundError(_GONE)
        await self._stop(hash_secret(job))

    async def abandon(self) -> None:
        """For a server that is stopping, so that nobody waits for its jobs to lapse."""
        if keys := list(self._mine):
            await self._stop(*keys)
            with suppress(StorageError, TimeoutError):
                await asyncio.wait_for(self._aside(self._store.abandon, keys), _STOPPING_SECONDS)

    async def _aside(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._thread:
            return await asyncio.to_thread(work, *arguments)

    async def _find(self, job: str) -> JobRow:
        if row := await self._aside(self._store.find, hash_secret(job)):
            return row
        raise NotFoundError(_GONE)

    async def _parts(self, key: str, size: int) -> AsyncIterator[bytes]:
        for number, _ in enumerate(range(0, size, PART_BYTES)):
            part = await self._aside(self._store.part, key, number)
            if part is None:
                # Too late for a status. This breaks the connection, so the file is not taken for whole.
                raise StorageError("A job's file was deleted while it was being fetched.")
            yield part

    async def _stop(self, *keys: str) -> None:
        stopped = [self._mine.pop(key) for key in keys if key in self._mine]
        if tasks := [job.task for job in stopped if job.task and job.task.cancel()]:
            await asyncio.wait(tasks)

    async def _keep_vouching(self) -> None:
        while self._mine:
            await asyncio.sleep(_VOUCH_SECONDS_ALONE if self._alone else VOUCH_SECONDS)
            progress = {key: (job.done, job.total) for key, job in self._mine.items() if job.task}
            if progress:
                with suppress(StorageError):  # The hall logs an outage.
                    await self._stop(*await asyncio.to_thread(self._store.vouch, progress))

    async def _do(self, job: _Job, work: Work) -> None:
        try:
            await self._deliver(job, await work(job.note))
        except (ValueError, HallFullError) as error:
            await self._fail(job, str(error))
        except StorageError as error:
            log.error("A job's result could not be stored. %s", error)
            await self._fail(job, UNSTORED)
        except Exception:
            log.exception("A job in the workshop failed.")
            await self._fail(job, _FAULT)
        finally:
            self._mine.pop(job.key, None)

    async def _deliver(self, job: _Job, product: Product) -> None:
        async with self._tidying:
            await self._insist(self._store.tidy)
        data = product.data
        for number, start in enumerate(range(0, len(data), PART_BYTES)):
            await self._insist(self._store.add_part, job.key, number, data[start : start + PART_BYTES])
            await asyncio.sleep(REST)
        outcome = json.encode(_Outcome(product.notes, product.name, product.media_type)).decode()
        await self._insist(self._store.end, job.key, JobRow("done", job.done, job.total, outcome, len(data)))

    async def _fail(self, job: _Job, reason: str) -> None:
        outcome = json.encode(_Outcome((reason.encode(errors="replace").decode(),))).decode()
        with suppress(StorageError):  # Then the job lapses.
            await self._insist(self._store.end, job.key, JobRow("failed", job.done, job.total, outcome, 0))

    async def _insist(self, work: Callable[..., None], *arguments: object) -> None:
        deadline = time.monotonic() + STORING_SECONDS
        while True:
            try:
                return await self._aside(work, *arguments)
            except StorageError:
                if time.monotonic() >= deadline:
                    raise
            await asyncio.sleep(VOUCH_SECONDS)
