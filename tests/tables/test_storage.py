from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa
from pytest import approx
from storage.cellar import contents, execute
from tables.farm import farm_at
from tables.party import gather, play, quick_game
from tables.rig import CAP, POTION, RAT, FakeClock, Tab, quiet_hall, run

from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables import messages as wire
from doorkick.tables import runner
from doorkick.tables.changes import presence
from doorkick.tables.hall import HEARTBEAT
from doorkick.tables.storage import DamagedError, StorageError, Store, schema


@pytest.fixture
def farm(database_place, monkeypatch):
    with farm_at(database_place, monkeypatch) as farm:
        yield farm


def pragma(hall, text):
    with closing(hall.store.engine.raw_connection()) as connection:
        return connection.cursor().execute(f"PRAGMA {text}").fetchone()


@contextmanager
def unwritable(farm, hall):
    if hall.peers.shared:
        execute(farm.place, "ALTER TABLE tables ADD CONSTRAINT stuck CHECK (false) NOT VALID")
        yield
        execute(farm.place, "ALTER TABLE tables DROP CONSTRAINT stuck")
    else:
        pragma(hall, "query_only = ON")
        yield
        pragma(hall, "query_only = OFF")


# Store, then tell


def test_whatever_a_page_hears_is_in_the_database_already(farm, monkeypatch):
    hall, other = farm.start(), farm.start().store
    tabs, checked = quick_game(hall, "Ada", "Bo"), []
    send = tabs[1].send

    def check(message):
        if isinstance(message, wire.Update):
            stored = other.load(tabs[1].seated.table)
            checked.append(
                (stored.number, stored.game.view(message.view.seat).table()) == (message.number, message.view)
            )
        send(message)

    monkeypatch.setattr(tabs[1], "send", check)
    play(tabs, 15)
    assert len(checked) >= 15
    assert all(checked)


def test_no_token_is_stored_and_cards_are_stored_once(farm):
    hall = farm.start()
    tabs = [*quick_game(hall, "Ada", "Bo"), *quick_game(hall, "Cy", "Di")]
    secret = tabs[0].say(wire.MoveDevice(1)).code.split("-")[1]
    stored = repr(contents(farm.place)).encode()
    assert tabs[0].seated.table.encode() in stored
    assert [key for key in (secret, *(tab.seated.token for tab in tabs)) if key.encode() in stored] == []
    with hall.store.engine.begin() as connection:
        assert connection.scalar(sa.select(sa.func.count()).select_from(schema.catalogs)) == 1


def test_a_restart_keeps_the_question_the_deadline_the_budgets_and_the_undo(rig, farm):
    table = rig((0, 1), {0: SeatSetup(play=(CAP,))}, hall=farm.start()).start()
    table[1].ask(wire.Hold(True, 1))
    table.clock.advance(25)
    table[1].ask(wire.Hold(False, 1))
    move = wire.Act(1, table.move("unequip"), id="once")
    table.tab.ask(move)
    table.clock.advance(50.5)

    hall = farm.restart(90_000.0)
    mover, rival = (Tab(hall, table[seat].seated).connect() for seat in (0, 1))
    assert mover.last.view == table.last.view
    assert 0 <= mover.last.clock.left_ms - 69_500 <= HEARTBEAT * 1000
    assert (rival.last.wait_ms, mover.last.can_undo) == (35_000, True)
    assert mover.ask(move).number == table.last.number
    assert mover.ask(wire.Undo(1)).view.seats[0].play[0].equipped


def test_after_a_restart_the_absent_get_their_whole_grace(rig, farm):
    table = rig((0, 1), {}, hall=farm.start()).start()
    table.clock.advance(20)
    hall = farm.restart(90_000.0)
    rival = Tab(hall, table[1].seated).connect()
    hall.loop.advance(presence.GRACE + 1)
    assert rival.times("kick")[0] == approx(90_000 + presence.GRACE, abs=0.01)


@pytest.mark.parametrize("back", [3, 30])
def test_after_a_restart_a_countdown_waits_a_little_for_everyone(rig, farm, back):
    table = rig((0, 1), {}, doors=[RAT], hall=farm.start()).start()
    table.do("kick")
    table.do("pass")
    hall = farm.restart(90_000.0)
    fighter = Tab(hall, table[0].seated).connect()
    assert fighter.last.stopped
    hall.loop.advance(back)
    Tab(hall, table[1].seated).connect()
    hall.loop.advance(10)
    assert fighter.times("win_fight")[0] - 90_000 == approx(min(back, presence.REGROUP) + 6, abs=0.01)


def test_a_write_that_comes_second_is_made_again_on_top_of_the_first(rig, farm):
    potions = {seat: SeatSetup(hand=(POTION,)) for seat in (0, 1)}
    table = rig((0, 1), potions, doors=[RAT], hall=farm.start()).start()
    table.do("kick")
    elsewhere = Tab(farm.start(), table[1].seated).connect()
    elsewhere.do("play", side="monsters")
    table.do("play", side="monsters")
    assert [event.seat for event in table.last.events if event.kind == "play"] == [1, 0]
    assert table.hall.store.load(table.tab.seated.table).game.view(0).fight.monster_strength == 5


# Faults


def test_a_full_disk_refuses_the_move_and_leaves_the_table_as_it_was(tmp_path, caplog):
    hall = quiet_hall(FakeClock(), store=Store(str(tmp_path / "new folder" / "games.db")))
    host, _ = quick_game(hall, "Ada", "Bo")
    pragma(hall, "max_page_count = 1")
    with pytest.raises(AssertionError, match="could not save"):
        for _ in range(40):
            hall.loop.now += 10
            host.ask(wire.Say(1, "x" * 300))
    stored = hall.store.load(host.seated.table)
    assert (stored.version, stored.lines) == (host.runner.table.version, host.runner.table.lines)
    assert "database or disk is full" in caplog.text
    assert host.seated.token not in caplog.text
    pragma(hall, "max_page_count = 100000")
    host.ask(wire.Act(1, Move("pass")))


def test_timers_retry_while_nothing_can_be_stored_and_nobody_loses_time(rig, farm, caplog):
    table = rig((0, 1), {}, hall=farm.start()).start()
    table.clock.advance(20)
    with unwritable(farm, table.hall):
        assert table.tab.refusal(wire.Act(1, Move("kick"))) == runner.UNSAVED
        table.clock.advance(130)
        assert table.second_tab().last.view.phase == "kick"
        assert table[1].heard.count(wire.Refused(0, runner.UNSAVED)) == 1
    table.clock.advance(30)
    assert 70_000 <= table.second_tab().last.clock.left_ms <= 100_000
    table.clock.advance(100)
    assert table.tab.times("kick")
    assert "could not go on" in caplog.text


def test_a_damaged_record_is_left_off_the_list_of_games_and_is_not_forgotten(farm):
    hall = farm.start()
    (broken, _), (sound, _) = quick_game(hall, "Ada", "Bo"), quick_game(hall, "Cy", "Di")
    key = broken.seated.table
    execute(farm.place, f"UPDATE tables SET record = '[' WHERE id = '{key}'")
    listed = run(hall.games([broken.seated, sound.seated]))
    assert ([game.table for game in listed.games], listed.gone) == ([sound.seated.table], ())
    for asking in (hall.invitation(key), hall.replay(key, 1)):
        with pytest.raises(DamagedError, match=f"Table {key[:6]} cannot be read"):
            run(asking)


def test_a_damaged_table_spoils_no_other(farm):
    hall = farm.start()
    (broken, _), (sound,) = quick_game(hall, "Ada", "Bo"), gather(hall, "Cy")
    execute(farm.place, "UPDATE tables SET position = substr(position, 1, 9)")
    hall = farm.restart(2000.0)
    with pytest.raises(StorageError, match="cannot be read"):
        run(hall.find(broken.seated.table))
    assert Tab(hall, sound.seated).connect().room.stage == "lobby"
