"""Tables, their games, and their chat."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, String, Text

revision = "1"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("code", String(16), nullable=False, unique=True),
        Column("version", Integer, nullable=False),
        Column("record", Text, nullable=False),
        Column("position", LargeBinary),
        Column("earlier", LargeBinary),
    )
    op.create_table(
        "heartbeats",
        _table_id(),
        Column("version", Integer, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "catalogs",
        Column("hash", String(64), primary_key=True),
        Column("cards", LargeBinary, nullable=False),
        Column("faces", LargeBinary, nullable=False),
    )
    op.create_table(
        "games",
        _table_id(),
        Column("game", Integer, primary_key=True),
        Column("catalog", String(64), ForeignKey("catalogs.hash"), nullable=False),
        Column("players", Text, nullable=False),
        Column("seed", Text, nullable=False),
        Column("seed_hash", String(64), nullable=False),
    )
    op.create_table(
        "entries",
        _table_id(),
        Column("game", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("entry", Text, nullable=False),
        Column("step", LargeBinary, nullable=False),
    )
    op.create_table(
        "lines",
        _table_id(),
        Column("id", Integer, primary_key=True),
        Column("line", Text, nullable=False),
    )
