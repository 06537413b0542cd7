import os
import signal
import statistics
import threading
import time
from collections import Counter
from functools import partial
from operator import truediv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doorkick.lab import batches
from doorkick.lab.jobs import JobFailed, WorkersFailed, run_jobs
from doorkick.lab.simulation import _median

WORKERS = pytest.mark.parametrize("workers", [1, 3])


@WORKERS
def test_results_come_in_order(workers):
    taken = []
    run_jobs(hex, 5000, taken.append, workers)
    assert taken == [hex(number) for number in range(5000)]


def test_workers_are_spawned_beside_a_thread():
    taken = []
    thread = threading.Thread(target=run_jobs, args=(hex, 50, taken.append, 2))
    thread.start()
    thread.join()
    assert taken == [hex(number) for number in range(50)]


@WORKERS
def test_the_first_failure_is_raised_after_all_before_it(workers):
    taken = []
    with pytest.raises(JobFailed) as failure:
        run_jobs(partial(bytes.__getitem__, bytes(200)), 5000, taken.append, workers)
    assert (failure.value.number, len(taken)) == (200, 200)
    assert "IndexError" in failure.value.trace


@WORKERS
def test_ctrl_c_waits_for_a_result_to_be_taken(workers):
    taken = []

    def take(result):
        if result == 7:
            signal.raise_signal(signal.SIGINT)
        taken.append(result)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            run_jobs(abs, 10**9, take, workers)
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
    assert taken == list(range(8))


def test_a_run_that_stops_does_not_wait_for_the_jobs_under_way():
    # Job n sleeps for n seconds, so these would take hours.
    with pytest.raises(TypeError):
        run_jobs(time.sleep, 10**4, partial(truediv, 1), 2)


def test_a_dead_worker_is_reported():
    with pytest.raises(WorkersFailed, match="worker process was killed"):
        run_jobs(os._exit, 4, print, 2)


def test_few_batches_are_held_however_long_the_run():
    class Counting:
        held = most = started = 0

        def size(self):
            return 2

        def start(self, numbers):
            self.held, self.started = self.held + len(numbers), self.started + 1
            self.most = max(self.most, self.held)
            return partial(self.finish, numbers)

        def finish(self, numbers):
            self.held -= len(numbers)
            return batches.Batch(list(numbers), len(numbers) * batches.BATCH_SECONDS / 50, None)

    crew = Counting()
    assert sum(batches.in_order(crew, 100_000)) == sum(range(100_000))
    assert crew.most <= 2 * batches.BATCHES_AHEAD * 50
    assert crew.started < 100_000 / 45


@settings(derandomize=True, max_examples=30)
@given(st.lists(st.integers(0, 9), min_size=1))
def test_the_median_of_counts(values):
    assert _median(Counter(values)) == statistics.median(values)
