"""Looking into a database, and changing it, without a `Store`."""

import json
from contextlib import contextmanager

import sqlalchemy as sa
from tables.make_database import KEPT

from doorkick.tables.messages import Seated
from doorkick.tables.storage.places import read_place


@contextmanager
def by_hand(place):
    with sa.create_engine(read_place(str(place)).url, poolclass=sa.NullPool).begin() as connection:
        yield connection


def execute(place, statement):
    with by_hand(place) as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


def contents(place):
    """Every table's rows, in order."""
    with by_hand(place) as connection:
        return {
            name: sorted(tuple(row) for row in connection.exec_driver_sql(f"SELECT * FROM {name}"))
            for name in sa.inspect(connection).get_table_names()
        }


def places(number):
    """Who sits at the lobby, the game in progress and the finished game of a format's kept database."""
    found = json.loads((KEPT / f"format-{number}.json").read_text())
    return {stage: [Seated(**each) for each in found[stage]] for stage in found}
