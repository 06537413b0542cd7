"""A bounded pool of processes, for work that would otherwise hold up every table.

Threads will not do, since a compiled loop keeps the GIL. Nor will the standard library's pools, which
cannot stop one job, and whose processes outlive a parent that is killed.
"""

import asyncio
import contextlib
import os
import pickle
import signal
import socket
import subprocess
import sys
import traceback
from collections.abc import Callable
from typing import Any, Final, Literal, TypeVar

T = TypeVar("T")
Why = Literal["full", "late", "died"]

IDLE_SECONDS: Final = 300.0
LOWEST_PRIORITY: Final = 19
_NICENESS: Final = 5
_SIZE_BYTES: Final = 8
_GUARD: Final = 'read _; kill -s KILL -- "-$0"'
"""Kills a process group once its own input closes, as that does however the server ends."""
_REASONS: Final[dict[Why, str]] = {
    "full": "Every worker is busy.",
    "late": "The work took too long.",
    "died": "The worker stopped before it had finished.",
}


class Unavailable(Exception):
    """There is no result, through no fault of the work's own."""

    def __init__(self, why: Why) -> None:
        super().__init__(_REASONS[why])
        self.why = why


class Workers:
    """At most `size` processes, each started when it is first needed. `waiting` more jobs may queue."""

    def __init__(self, size: int, waiting: int = 0, niceness: int = _NICENESS) -> None:
        self._niceness = niceness
        self._most_jobs = size + waiting
        self._jobs = 0
        self._turns = asyncio.Semaphore(size)
        self._all: set[_Worker] = set()
        self._idle: dict[_Worker, asyncio.TimerHandle] = {}

    @property
    def pids(self) -> list[int]:
        return [worker.process.pid for worker in self._all]

    @property
    def busy(self) -> bool:
        """Whether a new job would have to queue."""
        return self._turns.locked()

    async def run(
        self, work: Callable[..., T], seconds: float, on_progress: Callable[..., object] | None = None
    ) -> T:
        """What `work()` gives or raises in another process; or `Unavailable`. It must be picklable.

        `seconds` includes any time in the queue. A job that is late or cancelled has its process killed.
        Given `on_progress`, `work` is called with a keyword of that name, whose calls are passed on.
        """
        if self._jobs >= self._most_jobs:
            raise Unavailable("full")
        job = _packed((work, on_progress is not None))
        self._jobs += 1
        try:
            async with asyncio.timeout(seconds), self._turns:
                failed, outcome = await self._do(job, on_progress)
        except TimeoutError:
            raise Unavailable("late") from None
        except (OSError, EOFError) as error:
            raise Unavailable("died") from error
        finally:
            self._jobs -= 1
        if failed:
            raise outcome
        result: T = outcome
        return result

    def close(self) -> None:
        for worker in list(self._all):
            self._retire(worker)

    async def _do(self, job: bytes, on_progress: Callable[..., object] | None) -> tuple[bool, Any]:
        loop, worker = asyncio.get_running_loop(), self._take()
        try:
            await loop.sock_sendall(worker.line, job)
            kind, value = await worker.hear()
            while kind == "progress":
                assert on_progress is not None
                on_progress(*value)
                # Reports that are already here arrive without a wait, which would starve the tables.
                await asyncio.sleep(0)
                kind, value = await worker.hear()
        except BaseException:
            self._retire(worker)
            raise
        self._idle[worker] = loop.call_later(IDLE_SECONDS, self._retire, worker)
        return kind == "error", value

    def _take(self) -> "_Worker":
        while self._idle:
            worker, retirement = self._idle.popitem()
            retirement.cancel()
            if worker.process.poll() is None:
                return worker
            self._retire(worker)
        self._all.add(worker := _Worker(self._niceness))
        return worker

    def _retire(self, worker: "_Worker") -> None:
        if retirement := self._idle.pop(worker, None):
            retirement.cancel()
        if worker in self._all:
            self._all.remove(worker)
            worker.kill()


class _Worker:
    def __init__(self, niceness: int) -> None:
        self.line, theirs = socket.socketpair()
        self.line.setblocking(False)
        with theirs:
            # In a group of its own, it does not hear Ctrl+C, and whatever it starts dies with it.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as it; it._serve({theirs.fileno()})"],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                process_group=0,
            )
        group = self.process.pid
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, str(group)], stdin=subprocess.PIPE, process_group=group
        )
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, group, os.getpriority(os.PRIO_PROCESS, 0) + niceness)
            if sys.platform == "linux" and niceness >= LOWEST_PRIORITY:
                # Niceness alone would let it finish its time slice while a table waits.
                os.sched_setscheduler(group, os.SCHED_IDLE, os.sched_param(0))

    async def hear(self) -> Any:
        return pickle.loads(await self._read(int.from_bytes(await self._read(_SIZE_BYTES))))

    async def _read(self, size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            more = await asyncio.get_running_loop().sock_recv(self.line, min(size - len(data), 2**20))
            if not more:
                raise EOFError
            data += more
        return data

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._guard.communicate()
        self.line.close()


def _packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(_SIZE_BYTES) + data


def _serve(descriptor: int) -> None:
    """A worker's whole life."""
    line = socket.socket(fileno=descriptor)
    jobs = line.makefile("rb")

    def report(*progress: object) -> None:
        line.sendall(_packed(("progress", progress)))

    with contextlib.suppress(ConnectionError):
        while size := jobs.read(_SIZE_BYTES):
            try:
                work, reports = pickle.loads(jobs.read(int.from_bytes(size)))
                answer = _packed(("result", work(on_progress=report) if reports else work()))
            except Exception as error:
                answer = _packed(("error", _portable(error)))
            line.sendall(answer)


def _portable(error: Exception) -> Exception:
    """The error with its traceback as a note; or, if it cannot be pickled, one that says the same."""
    trace = traceback.format_exc()
    try:
        error = pickle.loads(pickle.dumps(error))
    except Exception:
        error = RuntimeError(f"{type(error).__name__}: {error}")
    error.add_note(f"In the worker:\n{trace}")
    return error
