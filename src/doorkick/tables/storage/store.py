"""Reading and writing tables. Every method blocks, and reads or writes a table in one transaction."""

import threading
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec import json, structs
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from doorkick.replays import recording
from doorkick.rules.game import loads_apart
from doorkick.tables.faces import of_library
from doorkick.tables.messages import CardInfo, Line, Player
from doorkick.tables.storage.database import StorageError, cause, connect
from doorkick.tables.storage.packs import PackStore
from doorkick.tables.storage.schema import catalogs, entries, games, heartbeats, lines, tables
from doorkick.tables.table import Entry, Record, Table


class ConflictError(Exception):
    """Someone else has written the table since it was read, or has taken its id or code."""


class Loaded(NamedTuple):
    table: Table
    alive_at: float
    """The last moment at which a server is known to have been running it."""


class Store:
    """`place` is the path of a SQLite file, or a SQLAlchemy URL. Its methods raise `StorageError`."""

    def __init__(self, place: str) -> None:
        self.engine = connect(place)
        self._writer = self.engine.execution_options(writes=True)
        sqlite = self.engine.dialect.name == "sqlite"
        self._turn: AbstractContextManager[object] = threading.Lock() if sqlite else nullcontext()
        self.packs = PackStore(self._transaction)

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

    def save(self, before: Table | None, table: Table) -> None:
        """Write what has changed since `before`, which is None for a new table. Raises `ConflictError`."""
        record = Record(*(getattr(table, name) for name in Record.__struct_fields__))
        row: dict[str, Any] = {"version": table.version, "record": _text(record)}
        row |= {"stage": table.stage, "changed_at": table.changed_at}
        for name in ("position", "earlier"):
            game = getattr(table, name)
            if before is None or game is not getattr(before, name):
                row[name] = game and game.dumps_apart()
        key = {"table_id": table.id, "game": table.games}
        moves = [
            key | {"number": entry.number, "entry": _text(entry), "step": zlib.compress(json.encode(step))}
            for entry, step in table.unsaved
        ]
        said = [line for line in table.lines if before is None or line.id > before.last_id]
        for pack in table.unsaved_packs:
            self.packs.publish(pack)
        with self._transaction(writes=True) as connection:
            if before is None:
                _create(connection, table, row)
            else:
                mine = (tables.c.id == table.id) & (tables.c.version == before.version)
                if not connection.execute(tables.update().where(mine), row).rowcount:
                    raise ConflictError
            if table.games != (before.games if before else 0):
                _add_game(connection, table)
            if moves:
                connection.execute(entries.insert(), moves)
            if said:
                rows = [{"table_id": table.id, "id": line.id, "line": _text(line)} for line in said]
                connection.execute(lines.insert(), rows)
                connection.execute(
                    lines.delete().where(lines.c.table_id == table.id, lines.c.id < table.lines[0].id)
                )

    def beat(self, versions: Mapping[str, int], now: float) -> None:
        rows = [{"key": table_id, "version": version, "at": now} for table_id, version in versions.items()]
        with self._transaction(writes=True) as connection:
            connection.execute(heartbeats.update().where(heartbeats.c.table_id == sa.bindparam("key")), rows)

    def load(self, table_id: str) -> Loaded | None:
        try:
            return self._load(table_id)
        except (ValueError, zlib.error) as error:
            raise StorageError(f"Table {table_id} cannot be read: {cause(error)}") from error

    def _load(self, table_id: str) -> Loaded | None:
        with self._transaction() as connection:
            query = sa.select(tables, heartbeats.c.version.label("beaten"), heartbeats.c.at).join(heartbeats)
            row = connection.execute(query.where(tables.c.id == table_id)).first()
            if row is None:
                return None
            record = json.decode(row.record, type=Record)
            catalog = connection.scalar(
                sa.select(catalogs.c.cards).where(catalogs.c.hash == record.match.catalog_hash)
            )
            moves = _of_game(entries.c.entry, table_id, record.games).where(entries.c.number <= record.number)
            log = connection.scalars(moves).all() if row.position else []
            said = sa.select(lines.c.line).where(lines.c.table_id == table_id, lines.c.id <= record.last_id)
            chat = connection.scalars(said.order_by(lines.c.id)).all()
        position, earlier = (
            data and loads_apart(data, zlib.decompress(catalog or b""))
            for data in (row.position, row.earlier)
        )
        table = Table(
            **structs.asdict(record),
            position=position,
            earlier=earlier,
            log=tuple(json.decode(entry, type=Entry) for entry in log),
            lines=tuple(json.decode(line, type=Line) for line in chat),
        )
        return Loaded(table, max(record.changed_at, row.at if row.beaten == row.version else 0.0))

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


def _text(value: object) -> str:
    return json.encode(value).decode()


def _of_game(column: sa.ColumnElement[Any], table_id: str, game: int) -> sa.Select[Any]:
    return (
        sa.select(column)
        .where(entries.c.table_id == table_id, entries.c.game == game)
        .order_by(entries.c.number)
    )


def _create(connection: sa.Connection, table: Table, row: dict[str, Any]) -> None:
    try:
        connection.execute(tables.insert(), row | {"id": table.id, "code": table.code})
    except IntegrityError:
        raise ConflictError from None
    connection.execute(heartbeats.insert(), {"table_id": table.id, "version": table.version, "at": 0.0})


def _add_game(connection: sa.Connection, table: Table) -> None:
    game, match = table.game, table.match
    if not connection.scalar(sa.select(catalogs.c.hash).where(catalogs.c.hash == match.catalog_hash)):
        faces = json.encode(of_library(game.cards).cards)
        packed = {"cards": zlib.compress(game.catalog()), "faces": zlib.compress(faces)}
        connection.execute(catalogs.insert(), {"hash": match.catalog_hash, **packed})
    row = {
        "table_id": table.id,
        "game": table.games,
        "catalog": match.catalog_hash,
        "players": _text(match.players),
        "seed": game.seed,
        "seed_hash": match.seed_hash,
    }
    connection.execute(games.insert(), row)
