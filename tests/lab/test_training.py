import json
import subprocess
import sys

import numpy as np
import pytest

from doorkick.bots.hard import model
from doorkick.bots.hard.features import FEATURES, STAGES, Rows
from doorkick.lab.training.fitting import calibration, fit, foretell
from doorkick.lab.training.selfplay import Record, record
from doorkick.rules.setup import new_game


def planted_games(truth, count):
    """Games of one position, whose winner is drawn by these weights."""
    rng = np.random.default_rng(0)
    stages = np.zeros((1, 4, len(STAGES)), np.float32)
    stages[..., 0] = 1
    games = []
    for _ in range(count):
        game = Record(rng.normal(size=(1, 4, len(FEATURES))).astype(np.float32), stages, np.zeros(4))
        game.shares[rng.choice(4, p=foretell(game, truth)[0])] = 1
        games.append(game)
    return games


def test_the_fit_finds_planted_weights_and_foretells_other_games():
    truth = np.zeros((len(STAGES), len(FEATURES)))
    truth[0, :2] = 1.0, -0.5
    games = planted_games(truth, 2000)
    found = fit(games[:1500], np.zeros_like(truth))
    assert found[0, :2] == pytest.approx([1.0, -0.5], abs=0.25)
    assert np.abs(found[0, 2:]).max() < 0.15
    tested = calibration(games[1500:], found)
    assert tested.loss < 0.9 * tested.even_loss == pytest.approx(0.9 * np.log(4))
    assert sum(band.seats for band in tested.bands) == 4 * 500


@pytest.mark.parametrize("pack", ["classic", "apocalypse", "quest"])
def test_the_bot_scores_a_position_as_training_does(pack):
    game = new_game(4, [pack], 3)
    for _ in range(150):
        game.apply(game.to_ask, game.default_move(game.to_ask))
    rows = Rows(game.open_view(), game.cards)
    position = Record(np.array([rows.features]), np.array([rows.stages]), np.zeros(4))
    trained = foretell(position, np.array(model.weights(game.cards.game)))[0]
    assert model.chances(game.open_view(), game.cards) == pytest.approx(trained)


def test_a_seed_gives_the_same_record():
    first, again = record(("classic",), 3, 1), record(("classic",), 3, 1)
    assert np.array_equal(first.features, again.features)
    assert first.features.shape[1:] == (3, len(FEATURES))
    assert first.shares.sum() == pytest.approx(1)


def train(*args):
    command = [sys.executable, "-m", "doorkick.lab.training", *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_command_writes_a_model_and_tests_it(tmp_path):
    result = train("--games", "3", "--quest-games", "2", "--out", tmp_path / "model.json", "--json")
    assert result.returncode == 0, result.stderr
    written = json.loads((tmp_path / "model.json").read_text())
    assert {game: tuple(weights) for game, weights in written.items()} == {
        "cards": FEATURES,
        "quest": FEATURES,
    }
    assert [figures["games"] for figures in json.loads(result.stdout).values()] == [1, 1]


def test_a_file_that_cannot_be_written_is_refused_before_any_game(tmp_path):
    result = train("--out", tmp_path / "nowhere" / "model.json")
    assert result.returncode == 2
    assert "--out" in result.stderr
