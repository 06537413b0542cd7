"""Seeded random games under the checker."""

import random

import pytest
from rules import oddities
from rules.checker import check_game, random_move

import doorkick
from doorkick.engine.house_rules import HOUSE_RULES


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


def test_a_whole_game_under_every_house_rule_keeps_them_to_the_end():
    game = doorkick.new_game(3, seed=1, rules=HOUSE_RULES)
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
