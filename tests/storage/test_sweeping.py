import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace
from storage.cellar import contents, execute, places
from tables.party import gather, quick_game
from tables.rig import Tab, run

from doorkick import load_pack
from doorkick.tables import messages as wire
from doorkick.tables import runner
from doorkick.tables.storage import schema, sweeping, writing
from doorkick.tables.storage.sweeping import DAY, sweep
from doorkick.tables.table import Loan
from doorkick.tables.venue import pack_choice

SEATED = places(schema.FORMAT)
OVER = SEATED["over"][0].table


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(sweeping, "_REST", 0)
    monkeypatch.setattr(sweeping, "_READ_AT_ONCE", 2)


@pytest.fixture
def place(kept, database_place):
    """It has a lobby, a game in progress and a finished game."""
    return kept(schema.FORMAT, database_place)


def age(place, days):
    execute(place, f"UPDATE tables SET changed_at = {time.time() - days * DAY}")


def stages(place):
    return " ".join(stage for (stage,) in execute(place, "SELECT stage FROM tables ORDER BY stage"))


def test_games_are_kept_until_they_reach_an_age_that_was_set(place, stores):
    store = stores(place)
    for days, ages, left in [
        (10_000, {}, "lobby over playing"),
        (6.9, {"finished_days": 7, "unfinished_days": 7}, "lobby over playing"),
        (7.1, {"finished_days": 7, "unfinished_days": float("inf")}, "lobby playing"),
    ]:
        age(place, days)
        sweep(store, **ages)
        assert stages(place) == left
    assert store.load(SEATED["playing"][0].table).game.turn_number
    assert sweep(store, unfinished_days=7) == (2, 1, 0)
    assert [name for name, rows in contents(place).items() if rows] == [schema.VERSION_TABLE]


@pytest.mark.parametrize("stage", ["lobby", "playing"])
def test_a_table_that_went_on_to_a_rematch_keeps_its_finished_game(place, halls, stage):
    hall = halls(place)
    host, _ = (Tab(hall, each).connect() for each in SEATED["over"])
    host.ask(wire.Reopen(1) if stage == "lobby" else wire.Start(1))
    assert host.room.stage == stage
    age(place, 100)
    sweep(hall.store, unfinished_days=1)
    assert (stages(place), bool(run(hall.replay(OVER, 1)))) == (stage, True)
    sweep(hall.store, finished_days=99, unfinished_days=1)
    assert stages(place) == ""


def test_a_table_that_is_used_just_as_it_is_found_stays(place, halls, monkeypatch):
    hall, delete = halls(place, time.time()), sweeping._Broom._delete_table

    def use_first(broom, key, expired):
        if key == OVER:
            Tab(hall, SEATED["over"][0]).connect()
        return delete(broom, key, expired)

    monkeypatch.setattr(sweeping._Broom, "_delete_table", use_first)
    assert sweep(hall.store, 1, 1).tables == 2
    assert stages(place) == "over"


def test_whoever_is_still_at_a_swept_table_is_told(database_place, halls):
    hall = halls(database_place)
    (host,) = gather(hall, "Ada")
    assert sweep(hall.store, unfinished_days=1).tables == 1
    host.say(wire.Say(1, "Anyone?"))
    assert host.latest(wire.Closed) == wire.Closed(runner.DELETED, forget=True)


def test_servers_that_sweep_at_once_delete_each_table_once(database_place, halls, stores):
    hall = halls(database_place)
    for _ in range(9):
        quick_game(hall, "Ada", "Bo")
    servers = [stores(database_place) for _ in range(3)]
    with ThreadPoolExecutor(3) as threads:
        swept = list(threads.map(lambda store: sweep(store, 1, 1), servers))
    assert [sum(column) for column in zip(*swept, strict=True)] == [9, 1, 0]


def test_cards_are_not_swept_from_under_a_game_that_is_being_dealt(
    postgres_place, halls, stores, monkeypatch
):
    hall, other, swept = halls(postgres_place), stores(postgres_place), []
    quick_game(hall, "Ada", "Bo")
    execute(postgres_place, "DELETE FROM games")
    text = writing._text

    def sweep_first(value):
        if isinstance(value, tuple):  # The players: the cards have been found, and the game's row is next.
            swept.append(sweeping._Broom(other, threading.Event()).catalogs())
        return text(value)

    monkeypatch.setattr(writing, "_text", sweep_first)
    host, _ = quick_game(hall, "Cy", "Di")
    assert (swept, other.load(host.seated.table).stage) == ([0], "playing")


def test_an_edition_goes_once_no_table_holds_it_or_is_about_to(database_place, halls, monkeypatch):
    hall, classic = halls(database_place, time.time()), load_pack("classic")
    packs = {
        name: replace(classic, name=name, cards=()) for name in ("held", "dropped", "taken again", "new")
    }
    publish, delete = hall.store.packs.publish, sweeping._Broom._delete
    loan = Loan(pack_choice("workshop:a", classic), publish(packs["held"]))
    run(gather(hall, "Ada")[0].runner.change(lambda table, now: replace(table, loans=(loan,))))
    publish(packs["dropped"])
    publish(packs["taken again"])
    execute(database_place, "UPDATE editions SET used_at = 0")
    publish(packs["new"])

    monkeypatch.setattr(
        sweeping._Broom, "_delete", lambda *it: (publish(packs["taken again"]), delete(*it))[1]
    )
    assert sweep(hall.store) == (0, 0, 1)
    left = {hall.store.packs.edition(digest).name for digest, *_ in contents(database_place)["editions"]}
    assert left == {"held", "taken again", "new"}


def test_servers_that_stopped_long_ago_are_forgotten(store, database_place):
    execute(database_place, f"INSERT INTO servers VALUES ('a', 1), ('b', {time.time() - DAY})")
    sweep(store)
    assert execute(database_place, "SELECT id FROM servers") == [("b",)]


def test_a_sweep_that_is_stopped_or_given_no_real_age_deletes_nothing(kept, stores):
    store, stop = stores(place := kept(schema.FORMAT)), threading.Event()
    stop.set()
    assert sweep(store, 1, 1, stop) == (0, 0, 0)
    for days in (0, -1, float("nan")):
        with pytest.raises(ValueError, match="more than 0 days"):
            sweep(store, days)
    assert stages(place) == "lobby over playing"
