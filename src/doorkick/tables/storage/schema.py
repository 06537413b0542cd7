"""The database's tables. A change here needs a migration, and a new `FORMAT`."""

import re
from typing import Final

from sqlalchemy import (
    Column,
    Dialect,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
)

FORMAT: Final = 3
"""Also the name of the latest migration."""
VERSION_TABLE: Final = "doorkick_format"

_UNSTORABLE: Final = re.compile(r"[\x00\ud800-\udfff]")

metadata: Final = MetaData()


class Key(TypeDecorator[str]):
    """What a visitor looks a row up by. A character that a driver would refuse simply finds nothing.

    Whatever else people type is stored inside JSON, which escapes such characters.
    """

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and _UNSTORABLE.sub("\ufffd", value)


def _table_id() -> Column[str]:
    return Column("table_id", Key(32), ForeignKey("tables.id"), primary_key=True)


tables: Final = Table(
    "tables",
    metadata,
    Column("id", Key(32), primary_key=True),
    Column("code", Key(16), nullable=False, unique=True),
    Column("version", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Column("position", LargeBinary),
    Column("earlier", LargeBinary),
    # These two repeat the record, so that old tables can be found. Indexing them all would slow every move.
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
    Column("catalog", String(64), ForeignKey("catalogs.hash"), nullable=False, index=True),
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
    Column("id", Key(32), primary_key=True),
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
    # When a table last took it, or was last seen to hold it.
    Column("used_at", Double, nullable=False, server_default="0"),
)

jobs: Final = Table(
    "jobs",
    metadata,
    # Both are hashes of secrets.
    Column("id", String(64), primary_key=True),
    Column("slot", String(64), nullable=False),
    Column("stage", String(16), nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("size", Integer, nullable=False),
    # When its server last vouched for it, or when it ended.
    Column("at", Double, nullable=False),
)

# A file is written and deleted a part at a time, so that no move waits long for it. Hence no foreign key.
job_parts: Final = Table(
    "job_parts",
    metadata,
    Column("job", String(64), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
