"""What several servers on one database need, and what lets old tables be found."""

import json

import sqlalchemy as sa
from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, String, Text

revision = "3"
down_revision = "2"

_BATCH = 500


def upgrade() -> None:
    op.add_column("tables", Column("stage", String(16), nullable=False, server_default="lobby"))
    op.add_column("tables", Column("changed_at", Double, nullable=False, server_default="0"))
    op.create_index("ix_games_catalog", "games", ["catalog"])
    op.add_column("editions", Column("used_at", Double, nullable=False, server_default="0"))
    op.create_table(
        "jobs",
        Column("id", String(64), primary_key=True),
        Column("slot", String(64), nullable=False),
        Column("stage", String(16), nullable=False),
        Column("done", Integer, nullable=False),
        Column("total", Integer, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("size", Integer, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "job_parts",
        Column("job", String(64), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", String(32), primary_key=True),
        Column("at", Double, nullable=False),
    )
    _fill_in_tables(op.get_bind())
    op.drop_table("heartbeats")


def _fill_in_tables(connection: sa.Connection) -> None:
    """A table's last heartbeat becomes the time of its last change."""
    read = sa.text(
        "SELECT id, record, at FROM tables"
        " LEFT JOIN heartbeats ON table_id = id AND heartbeats.version = tables.version"
        " WHERE id > :after ORDER BY id LIMIT :batch"
    )
    write = sa.text("UPDATE tables SET stage = :stage, changed_at = :changed_at WHERE id = :id")
    after = ""
    while rows := connection.execute(read, {"after": after, "batch": _BATCH}).all():
        connection.execute(write, [_columns(row.id, row.record, row.at or 0.0) for row in rows])
        after = rows[-1].id


def _columns(table_id: str, text: str, beaten_at: float) -> dict[str, object]:
    try:
        record = json.loads(text)
        return {"id": table_id, "stage": record["stage"], "changed_at": max(record["changed_at"], beaten_at)}
    except (ValueError, KeyError, TypeError):
        # A damaged table must not keep the others from opening. This stage is never swept away.
        return {"id": table_id, "stage": "damaged", "changed_at": 0.0}
