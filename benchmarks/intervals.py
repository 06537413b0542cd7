"""Whether the arena's intervals mean what they say, on fields whose true ratings are known.

    python benchmarks/intervals.py

No cards are played: at each table, a seat wins in proportion to its entrant's strength.
"""

import itertools
import math
import random
import statistics

from doorkick.lab.arena import seating
from doorkick.lab.ratings import Ratings

ARENAS = 150
GAMES = 240
POINTS = 25 / 6 * math.sqrt(2)
"""For each factor of e in strength."""
FIELDS = [([1, 1], 4), ([1, 1, 2, 4], 4), ([1] * 8, 6), ([1, 1, 8, 8, 8, 8], 4), ([1, 1, 300, 300, 600], 4)]


def rated(strengths: list[int], players: int, games: int, seed: int) -> list[tuple[float, float, float]]:
    ratings, rng = Ratings(len(strengths), players), random.Random(seed)
    for number in range(games):
        seated = seating(number, len(strengths), players, seed)
        ratings.add(seated, rng.choices(range(players), [strengths[each] for each in seated]))
    return [ratings.of(each) for each in range(len(strengths))]


def shares(strengths: list[int], players: int, games: int, arenas: int) -> tuple[float, float]:
    """Of intervals that hold the true rating, and of pairs of equals whose intervals overlap."""
    mean = statistics.fmean(map(math.log, strengths))
    truth = [25 + POINTS * (math.log(each) - mean) for each in strengths]
    equals = [
        pair for pair in itertools.combinations(range(len(truth)), 2) if truth[pair[0]] == truth[pair[1]]
    ]
    runs = [rated(strengths, players, games, seed) for seed in range(arenas)]
    held = [low <= true <= high for run in runs for true, (_, low, high) in zip(truth, run, strict=True)]
    overlap = [run[a][1] <= run[b][2] and run[b][1] <= run[a][2] for run in runs for a, b in equals]
    return statistics.fmean(held), statistics.fmean(overlap)


def main() -> None:
    print(
        "| Strengths | Seats | Intervals that hold the true rating | Equals that overlap |\n|---|---|---|---|"
    )
    for strengths, players in FIELDS:
        held, overlap = shares(strengths, players, GAMES, ARENAS)
        print(f"| {', '.join(map(str, strengths))} | {players} | {held:.1%} | {overlap:.1%} |")


if __name__ == "__main__":
    main()
