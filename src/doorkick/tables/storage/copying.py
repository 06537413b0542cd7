"""Copying one database into an empty one, of either kind."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from doorkick.tables.storage import database, engines, schema
from doorkick.tables.storage.database import UnfitError, blaming
from doorkick.tables.storage.places import Place

_READING: Final = "Cannot copy from"
_WRITING: Final = "Cannot copy to"
# How many rows are in memory at once. A row of any other table may run to megabytes.
_ROWS: Final = {
    "entries": 1000,
    "lines": 1000,
    "games": 1000,
    "heartbeats": 1000,
    "servers": 1000,
    "tables": 100,
}
_LARGE_ROWS: Final = 8
_NOT_EMPTY: Final = "it is not empty. Name a new file, or a database with no tables"

Progress = Callable[[int, int], None]


class Copied(NamedTuple):
    format: int
    """That of the original. The copy is in this release's."""
    rows: dict[str, int]


def copy(source: str, target: str, progress: Progress = lambda done, total: None) -> Copied:
    """All of `source` as it is at one moment, or nothing and a `StorageError`."""
    old, new = database.place_of(source), database.place_of(target)
    with blaming(old, _READING), _snapshot(old) as reader:
        number = database.format_of(reader)
        if not number:
            raise UnfitError("Doorkick has never used it")
        with blaming(new, _WRITING), _empty(new) as writer:
            database.create(writer, number)
            layout = _layout(writer)
            with blaming(old, _READING):
                rows = _counts(reader, layout)
            done, total = 0, sum(rows.values())
            for table in layout:
                for batch in _batches(old, reader, table):
                    writer.execute(table.insert(), [dict(row) for row in batch])
                    progress(done := done + len(batch), total)
            for name, count in _counts(writer, layout).items():
                if count != rows[name]:
                    raise UnfitError(f"{count:,} rows of {name} arrived, out of {rows[name]:,}")
            if number != schema.FORMAT:
                database.migrate(writer)
    return Copied(number, rows)


def _layout(connection: sa.Connection) -> list[sa.TableClause]:
    """Each table after those that it refers to. With no types, values pass as the drivers give them."""
    found = sa.MetaData()
    found.reflect(connection)
    return [
        sa.table(table.name, *(sa.column(column.name) for column in table.columns))
        for table in found.sorted_tables
        if table.name != schema.VERSION_TABLE
    ]


def _counts(connection: sa.Connection, layout: Sequence[sa.TableClause]) -> dict[str, int]:
    count = sa.select(sa.func.count())
    return {table.name: connection.scalar(count.select_from(table)) or 0 for table in layout}


def _batches(place: Place, reader: sa.Connection, table: sa.TableClause) -> Iterator[Sequence[Any]]:
    size = _ROWS.get(table.name, _LARGE_ROWS)
    with blaming(place, _READING):
        yield from reader.execute(sa.select(table).execution_options(yield_per=size)).mappings().partitions()


@contextmanager
def _transaction(url: sa.URL, writes: bool) -> Iterator[sa.Connection]:
    engine = engines.make_engine(url)
    try:
        with engines.long_transaction(engine, writes) as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _snapshot(place: Place) -> Iterator[sa.Connection]:
    url = place.url
    if place.file:
        path = place.file.resolve()
        if not path.is_file():
            raise UnfitError("there is no such file")
        # Opened for writing, SQLite would fold a log into the file. For reading, it would leave an empty one.
        mode = "ro" if _beside(path, "-wal").exists() else "rw"
        url = sa.URL.create("sqlite", database=path.as_uri(), query={"mode": mode, "uri": "true"})
    with _transaction(url, writes=False) as connection:
        connection.exec_driver_sql("PRAGMA query_only = ON" if place.sqlite else "SET TRANSACTION READ ONLY")
        yield connection


@contextmanager
def _empty(place: Place) -> Iterator[sa.Connection]:
    with ExitStack() as stack:
        url = place.url
        if place.file:
            url = url.set(database=str(stack.enter_context(_new_file(place.file.resolve()))))
        elif place.sqlite:
            raise UnfitError("it names no file")
        connection = stack.enter_context(_transaction(url, writes=True))
        # A server that starts on it meanwhile waits for the copy.
        engines.take(connection, engines.Lock.FORMAT)
        if sa.inspect(connection).get_table_names():
            raise UnfitError(_NOT_EMPTY)
        yield connection


@contextmanager
def _new_file(path: Path) -> Iterator[Path]:
    """A private file that gets the name `path` only once it is whole."""
    _check_free(path)
    if not path.parent.is_dir():
        raise UnfitError(f"there is no folder {path.parent}")
    descriptor, name = tempfile.mkstemp(prefix=f"{path.name}.", suffix=".partial", dir=path.parent)
    os.close(descriptor)
    partial = Path(name)
    try:
        yield partial
        _check_free(path)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
        _beside(partial, "-journal").unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _check_free(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise UnfitError("it is not a file")
    if path.exists() and path.stat().st_size:
        raise UnfitError(_NOT_EMPTY)
    for log in (_beside(path, "-wal"), _beside(path, "-journal")):
        if log.exists():
            raise UnfitError(f"{log.name} is left from an earlier database, and would spoil this one")


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)
