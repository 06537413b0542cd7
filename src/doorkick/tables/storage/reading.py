"""Reading many tables' rows at once, and making tables of them. What is already known is not read again."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, Final, NamedTuple

import sqlalchemy as sa
from msgspec import json, structs

from doorkick.engine.game import HostedGame
from doorkick.rules.game import loads_apart
from doorkick.tables.entries import Log
from doorkick.tables.messages import Line
from doorkick.tables.storage.engines import values
from doorkick.tables.storage.schema import lines, tables
from doorkick.tables.table import LINES_KEPT, Record, Table

_TABLES: Final = sa.select(tables).where(tables.c.id.in_(sa.bindparam("ids", expanding=True)))
_LINES: Final = (
    sa.select(lines.c.line)
    .where(lines.c.table_id == sa.bindparam("table"), lines.c.id > sa.bindparam("after"))
    .order_by(lines.c.id)
)


class Rows(NamedTuple):
    table: sa.Row[*tuple[Any, ...]]
    record: Record | ValueError
    entries: list[str]
    lines: list[str]


def fetch(connection: sa.Connection, known: Mapping[str, Table | None]) -> dict[str, Rows]:
    """Of those that are newer than what is known of them. The transaction must see one snapshot."""
    found, gaps = {}, []
    for row in connection.execute(_TABLES, {"ids": list(known)}).all():
        old = known[row.id]
        if old and old.version >= row.version:
            continue
        try:
            record = json.decode(row.record, type=Record)
        except ValueError as damage:
            found[row.id] = Rows(row, damage, [], [])
            continue
        found[row.id] = rows = Rows(row, record, [], [])
        log = _kept_log(record, old)
        if row.position and (after := log[-1].number if log else 0) < record.number:
            gaps.append((row.id, record.games, after))
        if (after := old.last_id if old else 0) < record.last_id:
            rows.lines.extend(connection.scalars(_LINES, {"table": row.id, "after": after}))
    if gaps:
        query = _entries(connection.dialect.name, len(gaps))
        for table_id, entry in connection.exec_driver_sql(query, tuple(chain.from_iterable(gaps))).all():
            found[table_id].entries.append(entry)
    return found


@lru_cache(256)
def _entries(dialect: str, gaps: int) -> str:
    return (
        f"SELECT table_id, entry FROM ({values(dialect, '%s %s::int %s::int', gaps)}) AS gap JOIN entries"
        " ON table_id = gap.column1 AND game = gap.column2 AND number > gap.column3 ORDER BY number"
    )


def assemble(rows: Rows, known: Table | None, catalog: Callable[[str], bytes]) -> Table:
    """Raises `ValueError` if it is damaged."""
    row, record = rows.table, rows.record
    if isinstance(record, ValueError):
        raise record
    match = record.match
    # Loading a game is most of the cost of following another server, so each is loaded only once.
    at_hand = {}
    if known and known.games == record.games:
        at_hand = {known.match.undo_number - 1: known.earlier, known.number: known.position}

    def game(data: bytes | None, number: int) -> HostedGame | None:
        return (at_hand.get(number) or loads_apart(data, catalog(match.catalog_hash))) if data else None

    chat = known.lines if known else ()
    if rows.lines:
        chat = (*chat, *(json.decode(line, type=Line) for line in rows.lines))[-LINES_KEPT:]
    # The column is the later of the two only in a table from before format 3.
    record = structs.replace(record, changed_at=max(record.changed_at, row.changed_at))
    return Table(
        **structs.asdict(record),
        position=game(row.position, record.number),
        earlier=game(row.earlier, match.undo_number - 1),
        log=_kept_log(record, known).plus_stored(rows.entries) if row.position else Log(),
        lines=chat,
    )


def _kept_log(record: Record, known: Table | None) -> Log:
    return known.log if known and known.games == record.games else Log()
