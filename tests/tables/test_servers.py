"""Two servers on one PostgreSQL."""

import pytest
from pytest import approx
from tables.farm import farm_at
from tables.party import gather
from tables.rig import POTION, RAT, Tab, run

from doorkick.engine.moves import Move
from doorkick.rules.position import SeatSetup
from doorkick.tables import messages as wire
from doorkick.tables import peers, runner
from doorkick.tables.changes import presence
from doorkick.tables.hall import HEARTBEAT, HallFullError
from doorkick.tables.storage import StorageError, roster, schema


@pytest.fixture
def farm(postgres_place, monkeypatch):
    with farm_at(postgres_place, monkeypatch) as farm:
        yield farm


def split(rig, farm, *setups, **options):
    """Seat 0 is a person on one server, seat 1 a person on another, and seat 2 a bot."""
    first, second = farm.start(), farm.start()
    table = rig((0, 1), dict(enumerate(setups)), hall=first, **options)
    table.tabs[1] = Tab(second, table[1].seated)
    table.start()
    farm.notify(first)
    return table, first, second


def stored(table):
    return table.hall.store.load(table.tab.seated.table)


def refuse(*_, **__):
    raise StorageError("The database failed: it is away.")


def presence_at(tab):
    return [member.present for member in tab.room.members]


def test_a_notice_brings_a_move_to_the_other_server(rig, farm):
    table, _, second = split(rig, farm, doors=[RAT])
    table.do("kick")
    assert not table[1].times("kick")
    farm.notify(second)
    assert table[1].times("kick") == table[0].times("kick")
    assert table[1].last.view == stored(table).game.view(1).table()


def test_a_missed_notice_is_made_up_for_within_a_heartbeat(rig, farm):
    table, _, _ = split(rig, farm, doors=[RAT])
    table.do("kick")
    table.tab.ask(wire.Say(1, "Behold"))
    farm.clock.advance(HEARTBEAT)
    assert table[1].times("kick")
    assert table[1].lines == table[0].lines


def test_a_server_that_is_behind_makes_its_move_on_top_of_the_others(rig, farm):
    table, _, second = split(rig, farm, *[SeatSetup(hand=(POTION,))] * 2, doors=[RAT])
    table.do("kick")
    farm.notify(second)
    table.do("play", side="monsters")
    table[1].do("play", side="monsters")
    assert [event.seat for event in table[1].last.events if event.kind == "play"] == [0, 1]
    assert (table[1].last.view.fight.monster_strength, second.figures.conflicts) == (5, 1)


def test_what_a_refused_move_found_out_is_told_to_everyone_there(rig, farm):
    table, _, second = split(rig, farm, doors=[RAT])
    twin = Tab(second, table[0].seated).connect()
    farm.notify(table.hall)
    table.do("kick")
    twin.refusal(wire.Act(1, Move("kick")))
    farm.clock.advance(0)
    assert table[1].times("kick") == twin.times("kick") == table[0].times("kick")


def test_a_deed_that_is_resent_to_another_server_counts_once(rig, farm):
    table, _, second = split(rig, farm, SeatSetup(hand=(POTION, POTION)), doors=[RAT])
    table.do("kick")
    deed = wire.Act(1, table.move("play", side="monsters"), id="once")
    number = table.tab.ask(deed).number
    assert Tab(second, table[0].seated).connect().ask(deed).number == number == stored(table).number


def test_a_lobby_its_chat_and_its_deal_cross_servers(farm):
    first, second = farm.start(), farm.start()
    (host,) = gather(first, "Ada", bots=1)
    code = host.runner.table.code
    guest = Tab(second, run(second.join(code, wire.Join("Bo")))).connect()
    # The second has the table in memory, and has not heard of this token.
    late = Tab(second, run(first.join(code, wire.Join("Cy")))).connect()
    guest.ask(wire.Say(1, "Deal already"))
    farm.clock.advance(HEARTBEAT)
    assert presence_at(host) == [True] * 4
    assert "Deal already" in host.lines
    host.ask(wire.Start(1))
    farm.notify(second)
    assert (guest.last.view.seat, late.last.view.seat) == (2, 3)


def test_a_place_moves_to_a_device_on_another_server(rig, farm):
    table, first, second = split(rig, farm)
    code = table.tab.say(wire.MoveDevice(1)).code
    phone = Tab(second, run(second.claim(code))).connect()
    farm.clock.advance(HEARTBEAT)
    assert "another device" in table.tab.latest(wire.Closed).reason
    assert (presence_at(phone), stored(table).servers) == ([True] * 3, {second.peers.me})
    assert first.connections == 0


def test_a_player_is_present_while_any_server_has_a_tab_of_theirs(rig, farm):
    table, first, _ = split(rig, farm)
    spare = Tab(first, table[1].seated).connect()
    table[1].drop()
    farm.clock.advance(HEARTBEAT)
    assert presence_at(table[0]) == [True, True, True]
    spare.drop()
    assert presence_at(table[0]) == [True, False, True]


@pytest.mark.parametrize("backup", [runner.BACKUP, 0.0])
def test_timeouts_and_bots_move_once_as_they_would_on_one_server(rig, farm, monkeypatch, backup):
    def history(table):
        table.clock.advance(100)
        return [(entry.seat, entry.move) for entry in stored(table).log]

    monkeypatch.setattr(runner, "BACKUP", backup)
    options = {"doors": [RAT] * 3, "pace": "brisk"}
    table, first, second = split(rig, farm, **options)
    together, alone = history(table), history(rig((0, 1), {}, **options).start())
    assert len(together) > 8
    assert together == alone[: len(together)]
    assert first.figures.moves + second.figures.moves == len(together)
    assert first.figures.conflicts + second.figures.conflicts, "the two never raced"


def test_the_clocks_go_on_if_the_leading_server_freezes(rig, farm):
    table, *halls = split(rig, farm, doors=[RAT])
    table.do("kick")
    table.do("pass")
    farm.notify(halls[1])
    farm.clock.advance(3)
    leader = min(halls, key=lambda hall: hall.peers.me)
    leader.loop.frozen, began = True, table[0].times("kick")[0]
    farm.clock.advance(4)
    survivor = table[1 - halls.index(leader)]
    assert survivor.times("win_fight")[0] - began == approx(6 + runner.BACKUP, abs=0.01)


def test_a_frozen_server_loses_its_players_and_gets_them_back(rig, farm):
    table, _, second = split(rig, farm)
    second.loop.frozen = True
    farm.clock.advance(peers.LEASE + HEARTBEAT)
    assert presence_at(table[0]) == [True, False, True]
    second.loop.frozen = False
    for job in second.loop.missed:
        run(job())
    farm.clock.advance(2 * HEARTBEAT)
    assert presence_at(table[0]) == presence_at(table[1]) == [True] * 3
    assert not table[0].last.stopped


@pytest.mark.parametrize("back", [3, 30])
def test_a_countdown_waits_for_the_players_of_a_server_that_was_killed(rig, farm, back):
    table, first, second = split(rig, farm, doors=[RAT])
    table.do("kick")
    table.do("pass")
    farm.kill(second)
    farm.clock.advance(HEARTBEAT)
    assert (presence_at(table[0]), table.last.stopped) == ([True, False, True], True)
    farm.clock.advance(back)
    Tab(first, table[1].seated).connect()
    farm.clock.advance(10)
    waited = table[0].times("win_fight")[0] - table[0].times("kick")[0]
    assert waited == approx(6 + min(back, presence.REGROUP), abs=0.01)


def test_a_death_is_noticed_even_if_the_rest_of_that_heartbeat_fails(farm, monkeypatch):
    first, second = farm.start(), farm.start()
    (host,) = gather(first, "Ada")
    Tab(second, run(second.join(host.runner.table.code, wire.Join("Bo")))).connect()
    farm.clock.advance(HEARTBEAT)
    assert presence_at(host) == [True, True]
    farm.kill(second)
    with monkeypatch.context() as hiccup:
        hiccup.setattr(first.store, "versions", refuse)
        farm.clock.advance(HEARTBEAT)
    farm.clock.advance(3 * HEARTBEAT)
    assert presence_at(host) == [True, False]


def test_no_time_passes_at_a_table_whose_only_server_was_killed(rig, farm):
    first, second = farm.start(), farm.start()
    table = rig((0, 1), {}, hall=first).start()
    farm.clock.advance(20)
    farm.kill(first)
    farm.clock.advance(3)
    tabs = [Tab(second, table[seat].seated).connect() for seat in (0, 1)]
    assert (tabs[1].last.clock.left_ms, tabs[1].last.stopped) == (100_000, False)


def test_a_draining_server_stops_the_clocks_and_then_hands_its_players_on(rig, farm):
    table, first, second = split(rig, farm)
    farm.clock.advance(20.5)
    (only,) = second.runners.values()
    second.draining = True
    run(only.hand_on())
    assert (table[1].handed_on, second.healthy) == (True, False)
    assert Tab(second, table[1].seated).connect().handed_on
    with pytest.raises(HallFullError, match="stopping"):
        run(second.open(wire.NewTable()))
    farm.clock.advance(5)
    back = Tab(first, table[1].seated).connect()
    assert (back.last.clock.left_ms, back.last.stopped) == (99_500, False)


def test_nobody_loses_time_while_the_database_is_away(rig, farm, monkeypatch, caplog):
    table, *halls = split(rig, farm)
    farm.clock.advance(20)
    with monkeypatch.context() as outage:
        for hall in halls:
            outage.setattr(hall.store, "transaction", refuse)
            outage.setattr(hall.store.roster, "_transaction", refuse)
        farm.clock.advance(60)
        assert [hall.healthy for hall in halls] == [False, False]
    farm.clock.advance(3 * HEARTBEAT)
    assert [hall.healthy for hall in halls] == [True, True]
    assert presence_at(table[0]) == presence_at(table[1]) == [True] * 3
    assert 97_000 <= table.second_tab().last.clock.left_ms <= 100_000
    assert "The database is back" in caplog.text


def test_a_receiver_that_is_cut_off_is_replaced(rig, farm, postgres):
    table, _, second = split(rig, farm, doors=[RAT])
    holders = "SELECT pg_terminate_backend(pid, 30000) FROM pg_locks WHERE locktype = 'advisory' AND "
    postgres.execute(holders + f"objid = {int(second.peers.me, 16) % 2**32}", farm.place)
    farm.clock.advance(4 * HEARTBEAT)
    assert presence_at(table[0]) == [True] * 3
    table.do("kick")
    farm.notify(second)
    assert table[1].times("kick")


def test_a_commit_whose_answer_is_lost_is_neither_denied_nor_repeated(rig, farm, monkeypatch, caplog):
    table, first, _ = split(rig, farm)
    dialect, commit = first.store.engine.dialect, first.store.engine.dialect.do_commit

    def commit_unheard(connection):
        monkeypatch.setattr(dialect, "do_commit", commit)
        commit(connection)
        raise dialect.loaded_dbapi.OperationalError("the connection is lost")

    monkeypatch.setattr(dialect, "do_commit", commit_unheard)
    assert table.tab.say(wire.Say(1, "Just once")) == wire.Refused(1, runner.UNCERTAIN, uncertain=True)
    farm.clock.advance(2)
    assert table[0].lines.count("Just once") == table[1].lines.count("Just once") == 1
    assert "connection is lost" in caplog.text


def test_those_at_a_table_that_is_deleted_are_told(farm):
    hall = farm.start()
    (host,) = gather(hall, "Ada")
    with hall.store.engine.begin() as connection:
        connection.execute(schema.lines.delete())
        connection.execute(schema.tables.delete())
    farm.clock.advance(HEARTBEAT)
    assert host.heard[-1] == wire.Closed(runner.DELETED, forget=True)


def test_a_server_keeps_the_databases_time(farm, monkeypatch):
    hall = farm.start()
    assert hall.loop.corrections == []
    monkeypatch.setattr(roster, "clock", lambda connection: farm.clock.now + 90)
    farm.clock.advance(HEARTBEAT)
    assert hall.loop.corrections == [approx(90)]
