import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import chain

import pytest
from background import until
from msgspec.structs import replace
from storage.cellar import by_hand, contents, execute
from tables.party import gather, play, quick_game
from tables.rig import FakeClock, quiet_hall

from doorkick.tables.figures import Figures
from doorkick.tables.loop import RealLoop
from doorkick.tables.messages import Say
from doorkick.tables.scribe import Scribe
from doorkick.tables.storage import ConflictError, DamagedError, StorageError, Store, plain, prepare, writing


@pytest.fixture
def lobbies(database_place):
    with closing(Store(database_place)) as store:
        hall = quiet_hall(FakeClock(), store=store)
        yield store, [gather(hall, "Ada")[0].runner.table for _ in range(7)]


def hurried(table):
    return prepare(table, replace(table, version=table.version + 1, pace="brisk"))


def save_at_once(store, writes):
    """The rest come during the first one's commit. Gives what came of each, and the size of each group."""
    sizes, committing, all_came = [], threading.Event(), threading.Event()

    def on_commit(seconds, size):
        sizes.append(size)
        committing.set()
        all_came.wait()

    scribe, (first, *rest) = Scribe(store, RealLoop(), Figures(on_commit=on_commit)), writes

    async def everything():
        saves = [asyncio.create_task(scribe.save(first))]
        await asyncio.to_thread(committing.wait)
        saves += [asyncio.create_task(scribe.save(write)) for write in rest]
        await asyncio.sleep(0)
        all_came.set()
        return await asyncio.gather(*saves, return_exceptions=True)

    return [type(each) if each else None for each in asyncio.run(everything())], sizes


def test_writes_that_come_during_a_commit_share_the_next(lobbies):
    store, tables = lobbies
    assert save_at_once(store, map(hurried, tables)) == ([None] * 7, [1, 6])
    assert {store.load(table.id).pace for table in tables} == {"brisk"}


def test_a_group_has_a_bound(lobbies, monkeypatch):
    store, tables = lobbies
    monkeypatch.setattr("doorkick.tables.scribe._MOST_IN_A_GROUP", 4)
    assert save_at_once(store, map(hurried, tables)) == ([None] * 7, [1, 4, 2])


@pytest.mark.parametrize("most_rows", [2, 100])
def test_a_group_of_moves_is_stored_whole_or_not_at_all(lobbies, database_place, monkeypatch, most_rows):
    for module in (plain, writing):
        monkeypatch.setattr(module, "MOST_ROWS_ON_SQLITE", most_rows)
    store, tables = lobbies
    entries = [[(table.id, 1, n, "{}", b"") for n in range(count % 4)] for count, table in enumerate(tables)]
    writes = [replace(hurried(table), entries=rows) for table, rows in zip(tables, entries, strict=True)]
    before = contents(database_place)
    twice = replace(writes[-1], entries=entries[-1] * 2)
    for last, error in ((replace(writes[-1], follows=999), ConflictError), (twice, StorageError)):
        with pytest.raises(error):
            store._save([*writes[:-1], last])
        assert contents(database_place) == before
    store._save(writes)
    assert sorted(execute(database_place, "SELECT * FROM entries")) == sorted(chain(*entries))
    assert store.versions([table.id for table in tables]) == {each.id: each.version + 1 for each in tables}


def test_a_write_that_conflicts_or_is_unsound_fails_alone(lobbies):
    store, tables = lobbies
    writes = list(map(hurried, tables))
    assert store.save([writes[2]]) == [None]
    writes[5] = replace(writes[5], lines=[{"table_id": "nowhere", "id": 1, "line": ""}])
    outcomes, _ = save_at_once(store, writes)
    assert outcomes == [None, None, ConflictError, None, None, StorageError, None]
    assert [store.load(table.id).pace == "brisk" for table in tables] == [n != 5 for n in range(7)]


@pytest.mark.parametrize("database_place", ["postgresql"], indirect=True)
def test_a_group_locks_its_tables_in_order_so_that_two_cannot_deadlock(lobbies, database_place):
    store, tables = lobbies
    ids = [key for (key,) in execute(database_place, "SELECT id FROM tables ORDER BY id")]
    for key in reversed(ids):  # A scan now meets the first last.
        execute(database_place, f"UPDATE tables SET version = version WHERE id = '{key}'")
    others = "SELECT n, n, 0, '' FROM generate_series(1, 50) AS n"  # With so many, PostgreSQL does scan.
    execute(database_place, f"INSERT INTO tables (id, code, version, record) {others}; ANALYZE tables")
    with ThreadPoolExecutor(1) as writer:
        with by_hand(database_place) as rival:
            rival.exec_driver_sql(f"UPDATE tables SET version = version + 1 WHERE id = '{ids[0]}'")
            saving = writer.submit(store.save, list(map(hurried, tables)))
            until(lambda: execute(database_place, "SELECT 1 FROM pg_locks WHERE NOT granted"))
            free = execute(database_place, "SELECT id FROM tables FOR UPDATE SKIP LOCKED")
        assert set(ids) - {key for (key,) in free} == {ids[0]}
        assert [type(each) for each in saving.result()] == [
            ConflictError if table.id == ids[0] else type(None) for table in tables
        ]


def test_a_group_that_is_behind_is_tried_twice_at_most(lobbies, monkeypatch):
    store, tables = lobbies
    writes, sizes, save = list(map(hurried, tables)), [], store._save
    assert store.save(writes[1:]) == [None] * 6
    monkeypatch.setattr(store, "_save", lambda group: sizes.append(len(group)) or save(group))
    assert [type(each) for each in store.save(writes)] == [type(None), *[ConflictError] * 6]
    assert sizes == [7, 1]


def test_tables_are_caught_up_together_and_a_damaged_one_fails_alone(database_place):
    def whole(table):
        games = [game and game.dumps() for game in (table.position, table.earlier)]
        return replace(table, position=None, earlier=None), games

    with closing(Store(database_place)) as store:
        hall = quiet_hall(FakeClock(), store=store)
        parties = [quick_game(hall, "Ada", "Bo"), quick_game(hall, "Cy", "Di"), gather(hall, "Eve")]
        known, undoable = [tabs[0].runner.table for tabs in parties], 0
        for step in range(12):
            for n, tabs in enumerate(parties[:2]):
                play(tabs, (step + n) % 3)
                tabs[0].say(Say(1, f"Step {step}"))
            found = store.newer(known)
            known = [new or old for new, old in zip(found, known, strict=True)]
            assert found[2] is None
            assert list(map(whole, known)) == [whole(tabs[0].runner.table) for tabs in parties]
            undoable += known[0].earlier is not None
        assert undoable
        assert store.newer([known[2], known[2]]) == [None, None]
        play(parties[1], 1)
        execute(database_place, f"UPDATE tables SET record = '', version = 999 WHERE id = '{known[0].id}'")
        damaged, sound, _ = store.newer(known)
        assert (type(damaged), whole(sound)) == (DamagedError, whole(parties[1][0].runner.table))
