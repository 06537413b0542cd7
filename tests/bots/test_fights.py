"""`normal` in its own fights, in flight, and in the fights of others."""

import pytest
from bots.table import Table, seat

RIVALS = (1, 2)


def fight(monster, *seats, dice=None):
    return Table(*seats, door=monster, dice=dice).do(0, "kick")


@pytest.mark.parametrize(
    ("level", "monster", "played"),
    [
        (7, "Ogre", ["Sip"]),
        (5, "Ogre", ["Gulp"]),
        (2, "Ogre", ["Gulp", "Sip"]),
        (1, "Dragon", []),
        (4, "Rat", []),
    ],
)
def test_spends_the_least_that_turns_the_fight(level, monster, played):
    table = fight(monster, seat(level, hand="Sip,Gulp")).until("pass", RIVALS)
    assert table.played(0) == played


def test_keeps_its_cards_when_the_fight_is_not_worth_them():
    assert fight("Kitten", seat(hand="Banish")).until("pass").played(0) == []
    assert fight("Dragon", seat(5, hand="Banish")).until("remove").played(0) == ["Banish"]


@pytest.mark.parametrize(
    ("role", "level", "monster", "paid"),
    [("Warrior", 6, "Ogre", 2), ("Cleric", 6, "Ghoul", 1), ("Wizard", 1, "Dragon", 3)],
)
def test_uses_class_abilities(role, level, monster, paid):
    table = fight(monster, seat(level, hand="Judge,Reaper,Bailiff", play=role)).until("win_fight", RIVALS)
    assert len(table.discarded(0)) == paid


def test_takes_a_monsters_way_out():
    assert fight("Sleeper", seat(3, play="Crown")).until("remove").told("use", 0)


def test_makes_an_easy_monster_richer():
    assert fight("Rat", seat(4, hand="Huge", play="Medal,Medal")).until("pass").played(0) == ["Huge"]


# Running


@pytest.mark.parametrize(
    ("me", "die", "spent"),
    [
        (seat(5, hand="Smoke"), 1, ["Smoke"]),
        (seat(5, hand="Smoke"), 6, []),
        (seat(5, hand="Fudge"), 1, ["Fudge"]),
        (seat(5, hand="Judge,Reaper", play="Wizard"), 4, ["Judge"]),
        (seat(5, hand="Judge", play="Halfling"), 1, ["Judge"]),
        (seat(5, play="Hireling"), 1, ["Hireling"]),
    ],
)
def test_gets_away_at_the_least_cost(me, die, spent):
    table = fight("Dragon", me, dice=(die, 6)).until("escape")
    assert table.played(0) + table.discarded(0) == spent


def test_does_not_pay_to_escape_what_is_harmless():
    assert fight("Kitten", seat(hand="Smoke"), dice=(1,)).until("caught").played(0) == []


@pytest.mark.parametrize(("monster", "face"), [("Gambler", 5), ("Croupier", 1)])
def test_sets_a_die_to_its_kindest_face(monster, face):
    table = fight(monster, seat(2, hand="Fudge", play="Medal,Crown,Pike,Sash"), seat(), seat(), dice=(6,))
    assert table.until("set_die", RIVALS).told("set_die")[0].amount == face


def test_trips_the_leader():
    table = fight("Dragon", seat(8), seat(hand="Tar"), dice=(6, 1)).until("caught")
    assert table.played(1) == ["Tar"]


@pytest.mark.parametrize(("me", "level"), [(seat(5, hand="Dragon"), 5), (seat(1, hand="Huge"), 1)])
def test_picks_the_lesser_evil(me, level):
    table = fight("Judge", me).until("option")
    assert (table.seat(0).level, len(table.seat(0).hand)) == (level, int(level == 1))


def test_pays_gold_with_spares():
    table = fight("Bailiff", seat(play="Crown,Sword,Vase,Mace")).until("discard")
    assert table.discarded(0) == ["Mace", "Vase"]


def test_loots_the_best_from_a_body():
    table = fight("Reaper", seat(play="Cap,Medal,Wand"), seat(3), seat(2, play="Wizard")).until("discard")
    assert [table.names(event.cards) for event in table.told("transfer")] == [["Medal"], ["Wand"]]


# Help


def test_asks_the_rival_who_suffices_and_pays_a_share():
    table = fight("Ogre", seat(3), seat(2), seat(3, play="Crown")).until("win_fight")
    assert {event.other for event in table.told("offer", 0)} == {2}
    assert 1 <= table.told("accept")[0].offer.treasures <= 2


def test_raises_once_and_then_stops_asking():
    table = fight("Ogre", seat(3), seat(3, play="Medal")).until("lose_fight", RIVALS)
    first, second = ((event.offer.treasures, event.offer.first) for event in table.told("offer"))
    assert second > first


def test_does_not_go_back_to_asking_between_its_own_cards():
    table = fight("Ogre", seat(2, hand="Gulp,Sip"), seat(3, play="Medal")).until("win_fight", RIVALS)
    kinds = [event.kind for event in table.events]
    assert "offer" not in kinds[kinds.index("play") :]


def test_counters_a_mean_offer_once():
    table = fight("Ogre", seat(3), seat(3, play="Medal")).do(0, "ask", seat=1)
    counter = table.choice(1)
    assert (counter.kind, counter.treasures) == ("offer", 1)
    table.do(1, counter).do(0, "ask", seat=1)
    assert table.choice(1).kind == "decline"


def test_charges_more_to_a_fighter_near_the_win():
    def price(level):
        table = fight("Dragon", seat(level), seat(3, play="Medal,Medal,Medal")).do(0, "ask", seat=1)
        return table.choice(1).treasures

    assert price(8) > price(2) > 0


def test_an_elf_helps_for_the_level():
    assert fight("Ogre", seat(3), seat(3, play="Elf,Medal")).do(0, "ask", seat=1).choice(1).kind == "accept"


def test_refuses_a_hopeless_fight():
    assert fight("Dragon", seat(3), seat(4)).do(0, "ask", seat=1, treasures=5).choice(1).kind == "decline"


def test_volunteers_once():
    table = fight("Ogre", seat(3), seat(3, play="Elf,Medal")).until("lose_fight", refusing=(0,))
    assert len(table.told("offer", 1)) == 1


def test_never_helps_a_rival_to_the_game():
    table = fight("Dragon", seat(9, play="Crown"), seat(3, play="Elf,Medal"))
    table.do(0, "ask", seat=1, treasures=5, cards=(table.number("Crown"),))
    assert table.choice(1).kind == "decline"


def test_never_asks_a_helper_who_would_win_the_game():
    assert not fight("Ogre", seat(3), seat(9, play="Elf")).until("lose_fight", RIVALS).told("offer")


# Meddling


@pytest.mark.parametrize(
    ("monster", "hand", "played"),
    [
        ("Ogre", "Sip,Gulp,Huge", ["Sip"]),
        ("Rat", "Sip,Sip,Sip,Gulp", ["Gulp", "Sip", "Sip"]),
        ("Rat", "Sip,Banish", ["Banish"]),
    ],
)
def test_stops_a_winning_fight_with_no_more_than_it_takes(monster, hand, played):
    table = fight(monster, seat(9), seat(hand=hand)).until("turn", refusing=(0,))
    assert [name for name in table.played(1) if name != "Dagger"] == played
    assert not table.game.over


def test_rivals_add_up_their_cards_against_a_win():
    table = fight("Wolf", seat(9, play="Dagger"), seat(hand="Gulp"), seat(hand="Sip")).until("lose_fight")
    assert table.played(1) + table.played(2) == ["Gulp", "Sip"]


def test_a_curse_can_take_the_win_out_of_reach():
    table = fight("Rat", seat(9, play="Medal"), seat(hand="Jinx")).until("win_fight")
    assert (table.game.over, table.seat(0).level) == (False, 9)


def test_throws_nothing_at_a_win_that_cannot_be_stopped():
    table = fight("Rat", seat(9, play="Medal"), seat(hand="Sip")).until("game_over")
    assert table.played(1) == []


@pytest.mark.parametrize(
    ("fighter", "hand", "played"),
    [(8, "Sip,Sip", ["Sip"]), (8, "Huge", []), (2, "Sip,Sip", [])],
)
def test_meddles_only_modestly_in_an_ordinary_fight(fighter, hand, played):
    gear = "Dagger" if fighter == 8 else "Medal,Dagger"
    table = fight("Ogre", seat(fighter, hand="Gulp", play=gear), seat(2, hand=hand)).until("win_fight")
    assert table.played(1) == played


def test_pays_a_rival_rather_than_feed_a_leading_elf():
    table = fight("Ogre", seat(3), seat(6, play="Elf"), seat(6))
    assert (table.choice(0).kind, table.choice(0).seat) == ("ask", 2)
