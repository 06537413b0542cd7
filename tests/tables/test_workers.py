"""The pool, with real processes."""

import asyncio
import contextlib
import os
import select
import signal
import subprocess
import sys
from functools import partial

import pytest
from tables import chores

from doorkick.tables import workers as module
from doorkick.tables.workers import Unavailable, Workers

PATIENCE = 60


@pytest.fixture
def workers():
    with contextlib.closing(Workers(1, waiting=1)) as pool:
        yield pool


async def why(job):
    with pytest.raises(Unavailable) as caught:
        await job
    return caught.value.why


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def test_one_process_starts_when_needed_serves_job_after_job_and_retires(workers, monkeypatch):
    async def scene():
        assert workers.pids == []
        reports = []
        pid = await workers.run(partial(chores.count, 2), PATIENCE, lambda *report: reports.append(report))
        assert (reports, workers.pids) == ([(0, 2), (1, 2)], [pid])
        with pytest.raises(ValueError, match="invalid literal"):
            await workers.run(partial(int, "x"), PATIENCE)
        with pytest.raises(RuntimeError, match="Awkward: this and that"):
            await workers.run(chores.fail_awkwardly, PATIENCE)
        big = os.urandom(3_000_000)
        assert await workers.run(partial(bytes, big), PATIENCE) == big
        monkeypatch.setattr(module, "IDLE_SECONDS", 0)
        assert await workers.run(os.getpid, PATIENCE) == pid
        await asyncio.sleep(0.01)
        assert workers.pids == [] and is_gone(pid)

    asyncio.run(scene())


def test_jobs_beyond_the_queue_are_refused(workers, tmp_path):
    async def scene():
        work = partial(chores.wait_for, tmp_path / "go")
        jobs = [asyncio.create_task(workers.run(work, PATIENCE)) for _ in range(2)]
        await asyncio.sleep(0)
        assert await why(workers.run(work, PATIENCE)) == "full"
        (tmp_path / "go").touch()
        assert await asyncio.gather(*jobs) == ["released"] * 2
        assert len(workers.pids) == 1

    asyncio.run(scene())


def test_a_worker_that_is_late_cancelled_or_dead_is_replaced(workers, tmp_path):
    async def scene():
        assert await why(workers.run(partial(chores.wait_for, tmp_path / "never"), 0.01)) == "late"
        assert workers.pids == []
        assert (
            await why(workers.run(chores.hog, PATIENCE, lambda pid: os.kill(pid, signal.SIGKILL))) == "died"
        )
        hogs = []
        job = asyncio.create_task(
            workers.run(chores.hog, PATIENCE, lambda pid: job.cancel() and hogs.append(pid))
        )
        await asyncio.wait([job])
        assert job.cancelled() and is_gone(*hogs)
        assert await workers.run(partial(int, "7"), PATIENCE) == 7

    asyncio.run(scene())


SERVER = """
import asyncio
from tables import chores
from doorkick.tables.workers import Workers
asyncio.run(Workers(1).run(chores.hog, 60, lambda pid: print(pid, flush=True)))
"""


def test_a_busy_worker_does_not_outlive_a_server_that_is_killed():
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE, env=env) as server:
        worker = int(server.stdout.readline())
        server.kill()
        # The worker shares the server's output, which therefore ends only when both have gone.
        ended, _, _ = select.select([server.stdout], [], [], 20)
        if not ended:
            os.kill(worker, signal.SIGKILL)
        assert ended and server.stdout.read() == b""
