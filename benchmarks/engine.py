"""Measures the engine beside its peers in one run, and prints each figure with its ratio.

    uv run --isolated --no-editable --group peers --extra rl python benchmarks/engine.py [PART ...]

Times are CPU time on one core, but for `workers`. Engines take turns in short rounds, and each ratio is the
median of the rounds', so that a slow moment of the machine falls on both sides. It exits with 1 if a target
is missed.
"""

import argparse
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from itertools import count
from pathlib import Path

import playouts
from msgspec.structs import replace
from rich.console import Console
from rich.table import Table

import doorkick
from doorkick.lab.playing import Deal, play
from doorkick.packs import load_packs

SOURCE = Path(__file__).resolve().parents[1] / "src"
GAMES = {"classic": ("classic",), "Quest": ("quest", "portals")}
ROUNDS = 7
WEIGH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
SHORT_PACK = """
format = 1
name = "Short"

[[monster]]
name = "Pushover"
level = 1
levels = 3
treasures = 1
rules = "+1 against Humans."
bad_stuff = "Lose 1 level."
copies = 40

[[item]]
name = "Stick"
bonus = 3
gold = 100
copies = 40
"""


@dataclass
class Row:
    what: str
    value: float
    unit: str
    beside: str = ""
    ratio: float | None = None
    least: float | None = None
    most: float | None = None
    """The target for the ratio."""

    @property
    def is_missed(self) -> bool:
        ratio = self.ratio or 0
        return ratio < (self.least or 0) or (self.most is not None and ratio > self.most)


Timer = Callable[[float], dict[str, float]]
"""Works for about this many seconds, and gives its rates by unit."""


def take_turns(timers: dict[str, Timer], seconds: float) -> dict[str, list[dict[str, float]]]:
    for timer in timers.values():
        timer(seconds / 4)
    rounds = [{name: timer(seconds) for name, timer in timers.items()} for _ in range(ROUNDS)]
    return {name: [each[name] for each in rounds] for name in timers}


def median(rounds: list[dict[str, float]], unit: str) -> float:
    return statistics.median(each[unit] for each in rounds)


def ratio(these: list[dict[str, float]], those: list[dict[str, float]], unit: str) -> float:
    return statistics.median(one[unit] / other[unit] for one, other in zip(these, those, strict=True))


def random_play(engine: playouts.Engine) -> Timer:
    seeds = count()

    def timer(seconds: float) -> dict[str, float]:
        played, began = [], time.process_time()
        while time.process_time() - began < seconds:
            played.append(next(seeds))
            engine.run(played[-1])
        spent = time.process_time() - began
        decisions, choices = map(sum, zip(*map(engine.count, played), strict=True))
        return {"choices": choices / spent, "decisions": decisions / spent, "games": len(played) / spent}

    return timer


def copying(midgame: Callable[[int], Callable[[], object]]) -> Timer:
    copiers = [midgame(seed) for seed in range(5)]

    def timer(seconds: float) -> dict[str, float]:
        made, began = 0, time.process_time()
        while time.process_time() - began < seconds:
            for copy in copiers * 40:
                copy()
            made += len(copiers) * 40
        return {"µs": (time.process_time() - began) / made * 1e6}

    return timer


def bots_play(packs: tuple[doorkick.Pack, ...]) -> Timer:
    seeds = count()

    def timer(seconds: float) -> dict[str, float]:
        games, decisions, began = 0, 0, time.process_time()
        while time.process_time() - began < seconds:
            decisions += play(Deal(next(seeds), ("normal",) * playouts.SEATS), packs).decisions
            games += 1
        spent = time.process_time() - began
        return {"decisions": decisions / spent, "games": games / spent}

    return timer


def target(game: str, value: float) -> float | None:
    return value if game == "classic" and doorkick.COMPILED else None


def measure_play(seconds: float) -> Iterator[Row]:
    engines = {name: playouts.ours(load_packs(packs)) for name, packs in GAMES.items()}
    engines |= {"RLCard's Uno": playouts.uno(), "OpenSpiel's Hearts": playouts.hearts()}
    rounds = take_turns({name: random_play(engine) for name, engine in engines.items()}, seconds)
    for name, own in rounds.items():
        times = ratio(own, rounds["RLCard's Uno"], "choices")
        yield Row(f"Random play, {name}", median(own, "choices"), "choices/s", "Uno", times, target(name, 2))
        yield Row(f"Random play, {name}", median(own, "decisions"), "decisions/s")
        yield Row(f"Random play, {name}", median(own, "games"), "games/s")


def measure_copy(seconds: float) -> Iterator[Row]:
    midgames = {name: partial(playouts.our_midgame, load_packs(packs)) for name, packs in GAMES.items()}
    timers = {
        name: copying(each) for name, each in {**midgames, "Catanatron": playouts.catan_midgame}.items()
    }
    rounds = take_turns(timers, seconds / 4)
    for name, own in rounds.items():
        share = ratio(own, rounds["Catanatron"], "µs")
        yield Row(f"Copy, {name}", median(own, "µs"), "µs", "Catanatron", share, most=target(name, 0.2))


def measure_steps(seconds: float) -> Iterator[Row]:
    import stepping

    def timer(env: object) -> Timer:
        return lambda seconds: {"steps": stepping.steps_a_second(env, seconds)}

    timers = {name: timer(stepping.ours(packs)) for name, packs in GAMES.items()}
    rounds = take_turns({**timers, "Texas hold'em": timer(stepping.holdem())}, seconds)
    for name, own in rounds.items():
        times = ratio(own, rounds["Texas hold'em"], "steps")
        yield Row(f"PettingZoo, {name}", median(own, "steps"), "steps/s", "hold'em", times, target(name, 2))


def measure_bots(seconds: float) -> Iterator[Row]:
    rounds = take_turns({name: bots_play(load_packs(packs)) for name, packs in GAMES.items()}, seconds)
    for name, own in rounds.items():
        yield Row(f"Four normal bots, {name}", median(own, "games"), "games/s")


def measure_size(seconds: float) -> Iterator[Row]:
    """The large pack has ten of each card, under names of their own where the rules allow it."""
    (small,) = load_packs(["classic"])
    cards = [
        replace(card, pack=f"copy {number}", name=card.name if card.role else f"{card.name} {number}")
        for number in range(10)
        for card in small.cards
    ]
    large = replace(small, name="large", cards=tuple(cards))
    for who, timing in (
        ("random play", lambda packs: random_play(playouts.ours(packs))),
        ("normal bots", bots_play),
    ):
        rounds = take_turns({"small": timing((small,)), "large": timing((large,))}, seconds)
        times = ratio(rounds["small"], rounds["large"], "decisions")
        cost = 1e6 / median(rounds["large"], "decisions")
        yield Row(f"A pack ten times the size, {who}", cost, "µs a move", "classic", times, most=1.5)


def simulate(*flags: object) -> tuple[float, float]:
    """The `seconds` that the command reports, and its largest process in megabytes."""
    command = [sys.executable, "-m", "doorkick", "simulate", "--json", *map(str, flags)]
    # A process's peak starts at its parent's size, so a small one stands between this and the command.
    *printed, peak = subprocess.check_output([sys.executable, "-c", WEIGH, *command]).splitlines()
    return json.loads(b"".join(printed))["seconds"], int(peak) / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def measure_workers(seconds: float) -> Iterator[Row]:
    games = round(1000 * seconds)
    rounds = [[simulate("--games", games, "--workers", workers)[0] for workers in (1, 2)] for _ in range(3)]
    times = statistics.median(one / two for one, two in rounds)
    rate = games / statistics.median(two for _, two in rounds)
    yield Row("simulate --workers 2", rate, "games/s", "--workers 1", times, 1.7)


def measure_memory(_seconds: float) -> Iterator[Row]:
    """With a pack whose games last a few turns, since it is their number that matters."""
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "short.toml")
        pack.write_text(SHORT_PACK)
        flags = ("--pack", pack, "--workers", 2)
        few, many = (simulate("--games", games, *flags)[1] for games in (1000, 100_000))
    yield Row("Memory after 100,000 games", many, "MB", "1,000 games", many / few, most=1.1)


def measure_uncompiled(seconds: float) -> Iterator[Row]:
    command = [sys.executable, __file__, "play", "copy", "steps", "bots", "--json", f"--seconds={seconds}"]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(SOURCE)})
    for row in json.loads(printed)["rows"]:
        if row["what"].endswith(tuple(GAMES)):
            yield Row(**{**row, "what": f"{row['what']}, uncompiled"})


PARTS = {
    "play": measure_play,
    "copy": measure_copy,
    "steps": measure_steps,
    "bots": measure_bots,
    "size": measure_size,
    "uncompiled": measure_uncompiled,
    "workers": measure_workers,
    "memory": measure_memory,
}
ON_EVERY_CORE = ("workers", "memory")


@contextmanager
def on_one_core(wanted: bool) -> Iterator[None]:
    if not wanted or not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def show(rows: list[Row]) -> None:
    table = Table("What", "Measured", "Ratio", "Target", box=None)
    for row in rows:
        value = f"{row.value:,.0f}" if row.value >= 100 else f"{row.value:.3g}"
        times = "" if row.ratio is None else f"{row.ratio:.2f} × {row.beside}"
        wanted = f"at least {row.least}" if row.least else f"at most {row.most}" if row.most else ""
        table.add_row(
            row.what, f"{value} {row.unit}", times, f"{wanted}: MISSED" if row.is_missed else wanted
        )
    Console(width=120).print(table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all")
    parser.add_argument("--seconds", type=float, default=0.5, help="for each engine in each round")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    for name in options.parts:
        if name not in PARTS:
            parser.error(f"There is no part called {name!r}. The parts are: {', '.join(PARTS)}.")
    if not doorkick.COMPILED and not options.parts:
        parser.error("This install is not compiled. Run the command that --help gives, or name some parts.")
    rows: list[Row] = []
    for name in options.parts or PARTS:
        with on_one_core(name not in ON_EVERY_CORE):
            rows += PARTS[name](options.seconds)
    peers = {name: version(name) for name in ("catanatron", "rlcard", "open-spiel", "pettingzoo")}
    setting = {"python": platform.python_version(), "compiled": doorkick.COMPILED, **peers}
    if options.json:
        print(json.dumps({**setting, "rows": [asdict(row) for row in rows]}, indent=2))
    else:
        print(", ".join(f"{name} {value}" for name, value in setting.items()))
        show(rows)
    sys.exit(any(row.is_missed for row in rows))


if __name__ == "__main__":
    main()
