"""Many games between bots, in one process or several, and their figures."""

import multiprocessing
import signal
import statistics
import time
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from fractions import Fraction
from functools import partial
from typing import Final

from msgspec import Struct

from doorkick.bots import make_bot
from doorkick.cards.card import Pack
from doorkick.engine import house_rules
from doorkick.engine.compiled import COMPILED
from doorkick.lab.playing import Deal, Outcome, labels, play
from doorkick.rules.setup import new_game

SEED_STRIDE: Final = 1 << 32
"""Between the seeds of a run's games, so that runs with neighbouring seeds share none."""
_BATCH: Final = 8


class Figures(Struct, frozen=True, omit_defaults=True):
    """What `doorkick simulate --json` prints."""

    games: int
    finished: int
    turns_median: float
    decisions: int
    choices: int
    seconds: float
    wins: dict[str, float]
    endings: dict[str, int]
    never_used: list[str]
    compiled: bool
    jumps: int | None = None
    """Through Portals. Only Quest has it."""


class GameCrashed(Exception):
    """A game raised an exception; `trace` is its traceback."""

    def __init__(self, deal: Deal, trace: str) -> None:
        super().__init__(deal, trace)
        self.deal = deal
        self.trace = trace

    def __str__(self) -> str:
        return f"The game with seed {self.deal.seed} and seats {','.join(self.deal.bots)} crashed."


def deal_for(number: int, bots: Sequence[str], seed: int, rules: tuple[str, ...] = ()) -> Deal:
    """A run's game, counted from 0. Each game moves every bot one seat on."""
    seats = len(bots)
    seated = tuple(bots[(seat - number) % seats] for seat in range(seats))
    return Deal(seed + number * SEED_STRIDE, seated, rules)


def simulate(
    games: int,
    bots: Sequence[str],
    packs: Sequence[Pack],
    seed: int = 0,
    workers: int = 1,
    on_game: Callable[[Outcome], None] | None = None,
    rules: Iterable[str] = (),
) -> Figures:
    """`bots` names one a seat. Only `seconds` depends on `workers`. Raises `GameCrashed`, or `ValueError`."""
    if games < 1 or workers < 1:
        raise ValueError(f"A simulation takes at least one game and one worker, not {games} and {workers}.")
    for name in bots:
        make_bot(name)
    chosen = house_rules.checked(rules)
    job = partial(_play_number, tuple(bots), tuple(packs), chosen, seed)
    cards = new_game(len(bots), packs, seed, rules=chosen).cards
    unused = set(labels(cards.all))
    wins = dict.fromkeys(bots, Fraction(0))
    endings: Counter[str] = Counter()
    turns: list[int] = []
    decisions = choices = jumps = 0
    began = time.perf_counter()
    with closing(_outcomes(job, games, workers)) as outcomes:
        for outcome in outcomes:
            turns.append(outcome.turns)
            decisions += outcome.decisions
            choices += outcome.choices
            jumps += outcome.jumps
            unused -= outcome.used
            if outcome.finished:
                endings[outcome.ending] += 1
            for seat in outcome.winners:
                wins[outcome.deal.bots[seat]] += Fraction(1, len(outcome.winners))
            if on_game is not None:
                on_game(outcome)
    return Figures(
        games,
        endings.total(),
        float(statistics.median(turns)),
        decisions,
        choices,
        round(time.perf_counter() - began, 3),
        {name: float(share) for name, share in wins.items()},
        dict(sorted(endings.items())),
        sorted(unused),
        COMPILED,
        jumps if cards.game == "quest" else None,
    )


def _play_number(
    bots: tuple[str, ...], packs: tuple[Pack, ...], rules: tuple[str, ...], seed: int, number: int
) -> Outcome | GameCrashed:
    deal = deal_for(number, bots, seed, rules)
    try:
        return play(deal, packs)
    except Exception:
        return GameCrashed(deal, traceback.format_exc())


def _outcomes(
    job: Callable[[int], Outcome | GameCrashed], games: int, workers: int
) -> Generator[Outcome, None, None]:
    """In the order of the games, so that the crash reported is always the first."""
    with _mapping(job, games, min(workers, games)) as results:
        for result in results:
            if isinstance(result, GameCrashed):
                raise result
            yield result


@contextmanager
def _mapping(
    job: Callable[[int], Outcome | GameCrashed], games: int, workers: int
) -> Iterator[Iterator[Outcome | GameCrashed]]:
    if workers == 1:
        yield map(job, range(games))
        return
    # Forking is unsafe beside the thread that draws a progress bar.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        with _interrupts_held():
            results = pool.map(job, range(games), chunksize=max(1, min(_BATCH, games // (4 * workers))))
        yield results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C is the parent's alone even while they start up."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
