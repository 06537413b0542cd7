import shutil
from contextlib import ExitStack, closing

import pytest
import sqlalchemy as sa
from storage.cellar import by_hand, contents, execute
from tables.make_database import KEPT
from tables.rig import FakeClock, quiet_hall

from doorkick.tables.storage import Store, database, schema


@pytest.fixture
def stores():
    """Opens a store, and closes it after the test."""
    with ExitStack() as stack:
        yield lambda place: stack.enter_context(closing(Store(str(place))))


@pytest.fixture
def store(database_place, stores):
    return stores(database_place)


@pytest.fixture
def halls(stores):
    return lambda place, now=1000.0: quiet_hall(FakeClock(now), store=stores(place))


@pytest.fixture
def kept(tmp_path):
    """Puts the database that a format has left in an empty place, still in that format."""

    def put(number, place=None):
        file = shutil.copy(KEPT / f"format-{number}.db", tmp_path / f"format-{number}.db")
        if place is None or "://" not in place:
            return str(file.rename(place or file))
        rows, layout = contents(file), sa.MetaData()
        with by_hand(place) as connection:
            database.migrate(connection, number)
            layout.reflect(connection)
            for table in layout.sorted_tables:
                if table.name != schema.VERSION_TABLE and rows[table.name]:
                    names = [row[1] for row in execute(file, f"PRAGMA table_info({table.name})")]
                    values = [dict(zip(names, row, strict=True)) for row in rows[table.name]]
                    connection.execute(table.insert(), values)
        return place

    return put
