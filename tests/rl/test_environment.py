import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import doorkick
from doorkick import rl
from doorkick.lab.simulation import SEED_STRIDE

BOTH = pytest.mark.parametrize("packs", [["classic"], ["quest", "portals"]], ids="+".join)


def step_at_random(env, rng):
    env.step(rng.choice(env.last()[0]["action_mask"].nonzero()[0]))


def play_out(env, rng):
    endings = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        if terminated or truncated:
            endings[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            step_at_random(env, rng)
    return endings


# PettingZoo says these of every environment with a mask in its observation, but for its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)", "error")
@BOTH
def test_pettingzoos_own_tests_pass(packs):
    api_test(rl.env(packs=packs, max_turns=2), num_cycles=300)
    api_test(rl.env(packs=packs, bots=["random", None, None]), num_cycles=30)
    seed_test(lambda: rl.env(packs=packs), num_cycles=60)
    render_test(lambda render_mode="ansi": rl.env(packs=packs, render_mode=render_mode))


def test_the_winner_gets_one():
    env = rl.env(bots=[None, "normal", None], rules=["quick"])
    env.reset(seed=1)
    assert play_out(env, random.Random(1)) == dict.fromkeys(["player_0", "player_2"], (0, True, False))
    assert env.game.winners == (1,)

    class Idler:
        def choose(self, view, rng):
            return view.moves[0]

    env = rl.env(bots=[None, Idler(), Idler()], rules=["quick"])
    env.reset(seed=1)
    env._episode.game._state.seats[0].level = env.game.view(0).winning_level - 1
    assert play_out(env, random.Random(1)) == {"player_0": (1, True, False)}
    with pytest.raises(RuntimeError, match="Call reset"):
        env.step(None)


def test_a_long_game_is_truncated():
    env = pettingzoo.make("aec", "doorkick-v0", players=3, max_turns=1)
    env.reset(seed=1)
    assert play_out(env, random.Random(1)) == dict.fromkeys(env.possible_agents, (0, False, True))
    assert env.game.turn_number == 2


def test_a_seed_deals_that_game_and_then_the_next_of_a_simulation():
    env = rl.env()
    for seed, given in [(7, np.int64(7)), (7 + SEED_STRIDE, None)]:
        env.reset(given)
        assert env.game.places() == doorkick.new_game(seed=seed).places()


def test_a_masked_action_is_refused_and_changes_nothing():
    env = rl.env()
    env.reset(seed=1)
    before = env.game.dumps()
    for action, words in [
        (env.action_names.index("kick"), r"\(kick\) is masked. The mask allows: 0 \(pass\)"),
        (-1, "no action -1"),
        (None, "whole number, not None"),
        (0.0, "whole number"),
    ]:
        with pytest.raises(doorkick.IllegalMove, match=words):
            env.step(action)
    assert env.game.dumps() == before
    idle = next(agent for agent in env.agents if agent != env.agent_selection)
    assert not env.observe(idle)["action_mask"].any()


def test_an_observation_is_the_callers_to_keep():
    env = rl.env()
    env.reset(seed=1)
    kept = env.last()[0]["observation"]
    before = kept.copy()
    kept[:] = 9
    assert (env.last()[0]["observation"] == before).all()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_in_mid_move_plays_on_alike(clone):
    env, rng = rl.env(bots=[None, None, "random"]), random.Random(1)
    env.reset(seed=1)
    while not env.last()[0]["observation"][env.observation_names.index("chosen cards")]:
        step_at_random(env, rng)
    twin = clone(env)
    for each in (env, twin):
        rng.seed(2)
        for _ in range(30):
            step_at_random(each, rng)
    assert twin.game.dumps() == env.game.dumps()


@BOTH
def test_the_text_shows_the_table_and_no_hand(packs):
    env = rl.env(3, packs, render_mode="ansi")
    env.reset(seed=1)
    text = env.render()
    assert "player_2: Level 1" in text
    assert not any(env.cards[card].name in text for card in env.game.view(0).seats[0].hand)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 2}, "3 to 6 players"),
        ({"bots": ["normal"] * 3}, "None for at least one agent"),
        ({"players": 4, "bots": [None] * 3}, "each of the 4 seats"),
        ({"bots": [None, None, "clever"]}, "no bot called 'clever'"),
        ({"bots": [None, None, dict]}, r"`bots\[2\]`"),
        ({"rules": ["slow"]}, "no house rule"),
        ({"render_mode": "rgb_array"}, "'ansi', 'human' or None"),
        ({"max_turns": 0}, "at least 1"),
    ],
)
def test_a_bad_argument_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        rl.env(**options)


def test_it_must_be_reset_first():
    env = rl.env()
    for call in (env.last, lambda: env.step(0), lambda: env.observe("player_0")):
        with pytest.raises(RuntimeError, match="reset"):
            call()


def test_without_the_extra_it_says_how_to_get_it():
    code = "import sys; sys.modules['numpy'] = None; import doorkick.encoding.episode; import doorkick.rl"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "doorkick.rl needs numpy" in done.stderr
    assert "pip install '.[rl]'" in done.stderr
