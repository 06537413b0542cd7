"""`hard`: its search, its manners, and the model that it scores positions with."""

import random
from collections import Counter
from itertools import pairwise

import pytest
from bots.table import Table, seat
from bots.test_fights import RIVALS, fight
from bots.test_whole_games import ALL_PACKS, QUEST, decisions
from msgspec.structs import replace
from quest.sampler import sampler
from rules.oddities import examples_pack

from doorkick.bots import TEMPERAMENTS, make_bot
from doorkick.bots.hard.effort import Effort
from doorkick.bots.hard.model import chances
from doorkick.bots.hard.rollout import Course
from doorkick.bots.hard.search import search
from doorkick.engine.moves import Move
from doorkick.rules.setup import new_game

EVERY_TEMPERAMENT = pytest.mark.parametrize("temperament", TEMPERAMENTS)


def hard(table, temperament="even"):
    return table.played_by(temperament, "hard")


def chances_at(table):
    return chances(table.game.open_view(), table.game.cards)


# The model


@pytest.mark.parametrize(
    "better",
    [seat(6), seat(4, play="Sword"), seat(4, hand="Gulp"), seat(4, hand="Promotion"), seat(4, hand="Huge")],
)
def test_having_more_is_a_better_chance(better):
    even = chances_at(Table(seat(4), seat(4), seat(4)))
    ahead = chances_at(Table(seat(4), better, seat(4)))
    assert sum(ahead) == pytest.approx(1)
    assert ahead[1] > even[1]


def test_a_winning_fight_counts_for_less_while_a_rival_could_stop_it():
    clear, armed = (fight("Wolf", seat(9), seat(5, hand=hand), seat(5)) for hand in ("", "Huge,Banish"))
    assert chances_at(clear)[0] > 0.7
    assert chances_at(armed)[0] < chances_at(clear)[0] - 0.2


def test_a_finished_game_goes_to_its_winners():
    table = fight("Wolf", seat(9)).until("never")
    assert chances_at(table) == [1, 0, 0]
    view = table.game.open_view()
    assert chances(replace(view, winners=(0, 2)), table.game.cards) == [0.5, 0, 0.5]
    assert chances(replace(view, winners=()), table.game.cards) == [0, 0, 0]


# The search


def verdict(table, moves, work=2000):
    courses = [Course(move, ("play", "ask")) for move in moves]
    return search(table.game.view(0), courses, Effort(work, 12, 0.02, 0.5, 0.002), random.Random(0))


def last_fight():
    """Gulp wins the game."""
    table = fight("Kitten", seat(9, hand="Gulp"))
    return table, table.game.default_move(0), Move("play", table.number("Gulp"), 1, side="munchkins")


def test_the_better_course_is_taken_wherever_it_stands():
    table, waiting, winning = last_fight()
    found = verdict(table, [waiting, winning])
    assert (found.course.move, found.chance) == (winning, pytest.approx(1, abs=0.001))
    assert found.instead < 0.95
    assert verdict(table, [winning, waiting]).course.move == winning


def test_with_no_evidence_the_first_course_stands():
    table, waiting, winning = last_fight()
    assert verdict(table, [waiting, winning], work=1).course.move == waiting


# Play


def test_it_does_not_throw_a_card_that_cannot_stop_the_win_and_does_throw_one_that_can():
    table = hard(fight("Wolf", seat(9), seat(5), seat(5, hand="Huge,Sip"))).until("lose_fight")
    assert table.played(2) == ["Huge"]


def sorely_needed():
    fighter, helper = seat(4, play="Sword"), seat(4, play="Medal,Medal,Medal")
    return Table(fighter, helper, door="Dragon", loot="Medal").do(0, "kick").do(0, "ask", seat=1)


def test_it_charges_more_than_normal_for_help_that_nobody_else_can_give():
    assert hard(sorely_needed()).choice(1).treasures > sorely_needed().choice(1).treasures > 0


def test_a_generous_one_does_not_press_its_advantage():
    usual = sorely_needed().played_by("generous").choice(1)
    assert hard(sorely_needed(), "generous").choice(1).treasures <= usual.treasures


def test_an_overruled_move_comes_with_a_hint_and_a_remark():
    table = hard(sorely_needed())
    advice = table.advice(1)
    assert advice.move == table.choice(1)
    assert "imagined games" in advice.hint()
    assert any(advice.remark([], random.Random(seed)) for seed in range(60))


# Manners


@EVERY_TEMPERAMENT
@pytest.mark.parametrize("level", [3, 8])
def test_no_bribe_buys_help_with_the_winning_kill(temperament, level):
    table = fight("Dragon", seat(9, play="Crown,Bust,Sword"), seat(level, play="Medal,Medal"))
    table.do(0, "ask", seat=1, treasures=5, first=True, cards=tuple(each.card for each in table.seat(0).play))
    assert hard(table, temperament).choice(1).kind == "decline"


def test_no_trade_arms_a_rival_who_is_one_kill_from_the_win():
    table = hard(Table(seat(9, play="Wizard,Bust,Bust,Vase"), seat(play="Wand")))
    cards = tuple(each.card for each in table.seat(0).play if each.gold)
    assert (
        table.do(0, "trade", seat=1, cards=cards, taking=(table.number("Wand"),)).choice(1).kind == "decline"
    )


def test_goes_to_one_rival_with_a_trade_at_most_every_third_round():
    table = hard(Table(seat(play="Wizard,Mace"), seat(play="Cleric,Wand"), door=",".join(["Huge"] * 60)))
    turns = []
    while table.game.turn_number < 22:
        table.events = []
        turn = table.game.turn_number
        turns += [turn] * len(table.until("turn", RIVALS).told("offer", 0))
    assert len(turns) > 1
    assert all(later - turn >= 9 for turn, later in pairwise(turns))


def test_asks_for_help_four_times_at_most_and_nobody_more_than_twice():
    table = hard(fight("Dragon", seat(3), *[seat(3, play="Medal,Medal,Medal")] * 4))
    asked = Counter(event.other for event in table.until("lose_fight", (1, 2, 3, 4)).told("offer", 0))
    assert 0 < asked.total() <= 4
    assert max(asked.values()) <= 2


@pytest.mark.parametrize(
    ("players", "packs", "rules", "turns"),
    [
        (3, lambda: ["classic"], ["quick"], 10),
        (5, lambda: ALL_PACKS, ["epic", "sell-any-time", "shared-victory"], 7),
        (4, lambda: ["classic", examples_pack()], [], 6),
        (2, lambda: QUEST, [], 3),
        (3, lambda: [sampler()], [], 2),
    ],
)
def test_plays_any_packs_legally_and_without_dithering(players, packs, rules, turns):
    game = new_game(players, packs(), players, rules=rules)
    names = ["hard", "random", "normal", "easy", "hard"][:players]
    made = Counter(
        (game.turn_number, who, move.kind)
        for who, move in decisions(game, names, 0, turns)
        if names[who] == "hard" and move.kind in ("equip", "unequip", "ask", "offer", "trade")
    )
    assert game.over or game.turn_number > turns
    assert max(made.values(), default=0) <= 8


def test_the_same_rng_gives_the_same_move_whether_or_not_the_reason_is_wanted():
    game, bot = new_game(3, ["classic"], 2), make_bot("hard", "sly")
    for number, (who, _) in enumerate(decisions(game, ["normal"] * 3, 2, 5)):
        view = game.view(who)
        assert bot.explain(view, random.Random(number)).move == bot.choose(view, random.Random(number))
