"""Workers that are processes of this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

from doorkick.lab.batches import Batch, WorkersFailed, run_batch

_FORKS = sys.platform == "linux"
_job: Callable[[int], Any]
"""In a worker, the job of its pool."""


class Pool:
    def __init__(self, executor: ProcessPoolExecutor, workers: int) -> None:
        self._executor = executor
        self._workers = workers

    def size(self) -> int:
        return self._workers

    def start(self, numbers: range) -> Callable[[], Batch]:
        with _interrupts_masked():
            return self._executor.submit(_run, numbers).result


@contextmanager
def pool(job: Callable[[int], Any], workers: int) -> Iterator[Pool]:
    # A fork starts at once, with the packs in place, but is safe only on Linux and with no other thread.
    can_fork = _FORKS and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    executor = ProcessPoolExecutor(workers, context, _begin, (job, sys.stdout is sys.stderr))
    try:
        yield Pool(executor, workers)
    except BaseException as error:
        # A bot may be stuck in a batch under way. Before Python 3.14 there is no public call for this.
        for process in list(executor._processes.values()):
            process.kill()
        if isinstance(error, BrokenExecutor):
            raise WorkersFailed(
                "A worker process was killed, perhaps for want of memory. Try fewer workers."
            ) from None
        raise
    finally:
        executor.shutdown()


def _begin(job: Callable[[int], Any], prints_to_stderr: bool) -> None:
    global _job  # noqa: PLW0603
    _job = job
    if prints_to_stderr:
        sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _run(numbers: range) -> Batch:
    return run_batch(_job, numbers)


@contextmanager
def _interrupts_masked() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C is the parent's alone even while they start up."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
