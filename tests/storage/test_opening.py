import subprocess
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from storage.cellar import contents, execute, places
from tables.party import play
from tables.rig import Tab, run

from doorkick.replays import recording
from doorkick.tables import messages as wire
from doorkick.tables.storage import StorageError, Store, database, schema


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.db"


def test_a_new_database_is_durable_and_private(stores, path):
    with stores(path).engine.begin() as connection:
        found = [
            connection.exec_driver_sql(f"PRAGMA {it}").scalar() for it in ("journal_mode", "synchronous")
        ]
    assert found == ["wal", 2]
    assert path.stat().st_mode & 0o077 == 0


def test_alembic_is_not_imported_for_a_new_or_current_database(path):
    script = (
        "import sys, doorkick.tables.storage as s; [s.Store(sys.argv[1]) for _ in '12']; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, path], text=True).split()
    assert ("sqlalchemy" in loaded, "alembic" in loaded) == (True, False)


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


def test_a_url_never_shows_its_password_or_becomes_a_file(postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    at = f"127.0.0.1:{postgres.port}"
    for place, cause in [
        (f"postgresql://doorkick:hunter2@{at}/postgres", "password authentication failed"),
        (f"postgres://doorkick@{at}/postgres?password=hunter2", "password authentication failed"),
        (f"postgresql://{at}/postgres?password=a@hunter2", "@ out of place"),
        (f"postgresql://doorkick:a@hunter2@{at}/postgres", "%40"),
        ("postgresql://doorkick:hunter2/postgres", "not well formed"),
        (f"postgresql:/doorkick:hunter2@{at}/postgres", "not well formed"),
        ("host=127.0.0.1 password=hunter2", "not well formed"),
        (postgres.url("nonesuch"), '"nonesuch" does not exist'),
        (postgres.url() + "?colour=red", "colour"),
    ]:
        with pytest.raises(StorageError, match=cause) as refusal:
            Store(place)
        logged = "".join(traceback.format_exception(refusal.value))
        assert ("hunter2" in logged, postgres.password in logged) == (False, False), place
    assert list(tmp_path.iterdir()) == []


def test_a_missing_driver_is_named_with_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match="the extra `postgres`"):
        Store("postgresql://127.0.0.1/games")


def test_an_encoding_that_cannot_hold_every_name_is_refused(postgres):
    place = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    with pytest.raises(StorageError, match=r"LATIN1.*createdb"):
        Store(place)
    postgres.drop_database(place)


# Formats


def test_the_migrations_build_the_present_schema(database_place, stores):
    execute(database_place, f"CREATE TABLE {schema.VERSION_TABLE} (version_num VARCHAR(32) PRIMARY KEY)")
    with stores(database_place).engine.begin() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        assert context.get_current_revision() == str(schema.FORMAT)
        assert compare_metadata(context, schema.metadata) == []


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (f"UPDATE {schema.VERSION_TABLE} SET version_num = '99'", "format 99"),
        (f"DROP TABLE {schema.VERSION_TABLE}", "some other program"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(kept, database_place, tmp_path, statement, cause):
    def state():
        return contents(place), {file: file.read_bytes() for file in tmp_path.iterdir()}

    place = kept(schema.FORMAT, database_place)
    execute(place, statement)
    before = state()
    with pytest.raises(StorageError, match=cause):
        Store(place)
    assert state() == before


@pytest.mark.parametrize("number", range(1, schema.FORMAT + 1))
def test_a_database_of_each_format_opens_and_plays_on(kept, database_place, halls, number):
    before = contents(kept(number, database_place))
    hall = halls(database_place)
    after = contents(database_place)
    for name in ("games", "entries", "lines", "catalogs"):
        assert after[name] == before[name] != []
    assert sorted(execute(database_place, "SELECT stage, changed_at >= 1000 FROM tables")) == [
        (stage, True) for stage in ("lobby", "over", "playing")
    ]

    tabs = {stage: [Tab(hall, each).connect() for each in seated] for stage, seated in places(number).items()}
    assert [each[0].room.stage for each in tabs.values()] == list(tabs)
    assert "Ready when you are" in tabs["lobby"][0].lines
    tabs["lobby"][0].ask(wire.Start(1))

    replay = recording.decode(run(hall.replay(tabs["over"][0].seated.table, 1)))
    assert replay.seed_hash == recording.seed_hash(tabs["over"][0].last.seed)

    host, guest = tabs["playing"]
    assert guest.last.auto_pass
    assert guest.ask(wire.Vote(1, guest.last.proposal.id, True)).view.seats[1].level == 5
    play([host, guest])
    assert host.last.view.winners


def test_a_damaged_table_does_not_stop_a_migration(kept, stores):
    place = kept(2)
    execute(place, f"UPDATE tables SET record = '{{' WHERE id = '{places(2)['lobby'][0].table}'")
    assert stores(place).load(places(2)["over"][0].table).stage == "over"


def test_a_migration_that_fails_changes_nothing(kept, database_place):
    execute(kept(2, database_place), "CREATE TABLE servers (rack INTEGER)")
    before = contents(database_place)
    with pytest.raises(StorageError, match="already exists"):
        Store(database_place)
    assert contents(database_place) == before


@pytest.mark.parametrize("number", [None, 1], ids=["empty", "old"])
def test_servers_that_start_at_once_make_or_migrate_it_once(kept, database_place, monkeypatch, number):
    if number:
        kept(number, database_place)
    together, looked, done = threading.Barrier(4), threading.local(), []
    format_of = database.format_of

    def look_together(connection):
        found = format_of(connection)
        if not vars(looked):
            looked.once = True
            together.wait(60)  # All of them have now seen that there is work to do.
        return found

    def slowly(work):
        return lambda connection: (done.append(work), time.sleep(0.1), work(connection))

    monkeypatch.setattr(database, "format_of", look_together)
    for name in ("create", "migrate"):
        monkeypatch.setattr(database, name, slowly(getattr(database, name)))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: Store(database_place).close(), range(4)))
    assert len(done) == 1
    found = contents(database_place)
    assert (found[schema.VERSION_TABLE], len(found["tables"])) == (
        [(str(schema.FORMAT),)],
        3 if number else 0,
    )
