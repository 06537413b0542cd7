"""Seeded random games under the checker."""

import random

import pytest
from rules import oddities
from rules.checker import check_game, random_move

import doorkick
from doorkick.engine.asides import SetLevel, TurnSeal
from doorkick.engine.house_rules import of_game

HOUSE_RULES = of_game("cards")


def play_on(game, seed, moves):
    rng = random.Random(seed)
    for _ in range(moves):
        if game.over:
            break
        game.apply(*random_move(game, rng))
        assert not game.faults()


@pytest.mark.parametrize("seed", range(6))
def test_classic_keeps_its_promises(seed):
    """Random games are long, so each seed checks a different stretch of one."""
    game = doorkick.new_game(3 + seed % 4, seed=seed)
    play_on(game, seed, 600 * seed)
    assert {"kick", "fight", "roll"} <= check_game(game, seed, most_moves=600)


ALL_PACKS = ["classic", "apocalypse", "expedition"]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("packs", [["apocalypse"], ["expedition"], ALL_PACKS], ids="+".join)
def test_each_pack_and_their_mix_keep_them(packs, seed):
    game = doorkick.new_game(4 + seed, packs, seed)
    play_on(game, seed, 400 * seed)
    assert {"kick", "play"} <= check_game(game, seed, most_moves=250)


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_each_house_rule_keeps_them(rule):
    game = doorkick.new_game(3, ALL_PACKS, seed=2, rules=[rule])
    play_on(game, 2, 200)
    if rule == "epic":  # Random play would take all day to get there.
        for seat in range(game.players):
            game.apply_aside(seat, SetLevel(seat, 11 + 3 * seat))
    assert {"kick", "play"} <= check_game(game, 2, most_moves=200, misses=3)


def test_a_game_keeps_them_up_to_the_seventh_seal():
    game = doorkick.new_game(3, ["apocalypse"], seed=1, rules=["restless-seals"])
    play_on(game, 1, 100)
    while len(game.view(0).seals.open) < 6:
        game.apply_aside(0, TurnSeal("open"))

    assert "game_over" in check_game(game, 1, misses=2)
    assert (game.ending, game.winners) == ("seventh_seal", game.view(0).seals.leaders)


def test_a_whole_game_under_many_house_rules_keeps_them_to_the_end():
    game = doorkick.new_game(3, seed=1, rules=[rule for rule in HOUSE_RULES if rule != "epic"])
    assert "game_over" in check_game(game, 1, misses=2)
    assert game.winners
    assert game.ending == "level"
    assert game.waiting == ()


@pytest.mark.parametrize("seed", range(3))
def test_every_documented_sentence_can_be_played(seed):
    game = doorkick.new_game(3 + seed, ["classic", oddities.examples_pack()], seed)
    play_on(game, seed, 1500)
    assert "play" in check_game(game, seed, most_moves=400)


def test_sentences_that_nobody_has_written_yet_can_be_played():
    pack = oddities.mixed_pack(0, size=60)
    for seed in range(4):
        game = doorkick.new_game(4, ["classic", pack], seed)
        play_on(game, seed, 1500)
        check_game(game, seed, most_moves=150)
