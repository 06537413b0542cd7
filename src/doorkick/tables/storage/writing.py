"""Turning a table's change into rows, and writing many tables' rows in one transaction."""

import zlib
from collections.abc import Collection, Sequence
from typing import Any, Final

import sqlalchemy as sa
from msgspec import Struct, json, structs
from sqlalchemy.dialects import postgresql, sqlite

from doorkick.tables.faces import of_library
from doorkick.tables.storage import roster
from doorkick.tables.storage.schema import catalogs, entries, games, lines, tables
from doorkick.tables.table import Record, Table

Row = dict[str, Any]
_RECORD_FIELDS: Final = len(Record.__struct_fields__)


class ConflictError(Exception):
    """Someone else has written the table since it was read, or has taken its id or code."""


class Write(Struct, frozen=True):
    table: Table
    follows: int | None
    """The version that it replaces. None makes a new table."""
    row: Row
    entries: list[Row]
    lines: list[Row]
    deals: bool
    listeners: Collection[str]
    """The other servers to tell."""


def prepare(before: Table | None, table: Table, listeners: Collection[str] = ()) -> Write:
    """What has changed since `before`, which is None for a new table."""
    row = {
        "key": table.id,
        "follows": before and before.version,
        "version": table.version,
        "record": _text(Record(*structs.astuple(table)[:_RECORD_FIELDS])),
        "position": table.position and table.position.dumps_apart(),
        "earlier": table.earlier and table.earlier.dumps_apart(),
        "stage": table.stage,
        "changed_at": table.changed_at,
    }
    moves = [
        {
            "table_id": table.id,
            "game": table.games,
            "number": entry.number,
            "entry": _text(entry),
            "step": zlib.compress(json.encode(step)),
        }
        for entry, step in table.unsaved
    ]
    said = []
    if before is None or table.lines is not before.lines:
        new = (line for line in table.lines if before is None or line.id > before.last_id)
        said = [{"table_id": table.id, "id": line.id, "line": _text(line)} for line in new]
    deals = table.games != (before.games if before else 0)
    return Write(table, before and before.version, row, moves, said, deals, listeners)


def _text(value: object) -> str:
    return json.encode(value).decode()


_UPDATE: Final = tables.update().where(
    tables.c.id == sa.bindparam("key"), tables.c.version == sa.bindparam("follows")
)
_FORGET_LINES: Final = lines.delete().where(
    lines.c.table_id == sa.bindparam("key"), lines.c.id < sa.bindparam("first")
)
_NOTIFY: Final = sa.text(
    "SELECT pg_notify(channel, notice)"
    " FROM unnest(CAST(:channels AS text[]), CAST(:notices AS text[])) AS sent(channel, notice)"
)


def put(connection: sa.Connection, writes: Sequence[Write]) -> None:
    """Raises `ConflictError` if any of them conflicts, and the transaction must then be rolled back."""
    # In one order, so that two servers' groups cannot deadlock.
    changed = sorted((each.row for each in writes if each.follows is not None), key=lambda row: row["key"])
    if changed and connection.execute(_UPDATE, changed).rowcount != len(changed):
        raise ConflictError
    for write in writes:
        if write.follows is None:
            _create(connection, write)
        if write.deals:
            _add_game(connection, write.table)
    if moves := [row for write in writes for row in write.entries]:
        connection.execute(entries.insert(), moves)
    if talkers := [write for write in writes if write.lines]:
        connection.execute(lines.insert(), [row for write in talkers for row in write.lines])
        kept = [{"key": write.table.id, "first": write.table.lines[0].id} for write in talkers]
        connection.execute(_FORGET_LINES, kept)
    if told := [(server, write.table) for write in writes for server in write.listeners]:
        channels = [roster.channel(server) for server, _ in told]
        notices = [roster.notice(table.id, table.version) for _, table in told]
        connection.execute(_NOTIFY, {"channels": channels, "notices": notices})


def _insert_unless_there(connection: sa.Connection, into: sa.Table, row: Row) -> bool:
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    statement = dialect.insert(into).values(row).on_conflict_do_nothing().returning(sa.literal(1))
    return connection.scalar(statement) is not None


def _create(connection: sa.Connection, write: Write) -> None:
    row = {name: value for name, value in write.row.items() if name in tables.c}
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
