import itertools
import runpy
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from doorkick.lab.arena import arena, seating
from doorkick.lab.ratings import Ratings
from doorkick.packs import load_pack

KNOWN = runpy.run_path(Path(__file__).parents[2] / "benchmarks" / "intervals.py")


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


@pytest.mark.parametrize(("strengths", "players"), [([1, 1, 2, 4], 4), ([1, 1, 1, 1, 2, 2, 2, 2], 6)])
def test_intervals_hold_the_true_rating_and_those_of_equals_overlap(strengths, players):
    held, overlap = KNOWN["shares"](strengths, players, games=96, arenas=40)
    assert 0.92 < held < 0.995, "too narrow, or needlessly wide"
    assert overlap >= 0.95


def test_four_points_are_twice_the_wins():
    (weak, _, high), (strong, low, _) = KNOWN["rated"]([1, 2], 4, 1500, 0)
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
