"""The weights that best foretell the winner: a ridge softmax regression on TD(λ) targets."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doorkick.bots.hard.features import FEATURES, STAGES
from doorkick.lab.training.selfplay import Floats, Record

Weights = NDArray[np.float64]
"""By stage, then by feature."""

_LAMBDA: Final = 0.9
"""How much of a position's target comes from beyond the next position. One result is a noisy teacher."""
_RIDGE: Final = (60.0, 200.0, 200.0, 200.0, 100.0)
"""By stage: how firmly a weight is held to its prior."""
_STEPS: Final = 10
_CHUNK: Final = 200
"""Games whose rows are in memory together."""


_FIRST_GUESS: Final = {
    0.8: ("win_in_sight",),
    0.45: ("level", "gear"),
    0.3: ("dead",),
    0.2: ("levels_at_hand", "treasures_at_hand", "moves"),
    0.15: ("lasting", "spare_gold", "boost", "stoppers", "clearers", "other_cards", "speed"),
    0.12: ("swing", "curses"),
    0.1: (
        "beats",
        "beats_boosted",
        "rises_by_helping",
        "worn_gold",
        "gear_in_hand",
        "lasting_in_hand",
        "prey",
        "more_prey",
        "hand",
        "thrust",
    ),
    0.08: ("guards",),
    0.05: ("reach", "running", "idle_bonus", "roles_in_hand", "escapes", "monsters"),
    -0.1: ("last_health", "beset"),
    -0.15: ("lingering", "wait", "losing", "wounds"),
}
"""Roughly `normal`'s prices. Many features rise and fall together, and this settles which gets the credit."""


class Band(NamedTuple):
    """The seats whose foretold chance lay from `low` to `high`."""

    low: float
    high: float
    seats: int
    foretold: float
    won: float


class Calibration(NamedTuple):
    games: int
    loss: float
    """The mean of -ln(the chance given to the winner)."""
    even_loss: float
    """The same for an even chance for every seat."""
    bands: list[Band]


def _rows(game: Record) -> Floats:
    positions, seats, _ = game.features.shape
    return (game.stages[..., :, None] * game.features[..., None, :]).reshape(positions, seats, -1)


def foretell(game: Record, weights: Weights) -> NDArray[np.float64]:
    scores = ((game.features @ weights.T) * game.stages).sum(axis=2)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: NDArray[np.float64] = odds / odds.sum(axis=1, keepdims=True)
    return chances


def _errors(game: Record, chances: NDArray[np.float64], decay: float) -> NDArray[np.float64]:
    """Each position's target less its chances: the later surprises, each counting less than the last."""
    surprises = np.vstack([chances[1:], game.shares]) - chances
    later = np.arange(len(chances))
    gaps = later[None, :] - later[:, None]
    errors: NDArray[np.float64] = np.where(gaps >= 0, decay ** np.abs(gaps), 0.0) @ surprises
    return errors


def _curvature(games: Sequence[Record], weights: Weights) -> NDArray[np.float64]:
    total = np.diag(np.repeat(_RIDGE, len(FEATURES)))
    for start in range(0, len(games), _CHUNK):
        spread = []
        for game in games[start : start + _CHUNK]:
            rows, chances = _rows(game), foretell(game, weights).astype(np.float32)[..., None]
            centered = rows - (chances * rows).sum(axis=1, keepdims=True)
            spread.append((np.sqrt(chances) * centered).reshape(-1, weights.size))
        block = np.concatenate(spread)
        total += block.T @ block
    return total


def _first_guess() -> Weights:
    weights = np.zeros((len(STAGES), len(FEATURES)))
    for weight, names in _FIRST_GUESS.items():
        weights[0, [FEATURES.index(name) for name in names]] = weight
    return weights


def fit(games: Sequence[Record], prior: Weights | None = None, decay: float = _LAMBDA) -> Weights:
    """Newton's method, with the weights drawn towards `prior`. The first steps aim at the results alone."""
    center = _first_guess() if prior is None else prior
    weights = center.copy()
    for step in range(_STEPS):
        if step < 2:
            curvature = _curvature(games, weights)
        slope = np.array(_RIDGE)[:, None] * (center - weights)
        for game in games:
            errors = _errors(game, foretell(game, weights), 1.0 if step < 2 else decay)
            weighted = (errors[..., None] * game.stages).reshape(-1, len(STAGES))
            slope += weighted.T @ game.features.reshape(-1, len(FEATURES))
        weights += np.linalg.solve(curvature, slope.ravel()).reshape(weights.shape)
    return weights


def calibration(games: Sequence[Record], weights: Weights) -> Calibration:
    chances = np.concatenate([foretell(game, weights).ravel() for game in games])
    shares = np.concatenate([np.tile(game.shares, len(game.features)) for game in games])
    even = sum(len(game.features) * np.log(len(game.shares)) for game in games)
    bands = []
    for low, high in ((0.0, 0.1), (0.1, 0.2), (0.2, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 1.0)):
        inside = (chances > low) & (chances <= high)
        if inside.any():
            foretold, won = float(chances[inside].mean()), float(shares[inside].mean())
            bands.append(Band(low, high, int(inside.sum()), foretold, won))
    positions = float(shares.sum())
    return Calibration(
        len(games), float(-(shares * np.log(chances)).sum()) / positions, even / positions, bands
    )
