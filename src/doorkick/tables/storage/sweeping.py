"""Deleting what is old, a little at a time. Any number of servers may sweep while games go on."""

import re
import threading
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from doorkick.tables.storage import schema
from doorkick.tables.storage.engines import clock
from doorkick.tables.storage.jobs import JobStore
from doorkick.tables.storage.schema import catalogs, editions, games, servers, tables
from doorkick.tables.storage.store import Store

DAY: Final = 24 * 3600.0
_SPARED: Final = DAY
"""An edition is stored before the table that takes it, so one that is this new may yet be taken."""
_SERVER_DAYS: Final = 30
"""Without its server's last heartbeat, a table's clocks go back to its last change."""
_READ_AT_ONCE: Final = 200
_REST: Final = 0.02
"""Seconds between transactions, in which moves get the database."""
_EDITION: Final = re.compile(r'"edition":\s*"(\w+)"')
"""Finds a record's loans, even if the rest of it is damaged."""


class Swept(NamedTuple):
    tables: int
    catalogs: int
    editions: int


def sweep(
    store: Store,
    finished_days: float | None = None,
    unfinished_days: float | None = None,
    stop: threading.Event | None = None,
) -> Swept:
    """Delete the tables that have been idle for that long, and all that nothing needs. None keeps for ever.

    It blocks, until it is done or `stop` is set, and may raise `StorageError`.
    """
    for days in (finished_days, unfinished_days):
        if days is not None and not days > 0:
            raise ValueError(f"Games must be kept for more than 0 days, not {days}.")
    broom = _Broom(store, stop or threading.Event())
    gone = broom.tables(finished_days, unfinished_days, time.time())
    broom.servers()
    JobStore(store).tidy()
    return Swept(gone, broom.catalogs(), broom.editions())


def _expired(
    finished_days: float | None, unfinished_days: float | None, now: float
) -> sa.ColumnElement[bool]:
    """A table goes once all that it holds is old enough: before a rematch there was a finished game."""

    def idle(days: float | None) -> sa.ColumnElement[bool]:
        return sa.false() if days is None else tables.c.changed_at < now - days * DAY

    def dealt(number: int) -> sa.ColumnElement[bool]:
        return sa.exists().where(games.c.table_id == tables.c.id, games.c.game >= number)

    stage, finished = tables.c.stage, idle(finished_days)
    return sa.or_(
        (stage == "over") & finished,
        (stage == "lobby") & ((~dealt(1) & idle(unfinished_days)) | (dealt(1) & finished)),
        (stage == "playing") & idle(unfinished_days) & (~dealt(2) | finished),
    )


class _Broom:
    def __init__(self, store: Store, stop: threading.Event) -> None:
        self._transaction = store.transaction
        self._stop = stop

    def tables(self, finished_days: float | None, unfinished_days: float | None, now: float) -> int:
        if finished_days is None and unfinished_days is None:
            return 0
        expired = _expired(finished_days, unfinished_days, now)
        query = sa.select(tables.c.id, sa.case((expired, 1), else_=0))
        gone = 0
        for page in self._pages(query):
            gone += sum(self._delete_table(key, expired) for key, old in page if old and self._goes_on())
        return gone

    def _delete_table(self, key: str, expired: sa.ColumnElement[bool]) -> bool:
        with self._transaction(True) as connection:
            # Every write starts with this row, so once it is locked and still old, no rematch can come.
            if not _claim(connection, tables.c.id, key, expired):
                return False
            for part in reversed(schema.metadata.sorted_tables):
                if "table_id" in part.c:
                    connection.execute(part.delete().where(part.c.table_id == key))
            connection.execute(tables.delete().where(tables.c.id == key))
        return True

    def servers(self) -> None:
        with self._transaction(True) as connection:
            connection.execute(servers.delete().where(servers.c.at < clock(connection) - _SERVER_DAYS * DAY))

    def catalogs(self) -> int:
        unused = ~sa.exists().where(games.c.catalog == catalogs.c.hash)
        found = chain.from_iterable(self._pages(sa.select(catalogs.c.hash).where(unused)))
        return sum(self._delete(catalogs, row.hash, unused) for row in found if self._goes_on())

    def editions(self) -> int:
        with self._transaction(False) as connection:
            now = connection.execute(sa.select(clock(connection))).scalar_one()
            stale = editions.c.used_at < now - _SPARED
            doubtful = set(connection.scalars(sa.select(editions.c.hash).where(stale)))
        if not doubtful:
            return 0
        lent = sa.case((tables.c.record.contains('"edition"'), tables.c.record), else_="")
        held: set[str] = set()
        for page in self._pages(sa.select(tables.c.id, lent)):
            held.update(digest for _, record in page for digest in _EDITION.findall(record))
        # Renewing them all puts off the next reading of every record.
        for digest in held:
            if self._goes_on():
                with self._transaction(True) as connection:
                    connection.execute(editions.update().where(editions.c.hash == digest).values(used_at=now))
        return sum(self._delete(editions, digest, stale) for digest in doubtful - held if self._goes_on())

    def _delete(self, table: sa.Table, digest: str, unwanted: sa.ColumnElement[bool]) -> int:
        with self._transaction(True) as connection:
            if not _claim(connection, table.c.hash, digest, unwanted):
                return 0
            # A new statement sees whatever came to need the row just before it was locked.
            return connection.execute(table.delete().where(table.c.hash == digest, unwanted)).rowcount

    def _pages(self, query: sa.Select[*tuple[Any, ...]]) -> Iterator[Sequence[sa.Row[*tuple[Any, ...]]]]:
        """In the order of the first column. It ends early once it is told to stop, as all deleting does."""
        key, after = query.selected_columns[0], ""
        while not self._stop.is_set():
            with self._transaction(False) as connection:
                page = connection.execute(query.where(key > after).order_by(key).limit(_READ_AT_ONCE)).all()
            yield page
            if len(page) < _READ_AT_ONCE or not self._goes_on():
                return
            after = page[-1][0]

    def _goes_on(self) -> bool:
        return not self._stop.wait(_REST)


def _claim(connection: sa.Connection, key: sa.Column[str], value: str, still: sa.ColumnElement[bool]) -> bool:
    """Lock the row, unless it no longer qualifies or someone else is at it."""
    query = sa.select(key).where(key == value, still).with_for_update(skip_locked=True)
    return connection.scalar(query) is not None
