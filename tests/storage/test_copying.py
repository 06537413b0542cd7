import json
import os
import shutil
import signal
import tracemalloc
from pathlib import Path

import pytest
from storage.cellar import by_hand, contents, execute, places
from tables.party import gather, play, quick_game
from tables.rig import Tab, run
from typer.testing import CliRunner
from workshop.make_fixtures import DATABASE

from doorkick.cli import app
from doorkick.tables.messages import Vote
from doorkick.tables.storage import StorageError, copying, schema
from doorkick.tables.storage.copying import copy


@pytest.fixture(params=["to sqlite", "to postgresql"])
def target(request, tmp_path):
    if request.param == "to sqlite":
        yield str(tmp_path / "copy? 100%.db")
    else:
        postgres = request.getfixturevalue("postgres")
        yield (url := postgres.new_database())
        postgres.drop_database(url)


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def command(*arguments):
    return CliRunner().invoke(app, ["db", "copy", *map(str, arguments)])


def test_a_copy_is_of_one_moment_while_games_go_on(database_place, target, halls):
    hall = halls(database_place)
    tabs = quick_game(hall, "Ada", "Bo")
    play(tabs, 5)
    before, told = contents(database_place), []

    def play_on(done, total):
        told.append((done, total))
        play(tabs, 2)
        gather(hall, "Cy")

    rows = copy(database_place, target, play_on).rows
    assert contents(target) == before != contents(database_place)
    assert told[-1] == (sum(rows.values()),) * 2
    assert rows["entries"] == len(before["entries"]) > 5

    # Restored, it takes back the pages that had seen further.
    restored = halls(target)
    back = [Tab(restored, tab.seated).connect(seen=tab.last.number) for tab in tabs]
    assert back[0].last.number == rows["entries"] < tabs[0].last.number
    play(back, 2)
    assert back[0].last.number > rows["entries"]


def test_a_game_that_has_been_there_and_back_plays_on_to_the_same_replay(
    kept, postgres_place, tmp_path, halls
):
    first, last = kept(schema.FORMAT), str(tmp_path / "back.db")
    copy(first, postgres_place)
    copy(postgres_place, last)
    assert contents(first) == contents(postgres_place) == contents(last)
    assert Path(last).stat().st_mode & 0o077 == 0

    def replays(place):
        hall, seated = halls(place), places(schema.FORMAT)
        tabs = [Tab(hall, each).connect() for each in seated["playing"]]
        tabs[1].ask(Vote(1, tabs[1].last.proposal.id, True))
        play(tabs)
        assert tabs[0].last.view.winners
        return [run(hall.replay(seated[stage][0].table, 1)) for stage in ("over", "playing")]

    assert replays(first) == replays(postgres_place)


@pytest.mark.parametrize("source", ["format 1", "with packs"])
def test_an_older_format_is_migrated_in_the_copy_alone(kept, target, tmp_path, stores, source):
    folder = tmp_path / "old"
    folder.mkdir()
    place = shutil.copy(DATABASE if source == "with packs" else kept(1), folder)
    before = files(folder)
    assert copy(place, target).format < schema.FORMAT
    assert files(folder) == before
    stores(place)
    assert contents(target) == contents(place)


@pytest.mark.parametrize("killed", [False, True])
def test_the_files_of_a_server_that_has_stopped_stay_as_they_were(tmp_path, halls, killed):
    live, folder = tmp_path / "live", tmp_path / "left"
    hall = halls(live / "games.db")
    gather(hall, "Ada")
    if not killed:
        hall.store.close()
    shutil.copytree(live, folder, ignore=shutil.ignore_patterns("*-shm"))
    before = files(folder)
    assert ("games.db-wal" in before) == killed
    assert copy(str(folder / "games.db"), str(tmp_path / "copy.db")).rows["tables"] == 1
    if killed:
        (folder / "games.db-shm").unlink()  # Every reader of a log needs this index of it.
    assert files(folder) == before


def test_a_target_that_is_not_empty_is_refused_untouched(kept, target):
    execute(target, "CREATE TABLE recipes AS SELECT 1 AS eggs")
    with pytest.raises(StorageError, match=r"Cannot copy to .* not empty"):
        copy(kept(schema.FORMAT), target)
    assert contents(target) == {"recipes": [(1,)]}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_copy_that_is_stopped_leaves_nothing(kept, target, tmp_path, monkeypatch, stop):
    source, batches = kept(schema.FORMAT), copying._batches

    def stopping(place, reader, table):
        yield from batches(place, reader, table)
        if table.name == "entries":
            signal.raise_signal(stop)

    monkeypatch.setattr(copying, "_batches", stopping)
    before, handler = files(tmp_path), signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result = command(source, target)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert (result.exit_code, "Nothing was written" in result.output) == (130, True)
    assert (files(tmp_path), contents(target)) == (before, {})


def test_a_source_that_is_lost_half_way_is_named_and_leaves_nothing(kept, postgres, postgres_place, tmp_path):
    def cut(done, total):
        name = postgres_place.rpartition("/")[2]
        postgres.execute(
            f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'"
        )

    kept(schema.FORMAT, postgres_place)
    before = files(tmp_path)
    with pytest.raises(StorageError, match=r"Cannot copy from the database postgresql://doorkick:\*\*\*@"):
        copy(postgres_place, str(tmp_path / "copy.db"), cut)
    assert files(tmp_path) == before


def test_only_a_few_rows_are_held_at_once(store, database_place, tmp_path):
    with by_hand(database_place) as connection:
        rows = [{"job": "a", "number": number, "data": os.urandom(50_000)} for number in range(200)]
        connection.execute(schema.job_parts.insert(), rows)
    held, cursors = [], []

    def look(done, total):
        held.append(tracemalloc.get_traced_memory()[0])
        if "://" in database_place and len(held) == 1:
            # What libpq holds is not traced.
            cursors.extend(execute(database_place, "SELECT 1 FROM pg_stat_activity WHERE query ^@ 'FETCH'"))

    tracemalloc.start()
    try:
        copy(database_place, str(tmp_path / "copy.db"), look)
    finally:
        tracemalloc.stop()
    assert (len(held), bool(cursors)) == (25, "://" in database_place)
    assert max(held) < 5_000_000


def test_the_command_says_what_it_copied_without_the_password(kept, postgres, postgres_place, tmp_path):
    result = command(kept(2), postgres_place)
    assert "Copied 3 tables, 2 games and 0 packs to postgresql://doorkick:***@" in result.output
    assert ("still in format 2" in result.output, postgres.password in result.output) == (True, False)
    figures = json.loads(command(postgres_place, tmp_path / "copy.db", "--json").stdout)
    assert (figures["from_format"], figures["rows"]["games"]) == (schema.FORMAT, 2)


def test_the_command_refuses_with_the_cause_and_makes_no_file(kept, tmp_path):
    good, newer, new = kept(1), kept(2), tmp_path / "copy.db"
    execute(newer, f"UPDATE {schema.VERSION_TABLE} SET version_num = '99'")
    (tmp_path / "notes").write_text("Buy more dice. " * 50)
    (tmp_path / "blank").touch()
    (tmp_path / "gone.db-wal").write_text("old")
    before = files(tmp_path)
    for source, target, cause in [
        (tmp_path / "typo.db", new, "typo.db: there is no such file"),
        (tmp_path / "notes", new, "notes: file is not a database"),
        (tmp_path / "blank", new, "never used"),
        (newer, new, "format 99"),
        (good, good, "not empty"),
        (good, tmp_path / "notes", "not empty"),
        (good, tmp_path, "not a file"),
        (good, tmp_path / "nowhere" / "copy.db", "no folder"),
        (good, tmp_path / "gone.db", "gone.db-wal is left"),
        (good, "sqlite://", "names no file"),
        (good, "mysql://127.0.0.1/games", "not in mysql"),
    ]:
        result = command(source, target)
        assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert files(tmp_path) == before
