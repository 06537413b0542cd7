"""Deleting what is old from the database, for as long as a server runs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from doorkick.server.running.logs import log
from doorkick.tables.storage import Store
from doorkick.tables.storage.sweeping import sweep

REST_SECONDS: Final = 3600.0


@contextmanager
def sweeping(store: Store, finished_days: float | None, unfinished_days: float | None) -> Iterator[None]:
    """At once, and then after each rest."""
    stop = threading.Event()

    def keep_sweeping() -> None:
        while not stop.is_set():
            try:
                swept = sweep(store, finished_days, unfinished_days, stop)
            except Exception:
                log.exception("Old games are left for the next sweep.", extra={"event": "sweep_failed"})
            else:
                if any(swept):
                    log.info(
                        "Old tables deleted: %d.", swept.tables, extra={"event": "swept", **swept._asdict()}
                    )
            stop.wait(REST_SECONDS)

    thread = threading.Thread(target=keep_sweeping, name="doorkick-sweeper", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
