"""A tiny run of examples/learn.py."""

import runpy
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

import doorkick
from doorkick import rl

LEARN = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn.py"))


def test_it_learns_saves_reports_and_plays_as_a_bot(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["learn.py", "--steps", "2560", "--games", "1"])
    monkeypatch.setitem(LEARN["main"].__globals__, "MOST_TURNS", 12)
    LEARN["main"]()
    assert "of 1 new games (95% interval" in capsys.readouterr().out

    env = rl.env()
    verb = LEARN["Policy"](env).verb
    by_verb = np.load(tmp_path / "learned.npz")["by_verb"].sum(axis=1)
    weights = {name.split()[0]: by_verb[verb[action]] for action, name in enumerate(env.action_names)}
    assert weights["equip"] > weights["unequip"]

    game = doorkick.new_game(seed=1)
    assert game.refusal(game.to_ask, LEARN["Learned"]().choose(game.view(game.to_ask), Random(1))) is None


def test_the_interval_is_wilsons():
    assert LEARN["wilson"](0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
