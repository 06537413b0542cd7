"""A run of numbered jobs, cut into batches for whoever plays them."""

import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from typing import Any, Final, NamedTuple, Protocol

BATCH_SECONDS: Final = 0.1
"""Long enough that sending a batch costs little, and short enough for a smooth progress bar."""
MOST_IN_A_BATCH: Final = 1000
BATCHES_AHEAD: Final = 8
"""For each worker. The others keep busy while one has a slow batch, and no more than these are ever held."""


class JobFailed(Exception):
    """A job raised an exception; `trace` is its traceback. A job may also raise this itself."""

    def __init__(self, number: int, trace: str) -> None:
        super().__init__(number, trace)
        self.number = number
        self.trace = trace

    def __str__(self) -> str:
        return f"Job {self.number} failed.\n{self.trace}"


class WorkersFailed(BrokenExecutor):
    """The workers cannot do the run, through no fault of a job. The message is for the user."""


class Batch(NamedTuple):
    results: list[Any]
    seconds: float
    failure: JobFailed | None
    """Of the job after the last result."""


class Crew(Protocol):
    """Workers who all hold the same job."""

    def size(self) -> int:
        """How many batches they can work on at once."""

    def start(self, numbers: range) -> Callable[[], Batch]:
        """Hands out a batch, and gives the function that waits for it."""


def attempt(job: Callable[[int], Any], number: int) -> Any:
    try:
        return job(number)
    except JobFailed:
        raise
    except (Exception, SystemExit):
        # As text, since an exception of any class may not survive the way back from a worker.
        raise JobFailed(number, traceback.format_exc()) from None


def run_batch(job: Callable[[int], Any], numbers: range) -> Batch:
    began = time.perf_counter()
    results = []
    try:
        for number in numbers:
            results.append(attempt(job, number))
    except JobFailed as failure:
        return Batch(results, 0.0, failure)
    return Batch(results, time.perf_counter() - began, None)


def in_order(crew: Crew, count: int) -> Iterator[Any]:
    """The results of jobs 0 to `count - 1`, up to the first that fails."""
    under_way: deque[Callable[[], Batch]] = deque()
    started = done = 0
    seconds = 0.0
    while done < count:
        workers = crew.size()
        while started < count and len(under_way) < BATCHES_AHEAD * workers:
            usual = min(int(BATCH_SECONDS * done / seconds), 4 * done, MOST_IN_A_BATCH) if seconds else 1
            # Batches shrink towards the end, so that the workers finish together.
            size = max(1, min(usual, (count - started) // (2 * workers)))
            under_way.append(crew.start(range(started, started + size)))
            started += size
        batch = under_way.popleft()()
        yield from batch.results
        if batch.failure is not None:
            raise batch.failure
        done += len(batch.results)
        seconds += batch.seconds
