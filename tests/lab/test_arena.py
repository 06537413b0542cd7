import itertools
import math
import random
import statistics
from collections import Counter

import pytest
from msgspec.structs import replace

from doorkick.lab.arena import arena, seating
from doorkick.lab.ratings import Ratings
from doorkick.packs import load_pack

POINTS = 25 / 6 * math.sqrt(2)
"""For each factor of e in how often a bot wins."""


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("entrants", [2, 3, 4, 7, 30])
def test_each_entrant_has_each_seat_equally_and_meets_itself_only_in_a_small_field(entrants, players):
    tables = [seating(number, entrants, players, 5) for number in range(3 * entrants)]
    taken = Counter(each for table in tables for each in enumerate(table))
    assert taken == dict.fromkeys(itertools.product(range(players), range(entrants)), 3)
    assert {len(set(table)) for table in tables} == {min(entrants, players)}


def test_everyone_meets_in_a_large_field():
    tables = [seating(number, 10, 3, 0) for number in range(200)]
    assert len({pair for table in tables for pair in itertools.permutations(table, 2)}) == 90


def rated(strengths, players, games, seed):
    """Each seat wins in proportion to its strength, so the true ratings are known."""
    ratings, rng = Ratings(len(strengths), players), random.Random(seed)
    for number in range(games):
        seated = seating(number, len(strengths), players, seed)
        ratings.add(seated, rng.choices(range(players), [strengths[each] for each in seated]))
    return [ratings.of(each) for each in range(len(strengths))]


@pytest.mark.parametrize(("strengths", "players"), [([1, 1, 2, 4], 4), ([1, 1, 1, 1, 2, 2, 2, 2], 6)])
def test_intervals_hold_the_true_rating_and_those_of_equals_overlap(strengths, players):
    mean = statistics.fmean(map(math.log, strengths))
    truth = [25 + POINTS * (math.log(each) - mean) for each in strengths]
    runs = [rated(strengths, players, 96, seed) for seed in range(40)]
    held = [low <= true <= high for run in runs for true, (_, low, high) in zip(truth, run, strict=True)]
    assert 0.92 < statistics.fmean(held) < 0.995, "too narrow, or needlessly wide"
    assert sum(run[0][1] > run[1][2] or run[1][1] > run[0][2] for run in runs) <= 1


def test_four_points_are_twice_the_wins():
    (weak, _, high), (strong, low, _) = rated([1, 2], 4, 1500, 0)
    assert strong - weak == pytest.approx(4, abs=0.7)
    assert high < low


def test_a_game_with_no_loser_or_no_winner_tells_nothing():
    ratings = Ratings(2, 2)
    ratings.add([0, 1], [])
    ratings.add([0, 1], [0, 1])
    assert ratings.of(0) == ratings.of(1) == Ratings(2, 2).of(0)


def test_standings_do_not_depend_on_the_workers():
    bots, packs = ["random", "normal", "normal"], [load_pack("classic")]
    alone, shared = (
        replace(arena(6, bots, 3, packs, 1, workers, rules=["quick"]), seconds=0) for workers in (1, 2)
    )
    assert alone == shared
    assert [(each.bot[:6], each.seats) for each in alone.ratings] == [("normal", 6)] * 2 + [("random", 6)]
    assert {each.bot for each in alone.ratings} == {"normal #1", "normal #2", "random"}
    assert sum(each.wins for each in alone.ratings) == 6
