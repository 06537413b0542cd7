"""What `normal` does with its cards outside a fight."""

import pytest
from bots.table import Table, seat


@pytest.mark.parametrize(
    ("me", "worn"),
    [
        (seat(hand="Crown", play="Cap"), ["Crown"]),
        (seat(hand="Pike", play="Sword,Dagger"), ["Pike"]),
        (seat(hand="Sword,Sword", play="Pike"), ["Sword", "Sword"]),
        (seat(hand="Warrior,Wizard,Wand"), ["Wand"]),
        (seat(hand="Wizard", play="Warrior", carried="Wand"), ["Wand"]),
        (seat(hand="Sash", play="Elf"), ["Sash"]),
        (seat(hand="Elf", play="Sash"), ["Sash"]),
        (seat(hand="Super Munchkin,Wizard,Wand", play="Cleric,Mace"), ["Mace", "Wand"]),
        (seat(hand="Cheat,Wand,Cap"), ["Cap", "Wand"]),
        (seat(hand="Hireling,Sword", play="Pike"), ["Pike", "Sword"]),
        (seat(hand="Hireling,Anvil", play="Rock"), ["Anvil", "Rock"]),
        (seat(hand="Dwarf,Anvil", play="Rock"), ["Anvil", "Rock"]),
        (seat(hand="Anvil,Vase", play="Rock"), ["Anvil"]),
    ],
)
def test_wears_its_best_before_the_kick(me, worn):
    assert Table(me).until("kick").worn(0) == worn


def test_keeps_a_cheat_that_would_add_nothing():
    assert Table(seat(hand="Cheat,Cap")).until("kick").played(0) == ["Cap"]


@pytest.mark.parametrize(
    ("me", "sold", "level"),
    [
        (seat(hand="Vase,Vase", play="Crown"), ["Vase", "Vase"], 2),
        (seat(hand="Wand,Vase,Vase,Mace"), ["Mace", "Vase", "Vase", "Wand"], 3),
        (seat(hand="Vase", play="Rock"), ["Rock", "Vase"], 2),
        (seat(hand="Vase", play="Halfling"), ["Vase"], 2),
        (seat(play="Crown,Sword,Sash"), [], 1),
        (seat(8, hand="Vase,Vase,Vase,Vase"), ["Vase", "Vase"], 9),
    ],
)
def test_sells_what_it_will_not_miss(me, sold, level):
    table = Table(me).until("kick")
    assert table.names(card for sale in table.told("sell") for card in sale.cards) == sold
    assert table.seat(0).level == level


def test_plays_a_level_card_on_itself_even_out_of_turn():
    assert Table(seat(), seat(hand="Promotion")).until("kick").seat(1).level == 2


@pytest.mark.parametrize(
    ("me", "fought"),
    [
        (seat(6, hand="Rat,Wolf,Ogre"), ["Wolf"]),
        (seat(2, hand="Ogre,Dragon"), []),
        (seat(5, hand="Ogre,Gulp"), ["Ogre"]),
        (seat(hand="Dragon,Kitten,Judge", play="Wizard"), ["Dragon"]),
    ],
)
def test_looks_for_trouble_only_when_it_can_win(me, fought):
    table = Table(me).until("draw")
    assert table.names(event.card for event in table.told("trouble")) == fought
    assert bool(table.told("win_fight")) == bool(fought)


def test_plays_down_and_then_gives_its_worst_cards():
    table = Table(seat(2, hand="Sip,Dragon,Judge,Huge,Huge,Huge"), seat(1), seat(3)).until("transfer")
    assert table.played(0) == ["Sip"]
    assert table.names(table.seat(1).hand) == ["Dragon", "Judge"]


def test_curses_the_leader_where_it_hurts():
    table = Table(seat(2, hand="Jinx,Gust"), seat(3, play="Crown"), seat(6)).until("turn")
    assert [(table.names([event.card]), event.seat) for event in table.told("curse")] == [(["Jinx"], 2)]


def test_keeps_its_worst_curse_for_the_winning_fight():
    table = Table(seat(2, hand="Jinx,Hex"), seat(9)).until("turn")
    assert table.names(event.card for event in table.told("curse")) == ["Jinx"]


def test_leaves_stragglers_alone():
    assert not Table(seat(6, hand="Hex"), seat(3), seat(3)).until("turn").told("curse")


@pytest.mark.parametrize(("level", "loot", "tries"), [(1, "Medal", 1), (5, "Dagger", 0)])
def test_steals_when_the_prize_outweighs_the_risk(level, loot, tries):
    table = Table(seat(level, hand="Dragon", play="Thief"), seat(play=loot), dice=(6,)).until("kick")
    assert len(table.told("transfer")) == tries


@pytest.mark.parametrize(("curse", "cancelled"), [("Hex", 1), ("Gust", 0)])
def test_cancels_only_a_curse_that_hurts(curse, cancelled):
    table = Table(seat(5, hand="Ward"), door=curse).until("loot")
    assert len(table.told("curse_cancelled")) == cancelled


def test_loses_its_worst_item():
    table = Table(seat(play="Crown,Dagger,Sword"), door="Pickpocket").until("loot")
    assert table.discarded(0) == ["Dagger"]


def test_fetches_the_best_discard():
    table = Table(seat(hand="Hook"), discards="Crown,Vase,Medal").until("kick")
    assert table.worn(0) == ["Medal"]


@pytest.mark.parametrize(
    ("giving", "taking", "answer"),
    [
        (["Medal"], ["Mace"], "accept"),
        (["Vase"], [], "accept"),
        (["Vase"], ["Crown"], "decline"),
        ([], ["Mace"], "decline"),
    ],
)
def test_accepts_only_good_trades(giving, taking, answer):
    table = Table(seat(play="Medal,Vase"), seat(play="Crown,Mace"))
    table.do(
        0, "trade", seat=1, cards=tuple(map(table.number, giving)), taking=tuple(map(table.number, taking))
    )
    assert table.choice(1).kind == answer


def test_proposes_a_useful_swap_on_some_turns_and_once():
    table = Table(seat(play="Wizard,Mace"), seat(play="Cleric,Wand"), door=",".join(["Huge"] * 60))
    while table.game.turn_number < 30:
        table.events = [event for event in table.events if event.kind != "turn"]
        table.until("turn", refusing=(1, 2))
    offers = [event.offer for event in table.told("offer", 0)]
    assert 1 <= len(offers) <= 4
    assert all(table.names(offer.giving + offer.taking) == ["Mace", "Wand"] for offer in offers)


@pytest.mark.parametrize(
    ("me", "discards"),
    [
        (seat(hand="Dagger,Dagger,Dagger,Dagger", play="Mill,Pike"), ""),
        (seat(hand="Hook"), "Hook" + ",Tar" * 12),
    ],
)
def test_does_not_churn_cards_for_ever(me, discards):
    table = Table(me, discards=discards).until("kick")
    assert len(table.told("use") + table.told("fetch")) <= 1
