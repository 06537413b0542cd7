"""Reading and writing tables. Every method blocks, and reads or writes a table in one transaction."""

import threading
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from typing import Any, Final

import sqlalchemy as sa
from msgspec import json, structs
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from doorkick.replays import recording
from doorkick.rules.game import loads_apart
from doorkick.tables.messages import CardInfo, Line, Player
from doorkick.tables.storage import writing
from doorkick.tables.storage.database import StorageError, cause, connect
from doorkick.tables.storage.packs import PackStore
from doorkick.tables.storage.roster import Roster
from doorkick.tables.storage.schema import catalogs, entries, games, lines, tables
from doorkick.tables.storage.writing import Write
from doorkick.tables.table import LINES_KEPT, Entry, Record, Table

_CATALOGS_KEPT: Final = 16
_ROW: Final = sa.select(tables).where(
    tables.c.id == sa.bindparam("table"), tables.c.version > sa.bindparam("known")
)
_ENTRIES: Final = (
    sa.select(entries.c.entry)
    .where(entries.c.table_id == sa.bindparam("table"), entries.c.game == sa.bindparam("game"))
    .where(entries.c.number > sa.bindparam("after"), entries.c.number <= sa.bindparam("last"))
    .order_by(entries.c.number)
)
_LINES: Final = (
    sa.select(lines.c.line)
    .where(lines.c.table_id == sa.bindparam("table"))
    .where(lines.c.id > sa.bindparam("after"), lines.c.id <= sa.bindparam("last"))
    .order_by(lines.c.id)
)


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
        self.packs = PackStore(self._transaction)
        self.roster = Roster(self.engine, self._transaction)

    def close(self) -> None:
        with self._turn:
            self.engine.dispose()

    @contextmanager
    def _transaction(self, writes: bool = False) -> Iterator[sa.Connection]:
        try:
            with self._turn, (self._writer if writes else self.engine).begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise StorageError(f"The database failed: {cause(error)}") from error

    def save(self, writes: Sequence[Write]) -> list[Exception | None]:
        """In one commit if it can. For each it gives None, or what kept it from being stored."""
        try:
            self._save(writes)
        except Exception as error:
            spares_none = isinstance(error, UncertainError) or isinstance(error.__cause__, OperationalError)
            if spares_none or len(writes) == 1:
                return [error] * len(writes)
            half = len(writes) // 2
            return self.save(writes[:half]) + self.save(writes[half:])
        return [None] * len(writes)

    def _save(self, writes: Sequence[Write]) -> None:
        for write in writes:
            for pack in write.table.unsaved_packs:
                self.packs.publish(pack)
        committing = False
        try:
            with self._transaction(writes=True) as connection:
                writing.put(connection, writes)
                committing = True
        except StorageError as error:
            if committing and not self._local:
                raise UncertainError(str(error)) from error
            raise

    def load(self, table_id: str) -> Table | None:
        return self._load(table_id, None)

    def newer(self, known: Table) -> Table | None:
        """The table, if it has been written since. Only the new part of its log and chat is read."""
        return self._load(known.id, known)

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        query = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(table_ids))
        with self._transaction() as connection:
            return {row.id: row.version for row in connection.execute(query)}

    def _load(self, table_id: str, known: Table | None) -> Table | None:
        try:
            return self._read(table_id, known)
        except (ValueError, zlib.error) as error:
            raise DamagedError(f"Table {table_id} cannot be read: {cause(error)}") from error

    def _read(self, table_id: str, known: Table | None) -> Table | None:
        with self._transaction() as connection:
            row = connection.execute(
                _ROW, {"table": table_id, "known": known.version if known else -1}
            ).first()
            if row is None:
                return None
            record = json.decode(row.record, type=Record)
            log = _log(connection, record, known) if row.position else ()
            chat = _chat(connection, record, known)
        position, earlier = (
            data and loads_apart(data, self._catalog(record.match.catalog_hash))
            for data in (row.position, row.earlier)
        )
        # The column is the later of the two only in a table from before format 3.
        record = structs.replace(record, changed_at=max(record.changed_at, row.changed_at))
        return Table(**structs.asdict(record), position=position, earlier=earlier, log=log, lines=chat)

    def _read_catalog(self, digest: str) -> bytes:
        with self._transaction() as connection:
            packed = connection.scalar(sa.select(catalogs.c.cards).where(catalogs.c.hash == digest))
        return zlib.decompress(packed or b"")

    def named(self, table_id: str, code: str) -> Record | None:
        """The table with this id or this code."""
        return next(iter(self._records((tables.c.id == table_id) | (tables.c.code == code))), None)

    def records(self, table_ids: Sequence[str]) -> dict[str, Record]:
        return {record.id: record for record in self._records(tables.c.id.in_(table_ids))}

    def _records(self, condition: sa.ColumnElement[bool]) -> list[Record]:
        with self._transaction() as connection:
            found = connection.scalars(sa.select(tables.c.record).where(condition)).all()
        return [json.decode(record, type=Record) for record in found]

    def recording(self, table_id: str, game: int) -> recording.Recording:
        """Of a game that has been dealt. It is made from what was stored, without the rules."""
        with self._transaction() as connection:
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


def _log(connection: sa.Connection, record: Record, known: Table | None) -> tuple[Entry, ...]:
    old = known.log if known and known.games == record.games else ()
    after = old[-1].number if old else 0
    if after == record.number:
        return old
    wanted = {"table": record.id, "game": record.games, "after": after, "last": record.number}
    return (*old, *(json.decode(entry, type=Entry) for entry in connection.scalars(_ENTRIES, wanted)))


def _chat(connection: sa.Connection, record: Record, known: Table | None) -> tuple[Line, ...]:
    old, after = (known.lines, known.last_id) if known else ((), 0)
    if after == record.last_id:
        return old
    new = connection.scalars(_LINES, {"table": record.id, "after": after, "last": record.last_id})
    return (*old, *(json.decode(line, type=Line) for line in new))[-LINES_KEPT:]


def _of_game(column: sa.ColumnElement[Any], table_id: str, game: int) -> sa.Select[Any]:
    return (
        sa.select(column)
        .where(entries.c.table_id == table_id, entries.c.game == game)
        .order_by(entries.c.number)
    )
