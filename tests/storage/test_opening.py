import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from tables.make_database import KEPT
from tables.party import play
from tables.rig import FakeClock, Tab, run

from doorkick.replays import recording
from doorkick.tables import messages as wire
from doorkick.tables.hall import Hall
from doorkick.tables.storage import StorageError, Store, database, schema


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.db"


@pytest.fixture
def server(path):
    """Starts a hall on the one database. An earlier hall's clock is never rung again, as if it was killed."""
    stores = []

    def start(now=1000.0):
        stores.append(Store(str(path)))
        return Hall(["classic"], 1, store=stores[-1], loop=FakeClock(now))

    yield start
    for store in stores:
        store.close()


def pragma(hall, text):
    with closing(hall.store.engine.raw_connection()) as connection:
        return connection.cursor().execute(f"PRAGMA {text}").fetchone()


def change_by_hand(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def test_a_new_database_is_durable_and_private(server, path):
    hall = server()
    assert (pragma(hall, "journal_mode"), pragma(hall, "synchronous")) == (("wal",), (2,))
    assert path.stat().st_mode & 0o077 == 0


def test_the_migrations_build_the_present_schema_and_run_on_an_earlier_format(path):
    path.parent.mkdir()
    change_by_hand(path, f"CREATE TABLE {schema.VERSION_TABLE} (version_num VARCHAR(32) PRIMARY KEY)")
    with closing(Store(str(path))) as store, store.engine.begin() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        assert context.get_current_revision() == str(schema.FORMAT)
        assert compare_metadata(context, schema.metadata) == []


def test_alembic_is_not_imported_for_a_new_or_current_database(path):
    script = (
        "import sys, doorkick.tables.storage as s; [s.Store(sys.argv[1]) for _ in '12']; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, path], text=True).split()
    assert ("sqlalchemy" in loaded, "alembic" in loaded) == (True, False)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (f"UPDATE {schema.VERSION_TABLE} SET version_num = '99'", "format 99"),
        (f"DROP TABLE {schema.VERSION_TABLE}", "some other program"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(path, statement, cause):
    Store(str(path)).close()
    change_by_hand(path, "PRAGMA journal_mode = DELETE")
    change_by_hand(path, statement)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Store(str(path))
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_place_that_is_no_database_is_named_without_its_password(tmp_path):
    (tmp_path / "notes").write_text("Buy more dice. " * 50)
    for place, cause in [
        (tmp_path / "notes", "notes: file is not a database"),
        (tmp_path, "unable to open"),
        (tmp_path / "notes" / "games.db", "File exists"),
        ("nonesuch://ada:hunter2@/games", "nonesuch"),
    ]:
        with pytest.raises(StorageError, match=cause) as refusal:
            Store(str(place))
        assert "hunter2" not in str(refusal.value)


def test_the_default_place_is_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert database.default_path().is_relative_to(tmp_path)


@pytest.mark.parametrize("number", range(1, schema.FORMAT + 1))
def test_a_database_of_each_format_opens_and_plays_on(server, path, number):
    path.parent.mkdir()
    shutil.copy(KEPT / f"format-{number}.db", path)
    hall = server()
    places = json.loads((KEPT / f"format-{number}.json").read_text())
    tabs = {stage: [Tab(hall, wire.Seated(**each)).connect() for each in places[stage]] for stage in places}
    assert {stage: tabs[stage][0].room.stage for stage in tabs} == {stage: stage for stage in places}
    assert "Ready when you are" in tabs["lobby"][0].lines
    tabs["lobby"][0].ask(wire.Start(1))

    replay = recording.decode(run(hall.replay(tabs["over"][0].seated.table, 1)))
    assert replay.seed_hash == recording.seed_hash(tabs["over"][0].last.seed)

    host, guest = tabs["playing"]
    assert guest.last.auto_pass
    assert guest.ask(wire.Vote(1, guest.last.proposal.id, True)).view.seats[1].level == 5
    play([host, guest])
    assert host.last.view.winners
