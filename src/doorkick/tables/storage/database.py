"""Opening a database, and bringing it to this release's format."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.exc import SQLAlchemyError

from doorkick.tables.storage import engines, schema
from doorkick.tables.storage.places import Place, read_place

_format: Final = sa.Table(
    schema.VERSION_TABLE, sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True)
)
_ENCODINGS: Final = ("UTF8", "SQL_ASCII")
"""The second keeps whatever bytes it is given."""


class StorageError(Exception):
    """The database cannot be used, or a write was not made. The message says why."""


class UnfitError(Exception):
    """The database works, but is not one to use. The message ends a sentence about it."""


def default_path() -> Path:
    return user_data_path("doorkick", appauthor=False) / "doorkick.db"


def connect(text: str) -> sa.Engine:
    """`text` is the path of a SQLite file, or a URL."""
    place = place_of(text)
    with blaming(place):
        if place.file:
            _make_file(place.file)
        engine = engines.make_engine(place.url)
        try:
            _prepare(engine)
        except BaseException:
            engine.dispose()
            raise
    return engine


def place_of(text: str) -> Place:
    try:
        return read_place(text)
    except ValueError as error:
        raise StorageError(f"Cannot use the database at that URL: {cause(error)}") from None


@contextmanager
def blaming(place: Place, failing: str = "Cannot use") -> Iterator[None]:
    """Turns what goes wrong with a database into a `StorageError` that names it."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, UnfitError, OSError, ImportError, ValueError) as error:
        raise StorageError(f"{failing} the database {place.shown}: {cause(error)}") from error


def failure(error: Exception) -> StorageError:
    return StorageError(f"The database failed: {cause(error)}")


def cause(error: Exception) -> str:
    if isinstance(error, ImportError) and "psycopg" in str(error):
        return "its driver, psycopg, is not installed. Install Doorkick with the extra `postgres`."
    error = getattr(error, "orig", None) or error
    # PostgreSQL's further lines may quote a row.
    words = getattr(getattr(error, "diag", None), "message_primary", None) or str(error)
    return f"{' '.join(words.split()).rstrip('.?')}."


def _make_file(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        # It holds every hand and seed.
        path.resolve().touch(mode=0o600, exist_ok=False)


def _prepare(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        found = format_of(connection)
    if found != schema.FORMAT:
        with engines.long_transaction(engine, writes=True) as connection:
            engines.take(connection, engines.Lock.FORMAT)
            # Another server may have got here first.
            found = format_of(connection)
            if found is None:
                create(connection)
            elif found != schema.FORMAT:
                migrate(connection)
    if engine.dialect.name == "sqlite":
        engines.use_write_ahead_log(engine)


def format_of(connection: sa.Connection) -> int | None:
    """None for a database with nothing of Doorkick's in it. Raises `UnfitError`."""
    names = set(sa.inspect(connection).get_table_names())
    if schema.VERSION_TABLE not in names:
        if names and connection.dialect.name == "sqlite":
            raise UnfitError("it belongs to some other program")
        if taken := names & schema.metadata.tables.keys():
            raise UnfitError(f"it belongs to some other program, which has a table named {min(taken)}")
        return None
    found = int(connection.scalar(sa.select(_format.c.version_num)) or 0)
    if found > schema.FORMAT:
        raise UnfitError(
            f"it is in format {found}, and this Doorkick reads up to format {schema.FORMAT}. "
            "Upgrade Doorkick, or pick another database"
        )
    return found


def create(connection: sa.Connection, number: int = schema.FORMAT) -> None:
    """The empty tables of that format."""
    if connection.dialect.name != "sqlite":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in _ENCODINGS:
            raise UnfitError(
                f"its encoding, {encoding}, cannot hold every player's name. "
                "Make one with: createdb --encoding UTF8 --locale C --template template0 NAME"
            )
    if number != schema.FORMAT:
        migrate(connection, number)
        return
    # The same as running every migration, and much quicker to start.
    schema.metadata.create_all(connection)
    _format.create(connection)
    connection.execute(_format.insert().values(version_num=str(number)))


def migrate(connection: sa.Connection, number: int = schema.FORMAT) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, str(number))
