"""`normal` with Steeds, Hirelings, Powers, enhancers and the rest of the glossary, and in an Epic game."""

import random

import pytest
from bots.table import Table, seat

from doorkick.bots import make_bot

RIVALS = (1, 2)


def in_play(table, who=0):
    return table.names(each.card for each in table.seat(who).play)


def hosts(table, who):
    return table.names(each.on for each in table.seat(who).play if each.on >= 0)


@pytest.mark.parametrize(
    ("me", "worn"),
    [
        (seat(hand="Pony,Charger,Raft,Anvil"), ["Anvil", "Charger", "Raft"]),
        (seat(hand="Charger,Vase", play="Pony"), ["Charger"]),
        (seat(hand="Stable,Charger", play="Pony"), ["Charger", "Pony"]),
        (seat(hand="Third Arm,Sword,Dagger", play="Pike"), ["Pike", "Sword"]),
        (seat(hand="Strong Back,Anvil", play="Rock"), ["Anvil", "Rock"]),
        (seat(hand="Two Heads,Crown", play="Cap"), ["Cap", "Crown"]),
        (seat(hand="Apprentice,Wand"), ["Wand"]),
        (seat(hand="Porter,Sword", play="Pike"), ["Pike", "Sword"]),
        (seat(hand="Highlander,Kilt", play="Drawler"), ["Kilt"]),
        (seat(hand="Sword,Hatchet", play="Dagger,Gilding,Gilding"), ["Dagger", "Sword"]),
        (seat(play="Cap,Rust"), []),
    ],
)
def test_wears_its_best(me, worn):
    assert Table(me).until("kick").worn(0) == worn


@pytest.mark.parametrize(
    ("me", "kept"),
    [
        (seat(hand="Bilingual,Highlander,Knitter", play="Drawler"), "Bilingual,Drawler,Highlander,Knitter"),
        (seat(hand="Squire", play="Decoy"), "Squire"),
        (seat(hand="Decoy", play="Squire"), "Squire"),
        (seat(2, hand="Twitch,Flex,Smite"), "Flex"),
        (seat(4, hand="Smite", play="Twitch,Flex"), "Smite,Twitch"),
    ],
)
def test_picks_character_enhancers_hirelings_and_powers(me, kept):
    assert in_play(Table(me).until("kick")) == kept.split(",")


def test_drops_the_powers_that_it_misses_least_when_its_level_falls():
    table = Table(seat(6, play="Twitch,Flex,Smite"), door="Hex").until("loot")
    assert in_play(table) == ["Smite", "Twitch"]


@pytest.mark.parametrize(("me", "fights"), [(seat(1), 0), (seat(5, play="Charger"), 1), (seat(9), 1)])
def test_fights_a_kicked_steed_when_a_level_is_worth_more(me, fights):
    assert len(Table(me, door="Pony").until("turn").told("fight")) == fights


@pytest.mark.parametrize(("monster", "dropped"), [("Dragon", ["Snail"]), ("Kitten", [])])
def test_drops_a_slow_steed_when_the_bad_stuff_is_worse(monster, dropped):
    table = Table(seat(4, play="Snail,Skates"), door=monster).do(0, "kick").until("roll", RIVALS)
    assert table.discarded(0) == dropped


@pytest.mark.parametrize(("monster", "lost"), [("Dragon", ["Decoy"]), ("Reaper", ["Decoy"]), ("Kitten", [])])
def test_sacrifices_a_hireling_to_what_is_worse(monster, lost):
    table = Table(seat(4, play="Decoy,Crown"), door=monster).do(0, "kick").until("turn", RIVALS)
    assert table.discarded(0) == lost


@pytest.mark.parametrize(("level", "escapes"), [(4, 1), (9, 0)])
def test_takes_the_helper_along_unless_they_are_about_to_win(level, escapes):
    table = Table(seat(5, play="Decoy"), seat(level), door="Dragon", dice=(1,)).do(0, "kick")
    table.do(0, "ask", seat=1).do(1, "accept", offer=table.told("offer")[0].offer.id)
    assert len(table.until("turn", RIVALS).told("escape", 1)) == escapes


@pytest.mark.parametrize("hand", ["", "Vase"])
def test_lets_go_of_a_steed_that_it_cannot_keep(hand):
    table = Table(seat(hand=hand, play="Wizard,Unicorn"))
    table.do(0, "discard", card=table.number("Wizard")).until("kick")
    assert (table.worn(0), table.seat(0).level) == ([], 2 if hand else 1)


def test_puts_enhancers_on_its_best_cards():
    table = Table(seat(hand="Gilding,Diploma", play="Warrior,Dagger,Crown", carried="Cap")).until("kick")
    assert hosts(table, 0) == ["Crown", "Warrior"]


def test_puts_a_hostile_enhancer_on_the_front_runner():
    table = Table(seat(hand="Rust", play="Crown"), seat(play="Crown"), seat(7, play="Crown")).until("kick")
    assert [hosts(table, who) for who in range(3)] == [[], [], ["Crown"]]


def test_counts_an_enhancer_in_a_sale():
    assert Table(seat(play="Vase", carried="Mace,Gilding")).until("kick").seat(0).level == 2


@pytest.mark.parametrize("name", ["normal", "random"])
def test_counts_an_enhancer_in_a_loss_of_gold(name):
    table = Table(seat(5, play="Dagger,Gilding,Vase,Sword,Crown"), door="Bailiff").until("caught")
    view = table.game.view(0)
    assert view.question.purpose == "lose"
    for seed in range(20):
        assert not table.game.refusal(0, make_bot(name).choose(view, random.Random(seed)))


@pytest.mark.parametrize(("monster", "level", "played"), [("Snowman", 3, ["Flare"]), ("Imp", 6, ["Gulp"])])
def test_knows_what_fire_does_to_a_monster(monster, level, played):
    table = Table(seat(level, hand="Flare,Gulp"), door=monster).do(0, "kick").until("pass", RIVALS)
    assert table.played(0) == played


@pytest.mark.parametrize(("card", "loot"), [("Filch", "Medal"), ("Rustle", "Charger"), ("Dip", "Vase")])
def test_steals_the_best_that_a_card_can_reach(card, loot):
    table = Table(seat(hand=card), seat(hand="Vase", play="Dagger,Medal,Charger"), seat(play="Pony"))
    assert loot in in_play(table.until("kick"))


@pytest.mark.parametrize(("hand", "played"), [("Ghoul", "Ghoul"), ("Risen,Ogre", "Risen")])
def test_stacks_a_monster_to_stop_the_win(hand, played):
    table = Table(seat(9), seat(hand=hand), door="Zombie").until("lose_fight")
    assert (table.played(1), table.game.over) == ([played], False)


@pytest.mark.parametrize(("play", "level"), [("Medal,Medal", 6), ("", 5)])
def test_stacks_a_monster_in_its_own_easy_fight(play, level):
    assert Table(seat(4, hand="Ghoul", play=play), door="Zombie").until("turn").seat(0).level == level


def test_plays_a_card_for_a_small_gain():
    assert "Windfall" in Table(seat(hand="Windfall")).until("kick").played(0)


def test_uses_an_ability_whose_moment_is_passing():
    assert len(Table(seat(play="Scrounger"), door="Dragon").until("turn").told("use", 0)) == 1


# Epic


@pytest.mark.parametrize(("level", "kept"), [(3, "Warrior"), (9, "Sleeper Agent"), (12, "Sleeper Agent")])
def test_counts_epic_powers_once_they_are_near(level, kept):
    table = Table(seat(level, hand="Sleeper Agent", play="Warrior"), rules=("epic",))
    assert in_play(table.until("kick")) == [kept]


def test_buys_no_more_levels_than_an_epic_game_allows():
    table = Table(seat(17, hand="Vase,Vase,Vase,Vase"), rules=("epic",)).until("kick")
    assert [len(sale.cards) for sale in table.told("sell")] == [2]


@pytest.mark.parametrize(("level", "curses"), [(6, 0), (9, 1)])
def test_a_leader_is_further_up_in_an_epic_game(level, curses):
    table = Table(seat(2, hand="Hex"), seat(level), rules=("epic",)).until("turn")
    assert len(table.told("curse")) == curses


@pytest.mark.parametrize("door", ["Jinx,Hex", "Hex,Jinx"])
def test_takes_the_worse_of_two_curses_first(door):
    table = Table(seat(15), door=door, rules=("epic",)).until("curse")
    assert table.names([table.told("curse")[0].card]) == ["Hex"]


def test_does_not_offer_a_hireling_to_a_helper_who_has_no_room_for_it():
    helper = seat(3, play="Sword,Sword,Decoy", carried="Sword")
    table = Table(seat(3, play="Valet"), helper, door="Ogre").do(0, "kick").until("offer", refusing=(1, 2))
    offer = table.told("offer")[0].offer
    assert (offer.to, offer.giving) == (1, ())
