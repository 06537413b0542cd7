"""Workers that belong to a Dask cluster."""

import hashlib
import logging
import pickle
import re
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Final

from doorkick.lab.batches import Batch, WorkersFailed, run_batch
from doorkick.lab.roster import local_modules

CONNECT_SECONDS: Final = 10.0
WORKERLESS_SECONDS: Final = 60.0
"""How long a run waits on a cluster that has no worker, in case one is starting."""
_POLL_SECONDS: Final = 1.0
_PLAYING: Final = ("cards", "engine", "rules", "quest", "bots", "lab")
_NOT_SOURCE: Final = (".pyc", ".so", ".pyd")


@cache
def release() -> str:
    """The version, with a digest of all that decides a game. Compiled or not makes no difference."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    for path in sorted(path for package in _PLAYING for path in (root / package).rglob("*")):
        if path.is_file() and path.suffix not in _NOT_SOURCE and not path.name.startswith("."):
            digest.update(path.read_bytes())
    return f"{version('doorkick')} ({digest.hexdigest()[:8]})"


class Cluster:
    def __init__(self, client: Any, address: str, job: Callable[[int], Any]) -> None:
        self._client = client
        self._address = address
        self._run = uuid.uuid4().hex
        self._work = _work_for(release())
        # The result of a task, where scattered data would be lost with the worker that held it.
        self._job = client.submit(bytes, _pickled(job), key=f"doorkick-job-{self._run}")
        self._threads = 0
        self._counted = self._staffed = time.monotonic()
        self._count_threads()

    def _count_threads(self) -> None:
        self._threads = sum(self._client.nthreads().values())
        self._counted = time.monotonic()
        if self._threads:
            self._staffed = self._counted
        elif self._counted - self._staffed > WORKERLESS_SECONDS:
            raise WorkersFailed(
                f"The cluster at {self._address} has had no worker for {WORKERLESS_SECONDS:g} seconds. "
                f"Start one with: dask worker {self._address}"
            )

    def size(self) -> int:
        if time.monotonic() - self._counted > _POLL_SECONDS:
            self._count_threads()
        return max(1, self._threads)

    def start(self, numbers: range) -> Callable[[], Batch]:
        key = f"doorkick-{self._run}-{numbers.start}"
        future = self._client.submit(
            self._work, self._job, numbers.start, numbers.stop, key=key, priority=-numbers.start
        )
        return lambda: self._wait(future)

    def _wait(self, future: Any) -> Batch:
        while True:
            try:
                batch: Batch | str = future.result(timeout=_POLL_SECONDS)
            except TimeoutError:
                self._count_threads()
                continue
            if isinstance(batch, str):
                raise WorkersFailed(batch)
            return batch


@contextmanager
def cluster(job: Callable[[int], Any], address: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        raise WorkersFailed(
            "A cluster needs Dask, which is not installed. In Doorkick's folder: pip install '.[cluster]'"
        ) from None
    # The client would log the tracebacks of the faults that are put in words here.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL + 1)
    connect: Any = distributed.Client
    # Given no address, or no port, Dask would choose one itself.
    if not re.fullmatch(r"((tcp|tls|wss?)://)?[^\s/]+:\d+", address):
        raise WorkersFailed(f"{address!r} is not the address of a scheduler, such as tcp://127.0.0.1:8786.")
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        raise WorkersFailed(
            f"No Dask scheduler answered at {address} within {CONNECT_SECONDS:g} seconds."
        ) from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise WorkersFailed(f"Dask could not connect to {address}: {error}") from None
    try:
        yield Cluster(client, address, job)
    except distributed.KilledWorker:
        raise WorkersFailed(
            "The same games killed several workers of the cluster in turn, perhaps for want of memory."
        ) from None
    except (OSError, CancelledError, distributed.client.ClosedClientError) as error:
        if client.status == "running" and not isinstance(
            error, distributed.comm.CommClosedError | CancelledError
        ):
            raise
        raise WorkersFailed(f"The scheduler at {address} went away in mid-run.") from None
    finally:
        client.close()


def _pickled(job: Callable[[int], Any]) -> bytes:
    """With the code of the user's own modules, which a worker may lack, or hold from before an edit."""
    import cloudpickle

    modules = local_modules()
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(job))
    except Exception as error:
        raise WorkersFailed(f"The bots cannot be sent to a cluster: {error}") from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _work_for(wanted: str) -> Callable[[bytes, int, int], Batch | str]:
    # A closure is sent as code, so the scheduler needs no Doorkick, and a worker without it can say so.
    def work(job: bytes, start: int, stop: int) -> "Batch | str":
        import distributed

        worker = distributed.get_worker().address
        try:
            from doorkick.lab import cluster  # noqa: PLW0406
        except ImportError:
            return f"The worker at {worker} does not have Doorkick {wanted}. Install it on every worker."
        if cluster.release() != wanted:
            return (
                f"The worker at {worker} has Doorkick {cluster.release()}, and this is {wanted}, "
                "so its games could differ. Install the same on every worker, and start them again."
            )
        return cluster.work_on(job, range(start, stop), worker)

    return work


_jobs: Final[dict[bytes, Callable[[int], Any]]] = {}
"""In a worker, the latest job."""


def work_on(pickled: bytes, numbers: range, worker: str) -> Batch | str:
    job = _jobs.get(pickled)
    if job is None:
        try:
            job = pickle.loads(pickled)
        except ImportError as error:
            return f"The worker at {worker} lacks something that a bot needs: {error}."
        _jobs.clear()
        _jobs[pickled] = job
    return run_batch(job, numbers)
