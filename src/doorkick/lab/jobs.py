"""Many numbered jobs in one process, a pool or a Dask cluster, with the same results from each."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from doorkick.lab.batches import JobFailed, WorkersFailed, attempt, in_order

__all__ = ["Interrupted", "JobFailed", "WorkersFailed", "run_jobs"]

Result = TypeVar("Result")


class Interrupted(KeyboardInterrupt, Generic[Result]):
    """Ctrl-C, with the figures of what had finished."""

    def __init__(self, figures: Result) -> None:
        super().__init__()
        self.figures = figures


def run_jobs(
    job: Callable[[int], Result],
    count: int,
    take: Callable[[Result], object],
    workers: int = 1,
    cluster: str | None = None,
) -> None:
    """Calls `take(job(n))` for each n from 0 to `count - 1`: `take` here and in order, `job` anywhere.

    `job` and its results must pickle, and each must depend on its number alone. A worker gets `job` once.
    `cluster` is the address of a Dask scheduler, whose workers then replace `workers`.

    Raises `JobFailed` for the first job that raised, `WorkersFailed`, or whatever `take` raises. Ctrl-C waits
    for `take` to return, so whatever stops the run, what has been taken is a whole, shorter run.
    """
    if workers < 1:
        raise ValueError(f"A run takes at least one worker, not {workers}.")
    with _results(job, count, min(workers, count), cluster) as results, _uninterrupted(take) as take_whole:
        for result in results:
            take_whole(result)


@contextmanager
def _results(
    job: Callable[[int], Result], count: int, workers: int, address: str | None
) -> Iterator[Iterator[Result]]:
    if address is not None:
        from doorkick.lab.cluster import cluster

        with cluster(job, address) as remote:
            yield in_order(remote, count)
    elif workers > 1:
        from doorkick.lab.pool import pool

        with pool(job, workers) as local:
            yield in_order(local, count)
    else:
        yield (attempt(job, number) for number in range(count))


@contextmanager
def _uninterrupted(take: Callable[[Result], object]) -> Iterator[Callable[[Result], object]]:
    """`take`, which a first Ctrl-C lets finish."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield take
        return
    taking = pressed = False

    def on_interrupt(*_: object) -> None:
        nonlocal pressed
        if pressed or not taking:
            raise KeyboardInterrupt
        pressed = True

    def take_whole(result: Result) -> None:
        nonlocal taking
        taking = True
        take(result)
        taking = False
        if pressed:
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield take_whole
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
