"""Many games between bots, and their figures."""

import time
import traceback
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import Final, Protocol, TypeVar

from msgspec import Struct

from doorkick.cards.card import Pack
from doorkick.engine import house_rules
from doorkick.engine.compiled import COMPILED
from doorkick.engine.library import Library
from doorkick.lab.guests import BotFault
from doorkick.lab.jobs import Interrupted, JobFailed, run_jobs
from doorkick.lab.playing import Deal, Outcome, labels, play
from doorkick.lab.roster import Makers, own_bots
from doorkick.rules.setup import new_game

SEED_STRIDE: Final = 1 << 32
"""Between the seeds of a run's games, so that runs with neighbouring seeds share none."""


_Result_co = TypeVar("_Result_co", covariant=True)


class Tally(Protocol[_Result_co]):
    games: int

    def add(self, outcome: Outcome) -> None:
        """In the order of the games."""

    def figures(self) -> _Result_co:
        """Of the games so far."""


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


class GameCrashed(JobFailed):
    """A game raised an exception; `trace` is its traceback, or what a user's bot did wrong."""

    def __init__(self, deal: Deal, trace: str, number: int = 0) -> None:
        super().__init__(number, trace)
        self.args = (deal, trace, number)
        self.deal = deal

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
    cluster: str | None = None,
) -> Figures:
    """`bots` names one a seat, and may import modules. Only `seconds` depends on `workers` and `cluster`.

    Raises `GameCrashed`, `WorkersFailed`, `ValueError`, or on Ctrl-C `Interrupted`, once a game has finished.
    """
    if games < 1 or workers < 1:
        raise ValueError(f"A simulation takes at least one game and one worker, not {games} and {workers}.")
    chosen = house_rules.checked(rules)
    job = game_job(partial(deal_for, bots=tuple(bots), seed=seed, rules=chosen), bots, packs)
    tally = _Tally(bots, new_game(len(bots), packs, seed, rules=chosen).cards)
    return run_games(job, games, tally, on_game, workers, cluster)


def run_games(
    job: Callable[[int], Outcome],
    games: int,
    tally: Tally[_Result_co],
    on_game: Callable[[Outcome], None] | None,
    workers: int,
    cluster: str | None,
) -> _Result_co:
    """The tally's figures. On Ctrl-C, once a game has finished, they come in an `Interrupted`."""

    def take(outcome: Outcome) -> None:
        tally.add(outcome)
        if on_game is not None:
            on_game(outcome)

    try:
        run_jobs(job, games, take, workers, cluster)
    except KeyboardInterrupt:
        if tally.games:
            raise Interrupted(tally.figures()) from None
        raise
    return tally.figures()


def game_job(
    deals: Callable[[int], Deal], bots: Iterable[str], packs: Sequence[Pack]
) -> Callable[[int], Outcome]:
    """A job for `run_jobs` that plays `deals(number)`. Raises `ValueError` for a bad name in `bots`."""
    return partial(_play_number, deals, own_bots(bots), tuple(packs))


def _play_number(deals: Callable[[int], Deal], own: Makers, packs: tuple[Pack, ...], number: int) -> Outcome:
    deal = deals(number)
    try:
        return play(deal, packs, own) if own else play(deal, packs)
    except BotFault as fault:
        raise GameCrashed(deal, f"{fault}\n", number) from None
    except Exception:
        raise GameCrashed(deal, traceback.format_exc(), number) from None


class _Tally:
    """Running totals, whose size does not grow with the games."""

    def __init__(self, bots: Sequence[str], cards: Library) -> None:
        self.began = time.perf_counter()
        self.is_quest = cards.game == "quest"
        self.unused = set(labels(cards.all))
        self.wins = dict.fromkeys(bots, Fraction(0))
        self.endings: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        self.games = self.decisions = self.choices = self.jumps = 0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.lengths[outcome.turns] += 1
        self.decisions += outcome.decisions
        self.choices += outcome.choices
        self.jumps += outcome.jumps
        if self.unused:
            self.unused -= outcome.used
        if outcome.finished:
            self.endings[outcome.ending] += 1
        for seat in outcome.winners:
            self.wins[outcome.deal.bots[seat]] += Fraction(1, len(outcome.winners))

    def figures(self) -> Figures:
        return Figures(
            self.games,
            self.endings.total(),
            _median(self.lengths),
            self.decisions,
            self.choices,
            round(time.perf_counter() - self.began, 3),
            {name: float(share) for name, share in self.wins.items()},
            dict(sorted(self.endings.items())),
            sorted(self.unused),
            COMPILED,
            self.jumps if self.is_quest else None,
        )


def _median(counts: Counter[int]) -> float:
    values = sorted(counts)
    reached = list(accumulate(counts[value] for value in values))
    low, high = (values[bisect(reached, place)] for place in ((reached[-1] - 1) // 2, reached[-1] // 2))
    return (low + high) / 2
