import json

import msgspec
import pytest
from tables.rig import GAMBLE, OGRE, FakeClock, Tab

from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.rules.setup import new_game
from doorkick.tables import pacing, runner, telling
from doorkick.tables.messages import Act, Closed, NewTable, Refused
from doorkick.tables.seating import Box, set_table


def test_an_illegal_move_is_refused_with_the_engines_reason(rig):
    table = rig(0, {}).start()
    before = table.runner.table
    table.say(Act(7, Move("end")))
    assert table.tab.heard[-1] == Refused(7, before.game.refusal(0, Move("end")))
    assert table.runner.table is before


def test_two_tabs_both_hear_and_act_and_only_the_mover_gets_its_ref(rig):
    table = rig(0, {}).start()
    second = Tab(table.clock)
    table.runner.join(second, 0)
    table.runner.receive(second, Act(5, Move("kick")))
    assert (second.last.ref, table.last.ref) == (5, 0)
    assert second.last.events == table.last.events != ()
    table.do("loot")
    assert second.last.view == table.last.view


def test_one_tab_too_many_closes_the_oldest(rig):
    table = rig(0, {}).start()
    for _ in range(runner.MOST_TABS):
        table.runner.join(Tab(table.clock), 0)
    assert isinstance(table.tab.heard[-1], Closed)
    table.say(Act(1, Move("kick")))
    assert table.runner.table.game.view(0).phase == "kick"


def test_a_move_that_makes_the_engine_throw_changes_nothing(rig, caplog):
    # The position has no dice, so the engine throws part of the way through this Curse.
    table = rig(0, {}, doors=[GAMBLE]).start()
    table.do("kick")
    before = table.runner.table.game.dumps()
    table.say(Act(3, table.move("pass")))
    assert table.tab.heard[-1] == Refused(3, runner.FAULT)
    assert table.runner.table.game.dumps() == before
    assert "OutOfDice" in caplog.text


def test_a_table_that_cannot_go_on_says_so_once(rig, caplog):
    table = rig(1, {}, doors=[OGRE]).start()
    table.clock.advance(3600)
    assert [message for message in table.tab.heard if isinstance(message, Refused)] == [
        Refused(0, runner.STUCK)
    ]
    assert table.question == "before_run"
    assert "stuck" in caplog.text


def test_a_move_that_cannot_be_shown_is_not_made(rig, caplog, monkeypatch):
    table = rig(0, {}).start()
    before = table.runner.table
    monkeypatch.setattr(telling, "update", lambda *_: 1 / 0)
    table.say(Act(2, Move("kick")))
    assert table.tab.heard[-1] == Refused(2, runner.FAULT)
    assert table.runner.table is before
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("wish", [lambda view: 1 / 0, lambda view: Move("leave")])
def test_a_bot_that_throws_or_cheats_makes_the_default_move(rig, caplog, wish):
    table = rig(1, {0: SeatSetup()})
    table.wish(0, wish)
    table.start().run_until(lambda update: update.needed)
    assert table.last.view.turn == 1
    assert "a bot failed to choose" in caplog.text


def test_the_log_of_a_fault_reproduces_the_position(caplog, monkeypatch):
    clock = FakeClock()
    live = runner.Runner(set_table("t", "the-token", NewTable(), Box(["classic"]), 2**100), clock)
    tab = Tab(clock)
    live.join(tab, 0)
    clock.advance(60)
    live.receive(tab, Act(1, Move("pass")))
    clock.advance(60)
    monkeypatch.setattr(pacing, "_Planner", None)
    live.receive(tab, Act(2, live.table.game.default_move(0)))

    recipe = json.loads(caplog.messages[0].split("To reproduce: ")[1])
    game = new_game(recipe["players"], recipe["packs"], recipe["seed"], recipe["sexes"])
    for seat, move in recipe["moves"]:
        game.apply(seat, msgspec.convert(move, Move))
    assert len(recipe["moves"]) >= 4
    assert game.dumps() == live.table.game.dumps()
    assert "the-token" not in caplog.text
