"""Seeded random games of Quest under the checker."""

import pytest
from quest.sampler import sampler
from rules.checker import check_game
from rules.test_random_play import play_on

import doorkick
from doorkick.engine.asides import SetLevel
from doorkick.engine.house_rules import of_game


@pytest.mark.parametrize(
    ("players", "packs", "rules"),
    [(4, ["quest", "portals"], []), (2, ["quest"], []), (3, ["quest", "portals"], of_game("quest"))],
    ids=["portals", "plain", "house rules"],
)
def test_quest_keeps_its_promises(players, packs, rules):
    game = doorkick.new_game(players, packs, players, rules=rules)
    assert {"explore", "fight", "roll"} <= check_game(game, players, most_moves=300, misses=3)


@pytest.mark.parametrize("seed", range(3))
def test_every_sentence_of_quest_can_be_played(seed):
    game = doorkick.new_game(4 - seed, [sampler()], seed)
    play_on(game, seed, 60 * seed)
    assert {"play", "walk"} <= check_game(game, seed, most_moves=200, misses=3)


def test_fights_with_the_boss_keep_them():
    game = doorkick.new_game(3, ["quest", "portals"], seed=1)
    for seat in range(game.players):
        game.apply_aside(seat, SetLevel(seat, 10))
    assert {"monster", "fight"} <= check_game(game, 1, most_moves=200, misses=3)
