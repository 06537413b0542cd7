"""The workshop's packs, and the editions of them that tables deal from."""

from alembic import op
from sqlalchemy import Column, Integer, LargeBinary, String, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("id", String(32), primary_key=True),
        Column("author", String(64), nullable=False, index=True),
        Column("revision", Integer, nullable=False),
        Column("summary", Text, nullable=False),
        Column("draft", LargeBinary, nullable=False),
    )
    op.create_table(
        "editions",
        Column("hash", String(64), primary_key=True),
        Column("pack", LargeBinary, nullable=False),
    )
