"""Opening a database, and bringing it to this release's format."""

from contextlib import closing
from pathlib import Path
from typing import Any, Final

import sqlalchemy as sa
from platformdirs import user_data_path
from sqlalchemy.exc import SQLAlchemyError

from doorkick.tables.storage import schema

_format: Final = sa.Table(
    schema.VERSION_TABLE, sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True)
)


class StorageError(Exception):
    """The database cannot be used, or a write was not made. The message says why."""


def default_path() -> Path:
    return user_data_path("doorkick", appauthor=False) / "doorkick.db"


def connect(place: str) -> sa.Engine:
    """`place` is the path of a SQLite file, or a SQLAlchemy URL."""
    shown = place if "://" not in place else "at that URL"
    engine = None
    try:
        url = sa.make_url(place) if "://" in place else sa.URL.create("sqlite", database=_file(place))
        shown = url.render_as_string(hide_password=True) if "://" in place else place
        engine = (
            _sqlite(url)
            if url.get_backend_name() == "sqlite"
            else sa.create_engine(url, hide_parameters=True)
        )
        _prepare(engine)
    except (SQLAlchemyError, StorageError, OSError, ImportError, ValueError) as error:
        if engine:
            engine.dispose()
        raise StorageError(f"Cannot use the database {shown}: {cause(error)}") from error
    return engine


def cause(error: Exception) -> str:
    if isinstance(error, ImportError):
        return f"its driver, {error.name}, is not installed."
    return f"{str(getattr(error, 'orig', None) or error).rstrip('.')}."


def _file(place: str) -> str:
    path = Path(place).expanduser().absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds every hand and seed.
        path.touch(mode=0o600)
    return str(path)


def _sqlite(url: sa.URL) -> sa.Engine:
    """One connection, which its `Store` uses from one thread at a time."""
    arguments = {"check_same_thread": False, "isolation_level": None}
    engine = sa.create_engine(url, poolclass=sa.StaticPool, connect_args=arguments, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    @sa.event.listens_for(engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # The driver would leave reads and schema changes outside the transaction.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _prepare(engine: sa.Engine) -> None:
    with engine.begin() as connection:
        found = _format_of(connection)
    if found != schema.FORMAT:
        with engine.execution_options(writes=True).begin() as connection:
            found = _format_of(connection)
            if found is None:
                # The same as running every migration, and much quicker to start.
                schema.metadata.create_all(connection)
                _format.create(connection)
                connection.execute(_format.insert().values(version_num=str(schema.FORMAT)))
            else:
                migrate(connection)
    if engine.dialect.name == "sqlite":
        with closing(engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode = WAL")


def _format_of(connection: sa.Connection) -> int | None:
    """None for a database with nothing of Doorkick's in it."""
    names = sa.inspect(connection).get_table_names()
    if schema.VERSION_TABLE not in names:
        if names and connection.dialect.name == "sqlite":
            raise StorageError("it belongs to some other program")
        return None
    found = int(connection.scalar(sa.select(_format.c.version_num)) or 0)
    if found > schema.FORMAT:
        raise StorageError(
            f"it is in format {found}, and this Doorkick reads up to format {schema.FORMAT}. "
            "Upgrade Doorkick, or pick another database with --db"
        )
    return found


def migrate(connection: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
