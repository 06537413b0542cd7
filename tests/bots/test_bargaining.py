"""`normal` bargains as a person would."""

import random
from collections import Counter
from itertools import pairwise

import pytest
from bots.dungeon import Dungeon
from bots.table import Table, seat
from bots.test_fights import RIVALS, fight
from bots.test_quest_fights import fight as fight_in_quest

from doorkick.bots import TEMPERAMENTS
from doorkick.bots.normal.fees import asking_price
from doorkick.bots.normal.mind import Mind
from doorkick.bots.normal.trials import with_helper

EVERY_TEMPERAMENT = pytest.mark.parametrize("temperament", TEMPERAMENTS)


def terms(offer):
    return offer.treasures, offer.first


def trade(table, giving, taking):
    giving, taking = (tuple(table.number(name) for name in names.split()) for names in (giving, taking))
    return table.do(0, "trade", seat=1, cards=giving, taking=taking)


# Haggling over help


def dragon(**demand):
    table = fight("Dragon", seat(2, play="Crown,Sword,Sash"), seat(3, play="Medal,Medal"))
    cards = tuple(map(table.number, demand.pop("cards", ())))
    return table.do(1, "offer", seat=0, cards=cards, **demand)


def test_takes_a_fair_price_without_haggling():
    assert dragon(treasures=2).choice(0).kind == "accept"


def test_counters_a_steep_price_and_pays_it_if_the_helper_stands_firm():
    table = dragon(treasures=4)
    asks = []
    while (move := table.choice(0)).kind == "ask" and move.treasures < 4:
        asks.append(terms(move))
        table.do(0, move).do(1, table.game.default_move(1))
    assert 1 <= len(asks) <= 2
    assert asks == sorted(set(asks))
    assert (move.kind, move.seat, move.treasures) == ("ask", 1, 4)
    assert table.do(0, move).do(1, table.game.default_move(1)).choice(0).kind == "pass"


def test_runs_rather_than_pay_a_ruinous_price():
    table = dragon(treasures=5, cards=["Crown", "Sword", "Sash"]).until("lose_fight", RIVALS)
    assert not table.told("accept")
    assert not any(event.offer.giving for event in table.told("offer", 0))


def test_two_bots_meet_between_their_first_words():
    table = fight("Dragon", seat(4, play="Crown"), seat(3, play="Medal,Medal,Medal")).played_by("sly")
    bid, demand, *_ = (terms(event.offer) for event in table.until("help", (2,)).told("offer"))
    assert bid < terms(table.told("accept")[0].offer) < demand


# The price of help


def least_taken(table):
    """The smallest share that seat 1 accepts at the first asking."""
    for treasures in range(table.game.view(0).fight.treasures + 1):
        for first in (False, True):
            asked = Table().played_by(table.bot.temperament.name)
            asked.game = table.game.copy()
            if asked.do(0, "ask", seat=1, treasures=treasures, first=first).choice(1).kind == "accept":
                return treasures, first
    return 99, False


def fair_price(helper):
    mind = Mind(fight("Dragon", seat(4, play="Medal"), helper).game.view(1), random.Random(0))
    return asking_price(mind.me, with_helper(mind, mind.view.fight, 1).fight)


def test_help_costs_more_the_more_the_helper_could_lose():
    # The same strength. At Level 3, the Bad Stuff can take only two levels.
    assert fair_price(seat(3, play="Sash,Sash")) < fair_price(seat(7, play="Sash"))


def test_help_costs_more_when_the_lead_is_thin():
    assert fair_price(seat(7, play="Medal,Medal")) < fair_price(seat(7, play="Sash"))


def test_help_costs_more_when_a_hidden_level_card_could_win_the_game():
    def price(hand):
        helper = seat(3, play="Medal,Medal,Medal")
        return least_taken(fight("Dragon", seat(8, hand=hand), helper, seat(hand="Promotion,Promotion")))

    assert price("Rat") < price("Vase")


def test_prices_rise_from_the_generous_to_the_greedy():
    def price(temperament):
        table = fight("Dragon", seat(6, play="Medal"), seat(3, play="Medal,Medal"))
        return least_taken(table.played_by(temperament))

    assert price("generous") < price("even") < price("greedy")


# Bribes


@EVERY_TEMPERAMENT
def test_no_bribe_buys_help_with_the_winning_kill(temperament):
    table = fight("Dragon", seat(9, play="Crown,Bust,Sword"), seat(3, play="Medal,Medal"))
    everything = tuple(each.card for each in table.seat(0).play)
    table.do(0, "ask", seat=1, treasures=5, first=True, cards=everything)
    assert table.played_by(temperament).choice(1).kind == "decline"
    assert table.played_by(temperament, "easy").choice(1).kind == "decline"


@EVERY_TEMPERAMENT
@pytest.mark.parametrize(("level", "answer"), [(5, "accept"), (9, "decline")])
def test_no_trade_arms_a_rival_who_is_one_kill_from_the_win(temperament, level, answer):
    table = Table(seat(level, play="Wizard,Bust,Bust,Vase"), seat(play="Wand")).played_by(temperament)
    cards = tuple(each.card for each in table.seat(0).play if each.gold)
    assert table.do(0, "trade", seat=1, cards=cards, taking=(table.number("Wand"),)).choice(1).kind == answer


# Trades


def test_counters_a_poor_trade_with_one_that_suits_both():
    table = trade(Table(seat(play="Wizard,Mace,Cap"), seat(play="Cleric,Wand,Crown")), "Cap", "Wand")
    counter = table.choice(1)
    assert (counter.kind, table.names(counter.cards)) == ("trade", ["Wand"])
    assert "Mace" in table.names(counter.taking)
    assert table.do(1, counter).choice(0).kind == "accept"


def test_names_a_price_in_gold_for_an_item_that_it_is_asked_for():
    table = Dungeon("E", 'Red = { gold = 900 }\nBlue = { carried = ["Vase"] }')
    counter = table.do(0, "trade", seat=1, taking=(table.number("Vase"),), gold=100).choice(1)
    assert (counter.kind, table.names(counter.cards)) == ("trade", ["Vase"])
    assert -900 <= counter.gold < -100


def test_stops_countering_one_who_will_not_budge():
    table = Table(seat(play="Wizard,Mace,Cap,Vase"), seat(play="Cleric,Wand,Crown"))
    answers = []
    for _ in range(5):
        answers.append(trade(table, "Cap", "Wand").choice(1))
        table.do(1, answers[-1])
    assert [move.kind for move in answers] == ["trade", "trade", "decline", "decline", "decline"]
    assert answers[0] != answers[1]


def test_buys_idle_gear_with_junk_that_it_would_otherwise_sell():
    table = Table(seat(play="Wizard,Vase,Mace"), seat(play="Wand")).until("kick")
    assert table.told("accept", 1)
    assert "Wand" in table.worn(0)


# Nagging


@EVERY_TEMPERAMENT
def test_goes_to_one_rival_with_a_trade_at_most_every_third_round(temperament):
    table = Table(seat(play="Wizard,Mace"), seat(play="Cleric,Wand"), door=",".join(["Huge"] * 60))
    turns = []
    while table.game.turn_number < 28:
        table.events = []
        turn = table.game.turn_number
        turns += [turn] * len(table.played_by(temperament).until("turn", RIVALS).told("offer", 0))
    assert all(later - turn >= 9 for turn, later in pairwise(turns))
    assert turns or temperament == "spiteful"


@EVERY_TEMPERAMENT
def test_asks_for_help_four_times_at_most_and_nobody_more_than_twice(temperament):
    table = fight("Dragon", seat(3), *[seat(3, play="Medal,Medal,Medal")] * 4).played_by(temperament)
    asked = Counter(event.other for event in table.until("lose_fight", (1, 2, 3, 4)).told("offer", 0))
    assert (asked.total(), max(asked.values()) <= 2) == (4, True)


def test_does_not_volunteer_again_at_each_card_that_the_fighter_plays():
    table = fight("Dragon", seat(3, hand="Sip,Gulp"), seat(3, play="Elf,Medal,Medal,Medal"))
    table.do(1, table.choice(1)).do(0, table.game.default_move(0))
    assert table.told("decline", 0)
    assert table.do(0, "play", card=table.number("Sip"), ability=1, side="munchkins").choice(1).kind == "pass"


def test_in_quest_does_not_ask_again_after_playing_its_own_card():
    table = fight_in_quest("Ogre", 'level = 6, hand = ["Gulp"]', 'Blue = { play = ["Relic"] }').until(
        "roll", refusing=(1,)
    )
    kinds = [event.kind for event in table.events if event.kind in ("offer", "play")]
    assert kinds == ["offer", "offer", "play"]


# Saving the worst for the winning fight


@pytest.mark.parametrize(("rival", "paid"), [(3, "Hex"), (8, "Wolf")])
def test_stops_paying_costs_with_its_curses_once_a_rival_nears_the_win(rival, paid):
    table = fight("Ogre", seat(7, hand="Hex,Wolf", play="Warrior"), seat(rival))
    assert table.until("win_fight", RIVALS).discarded(0) == [paid]


@EVERY_TEMPERAMENT
@pytest.mark.parametrize(("level", "played"), [(8, []), (9, ["Huge"])])
def test_keeps_its_biggest_enhancer_for_the_fight_that_would_win(temperament, level, played):
    table = fight("Ogre", seat(level, play="Crown"), seat(2, hand="Huge")).played_by(temperament)
    assert table.until("pass", (0,)).do(1, table.choice(1)).played(1) == played


# Bluffs and temperaments


def test_the_sly_demand_more_than_they_will_take():
    table = fight("Dragon", seat(4, play="Crown"), seat(3, play="Medal,Medal,Medal")).played_by("sly")
    demand = table.do(0, "ask", seat=1, treasures=2).choice(1)
    assert (demand.kind, terms(demand) > (2, False)) == ("offer", True)
    assert table.do(1, demand).do(0, "ask", seat=1, treasures=2).choice(1).kind == "accept"


def test_asks_for_cheap_help_though_it_could_win_alone():
    table = fight("Ogre", seat(4, hand="Gulp"), seat(2, play="Elf,Medal")).until("win_fight")
    assert (table.played(0), len(table.told("help"))) == ([], 1)


@pytest.mark.parametrize(("temperament", "winners"), [("even", ()), ("sly", (0,))])
def test_the_sly_hide_a_level_card_until_a_helper_is_bound(temperament, winners):
    me = seat(8, hand="Promotion")
    table = Table(me, seat(3, play="Medal,Medal,Medal"), door="Dragon").played_by(temperament)
    assert table.until("turn", refusing=(2,)).game.winners == winners


@pytest.mark.parametrize(("temperament", "played"), [("generous", []), ("even", []), ("spiteful", ["Sip"])])
def test_only_the_spiteful_spoil_the_fight_of_one_who_is_not_in_front(temperament, played):
    table = fight("Ogre", seat(4, play="Pike"), seat(2, hand="Sip"), seat(7)).played_by(temperament)
    assert table.until("pass", (0,)).do(1, table.choice(1)).played(1) == played


@pytest.mark.parametrize(("temperament", "accepts"), [("generous", True), ("even", False)])
def test_the_generous_take_a_small_loss_on_a_trade(temperament, accepts):
    table = trade(Table(seat(play="Vase"), seat(play="Mace")).played_by(temperament), "Vase", "Mace")
    assert (table.choice(1).kind == "accept") == accepts
