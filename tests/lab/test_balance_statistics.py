"""The regression and its intervals, on made-up games whose truth is known."""

import numpy as np
import pytest

from doorkick.lab.balance import intervals
from doorkick.lab.balance.effects import verdict_on
from doorkick.lab.balance.regression import contrasts
from doorkick.lab.balance.report import Estimate

COPIES = [3, 2, *[1] * 13]
DECKS = [np.repeat(np.arange(len(COPIES)), COPIES) + len(COPIES) * deck for deck in range(2)]
CARDS = 2 * len(COPIES)
AVERAGES = np.repeat([np.bincount(deck, minlength=CARDS) / len(deck) for deck in DECKS], len(COPIES), axis=0)
WEIGHTS = np.eye(CARDS) - AVERAGES


def games(rng, count, seats, worth, first=0.0, unwon=0.0):
    """Each seat gets two cards of each deck. `worth` is what a card adds to its holder's chance."""
    shuffled = [rng.permuted(np.tile(deck, (count, 1)), axis=1) for deck in DECKS]
    deals = np.concatenate([deck[:, : 2 * seats].reshape(count, seats, 2) for deck in shuffled], axis=2)
    own = worth[deals].sum(axis=2) + first * (np.arange(seats) == 0)
    chances = 1 / seats + own - (own.sum(axis=1, keepdims=True) - own) / (seats - 1)
    assert chances.min() >= 0
    winners = (rng.random((count, 1)) > chances.cumsum(axis=1)).sum(axis=1)
    return deals, np.eye(seats)[winners] * (rng.random((count, 1)) >= unwon)


@pytest.mark.parametrize(("count", "seats", "unwon"), [(90, 4, 0), (300, 2, 0.1), (150, 6, 0)])
def test_false_alarms_are_as_rare_as_stated(count, seats, unwon):
    rng, runs, alarms = np.random.default_rng(1), 300, 0
    for _ in range(runs):
        values, errors = contrasts(*games(rng, count, seats, np.zeros(CARDS), 0.05, unwon), WEIGHTS)
        alarms += (abs(values) > intervals.reach(CARDS) * errors).any()
    assert 0 < alarms / runs <= intervals.FALSE_ALARM + 0.01


def test_intervals_cover_the_true_effects_and_are_no_wider_than_they_need_be():
    worth = np.zeros(CARDS)
    worth[[0, 5, 20, 21]] = 0.03, 0.3, -0.04, 0.05
    rng, truth = np.random.default_rng(2), WEIGHTS @ worth
    runs = np.array([contrasts(*games(rng, 300, 4, worth, 0.03), WEIGHTS) for _ in range(300)])
    misses = (runs[:, 0] - truth) / runs[:, 1]
    assert abs(runs[:, 0].mean(axis=0) - truth).max() < 0.008
    assert 0.945 < (abs(misses) < intervals.reach(1)).mean() < 0.97
    assert (abs(misses[:, 5]) < intervals.reach(1)).mean() > 0.92
    assert (abs(misses) < intervals.reach(CARDS)).all(axis=1).mean() > 0.94


def test_the_smallest_detectable_effect_is_found_about_four_times_in_five():
    rng, worth = np.random.default_rng(3), np.zeros(CARDS)
    errors = contrasts(*games(rng, 600, 4, worth), WEIGHTS)[1]
    worth[7] = intervals.detectable(np.median(errors), CARDS, 0.25) / WEIGHTS[7, 7]
    runs = np.array([contrasts(*games(rng, 600, 4, worth), WEIGHTS) for _ in range(200)])
    assert 0.72 < (runs[:, 0, 7] > intervals.reach(CARDS) * runs[:, 1, 7]).mean() < 0.9


def test_the_intervals_of_rates_hold_together():
    rng = np.random.default_rng(4)
    runs = [
        all(each.low <= 0.25 <= each.high for each in (intervals.share("", n, 200, 4).rate for n in wins))
        for wins in rng.multinomial(200, [0.25] * 4, 2000)
    ]
    assert 0.94 < np.mean(runs) < 0.98


@pytest.mark.parametrize(
    ("value", "half", "in_a_hand", "verdict"),
    [
        (0.08, 0.04, True, "overpowered"),
        (0.03, 0.02, True, "strong"),
        (0.2, 0.21, True, "too few games"),
        (0.02, 0.04, True, "too few games"),
        (0.01, 0.02, True, "ordinary"),
        (-0.01, 0.005, True, "weak"),
        (-0.04, 0.03, True, "useless"),
        (-0.04, 0.03, False, "weak"),
    ],
)
def test_verdicts(value, half, in_a_hand, verdict):
    assert verdict_on(Estimate(value, value - half, value + half), 4, in_a_hand) == verdict
