import json

import msgspec
import pytest
from tables.rig import CAP, GAMBLE, OGRE, POTION, RAT, FakeClock, Tab, quiet_hall, run

from doorkick.engine.moves import Move
from doorkick.rules.game import loads_apart
from doorkick.rules.position import SeatSetup
from doorkick.rules.setup import new_game
from doorkick.tables import audience, connection, runner
from doorkick.tables.messages import Act, Closed, Configure, NewTable, Refused, Start, Undo, Update, Welcome
from doorkick.tables.pacing import alone
from doorkick.tables.storage import StorageError


def test_an_illegal_move_gets_the_engines_reason_and_a_fresh_view(rig):
    table = rig(0, {}).start()
    before = table.runner.table
    assert table.tab.refusal(Act(7, Move("end"))) == before.game.refusal(0, Move("end"))
    assert [type(message) for message in table.tab.heard[-2:]] == [Refused, Update]
    assert table.runner.table is before


def test_two_tabs_both_hear_and_act_and_only_the_mover_gets_its_ref(rig):
    table = rig(0, {}).start()
    second = table.second_tab()
    second.say(Act(5, Move("kick")))
    assert (second.last.ref, table.last.ref) == (5, 0)
    assert second.last.events == table.last.events != ()
    table.do("loot")
    assert second.last.view == table.last.view


def test_one_tab_too_many_closes_the_oldest(rig):
    table = rig(0, {}).start()
    for _ in range(audience.MOST_TABS):
        table.second_tab()
    assert isinstance(table.tab.heard[-1], Closed)
    table.say(Act(1, Move("kick")))
    assert table.runner.table.game.view(0).phase == "kick"


# Moves that are late, or sent twice


def test_a_move_sent_twice_counts_once_however_much_later(rig):
    table = rig((0, 1), {0: SeatSetup(play=(CAP,))}).start()
    first = Act(1, table.move("unequip"), id="first")
    table.tab.ask(first)
    for count in range(9):
        table.tab.ask(Act(1, table.move("unequip" if count % 2 else "equip"), id=f"more {count}"))
    number = table.last.number
    assert table.second_tab().ask(first).number == number
    assert table.last.view.seats[0].play[0].equipped


def test_one_seats_id_does_not_swallow_anothers_move(rig):
    table = rig((0, 1), {}, doors=[RAT]).start()
    table[0].ask(Act(1, Move("kick"), id="1"))
    assert table[1].ask(Act(1, Move("pass"), id="1")).view.question.passed == (1,)


def test_a_pass_voids_no_play_but_a_play_voids_a_pass(rig):
    table = rig((0, 1, 2), {1: SeatSetup(hand=(POTION,)), 2: SeatSetup(hand=(POTION,))}, doors=[RAT]).start()
    table.do("kick")
    seen, passing = table.last.number, table.move("pass")
    plays = {seat: table[seat].move("play", side="monsters") for seat in (1, 2)}
    table[0].ask(Act(1, passing, seen=seen))
    for seat, play in plays.items():
        table[seat].ask(Act(1, play, seen=seen))
    assert table.last.view.fight.monster_strength == 5
    assert "Look again" in table[1].refusal(Act(1, passing, seen=seen))


def test_a_kick_meant_for_an_earlier_turn_is_refused(rig):
    table = rig(0, {}).start()
    seen = table.last.number
    for kind in ("kick", "loot", "end"):
        table.do(kind)
    table.run_until(lambda update: update.needed)
    assert "turn is over" in table.tab.refusal(Act(1, Move("kick"), seen=seen))
    table.tab.ask(Act(1, Move("kick"), seen=table.last.number))


# Reconnecting


def test_a_page_that_says_what_it_has_is_sent_only_the_rest(rig):
    table = rig((0, 1), {0: SeatSetup(play=(CAP,))}).start()
    table.do("unequip")
    first, seen = table[1].latest(Welcome), table[1].last.number
    table[1].drop()
    table.tab.ask(Undo(1))
    table.do("kick")
    again = table[1].connect(cards_key=first.cards_key, seen=seen).latest(Welcome)
    assert (again.cards, again.resumed, again.update.undone) == ((), True, 1)
    assert again.update.events[0].kind == "kick"
    assert set(again.icons) == {player.avatar for player in again.players}

    table[1].drop()
    whole = table[1].connect(cards_key="other", seen=seen + 100).latest(Welcome)
    assert (whole.cards, whole.resumed, whole.update.undone) == (first.cards, False, 0)
    assert "unequip" not in [event.kind for event in whole.update.events]


# Faults


def test_a_move_that_makes_the_engine_throw_changes_nothing(rig, caplog):
    # The position has no dice, so the engine throws part of the way through this Curse.
    table = rig(0, {}, doors=[GAMBLE]).start()
    table.do("kick")
    before = table.runner.table.game.dumps()
    assert table.tab.refusal(Act(3, table.move("pass"))) == runner.FAULT
    assert table.runner.table.game.dumps() == before
    assert "OutOfDice" in caplog.text


def test_a_table_that_cannot_go_on_says_so_once_and_keeps_trying(rig, caplog):
    table = rig(1, {}, doors=[OGRE]).start()
    table.clock.advance(3600)
    assert [message for message in table.tab.heard if isinstance(message, Refused)] == [
        Refused(0, runner.STUCK)
    ]
    assert table.question == "before_run"
    assert 5 < caplog.text.count("the table is stuck") < 25


def test_a_move_that_cannot_be_shown_is_not_made(rig, caplog, monkeypatch):
    table = rig(0, {}).start()
    before = table.runner.table
    monkeypatch.setattr(connection.Connection, "news", lambda *_: 1 / 0)
    assert table.tab.refusal(Act(2, Move("kick"))) == runner.FAULT
    assert table.runner.table is before
    assert table.hall.store.load(before.id).number == before.number
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("wish", [lambda view: 1 / 0, lambda view: Move("leave")])
def test_a_bot_that_throws_or_cheats_makes_the_default_move(rig, caplog, wish):
    table = rig(1, {0: SeatSetup()})
    table.wish(0, wish)
    table.start().run_until(lambda update: update.needed)
    assert table.last.view.turn == 1
    assert "a bot failed to choose" in caplog.text


@pytest.mark.parametrize(
    "asked", [Start(2, "my-secret"), Configure(2, ("classic",), ("quick",), "my-secret")]
)
def test_the_log_of_a_failed_request_holds_no_token(caplog, monkeypatch, asked):
    def locked(*_):
        raise StorageError("The database is locked.")

    hall = quiet_hall(FakeClock())
    tab = Tab(hall, run(hall.open(NewTable(lobby=True)))).connect()
    monkeypatch.setattr(hall.store, "save", locked)
    assert tab.refusal(asked) == runner.UNSAVED
    assert f"{type(asked).__name__} failed" in caplog.text
    assert "my-secret" not in caplog.text
    assert tab.seated.token not in caplog.text


def test_the_log_of_a_fault_reproduces_the_position(caplog, monkeypatch):
    hall = quiet_hall(FakeClock())
    tab = Tab(hall, run(hall.open(NewTable()))).connect()
    hall.loop.advance(60)
    monkeypatch.setattr(alone, "_Planner", None)
    tab.refusal(Act(2, Move("pass")))

    recipe = json.loads(caplog.messages[0].split("To reproduce: ")[1])
    game = loads_apart(json.dumps(recipe["game"]), new_game(packs=recipe["packs"]).catalog())
    assert game.dumps() == tab.runner.table.game.dumps()
    assert (recipe["seat"], msgspec.convert(recipe["move"], Act).move) == (0, Move("pass"))
    assert tab.seated.token not in caplog.text
