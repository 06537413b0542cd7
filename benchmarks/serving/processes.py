"""Starting servers, and reading what a process and its children have used. The readings need Linux."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import psutil

from serving.wire import BenchmarkError

ONE_ADDRESS_LIMITS = (
    "new_tables_per_hour",
    "connections_per_address",
    "requests_per_minute",
    "messages_per_minute",
    "socket_messages_per_minute",
)
"""Raised, since the whole crowd comes from one address and moves faster than people do. They still count."""


class Server:
    """A process that prints the address on loopback at which it listens."""

    def __init__(self, command: Sequence[str], scratch: Path, settings: Mapping[str, str] = {}) -> None:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DOORKICK_")}
        with tempfile.NamedTemporaryFile(dir=scratch, suffix=".log", delete=False) as log:
            self.log = Path(log.name)
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env={**inherited, **settings})
        self.pid = self.process.pid
        try:
            self.port = self._announced_port()
        except BaseException:
            self.close()
            raise

    def _announced_port(self) -> int:
        for _ in range(1200):
            if found := re.search(r"is at http://127\.0\.0\.1:(\d+)\D", self.log.read_text()):
                return int(found[1])
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(0.1)
                break
        raise BenchmarkError(f"The server did not start:\n{self.log.read_text()}")

    def close(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


def start_doorkick(place: str, scratch: Path, python_options: Sequence[str] = ()) -> Server:
    command = [sys.executable, *python_options, "-m", "doorkick", "serve", "--no-browser", "--port", "0"]
    limits = [f"--limit={name}=1000000000" for name in ONE_ADDRESS_LIMITS]
    return Server([*command, "--db", place, *limits], scratch)


def _total(pids: Iterable[int], read: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for parent in map(psutil.Process, pids):
        for process in (parent, *parent.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess, FileNotFoundError):
                total += read(process)
    return total


def cpu_seconds(pids: Iterable[int]) -> float:
    """With that of children, whether they are running or have ended."""
    return _total(pids, lambda process: sum(process.cpu_times()[:4]))


def bytes_written(pids: Iterable[int]) -> float:
    """To storage, in the kernel's count."""
    return _total(pids, lambda process: process.io_counters().write_bytes)


def megabytes(pids: Iterable[int]) -> float:
    """Resident now. A page that two processes share counts twice."""
    return _total(pids, lambda process: process.memory_info().rss) / 1e6


def peak_megabytes(pids: Iterable[int]) -> float:
    """The sum of each process's own peak, as the kernel has kept it."""
    return _status_megabytes(pids, "VmHWM")


def allocated_megabytes(pids: Iterable[int]) -> float:
    """Resident or swapped, without mapped files. A kernel may drop their idle pages, and so hide a leak."""
    return _status_megabytes(pids, "RssAnon", "VmSwap")


def _status_megabytes(pids: Iterable[int], *fields: str) -> float:
    def read(process: psutil.Process) -> float:
        status = Path(f"/proc/{process.pid}/status").read_text()
        return 1024 * sum(map(int, re.findall(rf"^(?:{'|'.join(fields)}):\s*(\d+) kB", status, re.M)))

    return _total(pids, read) / 1e6
