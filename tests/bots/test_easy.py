"""`easy` makes a person's mistakes, and keeps the game moving."""

import pickle
import random
from collections import Counter

import pytest
from bots.dungeon import Dungeon
from bots.table import Table, seat
from bots.test_fights import fight
from bots.test_whole_games import FREE_MOVES, QUEST, decisions
from msgspec.structs import replace

from doorkick.bots import make_bot
from doorkick.rules.imagine import imagine
from doorkick.rules.setup import new_game


def kinds(name, table, who=0):
    """What the bot does in this position, on each of many turns."""
    view = table.game.view(who)
    views = [replace(view, turn_number=number) for number in range(1, 61)]
    return Counter(make_bot(name).choose(each, random.Random(0)).kind for each in views)


@pytest.mark.parametrize(
    ("table", "who", "right"),
    [
        (lambda: Table(seat(play="Vase,Wand")), 0, "sell"),
        (lambda: fight("Ogre", seat(7, hand="Sip")), 0, "play"),
        (lambda: fight("Ogre", seat(9), seat(hand="Sip")), 1, "play"),
        (lambda: Table(seat(7, hand="Wolf")).do(0, "kick"), 0, "trouble"),
    ],
)
def test_misses_on_some_turns_what_normal_never_does(table, who, right):
    assert kinds("normal", table(), who)[right] == 60
    assert 10 < kinds("easy", table(), who)[right] < 50


def test_in_quest_always_sets_off_but_may_forget_its_other_moves():
    table = Dungeon("E - A - B", 'B = { monsters = ["Rat"] }\nRed = { level = 5 }')
    assert kinds("easy", table) == {"walk": 60}
    table.do(0, next(move for move in table.game.moves(0) if move.kind == "walk" and not move.path))
    assert not kinds("normal", table)["end"]
    assert 10 < kinds("easy", table)["end"] < 50


def test_always_puts_on_its_gear():
    assert kinds("easy", Table(seat(hand="Crown"))) == {"play": 60}


def test_helps_for_less_than_normal():
    table = fight("Dragon", seat(6, play="Medal"), seat(3, play="Medal,Medal"))
    table.do(0, "ask", seat=1, treasures=2)
    assert (kinds("easy", table, 1)["accept"], kinds("normal", table, 1)["accept"]) == (60, 0)


@pytest.mark.parametrize(("seed", "packs"), [(0, ["classic"]), (1, ["apocalypse", "expedition"]), (2, QUEST)])
def test_a_table_of_them_finishes_without_dithering_or_peeking(seed, packs):
    game, rng, free = new_game(3, packs, seed), random.Random(seed), Counter()
    for who, move in decisions(game, ["easy"] * 3, seed, 120):
        if move.kind != "pass":
            assert make_bot("easy").choose(imagine(game.view(who), rng).view(who), rng) == move
            free[game.turn_number, who, move.kind] += move.kind in FREE_MOVES
    assert game.winners
    assert max(free.values()) <= 8


@pytest.mark.parametrize("name", ["easy", "normal", "random"])
def test_a_bot_can_be_sent_to_another_process(name):
    bot = make_bot(name, "greedy")
    twin, view = pickle.loads(pickle.dumps(bot)), fight("Ogre", seat(3), seat(3, play="Crown")).game.view(0)
    assert twin.temperament is bot.temperament
    assert twin.choose(view, random.Random(0)) == bot.choose(view, random.Random(0))
