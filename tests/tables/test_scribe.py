import asyncio
from contextlib import closing

import pytest
from msgspec.structs import replace
from tables.party import gather
from tables.rig import FakeClock, quiet_hall

from doorkick.tables.figures import Figures
from doorkick.tables.loop import RealLoop
from doorkick.tables.scribe import Scribe
from doorkick.tables.storage import ConflictError, StorageError, Store, prepare


@pytest.fixture
def lobbies(database_place):
    with closing(Store(database_place)) as store:
        hall = quiet_hall(FakeClock(), store=store)
        yield store, [gather(hall, "Ada")[0].runner.table for _ in range(7)]


def hurried(table):
    return prepare(table, replace(table, version=table.version + 1, pace="brisk"))


def save_at_once(store, writes):
    """What came of each, and the size of each group."""
    sizes = []
    scribe = Scribe(store, RealLoop(), Figures(on_commit=lambda seconds, size: sizes.append(size)))

    async def everything():
        return await asyncio.gather(*map(scribe.save, writes), return_exceptions=True)

    return [type(each) if each else None for each in asyncio.run(everything())], sizes


def test_writes_that_come_during_a_commit_share_the_next(lobbies):
    store, tables = lobbies
    assert save_at_once(store, map(hurried, tables)) == ([None] * 7, [1, 6])
    assert {store.load(table.id).pace for table in tables} == {"brisk"}


def test_a_write_that_conflicts_or_is_unsound_fails_alone(lobbies):
    store, tables = lobbies
    writes = list(map(hurried, tables))
    assert store.save([writes[2]]) == [None]
    writes[5] = replace(writes[5], lines=[{"table_id": "nowhere", "id": 1, "line": ""}])
    outcomes, _ = save_at_once(store, writes)
    assert outcomes == [None, None, ConflictError, None, None, StorageError, None]
    assert [store.load(table.id).pace == "brisk" for table in tables] == [n != 5 for n in range(7)]
