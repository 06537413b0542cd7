"""Turning a table's change into rows, and writing many tables' rows in one transaction."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, Final

import sqlalchemy as sa
from msgspec import Struct, json, structs
from sqlalchemy.dialects import postgresql, sqlite

from doorkick.tables.faces import of_library
from doorkick.tables.packing import zlib
from doorkick.tables.storage import roster
from doorkick.tables.storage.engines import values
from doorkick.tables.storage.schema import catalogs, games, lines, tables
from doorkick.tables.table import Record, Table

Row = dict[str, Any]
Execute = Callable[[str, tuple[object, ...]], "sqlite3.Cursor | sa.CursorResult[Any]"]
_RECORD_FIELDS: Final = len(Record.__struct_fields__)
_LAST_POSITION: Final = b""
"""As `earlier`, it stands for the position that is being replaced."""
MOST_ROWS_ON_SQLITE: Final = 12
"""In one statement. Its driver keeps one of each length, with a copy of the last values that it was given."""
CHANGING: Final = ("version", "record", "position", "earlier", "stage", "changed_at")


class ConflictError(Exception):
    """Someone else has written the table since it was read, or has taken its id or code."""


class Write(Struct, frozen=True):
    table: Table
    follows: int | None
    """The version that it replaces. None makes a new table."""
    row: tuple[object, ...]
    """Its values of `CHANGING`."""
    entries: list[tuple[object, ...]]
    lines: list[Row]
    deals: bool
    listeners: Collection[str]
    """The other servers to tell."""

    @property
    def is_plain(self) -> bool:
        """Whether it is no more than a table's row and its entries, as nearly all are."""
        return self.follows is not None and not (self.lines or self.deals or self.listeners)


def prepare(before: Table | None, table: Table, listeners: Collection[str] = ()) -> Write:
    """What has changed since `before`, which is None for a new table."""
    is_undoable = before is not None and table.earlier is not None and table.earlier is before.position
    row = (
        table.version,
        _text(Record(*structs.astuple(table)[:_RECORD_FIELDS])),
        table.position and table.position.dumps_apart(),
        _LAST_POSITION if is_undoable else table.earlier and table.earlier.dumps_apart(),
        table.stage,
        table.changed_at,
    )
    moves: list[tuple[object, ...]] = [
        (table.id, table.games, number, line, zlib.compress(step, 1)) for number, line, step in table.unsaved
    ]
    said = []
    if before is None or table.lines is not before.lines:
        new = (line for line in table.lines if before is None or line.id > before.last_id)
        said = [{"table_id": table.id, "id": line.id, "line": _text(line)} for line in new]
    deals = table.games != (before.games if before else 0)
    return Write(table, before.version if before else None, row, moves, said, deals, listeners)


def _text(value: object) -> str:
    return json.encode(value).decode()


def assignments(sources: Sequence[str]) -> str:
    """The SQL that sets each of `CHANGING` from its source."""
    new = dict(zip(CHANGING, sources, strict=True))
    new["earlier"] = "CASE length({0}) WHEN 0 THEN tables.position ELSE {0} END".format(new["earlier"])
    return ", ".join(f"{name} = {source}" for name, source in new.items())


@lru_cache(256)
def _update(dialect: str, rows: int) -> str:
    """One statement for many tables: each costs a round trip, or a wait for Python's lock."""
    changes = assignments([f"new.column{n + 3}" for n in range(len(CHANGING))])
    new = f"({values(dialect, '%s %s %s %s %b::bytea %b::bytea %s %s', rows)}) AS new"
    if dialect != "sqlite" and rows > 1:
        # An UPDATE locks rows in its plan's order, so two servers' groups could deadlock.
        new = (
            f"(SELECT new.* FROM {new} JOIN tables AS old ON old.id = new.column1"
            " ORDER BY old.id FOR NO KEY UPDATE OF old) AS new"
        )
    return (
        f"UPDATE tables SET {changes} FROM {new}"
        " WHERE tables.id = new.column1 AND tables.version = new.column2"
    )


@lru_cache(256)
def _insert(dialect: str, rows: int) -> str:
    new = values(dialect, "%s %s %s %s %b", rows)
    return f"INSERT INTO entries (table_id, game, number, entry, step) {new}"


_FORGET_LINES: Final = lines.delete().where(
    lines.c.table_id == sa.bindparam("key"), lines.c.id < sa.bindparam("first")
)
_NOTIFY: Final = sa.text(
    "SELECT pg_notify(channel, notice)"
    " FROM unnest(CAST(:channels AS text[]), CAST(:notices AS text[])) AS sent(channel, notice)"
)


def put(connection: sa.Connection, writes: Sequence[Write]) -> None:
    """Raises `ConflictError` if any of them conflicts, and the transaction must then be rolled back."""
    dialect = connection.dialect.name
    _change_tables(connection.exec_driver_sql, dialect, writes)
    for write in writes:
        if write.follows is None:
            _create(connection, write)
        if write.deals:
            _add_game(connection, write.table)
    _add_entries(connection.exec_driver_sql, dialect, writes)
    if talkers := [write for write in writes if write.lines]:
        connection.execute(lines.insert(), [row for write in talkers for row in write.lines])
        kept = [{"key": write.table.id, "first": write.table.lines[0].id} for write in talkers]
        connection.execute(_FORGET_LINES, kept)
    if told := [(server, write.table) for write in writes for server in write.listeners]:
        channels = [roster.channel(server) for server, _ in told]
        notices = [roster.notice(table.id, table.version) for _, table in told]
        connection.execute(_NOTIFY, {"channels": channels, "notices": notices})


def _change_tables(execute: Execute, dialect: str, writes: Sequence[Write]) -> None:
    rows = [(each.table.id, each.follows, *each.row) for each in writes if each.follows is not None]
    if write_rows(execute, dialect, _update, rows) != len(rows):
        raise ConflictError


def _add_entries(execute: Execute, dialect: str, writes: Sequence[Write]) -> None:
    write_rows(execute, dialect, _insert, [row for write in writes for row in write.entries])


def write_rows(
    execute: Execute, dialect: str, statement: Callable[[str, int], str], rows: Sequence[tuple[object, ...]]
) -> int:
    """How many were written."""
    most, written = MOST_ROWS_ON_SQLITE if dialect == "sqlite" else len(rows) + 1, 0
    for start in range(0, len(rows), most):
        some = rows[start : start + most]
        written += execute(statement(dialect, len(some)), tuple(chain(*some))).rowcount
    return written


def _insert_unless_there(connection: sa.Connection, into: sa.Table, row: Row) -> bool:
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(into).values(row).on_conflict_do_nothing().returning(sa.literal(1))
    return connection.scalar(statement) is not None


def _create(connection: sa.Connection, write: Write) -> None:
    row = dict(zip(CHANGING, write.row, strict=True))
    if not _insert_unless_there(connection, tables, row | {"id": write.table.id, "code": write.table.code}):
        raise ConflictError


def _add_game(connection: sa.Connection, table: Table) -> None:
    game, match = table.game, table.match
    # The lock keeps a sweep from taking the cards away before the game refers to them.
    known = sa.select(catalogs.c.hash).where(catalogs.c.hash == match.catalog_hash)
    if not connection.scalar(known.with_for_update(read=True, key_share=True)):
        faces = json.encode(of_library(game.cards).cards)
        packed = {"cards": zlib.compress(game.catalog()), "faces": zlib.compress(faces)}
        _insert_unless_there(connection, catalogs, {"hash": match.catalog_hash, **packed})
    row = {
        "table_id": table.id,
        "game": table.games,
        "catalog": match.catalog_hash,
        "players": _text(match.players),
        "seed": game.seed,
        "seed_hash": match.seed_hash,
    }
    connection.execute(games.insert(), row)
