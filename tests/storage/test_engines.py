"""What the two databases must do alike, and how PostgreSQL's connections are kept."""

import socket

import pytest
import sqlalchemy as sa
from storage.cellar import by_hand, execute
from tables.party import gather
from tables.rig import run

from doorkick.tables import keys
from doorkick.tables.hall import NotFoundError
from doorkick.tables.storage import StorageError, Store, engines, schema

COUNT = sa.select(sa.func.count()).select_from(schema.servers)


def settings(store, *names):
    with store.transaction() as connection:
        return [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]


def test_a_read_sees_one_snapshot(store, database_place):
    with store.transaction() as connection:
        assert connection.scalar(COUNT) == 0
        execute(database_place, "INSERT INTO servers VALUES ('a', 1)")
        assert connection.scalar(COUNT) == 0
    with store.transaction() as connection:
        assert connection.scalar(COUNT) == 1


def test_a_key_that_no_row_can_have_finds_nothing(database_place, halls):
    hall = halls(database_place)
    table = gather(hall, "Ada")[0].runner.table
    store = hall.store
    for ending in ("\0", "\0x", "\ud800", "\udfff", "%", " " * 40, "x" * 5000):
        key = table.id + ending
        assert (store.load(key), store.named(key, table.code + ending)) == (None, None)
        assert (store.records([key]), store.versions([key])) == ({}, {})
        assert store.packs.load(key, keys.hash_secret("")) is None
        with pytest.raises(NotFoundError):
            run(hall.replay(key, 1))


def test_any_text_in_a_table_is_kept_or_refused_alike(database_place, halls):
    hall = halls(database_place)
    runner = gather(hall, "Ada")[0].runner

    def rename(name):
        run(runner.change(lambda table, now: table.with_member(table.members[0], name=name)))

    odd = "\0 Жук 🎲 \\u0000 '\" %s \uffff"
    rename(odd)
    with pytest.raises(UnicodeEncodeError):
        rename("\ud800")
    assert hall.store.load(runner.table.id).members[0].name == odd


def test_postgresql_commits_wait_for_the_disk_whatever_its_default(postgres, postgres_place, stores):
    name = postgres_place.rpartition("/")[2]
    for default, used in [("off", "on"), ("remote_apply", "remote_apply")]:
        postgres.execute(f"ALTER DATABASE {name} SET synchronous_commit = {default}")
        assert settings(stores(postgres_place), "synchronous_commit") == [used]


def test_every_wait_has_an_end_which_the_url_can_change(postgres_place, stores):
    names = (
        "lock_timeout",
        "statement_timeout",
        "idle_in_transaction_session_timeout",
        "tcp_keepalives_idle",
    )
    store = stores(postgres_place)  # It made the tables on this connection, with more patience.
    assert settings(store, *names) == ["15s", "30s", "10s", "10"]

    store = stores(f"{postgres_place}?keepalives_idle=77&options=-c%20lock_timeout%3D50")
    with store.transaction() as connection:
        given = connection.connection.driver_connection.info.get_parameters()
    assert (given["keepalives_idle"], given["connect_timeout"]) == ("77", "10")
    with by_hand(postgres_place) as other:
        other.exec_driver_sql("LOCK TABLE tables")
        with pytest.raises(StorageError, match="lock timeout"):
            store.load("any")
    assert store.load("any") is None


def test_a_server_that_never_answers_is_given_up_on(monkeypatch):
    monkeypatch.setitem(engines._CLIENT, "connect_timeout", "2")
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(StorageError, match="timeout"):
        Store(f"postgresql://127.0.0.1:{silent.getsockname()[1]}/games")


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_the_pool_outlives_a_restart(postgres, postgres_place, stores, mode):
    busy, idle = stores(postgres_place), stores(postgres_place)
    with idle.transaction() as one, idle.transaction() as two:
        assert one.scalar(COUNT) == two.scalar(COUNT) == 0
    postgres.stop(mode)
    try:
        with pytest.raises(StorageError) as refusal:
            busy.roster.beat("a", 0)
    finally:
        postgres.start()
    assert postgres.password not in str(refusal.value)
    busy.roster.beat("a", 0)
    with idle.transaction() as one, idle.transaction() as two:
        assert one.scalar(COUNT) == two.scalar(COUNT) == 1
