"""How `normal` fights in Quest, and what it does about the fights of others."""

import pytest
from bots.dungeon import Dungeon


def fight(monster, red, more="", dice=None, picture="E - A - B"):
    """Red's turn has begun in A, with the monster."""
    keys = f'A = {{ monsters = ["{monster}"] }}\nRed = {{ room = "A", {red} }}\n{more}'
    return Dungeon(picture, keys, dice).do(0, "engage")


def boss(blue, dice=None, more=""):
    """Red has 25 against 20."""
    keys = f'monster_deck = ["Rat"]\nRed = {{ level = 10, play = ["Relic"] }}\nBlue = {{ {blue} }}\n{more}'
    table = Dungeon("B - E - A", keys, dice).do(0, "engage")
    return table.until("fight", refusing=(1,))


@pytest.mark.parametrize(
    ("monster", "played"), [("Rat", []), ("Ogre", ["Gulp"]), ("Dragon", [])], ids=["won", "open", "lost"]
)
def test_a_one_shot_goes_where_it_changes_the_odds(monster, played):
    table = fight(monster, 'level = 8, hand = ["Gulp"]').until("roll", refusing=(1,))
    assert table.played(0) == played


def test_it_values_extra_dice():
    assert fight("Ogre", 'level = 7, hand = ["Knuckles"]').step().played(0) == ["Knuckles"]


def test_it_takes_a_die_from_the_side_that_it_is_against():
    assert fight("Ogre", 'level = 9, hand = ["Trip"]').choice(0).side == "monsters"
    assert boss('room = "A", hand = ["Trip"]').choice(1).side == "munchkins"


def test_it_helps_against_the_boss_for_a_share_in_the_win():
    keys = 'Red = { level = 10 }\nBlue = { level = 10, room = "A", play = ["Relic"] }'
    table = Dungeon("E - A", keys).until("game_over")
    assert table.game.winners == (0, 1)


def test_it_tries_a_d10_power_with_its_worst_card():
    table = fight("Ogre", 'level = 8, play = ["Brawler"]').step()
    assert (len(table.told("use")), table.discarded(0)) == (1, ["Blank Door"])


def test_it_bribes_a_monster_that_would_kill_it():
    table = fight("Guard", "gold = 200").until("remove", refusing=(1,))
    assert (table.pawn().gold, table.pawn().health) == (0, 4)


def test_it_buys_help_from_next_door_and_pays_gold_where_there_is_no_treasure():
    table = fight("Dragon", 'level = 4, play = ["Medal"]', 'Blue = { level = 5, play = ["Relic"] }')
    assert table.until("help").told("help")[0].seat == 1
    table = fight("Miser", "level = 3, gold = 900", 'Blue = { level = 3, play = ["Relic"] }')
    assert table.until("help").game.view(0).fight.deal.gold > 0


def test_it_helps_nobody_to_the_top_level():
    table = fight("Dragon", "level = 9, gold = 900", 'Blue = { level = 5, play = ["Relic"] }')
    table.do(0, "ask", seat=1, treasures=5, gold=900)
    assert table.choice(1).kind == "decline"


def test_it_rerolls_the_die_that_can_turn_the_fight():
    table = fight("Wolf", 'level = 6, hand = ["Nudge"]', dice=(5, 6, 1)).until("win_fight", refusing=(1,))
    assert table.played(0) == ["Nudge"]
    assert table.told("roll")[-1].card == table.number("Wolf")


def test_it_keeps_a_reroll_that_could_not():
    table = fight("Dragon", 'level = 6, hand = ["Nudge"]', dice=(1, 6, 6, 6))
    assert table.until("lose_fight", refusing=(1,)).played(0) == []


def test_it_flees_to_the_room_with_no_monster():
    rooms = 'B = { monsters = ["Dragon"] }\nC = { monsters = ["Dragon"] }'
    table = fight("Ogre", "level = 1", rooms, (1, 6, 6), "E\n|\nB - A - C\n    |\n    D")
    assert table.until("walk", refusing=(1,)).route() == "D"


def test_it_takes_a_new_monster_for_its_own_color():
    table = Dungeon("E - 1", 'next_rooms = ["Bare"]', dice=(6,))
    assert table.do(0, "walk", place=table.chart.room("1")).choice(0).seat == 0


def test_it_throws_what_it_has_at_a_boss_fight():
    assert boss('room = "A", hand = ["Giant", "Sip"]').step(1).played(1) == ["Giant"]


def test_it_spares_its_cards_once_the_boss_is_safe():
    table = boss('room = "A", hand = ["Giant", "Giant"]').step(1)
    assert table.choice(1).kind == "pass"


def test_it_brings_the_strongest_monster_to_a_boss_fight():
    table = boss('hand = ["Whistle"]', more='A = { monsters = ["Rat"] }\nB = { monsters = ["Ogre"] }')
    assert table.names(event.card for event in table.until("join").told("join")) == ["Ogre"]


def test_it_turns_a_die_against_the_winner():
    table = boss('room = "A", hand = ["Fudge", "Sip"]', dice=(1, 2, 3, 6))
    table.do(1, "play", card=table.number("Sip"), ability=1, side="monsters")
    table.until("lose_fight")
    assert table.played(1) == ["Fudge", "Sip"]


def test_it_spoils_the_kill_for_the_top_level_and_not_a_stragglers():
    blue = 'Blue = { level = 5, hand = ["Giant"] }'
    assert fight("Wolf", "level = 9", blue).step(1).played(1) == ["Giant"]
    assert fight("Rat", "level = 3", blue).choice(1).kind == "pass"


@pytest.mark.parametrize(("gold", "answer"), [(-300, "decline"), (300, "accept")])
def test_it_counts_the_gold_in_a_trade(gold, answer):
    table = Dungeon("E", 'Red = { gold = 300, carried = ["Mug"] }\nBlue = { gold = 300 }')
    assert table.do(0, "trade", seat=1, cards=(table.number("Mug"),), gold=gold).choice(1).kind == answer
