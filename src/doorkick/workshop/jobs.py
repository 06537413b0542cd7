"""Long work that a page starts, watches and fetches the file of. Jobs live in memory alone."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from doorkick.tables.faults import log
from doorkick.tables.hall import HallFullError, NotFoundError
from doorkick.workshop.messages import JobState

KEPT_SECONDS: Final = 3600.0
MOST_KEPT: Final = 40
MOST_KEPT_BYTES: Final = 200_000_000

Progress = Callable[[int, int], None]


class Product(NamedTuple):
    name: str
    media_type: str
    data: bytes
    notes: tuple[str, ...] = ()


@dataclass
class _Job:
    id: str
    slot: object
    task: asyncio.Task[None] = field(init=False)
    done: int = 0
    total: int = 0
    product: Product | None = None
    failure: str = ""
    ended_at: float | None = None

    def state(self) -> JobState:
        if self.product:
            return JobState(self.id, "done", self.done, self.total, self.product.name, self.product.notes)
        if self.failure:
            return JobState(self.id, "failed", self.done, self.total, "", (self.failure,))
        return JobState(self.id, "working", self.done, self.total, "", ())


class Jobs:
    """A job's id is a secret, and all that it takes to see the job, so that its file can be a link."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}

    def busy_slots(self) -> list[object]:
        return [job.slot for job in self._jobs.values() if job.ended_at is None]

    def start(self, slot: object, work: Callable[[Progress], Awaitable[Product]]) -> JobState:
        """It stops any job in the same `slot`. `work` may raise `ValueError`, in words for a person."""
        for job in [job for job in self._jobs.values() if job.slot == slot and job.ended_at is None]:
            self.cancel(job.id)
        job = _Job(secrets.token_urlsafe(18), slot)
        self._jobs[job.id] = job
        job.task = asyncio.create_task(self._do(job, work))
        return job.state()

    async def _do(self, job: _Job, work: Callable[[Progress], Awaitable[Product]]) -> None:
        def note(done: int, total: int) -> None:
            job.done, job.total = done, total

        try:
            job.product = await work(note)
        except (ValueError, HallFullError) as error:
            job.failure = str(error)
        except Exception:
            log.exception("A job in the workshop failed.")
            job.failure = "Doorkick hit a fault. The server's log has the details."
        job.ended_at = time.monotonic()
        self._make_room()
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._jobs.pop, job.id, None)

    def _make_room(self) -> None:
        ended = [job for job in self._jobs.values() if job.ended_at is not None]
        size = 0
        for place, job in enumerate(sorted(ended, key=lambda job: -(job.ended_at or 0))):
            size += len(job.product.data) if job.product else 0
            if place and (place >= MOST_KEPT or size > MOST_KEPT_BYTES):
                del self._jobs[job.id]

    def state(self, job: str) -> JobState:
        return self._find(job).state()

    def product(self, job: str) -> Product:
        if product := self._find(job).product:
            return product
        raise NotFoundError("That job has made no file.")

    def cancel(self, job: str) -> None:
        self._find(job).task.cancel()
        del self._jobs[job]

    def _find(self, job: str) -> _Job:
        if job not in self._jobs:
            raise NotFoundError(
                "That job is gone: it is over an hour old, or the server restarted. Run it again."
            )
        return self._jobs[job]
