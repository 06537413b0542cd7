"""Scratch databases that sync every commit, and what they can say of their contents."""

import contextlib
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from serving.wire import BenchmarkError

TESTS = Path(__file__).resolve().parents[2] / "tests"


class Database(ABC):
    place: str
    about: str
    pids: tuple[int, ...] = ()

    @abstractmethod
    def ask(self, query: str) -> Any:
        """The query's one value."""

    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def check_durable(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def connections(self) -> int | None:
        return None

    def logged(self) -> int | None:
        """Bytes ever put in the write-ahead log."""
        return None

    def entries(self) -> int:
        """People's moves, and the deals and moves that the tables made by themselves."""
        return int(self.ask("SELECT count(*) FROM entries"))

    def deeds(self) -> int:
        return int(self.ask("""SELECT count(*) FROM entries WHERE entry LIKE '%"deed":"%'"""))


class Sqlite(Database):
    def __init__(self, scratch: Path) -> None:
        self._folder = tempfile.TemporaryDirectory(dir=scratch)
        self.place = str(Path(self._folder.name, "doorkick.db"))
        self.about = f"SQLite {sqlite3.sqlite_version}"

    def ask(self, query: str) -> Any:
        with contextlib.closing(sqlite3.connect(self.place, timeout=60)) as connection:
            return connection.execute(query).fetchone()[0]

    def size(self) -> int:
        return int(self.ask("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))

    def check_durable(self) -> None:
        """`synchronous` belongs to a connection, so this opens one as the server does."""
        from doorkick.tables.storage.database import connect

        engine = connect(self.place)
        with engine.connect() as connection:
            modes = [
                connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("journal_mode", "synchronous")
            ]
        engine.dispose()
        if modes != ["wal", 2]:
            raise BenchmarkError(f"SQLite must run in WAL mode with synchronous=FULL (2), not {modes}.")

    def close(self) -> None:
        self._folder.cleanup()


class Postgresql(Database):
    def __init__(self, scratch: Path) -> None:
        sys.path.append(str(TESTS))
        from postgres import NoPostgresError, Postgres

        try:
            self._cluster = Postgres(durable=True, parent=scratch.parent).__enter__()
        except NoPostgresError as error:
            raise BenchmarkError(str(error)) from error
        self.place = self._cluster.new_database()
        self.about = f"PostgreSQL {self.ask('SHOW server_version').split()[0]}"
        self.pids = (self._cluster.process.pid,)

    def ask(self, query: str) -> Any:
        return self._cluster.execute(query, self.place)[0][0]

    def size(self) -> int:
        """Of the moves alone. The rest is mostly old versions of rows, whose space a vacuum frees."""
        return int(self.ask("SELECT pg_total_relation_size('entries')"))

    def logged(self) -> int:
        return int(self.ask("SELECT pg_current_wal_insert_lsn() - '0/0'"))

    def connections(self) -> int:
        others = (
            "datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return int(self.ask(f"SELECT count(*) FROM pg_stat_activity WHERE {others}"))

    def check_durable(self) -> None:
        """Asked on a connection that is opened as the server's are."""
        from doorkick.tables.storage.database import connect

        engine = connect(self.place)
        with engine.connect() as connection:
            modes = [
                connection.exec_driver_sql(f"SHOW {it}").scalar() for it in ("fsync", "synchronous_commit")
            ]
        engine.dispose()
        if modes != ["on", "on"]:
            raise BenchmarkError(f"PostgreSQL must run with fsync and synchronous_commit on, not {modes}.")

    def close(self) -> None:
        self._cluster.close()


def fsync_milliseconds(scratch: Path, count: int = 300) -> dict[str, float]:
    """To add 4 KB to a file and sync it."""
    times = []
    with tempfile.TemporaryFile(dir=scratch, buffering=0) as file:
        for _ in range(count):
            start = time.perf_counter()
            file.write(os.urandom(4096))
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - start))
    return {"p50": statistics.median(times), "p99": statistics.quantiles(times, n=100)[-1]}
