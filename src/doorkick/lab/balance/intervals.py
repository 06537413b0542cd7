"""Intervals that allow for how many things are compared."""

import math
from statistics import NormalDist
from typing import Final

from doorkick.lab.balance.report import Estimate, Share

FALSE_ALARM: Final = 0.05
"""The most chance that any interval of one chart misses."""
POWER: Final = 0.8
FEWEST_DEALS: Final = 30
"""With fewer, an interval is not to be trusted, and never being played may be chance."""


def reach(compared: int) -> float:
    """Half an interval's width in standard errors, by Bonferroni's correction."""
    return NormalDist().inv_cdf(1 - FALSE_ALARM / 2 / max(1, compared))


def detectable(error: float, compared: int, even: float) -> float:
    """The gain that is found with `POWER`, given the standard error of a card that wins an `even` share."""
    effect = plain = _errors_needed(compared) * error
    for _ in range(20):
        effect = plain * _spread(even, effect)
    return effect


def games_to_detect(effect: float, error: float, games: int, compared: int, even: float) -> float:
    return games * (_errors_needed(compared) * error * _spread(even, effect) / effect) ** 2


def _errors_needed(compared: int) -> float:
    return reach(compared) + NormalDist().inv_cdf(POWER)


def _spread(even: float, effect: float) -> float:
    """How much the error grows for a card that lifts the chance of winning towards a half."""
    lifted = max(even, min(0.5, even + effect))
    return math.sqrt(lifted * (1 - lifted) / (even * (1 - even)))


def estimate(value: float, half: float, middle: float | None = None) -> Estimate:
    middle = value if middle is None else middle
    return Estimate(round(value, 4), round(middle - half, 4), round(middle + half, 4))


def share(name: str, hits: float, count: int, compared: int) -> Share:
    """With Wilson's interval, which shared wins make a little too wide."""
    if not count:
        return Share(name, 0, None)
    z, rate = reach(compared), min(1.0, hits / count)
    scale = 1 + z * z / count
    half = z * math.sqrt(rate * (1 - rate) / count + z * z / (4 * count * count)) / scale
    return Share(name, count, estimate(rate, half, (rate + z * z / (2 * count)) / scale))
