"""Readying the process for a long life with many tables."""

import ctypes
import gc
import mimetypes
import platform
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import anyio

from doorkick.tables import lengths
from doorkick.tables.hall import Hall

THRESHOLDS: Final = (400_000, 10, 10)
"""Only a backstop. Each move replaces its table, so even a young collection goes through every live one."""
_SECONDS_A_BLOCK: Final = 2e-7
"""About what a collection takes for each block of memory."""
_C_LIBRARY: Final = ctypes.CDLL(None)
_M_ARENA_MAX: Final = -8
_SHORTEST_REST: Final = 60.0
_REST_PER_PAUSE: Final = 1000
"""Full collections take a thousandth of the time, which is too little to show in a 99th percentile."""


def preload(hall: Hall) -> None:
    """Do now what a first visit would otherwise do while other tables wait."""
    for game, packs in hall.box.bases.items():
        hall.box.warm(packs)
        lengths.shipped(game)
    mimetypes.init()
    anyio.run(anyio.sleep, 0)  # Loads what Starlette needs for its first file.


def share_one_heap() -> None:
    """Call it before any thread starts, or glibc gives each a heap of its own.

    Tables are loaded on any thread and outlive the trip, so each heap would creep up to its own worst moment.
    Threads gain little from separate heaps while they take turns at the GIL.
    """
    if platform.libc_ver()[0] == "glibc":
        _C_LIBRARY.mallopt(_M_ARENA_MAX, 1)


def _return_spare_memory() -> None:
    """By itself, glibc keeps most of what the process has ever needed at once."""
    if trim := getattr(_C_LIBRARY, "malloc_trim", None):
        trim(ctypes.c_size_t(0))


class Collector:
    """Collects garbage seldom, since every table waits for it, yet often enough to keep memory flat.

    Games and connections leave it next to nothing. What libraries leave may be few objects but many
    bytes, and Python's own schedule counts objects, so a full collection runs by the clock.
    """

    def __init__(self) -> None:
        self.seconds = 0.0
        """Spent in all collections."""
        self.longest = 0.0
        self._began = 0.0
        self._due: float | None = None
        self._swept_at = 0.0
        self._frozen_blocks = 0

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        """What exists by now is never looked at again."""
        before = gc.get_threshold()
        gc.freeze()
        gc.set_threshold(*THRESHOLDS)
        gc.callbacks.append(self._time)
        self._swept_at, self._frozen_blocks = time.monotonic(), sys.getallocatedblocks()
        self._due = self._swept_at + _SHORTEST_REST
        try:
            yield
        finally:
            self._due = None
            gc.callbacks.remove(self._time)
            gc.set_threshold(*before)
            gc.unfreeze()

    def collect_if_due(self, now: float) -> None:
        if self._due is None or now < self._due:
            return
        # A crowd may have come since the last one was timed.
        expected = _SECONDS_A_BLOCK * (sys.getallocatedblocks() - self._frozen_blocks)
        self._due = self._swept_at + _REST_PER_PAUSE * expected
        if now >= self._due:
            gc.collect()
            _return_spare_memory()

    def _time(self, phase: str, info: dict[str, int]) -> None:
        # This thread's own time, so that a busy machine does not put the next collection off.
        if phase == "start":
            self._began = time.thread_time()
            return
        pause = time.thread_time() - self._began
        self.seconds += pause
        self.longest = max(self.longest, pause)
        if info["generation"] == 2:
            self._swept_at = time.monotonic()
            self._due = self._swept_at + max(_SHORTEST_REST, _REST_PER_PAUSE * pause)
