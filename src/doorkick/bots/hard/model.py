"""The value model: each seat's chance of winning, from a view with every hand open.

A seat's score is a weighted sum of its features, and the chances are the scores' softmax. The weights are in
`model.json`, which `python -m doorkick.lab.training` writes.
"""

import json
from functools import cache
from importlib.resources import files
from math import exp

from doorkick.bots.hard.features import FEATURES, STAGES, Rows
from doorkick.engine.library import Library
from doorkick.engine.views import TableView


@cache
def weights(game: str) -> list[list[float]]:
    """For each of `STAGES`, one for each of `FEATURES`."""
    stored = json.loads(files("doorkick.bots.hard").joinpath("model.json").read_bytes())[game]
    return [[float(stored[name][stage]) for name in FEATURES] for stage in range(len(STAGES))]


def chances(view: TableView, cards: Library) -> list[float]:
    """By seat. Once the game is over, each winner's share of the win."""
    if view.phase == "over":
        return [1 / len(view.winners) if seat in view.winners else 0.0 for seat in range(len(view.seats))]
    rows = Rows(view, cards)
    table = weights(cards.game)
    scores = [_score(table, row, rows.stages[seat]) for seat, row in enumerate(rows.features)]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = 0.0
    for each in odds:
        total += each
    return [each / total for each in odds]


def _score(table: list[list[float]], row: list[float], stages: list[float]) -> float:
    # Plain loops, since `sum` rounds differently from one Python to the next.
    score = 0.0
    for number, stage in enumerate(stages):
        if stage:
            total = 0.0
            for weight, value in zip(table[number], row):  # noqa: B905
                total += weight * value
            score += stage * total
    return score
