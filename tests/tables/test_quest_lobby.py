"""Picking Quest, and its seats."""

import pytest
from tables.party import gather, invite
from tables.rig import FakeClock, Tab, run

from doorkick.tables import venue
from doorkick.tables.hall import Hall
from doorkick.tables.messages import AddBot, Configure, NewTable, Order, Remove, Sit, Start
from doorkick.tables.table import TableError

QUEST = Configure(1, ("quest", "portals"), ())


def seated(tab):
    return [member.name for member in tab.room.members if member.role == "player"]


def test_two_are_enough_and_one_is_not(hall):
    (host,) = gather(hall, "Ada")
    host.ask(QUEST)
    assert host.refusal(Start(1)).startswith("Quest needs at least 2 players")
    guest = invite(host, "Bo")
    host.ask(Start(1))
    assert (guest.room.plays, len(guest.last.view.board.pawns)) == ("quest", 2)
    assert guest.room.packs == ("quest", "portals")
    assert run(hall.games([host.seated])).games[0].plays == "quest"


def test_turning_to_quest_unseats_nobody_and_start_says_what_to_do(hall):
    host, *guests = gather(hall, "Ada", "Bo", "Cy", "Di", "Ed", bots=1)
    before = seated(host)
    host.ask(QUEST)
    assert seated(host) == before
    assert host.refusal(Start(1)) == "Quest seats 4 at most, and 6 are seated. Remove a bot."
    host.ask(Remove(1, next(member.id for member in host.room.members if member.bot)))
    assert host.refusal(Start(1)) == "Quest seats 4 at most, and 5 are seated. Ask someone to just watch."
    assert run(hall.invitation(host.seated.table)).free_seats == 0
    guests[0].ask(Sit(1, False))
    assert host.refusal(AddBot(1, "normal")) == guests[0].refusal(Sit(1, True)) == "All 4 seats are taken."
    host.ask(Start(1))
    assert len(host.last.view.seats) == 4


def test_a_fifth_guest_is_told_that_they_watch_and_can_sit_for_the_card_game(hall):
    host, *_ = gather(hall, "Ada", bots=3)
    host.ask(QUEST)
    late = invite(host, "Bo")
    assert late.lines[-1] == "Bo is watching."
    host.ask(Configure(1, ("classic",), ()))
    late.ask(Sit(1, True))
    assert len(seated(host)) == 5


@pytest.mark.parametrize(
    ("packs", "rules", "reason"),
    [
        (("classic", "quest"), (), "They cannot be mixed"),
        (("portals",), (), "no Entrance"),
        (("quest",), ("epic",), "'epic' is not for Quest"),
        (("classic",), ("full-hands",), "'full-hands' is not for the card game"),
    ],
)
def test_what_makes_no_game_is_refused_with_the_reason_by_every_way_in(hall, packs, rules, reason):
    (host,) = gather(hall, "Ada")
    assert reason in host.refusal(Configure(1, packs, rules))
    assert (host.room.plays, host.room.packs) == ("cards", ("classic",))
    with pytest.raises(TableError, match=reason):
        run(hall.open(NewTable(packs=packs, rules=rules)))
    with pytest.raises(TableError, match=reason):
        venue.menu(Order(packs, rules), hall.box)
    with pytest.raises(ValueError, match=reason):
        Hall(packs, rules=rules)


def test_a_player_alone_is_dealt_in_against_one_to_three_bots(hall):
    tab = Tab(hall, run(hall.open(NewTable(bots=1, packs=("quest",))))).connect()
    assert len(tab.last.view.board.pawns) == 2
    with pytest.raises(TableError, match="A Quest table takes 1 to 3 bots, not 4"):
        run(hall.open(NewTable(bots=4, packs=("quest",))))
    with pytest.raises(TableError, match="Quest has 2 to 4 seats, not 5"):
        venue.menu(Order(("quest",), seats=5), hall.box)


def test_a_servers_rules_reach_the_other_game_only_if_it_has_them():
    hall = Hall(["quest", "portals"], rules=["no-sexes", "full-hands"], loop=FakeClock())
    usual, other = (venue.menu(Order(packs), hall.box) for packs in (None, ("classic",)))
    assert (usual.plays, usual.chosen_rules) == ("quest", ("no-sexes", "full-hands"))
    assert (other.plays, other.chosen_rules) == ("cards", ("no-sexes",))
    assert [(game.fewest, game.most, game.packs) for game in usual.games] == [
        (3, 6, ("classic",)),
        (2, 4, ("quest", "portals")),
    ]


def test_a_quest_table_stays_one_on_a_server_that_has_lost_its_pack(tmp_path):
    path = tmp_path / "own.toml"
    monster = '[[monster]]\nname = "Moth"\nlevel = 1\ntreasures = 1\nbad_stuff = "Take 1 hit."\n'
    rooms = '[[entrance]]\nname = "Porch"\n[[room]]\nname = "Attic"\n'
    path.write_text(f'format = 1\nname = "Own"\ngame = "quest"\n{rooms}{monster}')
    first = Hall([str(path), "portals"], loop=FakeClock())
    (host,) = gather(first, "Ada", bots=1)
    back = Tab(Hall(["classic"], store=first.store, loop=FakeClock()), host.seated).connect()
    assert (back.room.plays, back.room.packs) == ("quest", ("quest",))
