"""Simulates `normal` bots, and writes the lobby's lengths for one game to src/doorkick/tables/.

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

from doorkick.cards.dungeon import GameName
from doorkick.engine.house_rules import of_game
from doorkick.lab.playing import Deal, play
from doorkick.packs import load_pack, load_packs, shipped_packs
from doorkick.rules.setup import game_of
from doorkick.tables.box import has_seals, idle_rules, seats_of
from doorkick.tables.lengths import ENDING_RULES, FILES, Check, Model

FOLDER = Path(__file__).resolve().parents[1] / "src/doorkick/tables"
HELD_OUT = 8
SWEEPS = 50


class Setup(NamedTuple):
    packs: tuple[str, ...]
    rules: tuple[str, ...]
    seats: int


def subsets(names: Sequence[str]) -> list[tuple[str, ...]]:
    return [some for size in range(len(names) + 1) for some in itertools.combinations(names, size)]


def packs_of(game: GameName) -> tuple[str, ...]:
    return tuple(name for name in shipped_packs() if load_pack(name).game == game)


def is_playable(packs: Sequence[str]) -> bool:
    try:
        game_of(load_packs(packs))
    except ValueError:
        return False
    return True


def families(game: GameName) -> Iterator[list[Setup]]:
    """For each mix and set of ending rules, every setup that has them."""
    others = subsets([name for name in of_game(game) if name not in ENDING_RULES])
    for packs in filter(is_playable, subsets(packs_of(game))):
        for ending in subsets([name for name in ENDING_RULES if name in of_game(game)]):
            if not idle_rules(load_packs(packs), ending):
                yield [Setup(packs, ending + more, seats) for more in others for seats in seats_of(game)]


def plan(game: GameName, games: int) -> tuple[list[Setup], list[Setup]]:
    """A setup for each game of the fit, and the setups that are kept out of it."""
    rng, every = Random(0), list(families(game))
    held_out = [rng.choice(family) for family in rng.sample(every, min(HELD_OUT, len(every)))]
    fitted: list[Setup] = []
    for family in every:
        rest = [setup for setup in family if setup not in held_out]
        rng.shuffle(rest)
        by_seats = [
            itertools.cycle([setup for setup in rest if setup.seats == seats]) for seats in seats_of(game)
        ]
        fitted += [next(by_seats[number % len(by_seats)]) for number in range(games)]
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


def measure(game: GameName, games: int, workers: int) -> tuple[Model, int]:
    """The model, and how many games crashed."""
    packs = packs_of(game)
    sealed = tuple(name for name in packs if has_seals(load_pack(name)))
    model = Model(f"python benchmarks/lengths.py --game {game} --games {games}", packs, sealed, {})
    fitted, held_out = plan(game, games)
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
    parser.add_argument("--game", choices=list(FILES), default="cards")
    parser.add_argument(
        "--games", type=int, default=40, help="for each mix and set of ending rules, and each check"
    )
    parser.add_argument(
        "--workers", type=int, default=os.cpu_count() or 1, help="processes; the figures do not depend on it"
    )
    parser.add_argument("--output", type=Path, help="by default, the file that the lobby reads")
    options = parser.parse_args()
    seats, output = seats_of(options.game), options.output or FOLDER / FILES[options.game].name
    if options.games < len(seats) or options.workers < 1:
        parser.error(
            f"It takes at least {len(seats)} --games, one for each number of seats, and 1 of --workers."
        )
    began = time.perf_counter()
    model, crashes = measure(options.game, options.games, options.workers)
    output.write_bytes(msgspec.json.format(msgspec.json.encode(model)) + b"\n")
    errors = [check.estimate / check.median - 1 for check in model.checks]
    for check, error in zip(model.checks, errors, strict=True):
        choice = " ".join([*check.packs, *check.rules])
        print(f"{check.estimate:4} against {check.median:5g} ({error:+4.0%})  {check.seats} seats, {choice}")
    sizes = [abs(error) for error in errors]
    print(
        f"Held-out choices are off by {statistics.fmean(sizes):.0%} on average, and {max(sizes):.0%} at most."
    )
    print(f"Wrote {output} in {time.perf_counter() - began:.0f} s.")
    if crashes:
        sys.exit(f"Games that crashed, and are left out of the figures: {crashes}.")


if __name__ == "__main__":
    main()
