"""Simulates `normal` bots, and writes the lobby's game lengths to src/doorkick/tables/lengths.json.

Every mix of the shipped packs is played under every set of the rules that decide the ending. Seats and the
other rules vary from game to game, so that each game informs several factors.
"""

import argparse
import itertools
import math
import os
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from doorkick.engine.house_rules import HOUSE_RULES
from doorkick.lab.playing import Deal, play
from doorkick.packs import load_pack, load_packs, shipped_packs
from doorkick.rules.card_game import FEWEST_PLAYERS, MOST_PLAYERS
from doorkick.tables.box import has_seals, idle_rules
from doorkick.tables.lengths import ENDING_RULES, Check, Model

OUTPUT = Path(__file__).resolve().parents[1] / "src/doorkick/tables/lengths.json"
SEATS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
OTHER_RULES = [name for name in HOUSE_RULES if name not in ENDING_RULES]
HELD_OUT = 8
SWEEPS = 50


class Setup(NamedTuple):
    packs: tuple[str, ...]
    rules: tuple[str, ...]
    seats: int


def subsets(names: Sequence[str]) -> list[tuple[str, ...]]:
    return [some for size in range(len(names) + 1) for some in itertools.combinations(names, size)]


def families() -> Iterator[list[Setup]]:
    """For each mix and set of ending rules, every setup that has them."""
    for packs in subsets(shipped_packs())[1:]:
        for ending in subsets(ENDING_RULES):
            if not idle_rules(load_packs(packs), ending):
                yield [Setup(packs, ending + more, seats) for more in subsets(OTHER_RULES) for seats in SEATS]


def plan(games: int) -> tuple[list[Setup], list[Setup]]:
    """A setup for each game of the fit, and the setups that are kept out of it."""
    rng, every = Random(0), list(families())
    held_out = [rng.choice(family) for family in rng.sample(every, min(HELD_OUT, len(every)))]
    fitted: list[Setup] = []
    for family in every:
        rest = [setup for setup in family if setup not in held_out]
        rng.shuffle(rest)
        by_seats = [itertools.cycle([setup for setup in rest if setup.seats == seats]) for seats in SEATS]
        fitted += [next(by_seats[game % len(SEATS)]) for game in range(games)]
    return fitted, held_out


def turns_of(seed: int, setup: Setup) -> int | None:
    """None for a crash, which should not cost the whole run. A stall counts for as long as it lasted."""
    flags = [*(f"--pack {name}" for name in setup.packs), *(f"--rule {name}" for name in setup.rules)]
    again = f"doorkick simulate --games 1 --seed {seed} --players {setup.seats} {' '.join(flags)}"
    try:
        outcome = play(Deal(seed, ("normal",) * setup.seats, setup.rules), load_packs(setup.packs))
    except Exception as error:
        print(f"This game crashed with {error!r}: {again}", file=sys.stderr)
        return None
    if not outcome.finished:
        print(f"This game stalled: {again}", file=sys.stderr)
    return max(1, outcome.turns)


def fit(games: Sequence[tuple[list[str], int]]) -> dict[str, float]:
    """Factors for each game's terms whose product is nearest its turns: least squares on the logarithms."""
    users = defaultdict(list)
    for number, (terms, _) in enumerate(games):
        for term in terms:
            users[term].append(number)
    errors = [math.log(turns) for _, turns in games]
    logs = dict.fromkeys([*(terms[0] for terms, _ in games), *sorted(users)], 0.0)
    for term in list(logs) * SWEEPS:
        step = statistics.fmean(errors[number] for number in users[term])
        logs[term] += step
        for number in users[term]:
            errors[number] -= step
    return {term: round(math.exp(log), 3) for term, log in logs.items()}


def measure(games: int, workers: int) -> tuple[Model, int]:
    """The model, and how many games crashed."""
    packs = tuple(shipped_packs())
    sealed = tuple(name for name in packs if has_seals(load_pack(name)))
    model = Model(f"python benchmarks/lengths.py --games {games}", packs, sealed, {})
    fitted, held_out = plan(games)
    setups = fitted + held_out * games
    print(f"Playing {len(setups):,} games", flush=True)
    with ProcessPoolExecutor(workers) as pool:
        results = pool.map(turns_of, range(len(setups)), setups, chunksize=4)
        played = [(setup, turns) for setup, turns in zip(setups, results, strict=True) if turns]
    factors = fit([(model.terms(*setup), turns) for setup, turns in played if setup not in held_out])
    model = replace(model, factors=factors)
    checks = [
        Check(*kept, statistics.median(turns for setup, turns in played if setup == kept), model.turns(*kept))
        for kept in held_out
    ]
    return replace(model, checks=tuple(checks)), len(setups) - len(played)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=40, help="for each mix and set of ending rules, and each check"
    )
    parser.add_argument(
        "--workers", type=int, default=os.cpu_count() or 1, help="processes; the figures do not depend on it"
    )
    parser.add_argument("--output", type=Path, default=OUTPUT)
    options = parser.parse_args()
    if options.games < len(SEATS) or options.workers < 1:
        parser.error(
            f"It takes at least {len(SEATS)} --games, one for each number of seats, and 1 of --workers."
        )
    began = time.perf_counter()
    model, crashes = measure(options.games, options.workers)
    options.output.write_bytes(msgspec.json.format(msgspec.json.encode(model)) + b"\n")
    errors = [check.estimate / check.median - 1 for check in model.checks]
    for check, error in zip(model.checks, errors, strict=True):
        choice = " ".join([*check.packs, *check.rules])
        print(f"{check.estimate:4} against {check.median:5g} ({error:+4.0%})  {check.seats} seats, {choice}")
    sizes = [abs(error) for error in errors]
    print(
        f"Held-out choices are off by {statistics.fmean(sizes):.0%} on average, and {max(sizes):.0%} at most."
    )
    print(f"Wrote {options.output} in {time.perf_counter() - began:.0f} s.")
    if crashes:
        sys.exit(f"Games that crashed, and are left out of the figures: {crashes}.")


if __name__ == "__main__":
    main()
