"""Work for other processes, which import it by name."""

import os
import time
from pathlib import Path


def count(to, on_progress):
    for done in range(to):
        on_progress(done, to)
    return os.getpid()


def wait_for(path):
    while not Path(path).exists():
        time.sleep(0.01)
    return "released"


def hog(on_progress):
    """Keeps the GIL for minutes, as compiled code does."""
    on_progress(os.getpid())
    return sum(range(10**10))


class Awkward(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")


def fail_awkwardly():
    raise Awkward("this", "that")


def after(path, work):
    wait_for(path)
    return work()
