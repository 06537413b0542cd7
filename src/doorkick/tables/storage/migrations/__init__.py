"""Alembic's scripts. They are imported only for a database of an earlier format."""
