"""Reading and writing tables. Every method blocks, and reads or writes a table in one transaction."""

import sqlite3
import threading
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from itertools import compress
from typing import Any, Final

import sqlalchemy as sa
from msgspec import json
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from doorkick.replays import recording
from doorkick.tables.messages import CardInfo, Player
from doorkick.tables.storage import plain, reading, writing
from doorkick.tables.storage.database import StorageError, cause, connect, failure
from doorkick.tables.storage.packs import PackStore
from doorkick.tables.storage.roster import Roster
from doorkick.tables.storage.schema import catalogs, entries, games, tables
from doorkick.tables.storage.writing import ConflictError, Write
from doorkick.tables.table import Record, Table

_CATALOGS_KEPT: Final = 16


class UncertainError(StorageError):
    """The database was lost during a commit, which it may or may not have made."""


class DamagedError(StorageError):
    """The database works, but this table cannot be read. Trying again will not help."""


class Store:
    """`place` is the path of a SQLite file, or a URL. Its methods raise `StorageError`."""

    def __init__(self, place: str) -> None:
        self.engine = connect(place)
        self._writer = self.engine.execution_options(writes=True)
        self._local = self.engine.dialect.name == "sqlite"
        self._turn: AbstractContextManager[object] = threading.Lock() if self._local else nullcontext()
        self._catalog = lru_cache(_CATALOGS_KEPT)(self._read_catalog)
        self.packs = PackStore(self.transaction)
        self.roster = Roster(self.engine, self.transaction, self._directly)
        self._driver: sqlite3.Connection | None = None
        """SQLite's one connection."""
        if self._local:
            with self.transaction() as connection:
                self._driver = connection.connection.driver_connection
            assert self._driver
            plain.set_up(self._driver)

    def close(self) -> None:
        with self._turn:
            self._driver = None
            self.engine.dispose()

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[sa.Connection]:
        """For the rest of this package. On SQLite they take turns, so one may not be opened in another."""
        try:
            with self._turn, (self._writer if writes else self.engine).begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise failure(error) from error

    @contextmanager
    def _directly(self) -> Iterator[sqlite3.Connection]:
        """For what is too frequent to go through SQLAlchemy."""
        try:
            with self._turn:
                if self._driver is None:
                    raise StorageError("The database has been closed.")
                yield self._driver
        except sqlite3.Error as error:
            raise failure(error) from error

    def save(self, writes: Sequence[Write]) -> list[Exception | None]:
        """In one commit if it can. For each it gives None, or what kept it from being stored."""
        try:
            self._save(writes)
        except Exception as error:
            is_outage = isinstance(error.__cause__, OperationalError | sqlite3.OperationalError)
            spares_none = is_outage or isinstance(error, UncertainError)
            if spares_none or len(writes) == 1:
                return [error] * len(writes)
            if isinstance(error, ConflictError) and (outcomes := self._save_those_in_step(writes)):
                return outcomes
            half = len(writes) // 2
            return self.save(writes[:half]) + self.save(writes[half:])
        return [None] * len(writes)

    def _save_those_in_step(self, writes: Sequence[Write]) -> list[Exception | None] | None:
        """After an outage a whole group may be behind, and halving would try each of them by itself."""
        try:
            stored = self.versions([write.table.id for write in writes])
        except StorageError as error:
            return [error] * len(writes)
        in_step = [write.follows == stored.get(write.table.id) for write in writes]
        if all(in_step):
            return None
        rest = iter(self.save(list(compress(writes, in_step))) if any(in_step) else [])
        return [next(rest) if each else ConflictError() for each in in_step]

    def _save(self, writes: Sequence[Write]) -> None:
        for write in writes:
            for pack in write.table.unsaved_packs:
                self.packs.publish(pack)
        if self._driver and all(write.is_plain for write in writes):
            with self._directly() as driver:
                plain.commit(driver, writes)
            return
        committing = False
        try:
            with self.transaction(writes=True) as connection:
                writing.put(connection, writes)
                committing = True
        except StorageError as error:
            if committing and not self._local:
                raise UncertainError(str(error)) from error
            raise

    def load(self, table_id: str) -> Table | None:
        (found,) = self._read({table_id: None})
        if isinstance(found, StorageError):
            raise found
        return found

    def newer(self, known: Sequence[Table]) -> list[Table | StorageError | None]:
        """Each table, if it has been written since; or why it cannot be read."""
        by_id = {table.id: table for table in known}
        if len(by_id) < len(known):
            return [self._read({table.id: table})[0] for table in known]
        return self._read(by_id)

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids))
        with self.transaction() as connection:
            return {row.id: row.version for row in connection.execute(query)}

    def _read(self, known: Mapping[str, Table | None]) -> list[Table | StorageError | None]:
        with self.transaction() as connection:
            found = reading.fetch(connection, known)
        return [self._assemble(found[key], table) if key in found else None for key, table in known.items()]

    def _assemble(self, rows: reading.Rows, known: Table | None) -> Table | StorageError:
        try:
            return reading.assemble(rows, known, self._catalog)
        except (ValueError, zlib.error) as error:
            return _damaged(rows.table.id, error)

    def _read_catalog(self, digest: str) -> bytes:
        with self.transaction() as connection:
            packed = connection.scalar(sa.select(catalogs.c.cards).where(catalogs.c.hash == digest))
        return zlib.decompress(packed or b"")

    def named(self, table_id: str, code: str) -> Record | None:
        """The table with this id or this code."""
        for found in self._records((tables.c.id == table_id) | (tables.c.code == code)).values():
            if isinstance(found, DamagedError):
                raise found
            return found
        return None

    def records(self, table_ids: Sequence[str]) -> dict[str, Record | DamagedError]:
        return self._records(tables.c.id.in_(table_ids))

    def _records(self, condition: sa.ColumnElement[bool]) -> dict[str, Record | DamagedError]:
        with self.transaction() as connection:
            rows = connection.execute(sa.select(tables.c.id, tables.c.record).where(condition)).all()
        found: dict[str, Record | DamagedError] = {}
        for table_id, record in rows:
            try:
                found[table_id] = json.decode(record, type=Record)
            except ValueError as error:
                found[table_id] = _damaged(table_id, error)
        return found

    def recording(self, table_id: str, game: int) -> recording.Recording:
        """Of a game that has been dealt. It is made from what was stored, without the rules."""
        with self.transaction() as connection:
            query = sa.select(games, catalogs.c.faces).join(catalogs)
            row = connection.execute(query.where(games.c.table_id == table_id, games.c.game == game)).one()
            steps = connection.scalars(_of_game(entries.c.step, table_id, game)).all()
        return recording.record(
            json.decode(row.players, type=list[Player]),
            json.decode(zlib.decompress(row.faces), type=list[CardInfo]),
            row.seed,
            row.seed_hash,
            [json.decode(zlib.decompress(step), type=recording.Step) for step in steps],
        )


def _damaged(table_id: str, error: Exception) -> DamagedError:
    # This goes into the log, and a whole id lets anyone watch.
    return DamagedError(f"Table {table_id[:6]} cannot be read: {cause(error)}")


def _of_game(column: sa.ColumnElement[Any], table_id: str, game: int) -> sa.Select[Any]:
    return (
        sa.select(column)
        .where(entries.c.table_id == table_id, entries.c.game == game)
        .order_by(entries.c.number)
    )
