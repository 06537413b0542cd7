"""Noticing a second server on a SQLite file, which cannot tell the first what it writes."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from doorkick.server.running.logs import log


@contextmanager
def warning_if_shared(file: Path | None) -> Iterator[None]:
    """Enter it once the database has been read. It only warns: separate tables come to no harm."""
    with ExitStack() as stack:
        if file:
            with suppress(OSError):  # Not every file system has locks.
                # SQLite locks the other two files, and closing either here would drop its locks.
                journal = stack.enter_context(Path(f"{file.resolve()}-wal").open("rb"))
                try:
                    fcntl.flock(journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    log.warning(
                        "Another server is using %s. The players of a table must all use the same one. "
                        "Servers can share tables only on PostgreSQL.",
                        file,
                        extra={"event": "database_shared"},
                    )
                fcntl.flock(journal, fcntl.LOCK_SH)
        yield
