"""Where `normal` goes in Quest, and what it does there."""

import pytest
from bots.dungeon import Dungeon

STRONG = 'level = 3, play = ["Medal"]'
DUE = 'level = 10, play = ["Relic"]'


def test_it_explores_when_fit_and_rests_when_nearly_dead():
    keys = 'next_rooms = ["Bare"]\nmonster_deck = ["Wolf"]\nRed = {{ level = 3, hits = {} }}'
    assert Dungeon("E", keys.format(0)).choice(0).kind == "walk"
    assert Dungeon("E", keys.format(3)).choice(0).kind == "rest"


def test_it_hunts_the_monster_that_it_can_beat():
    keys = f'A = {{ monsters = ["Dragon"] }}\nC = {{ monsters = ["Rat"] }}\nRed = {{ {STRONG} }}'
    assert Dungeon("A - E - B - C", keys).until("fight").fought() == ["Rat"]


def test_it_counts_the_rules_of_the_room_that_a_monster_is_in():
    keys = 'A = {{ room = "{}", monsters = ["Wolf"] }}\nB = {{ room = "{}", monsters = ["Wolf"] }}\n'
    red = f"Red = {{ {STRONG} }}"
    assert Dungeon("A - E - B", keys.format("Arena", "Bare") + red).until("fight").route() == "B"
    assert Dungeon("A - E - B", keys.format("Bare", "Arena") + red).until("fight").route() == "A"


def test_it_searches_where_the_pickings_are_best():
    table = Dungeon("A - E - B", 'A = { searched = "ransacked" }\nB = { room = "Attic" }').until("search")
    assert table.route() == "B"


def test_a_move_that_is_too_little_for_a_locked_door_goes_on_a_search():
    keys = f'B = {{ monsters = ["Wolf"] }}\nRed = {{ {DUE} , room = "C" }}'
    table = Dungeon("E - D k A - C\n\n        B", keys).turn()
    assert (table.route(), len(table.told("search"))) == ("A", 1)


@pytest.mark.parametrize(("rules", "first"), [("[]", "walk"), ('["breather"]', "search")])
def test_it_searches_before_a_fight_that_would_use_up_its_moves(rules, first):
    keys = f'rules = {rules}\nB = {{ monsters = ["Wolf"] }}\nRed = {{ {STRONG}, room = "A" }}'
    assert Dungeon("E - A - B", keys).choice(0).kind == first


def test_it_walks_to_a_deal_that_heals():
    keys = 'B = { room = "Spa" }\nRed = { room = "A", hits = 3, gold = 200 }'
    table = Dungeon("E - C k A - B", keys).until("heal")
    assert (table.route(), table.pawn().health, table.pawn().gold) == ("B", 4, 0)


def test_it_keeps_a_potion_for_a_real_wound():
    keys = 'A = {{ room = "Attic" }}\nRed = {{ room = "A", hits = {}, hand = ["Salve"] }}'
    assert Dungeon("E - A", keys.format(3)).step().played(0) == ["Salve"]
    assert Dungeon("E - A", keys.format(1)).choice(0).kind == "search"


def test_it_pays_for_a_level_in_health_only_when_it_has_some_to_spare():
    keys = 'Red = {{ hits = {}, hand = ["Ordeal"] }}'
    assert Dungeon("E", keys.format(0)).step().played(0) == ["Ordeal"]
    assert Dungeon("E", keys.format(2)).choice(0).kind == "rest"


def test_it_sells_only_what_it_cannot_use():
    keys = 'A = { room = "Pawnshop" }\nRed = { room = "A", play = ["Sword"], carried = ["Vase"] }'
    table = Dungeon("E - A", keys).turn()
    assert (table.discarded(0), table.pawn().gold) == (["Vase"], 500)


def test_it_fetches_a_pile_and_leaves_one_that_it_could_not_carry():
    keys = 'A = {{ room = "Bare", pile = ["{}"] }}\nRed = {{ level = 9, carried = ["Vase", "Vase"] }}'
    assert Dungeon("E - A", keys.format("Sword")).turn().worn(0) == ["Sword"]
    assert not Dungeon("E - A", keys.format("Mug")).turn().told("gather")


def test_it_buys_a_level_with_junk_from_its_hand_and_keeps_its_gear():
    table = Dungeon("E", 'Red = { gold = 600, hand = ["Vase"], play = ["Sword"] }').until("buy")
    assert (table.seat(0).level, table.pawn().gold, table.worn(0)) == (2, 100, ["Sword"])
    assert not Dungeon("E", 'Red = { gold = 600, play = ["Sword"] }').turn().told("buy")


def test_the_cheapest_item_falls_out_of_a_full_backpack():
    table = Dungeon("E", 'Red = { level = 9, carried = ["Vase", "Mug", "Vase"] }').turn()
    assert table.names(table.told("drop")[0].cards) == ["Mug"]


def test_it_carries_a_second_big_item_only_with_a_move_to_spare():
    slow = Dungeon("E", 'Red = { play = ["Rock"], hand = ["Anvil"] }').turn()
    assert (slow.worn(0), slow.pawn().full_moves) == (["Anvil"], 3)
    quick = Dungeon("E", 'Red = { play = ["Rock", "Skates"], hand = ["Anvil"] }').turn()
    assert quick.worn(0) == ["Anvil", "Rock", "Skates"]


def test_at_the_top_level_it_heads_home_round_a_trap():
    keys = f'A = {{ room = "Spikes" }}\nRed = {{ {DUE}, room = "B" }}'
    table = Dungeon("E - A - B\n|       |\nC - D - F", keys).until("fight", refusing=(1,))
    assert table.route() == "FDCE"
    assert table.game.view(0).fight.would_win == (0,)


def test_it_gears_up_first_if_the_boss_would_be_hopeless():
    keys = 'B = { monsters = ["Wolf"] }\nRed = { level = 10, room = "A" }'
    assert Dungeon("E - A - B", keys).until("fight").fought() == ["Wolf"]


def test_it_jumps_through_a_portal_when_that_is_the_shorter_way():
    table = Dungeon("E - A k B k C\n    r       r", f'Red = {{ {DUE}, room = "C" }}').until("fight")
    assert table.route() == "AE"


@pytest.mark.parametrize(
    ("card", "picture", "more"),
    [
        ("Blink", "E - A k B k C", ""),
        ("Phase", "E - A # C\n    k   k\n    B - D", ""),
        ("Chisel", "E - A # C\n    k   k\n    B - D", ""),
        ("Dash", "E - A - B - D - C", ""),
        ("Switch", "E - A k B k C", ""),
        ("Prism", "E - A k B k C\n    r       b", ""),
        ("Flip", "E - A k B k C\n    r       b", 'backs = { "C.south" = "red portal" }'),
        ("Shuffle", "E - A k B k C\n    r   r   b", ""),
    ],
)
def test_a_card_takes_it_to_the_boss_in_one_turn(card, picture, more):
    table = Dungeon(picture, f'{more}\nRed = {{ {DUE}, room = "C", hand = ["{card}"] }}').turn()
    assert (table.played(0), table.game.ending) == ([card], "boss")


@pytest.mark.parametrize("card", ["Blink", "Phase", "Chisel", "Dash", "Prism", "Flip", "Bait"])
def test_it_keeps_a_card_that_would_save_nothing(card):
    keys = f'B = {{ monsters = ["Dragon"] }}\nRed = {{ {DUE}, room = "A", hand = ["{card}"] }}'
    assert Dungeon("E - A # B - C\n    r", keys).until("fight").played(0) == []


def test_a_deal_takes_it_to_the_boss():
    keys = f'C = {{ room = "Lift" }}\nRed = {{ {DUE}, room = "C", gold = 100 }}'
    assert Dungeon("E - A k B k C", keys).until("fight").route() == "E"


@pytest.mark.parametrize("card", ["Blink", "Bait"])
def test_it_slips_out_of_a_hopeless_fight(card):
    keys = f'A = {{ monsters = ["Dragon"] }}\nRed = {{ room = "A", hits = 2, hand = ["{card}"] }}'
    table = Dungeon("E - A - B", keys).turn()
    assert card in table.played(0)
    assert "Dragon" not in table.fought()


def test_it_walls_off_the_way_home_of_a_rival():
    keys = f'Red = {{ hand = ["Brick"] }}\nBlue = {{ {DUE}, room = "B" }}'
    table = Dungeon("E - A - B\n|       k\nC - D k F", keys).until("link", refusing=(1,))
    assert table.told("link")[0].place == table.chart.link("A.east")


def test_it_sends_a_rivals_jump_into_the_worst_room():
    keys = 'C = { monsters = ["Dragon"] }\nRed = { room = "A" }\nBlue = { hand = ["Detour"] }'
    table = Dungeon("E - A # B # C # D\n    r   r   r   r", keys)
    table.do(1, "play", card=table.number("Detour"), ability=1, seat=0).until("linger")
    assert table.do(0, "walk", place=table.chart.room("B")).step(1).route() == "C"
