"""The usual commit on SQLite, as one statement.

Through SQLAlchemy it would add a third to a move's cost. And after each statement the writing thread waits
for Python's lock, which a busy server holds for a whole move at a time.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final

from doorkick.tables.storage.engines import values
from doorkick.tables.storage.writing import (
    CHANGING,
    MOST_ROWS_ON_SQLITE,
    ConflictError,
    Write,
    assignments,
    write_rows,
)

_OF_A_TABLE: Final = ("follows", *CHANGING)
_OF_AN_ENTRY: Final = ("game", "number", "entry", "step")
_COLUMNS: Final = ("id", *_OF_A_TABLE, *_OF_AN_ENTRY)
_BEHIND: Final = "behind"
# Temporary objects belong to the connection, and are no part of the file.
_SETTING_UP: Final = f"""
CREATE TEMP VIEW moves AS SELECT {", ".join(f"NULL AS {name}" for name in _COLUMNS)};
CREATE TEMP TRIGGER store_moves INSTEAD OF INSERT ON moves BEGIN
    UPDATE tables SET {assignments([f"new.{name}" for name in CHANGING])}
        WHERE id = new.id AND version = new.follows;
    SELECT RAISE(ABORT, '{_BEHIND}') WHERE new.follows IS NOT NULL AND changes() = 0;
    INSERT INTO entries (table_id, {", ".join(_OF_AN_ENTRY)})
        SELECT new.id, {", ".join(f"new.{name}" for name in _OF_AN_ENTRY)} WHERE new.number IS NOT NULL;
END
"""


def set_up(driver: sqlite3.Connection) -> None:
    driver.executescript(_SETTING_UP)


def commit(driver: sqlite3.Connection, writes: Sequence[Write]) -> None:
    """Of writes that are `is_plain`. Raises `ConflictError` or `sqlite3.Error`, and has then stored none."""
    rows = [row for write in writes for row in _rows(write)]
    try:
        if len(rows) > MOST_ROWS_ON_SQLITE:
            driver.execute("BEGIN IMMEDIATE")
        write_rows(driver.execute, "sqlite", _statement, rows)
        if driver.in_transaction:
            driver.execute("COMMIT")
    except sqlite3.IntegrityError as error:
        if str(error) == _BEHIND:
            raise ConflictError from None
        raise
    finally:
        if driver.in_transaction:
            driver.rollback()


def _rows(write: Write) -> Iterator[tuple[object, ...]]:
    """The first changes the table, and each has one entry if there are any."""
    key, of_the_table = write.table.id, (write.follows, *write.row)
    if not write.entries:
        yield (key, *of_the_table, *[None] * len(_OF_AN_ENTRY))
    for entry in write.entries:
        yield (key, *of_the_table, *entry[1:])
        of_the_table = (None,) * len(_OF_A_TABLE)


@cache
def _statement(dialect: str, rows: int) -> str:
    return f"INSERT INTO moves {values(dialect, '? ' * len(_COLUMNS), rows)}"
