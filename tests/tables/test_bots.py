"""Which bots sit at a table, and what they say there."""

import pytest
from tables.party import gather
from tables.rig import RAT, Tab, run

from doorkick.bots import TEMPERAMENTS, make_bot
from doorkick.rules.position import SeatSetup
from doorkick.tables import venue
from doorkick.tables.box import Box
from doorkick.tables.messages import AddBot, Chat, Leave, NewTable, Order, SetBot, Start, Venue
from doorkick.tables.pacing import bots
from doorkick.tables.table import TableError


def bots_of(tab):
    return [(member.bot, member.temperament) for member in tab.room.members if member.bot]


def test_a_game_alone_is_dealt_against_the_level_asked_for_or_the_server_s(hall):
    hall.box = Box(["classic"], 1, bot="easy")
    menu = venue.menu(Order(), hall.box)
    assert menu.usual_bot == "easy" and {"easy", "normal", "hard"} < {it.name for it in menu.bots if it.text}
    for asked, level in [("", "easy"), ("hard", "hard")]:
        table = run(hall.find(run(hall.open(NewTable(bots=5, bot=asked))).table)).table
        assert [player.bot for player in table.players[1:]] == [level] * 5
        assert {player.temperament for player in table.players[1:]} == set(TEMPERAMENTS)
    with pytest.raises(TableError, match="no bot called 'brutal'"):
        run(hall.open(NewTable(bot="brutal")))


def test_the_host_sets_each_bot_s_level_and_temperament_and_it_plays_so(hall, monkeypatch):
    host, guest = gather(hall, "Ann", "Bob", bots=1)
    host.ask(AddBot(1, "easy"))
    first, second = (member for member in host.room.members if member.bot)
    host.ask(SetBot(1, first.id, temperament="sly"))
    host.ask(SetBot(1, second.id, bot="random"))
    chosen = [("normal", "sly"), ("random", second.temperament)]
    assert bots_of(guest) == chosen
    assert [it.name for it in guest.latest(Venue).temperaments if it.text] == list(TEMPERAMENTS)

    assert "Only the host" in guest.refusal(SetBot(1, first.id, "easy"))
    assert "no such bot" in host.refusal(SetBot(1, guest.room.you, "easy"))
    assert "no temperament called 'shy'" in host.refusal(SetBot(1, first.id, "easy", "shy"))
    made = set()
    monkeypatch.setattr(bots, "make_bot", lambda *bot: made.add(bot) or make_bot(*bot))
    host.ask(Start(1))
    hall.loop.advance(30)
    assert made == set(chosen)
    assert "only in the lobby" in host.refusal(SetBot(1, first.id, "easy"))


def remarks(tab):
    lines = (line for told in tab.heard if isinstance(told, Chat) for line in told.lines)
    return [(line.seat, line.text) for line in lines if line.kind == "remark"]


@pytest.mark.parametrize("people", [(0,), (0, 3)])
def test_bots_say_one_thing_a_turn_and_nothing_twice_and_it_is_stored(rig, people):
    table = rig(people, {0: SeatSetup(level=5)}, doors=[RAT], seats=4).start()
    table.do("kick")
    table.remarks = {1: "Not worth a card.", 2: "Not worth a card."}
    table.do("pass")
    assert remarks(table.tab) == []
    table.run_until(lambda update: update.view.fight is None)
    ((speaker, _),) = remarks(table.tab)
    said = next(at for at, told in enumerate(table.tab.heard) if "worth a card" in str(told))
    assert ("pass", speaker) in [(event.kind, event.seat) for event in table.tab.heard[said - 1].events]

    table.remarks = {1: "Not worth a card."}
    table.do("end")
    table.run_until(lambda update: update.view.turn == 2)
    assert len(remarks(table.tab)) == 1
    table.remarks = {2: "Here\ngoes.", 1: "Here goes."}
    table.run_until(lambda update: update.view.turn != 2)
    assert [text for _, text in remarks(table.tab)] == ["Not worth a card.", "Here goes."]
    table.hall.runners.clear()
    assert remarks(Tab(table.hall, table.tab.seated).connect()) == remarks(table.tab)


def test_no_bot_speaks_under_the_name_of_a_person(rig):
    table = rig((0, 1), {}).start()
    table.remarks = {1: "I never liked you."}
    table[1].say(Leave(1))
    for move in ("kick", "loot", "end"):
        table.do(move)
    table.run_until(lambda update: update.view.turn == 2)
    assert remarks(table.tab) == []
