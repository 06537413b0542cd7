"""A simulation's short cuts leave the games that bots play through the public interface as they are."""

from random import Random

import pytest
from bots.test_whole_games import ALL_PACKS, QUEST
from quest.sampler import sampler
from rules.oddities import examples_pack, mixed_pack

from doorkick.bots import TEMPERAMENTS, make_bot
from doorkick.bots.normal.bystanding import is_sure_to_pass
from doorkick.bots.sitting import Sitting, is_choice, is_forced
from doorkick.engine.house_rules import of_game
from doorkick.rules.setup import new_game

NORMAL = ["normal"] * 4
# The packs, the house rules, the bots and the turns to play.
SETTINGS = {
    "classic": (lambda: ["classic"], [], NORMAL, 200),
    "sales": (lambda: ["classic"], ["sell-any-time"], NORMAL, 20),
    "seals": (lambda: ["apocalypse"], ["restless-seals"], NORMAL, 40),
    "everything": (lambda: ALL_PACKS, of_game("cards"), NORMAL, 30),
    "examples": (lambda: ["classic", examples_pack()], [], NORMAL, 40),
    "mixed": (lambda: ["classic", mixed_pack(3, 25)], [], NORMAL, 12),
    "other bots": (lambda: ["classic"], [], ["normal", "easy", "normal", "hard"], 10),
    "quest": (lambda: QUEST, [], NORMAL, 8),
    "sampler": (lambda: ["quest", sampler()], [], NORMAL, 5),
}


def compare(setting, seed):
    """Plays one game both ways, and gives the number of decisions and of those that were not asked for."""
    packs, rules, names, turns = SETTINGS[setting]
    game = new_game(len(names), packs(), seed, rules=rules)
    twin = game.copy()
    moods = list(TEMPERAMENTS)
    bots = [make_bot(name, moods[(seed + seat) % len(moods)]) for seat, name in enumerate(names)]
    sitting = Sitting(twin, bots, [Random(seat) for seat in range(len(names))])
    rngs = [Random(seat) for seat in range(len(names))]
    decisions = choices = spared = 0
    while not game.over and game.turn_number <= turns:
        turn = game.turn_number
        while not game.over and game.turn_number == turn:
            view = game.view(game.to_ask)
            move = bots[view.seat].choose(view, rngs[view.seat])
            if names[view.seat] == "normal" and is_sure_to_pass(game._state, game._state.seats[view.seat]):
                assert move.kind == "pass"
                spared += 1
            decisions += 1
            choices += is_choice(move, is_forced(view.moves))
            game.apply(view.seat, move)
        assert sitting.play_turn(10_000)
        assert (sitting.decisions, sitting.choices) == (decisions, choices)
        assert twin.dumps_apart() == game.dumps_apart()
    return decisions, spared


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_sitting_plays_the_game_that_is_played_by_asking_for_every_move(setting):
    decisions, _ = compare(setting, 1)
    assert decisions > 50


def test_bystanders_are_spared_a_quarter_of_a_classic_games_decisions():
    decisions, spared = compare("classic", 2)
    assert spared > decisions / 4


def test_a_turn_that_outlasts_its_moves_is_reported():
    sitting = Sitting(new_game(4, ["classic"], 0), [make_bot("normal")] * 4, [Random(0)] * 4)
    assert not sitting.play_turn(3)
    assert sitting.decisions == 3
