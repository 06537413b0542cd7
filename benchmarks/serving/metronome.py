"""A Linux timer that wakes the event loop, whose own timers count whole milliseconds."""

import asyncio
import contextlib
import ctypes
import math
import os
import time
from collections.abc import Callable, Iterator

_ABSOLUTE = 1


@contextlib.contextmanager
def metronome(start: float, seconds: float, beat: Callable[[], None]) -> Iterator[None]:
    """`start` is on the clock of `perf_counter`. Beats that come while the loop is busy make one call."""
    libc, loop = ctypes.CDLL(None, use_errno=True), asyncio.get_running_loop()
    interval, first = (divmod(math.ceil(each * 1e9), 10**9) for each in (seconds, start))
    timer = libc.timerfd_create(time.CLOCK_MONOTONIC, os.O_CLOEXEC)
    if timer < 0 or libc.timerfd_settime(timer, _ABSOLUTE, (ctypes.c_long * 4)(*interval, *first), None):
        raise OSError(ctypes.get_errno(), "The timer could not be set")

    def ring() -> None:
        os.read(timer, 8)
        beat()

    loop.add_reader(timer, ring)
    try:
        yield
    finally:
        loop.remove_reader(timer)
        os.close(timer)
