"""Alembic runs this, inside the transaction of the connection that `database.migrate` gives it."""

from alembic import context

from doorkick.tables.storage.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
