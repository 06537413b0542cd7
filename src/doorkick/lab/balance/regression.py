"""Least squares of wins on the whole opening deal.

The seats of a game share one win, so each is measured from its game's mean. Every seat holds equally many
cards of a deck, so only differences between the cards of a deck can be known, and only those are asked for.
"""

from collections.abc import Iterator
from typing import Final

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Whole = NDArray[np.intp]

_GAMES_AT_ONCE: Final = 250


def contrasts(deals: Whole, wins: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The effect on a seat's wins, and its standard error, of each change of deal in `weights`.

    `deals[game, seat]` lists the columns of the seat's cards, and `wins[game, seat]` is its share of the win.
    A row of `weights` has a number for each column, and those of one deck sum to 0.
    """
    games, seats, _ = deals.shape
    columns = weights.shape[1]
    wins = wins - wins.mean(axis=1, keepdims=True)
    gram = np.zeros((columns + seats, columns + seats))
    moments = np.zeros(columns + seats)
    for design, won in _batches(deals, wins, columns):
        rows = design.reshape(-1, columns + seats)
        gram += rows.T @ rows
        moments += rows.T @ won.ravel()
    values, vectors = np.linalg.eigh(gram)
    known = values > values[-1] * 1e-10
    inverse = (vectors[:, known] / values[known]) @ vectors[:, known].T
    slopes = inverse @ moments

    # A slope is the gain over each rival. They lose what the holder gains, so that is a part of it.
    asked = np.pad(weights, ((0, 0), (0, seats))) * (seats - 1) / seats
    influence = inverse @ asked.T
    squares, by_game = 0.0, np.zeros(len(asked))
    for design, won in _batches(deals, wins, columns):
        residuals = won - design @ slopes
        squares += float((residuals**2).sum())
        by_game += ((np.einsum("gsc,gs->gc", design, residuals) @ influence) ** 2).sum(axis=0)
    observations = games * (seats - 1)
    freedom = max(1, observations - int(known.sum()))
    # The pooled variance is right for a card that does nothing, and too small for one that does much.
    # The variance clustered by game is right for either, but too small for a rare card that was unlucky.
    pooled = squares / freedom * np.einsum("kc,ck->k", asked, influence)
    return asked @ slopes, np.sqrt(np.maximum(pooled, by_game * observations / freedom))


def _batches(deals: Whole, wins: Floats, columns: int) -> Iterator[tuple[Floats, Floats]]:
    """Each seat's count of each card, then its place in the order of play, less its game's mean."""
    seats = deals.shape[1]
    width = columns + seats
    for start in range(0, len(deals), _GAMES_AT_ONCE):
        some = deals[start : start + _GAMES_AT_ONCE]
        cells = np.arange(len(some) * seats).reshape(-1, seats, 1) * width + some
        counts = np.bincount(cells.ravel(), minlength=len(some) * seats * width).reshape(-1, seats, width)
        counts[:, :, columns:] = np.eye(seats, dtype=np.intp)
        yield counts - counts.mean(axis=1, keepdims=True), wins[start : start + _GAMES_AT_ONCE]
