"""The database's tables. A change here needs a migration, and a new `FORMAT`."""

from typing import Final

from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, MetaData, String, Table, Text

FORMAT: Final = 3
"""Also the name of the latest migration."""
VERSION_TABLE: Final = "doorkick_format"

metadata: Final = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True)


tables: Final = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), nullable=False, unique=True),
    Column("version", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Column("position", LargeBinary),
    Column("earlier", LargeBinary),
    # These two repeat the record, so that old tables can be found. An index would slow every move.
    Column("stage", String(16), nullable=False, server_default="lobby"),
    Column("changed_at", Double, nullable=False, server_default="0"),
)

servers: Final = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("at", Double, nullable=False),
)

catalogs: Final = Table(
    "catalogs",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("cards", LargeBinary, nullable=False),
    Column("faces", LargeBinary, nullable=False),
)

games: Final = Table(
    "games",
    metadata,
    _table_id(),
    Column("game", Integer, primary_key=True),
    Column("catalog", String(64), ForeignKey("catalogs.hash"), nullable=False),
    Column("players", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("seed_hash", String(64), nullable=False),
)

entries: Final = Table(
    "entries",
    metadata,
    _table_id(),
    Column("game", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entry", Text, nullable=False),
    Column("step", LargeBinary, nullable=False),
)

lines: Final = Table(
    "lines",
    metadata,
    _table_id(),
    Column("id", Integer, primary_key=True),
    Column("line", Text, nullable=False),
)

packs: Final = Table(
    "packs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("author", String(64), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Column("draft", LargeBinary, nullable=False),
)

editions: Final = Table(
    "editions",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("pack", LargeBinary, nullable=False),
)
