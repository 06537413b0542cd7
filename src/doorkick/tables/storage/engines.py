"""How each kind of database is set up, and the few things that they do differently.

A transaction whose connection has the option `writes` may write. Any other sees one snapshot throughout.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from enum import IntEnum
from typing import Any, Final

import sqlalchemy as sa

LOCK_SECONDS: Final = 15
PATIENT_SECONDS: Final = 600
"""For a migration or a copy."""
_LOG_PAGES: Final = 15_000
"""Between checkpoints. Every table waits for one, and it costs little more for many moves than for a few."""
_KEPT_LOG_BYTES: Final = 64 * 2**20

# A peer that has vanished is noticed in 25 s, from either end.
_CLIENT: Final = {
    "application_name": "doorkick",
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
_SESSION: Final = {
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "25000",
    # A frozen server loses its locks before those who wait for them give up.
    "idle_in_transaction_session_timeout": "10s",
    "lock_timeout": f"{LOCK_SECONDS}s",
    "statement_timeout": "30s",
    "transaction_timeout": "60s",
}
_PATIENT: Final = {
    "idle_in_transaction_session_timeout": f"{PATIENT_SECONDS}s",
    "lock_timeout": "0",
    "statement_timeout": "0",
    "transaction_timeout": "0",
}
# It passes over what this release of PostgreSQL lacks, and what the URL's `options` have set.
_SET: Final = (
    "SELECT set_config(name, wanted, %s) FROM unnest(%s::text[], %s::text[]) AS given(name, wanted)"
    " JOIN pg_settings USING (name) WHERE %s OR source <> 'client'"
)
_DURABLE: Final = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)
_LOCKS: Final = int.from_bytes(b"kick")

Transaction = Callable[[bool], AbstractContextManager[sa.Connection]]
"""Opens one, given whether it may write."""
Directly = Callable[[], AbstractContextManager[sqlite3.Connection]]
"""Lends SQLite's own connection, on which each statement commits by itself."""


class Lock(IntEnum):
    FORMAT = 1
    JOBS = 2


def make_engine(url: sa.URL) -> sa.Engine:
    return _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)


def _sqlite(url: sa.URL) -> sa.Engine:
    """One connection, which its `Store` uses from one thread at a time."""
    arguments = {"check_same_thread": False, "isolation_level": None, "timeout": LOCK_SECONDS}
    engine = sa.create_engine(url, poolclass=sa.StaticPool, connect_args=arguments, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
        # The log grows for as long as a backup reads.
        connection.execute(f"PRAGMA journal_size_limit = {_KEPT_LOG_BYTES}")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # The driver would leave reads and schema changes outside the transaction.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if _writes(connection) else "BEGIN")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    from psycopg import IsolationLevel, OperationalError

    engine = sa.create_engine(
        url,
        connect_args={name: _CLIENT[name] for name in _CLIENT.keys() - url.query},
        client_encoding="utf8",
        pool_size=5,
        max_overflow=5,
        pool_timeout=LOCK_SECONDS,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(_SET, (False, list(_SESSION), list(_SESSION.values()), False))
        connection.execute(_DURABLE)
        connection.commit()

    @sa.event.listens_for(engine, "checkout")
    def check(connection: Any, _record: object, _proxy: object) -> None:
        # A ping would cost every move a round trip. If PostgreSQL has hung up, its last words and the
        # end of the stream are here already, and the pool then opens new connections.
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except OperationalError as error:
            raise sa.exc.InvalidatePoolError from error

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A write that has waited for a row must see it as it now is. The driver sends this with its BEGIN.
        level = IsolationLevel.READ_COMMITTED if _writes(connection) else IsolationLevel.REPEATABLE_READ
        _driver(connection).isolation_level = level

    return engine


def _writes(connection: sa.Connection) -> bool:
    return bool(connection.get_execution_options().get("writes"))


def _driver(connection: sa.Connection) -> Any:
    return connection.connection.driver_connection


@contextmanager
def long_transaction(engine: sa.Engine, writes: bool) -> Iterator[sa.Connection]:
    """One that may take, and wait, far longer than a move."""
    with engine.execution_options(writes=writes).connect() as connection:
        if engine.dialect.name != "sqlite":
            with connection.begin():
                connection.exec_driver_sql(_SET, (True, list(_PATIENT), list(_PATIENT.values()), True))
                yield connection
            return
        driver = _driver(connection)
        driver.execute(f"PRAGMA busy_timeout = {PATIENT_SECONDS * 1000}")
        with connection.begin():
            driver.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}")
            yield connection


def take(connection: sa.Connection, lock: Lock) -> None:
    """Until the transaction ends. SQLite has only one writer at a time anyway."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_LOCKS}, {lock.value})")


def values(dialect: str, marks: str, rows: int) -> str:
    """A `VALUES` list of so many rows of parameters. `marks` are PostgreSQL's, with spaces between."""
    row = ", ".join("?" if dialect == "sqlite" else mark for mark in marks.split())
    return "VALUES " + ", ".join([f"({row})"] * rows)


def clock(connection: sa.Connection) -> sa.ColumnElement[float]:
    """The database's time, on which all its servers agree."""
    if connection.dialect.name == "sqlite":
        return sa.literal_column("((julianday('now') - 2440587.5) * 86400)", sa.Double)
    return sa.literal_column("extract(epoch FROM clock_timestamp())::float8", sa.Double)


def use_write_ahead_log(engine: sa.Engine) -> None:
    """SQLite does not wait for this switch as it does for other locks, so it is tried again."""
    deadline = time.monotonic() + LOCK_SECONDS
    with closing(engine.raw_connection()) as raw:
        while True:
            try:
                raw.cursor().execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(0.02)
