"""A field of bots, seated in turn and rated."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from msgspec import Struct

from doorkick.cards.card import Pack
from doorkick.engine import house_rules
from doorkick.engine.compiled import COMPILED
from doorkick.lab.playing import Deal, Outcome
from doorkick.lab.ratings import Ratings
from doorkick.lab.simulation import SEED_STRIDE, game_job, run_games
from doorkick.rules.setup import new_game


class Standing(Struct, frozen=True):
    bot: str
    rating: float
    low: float
    high: float
    seats: int
    """How often it sat down. In a field smaller than the table, that is more than once a game."""
    wins: float


class Standings(Struct, frozen=True):
    """What `doorkick arena --json` prints."""

    games: int
    finished: int
    players: int
    seconds: float
    compiled: bool
    ratings: list[Standing]
    """The best first."""


def seating(number: int, entrants: int, players: int, seed: int) -> list[int]:
    """The entrant in each seat. Each has each seat once in a round, which is a game for each entrant."""
    round_number, shift = divmod(number, entrants)
    order = Random(f"{seed} round {round_number}").sample(range(entrants), entrants)
    return [order[(shift + seat) % entrants] for seat in range(players)]


def whole_rounds(games: int, entrants: int) -> int:
    return -(-games // entrants) * entrants


def arena(
    games: int,
    bots: Sequence[str],
    players: int,
    packs: Sequence[Pack],
    seed: int = 0,
    workers: int = 1,
    on_game: Callable[[Outcome], None] | None = None,
    rules: Iterable[str] = (),
    cluster: str | None = None,
) -> Standings:
    """A bot named twice is two entrants. This raises as `simulate` does."""
    if games < 1 or len(bots) < 2:
        raise ValueError(f"An arena takes at least one game and two bots, not {games} and {len(bots)}.")
    chosen = house_rules.checked(rules)
    new_game(players, packs, seed, rules=chosen)
    job = game_job(partial(_deal, tuple(bots), players, seed, chosen), bots, packs)
    return run_games(job, games, _Tally(bots, players, seed), on_game, workers, cluster)


def _deal(bots: tuple[str, ...], players: int, seed: int, rules: tuple[str, ...], number: int) -> Deal:
    seated = tuple(bots[entrant] for entrant in seating(number, len(bots), players, seed))
    return Deal(seed + number * SEED_STRIDE, seated, rules)


class _Tally:
    def __init__(self, bots: Sequence[str], players: int, seed: int) -> None:
        self.began = time.perf_counter()
        self.names = _told_apart(bots)
        self.players = players
        self.seed = seed
        self.ratings = Ratings(len(bots), players)
        self.seats: Counter[int] = Counter()
        self.wins = [Fraction(0)] * len(bots)
        self.games = self.finished = 0

    def add(self, outcome: Outcome) -> None:
        seated = seating(self.games, len(self.names), self.players, self.seed)
        self.games += 1
        self.finished += outcome.finished
        self.seats.update(seated)
        for seat in outcome.winners:
            self.wins[seated[seat]] += Fraction(1, len(outcome.winners))
        self.ratings.add(seated, outcome.winners)

    def figures(self) -> Standings:
        rows = []
        for entrant, name in enumerate(self.names):
            rating, low, high = (round(figure, 2) for figure in self.ratings.of(entrant))
            rows.append(Standing(name, rating, low, high, self.seats[entrant], float(self.wins[entrant])))
        seconds = round(time.perf_counter() - self.began, 3)
        rows.sort(key=lambda row: -row.rating)
        return Standings(self.games, self.finished, self.players, seconds, COMPILED, rows)


def _told_apart(bots: Sequence[str]) -> list[str]:
    return [
        name if bots.count(name) == 1 else f"{name} #{bots[: place + 1].count(name)}"
        for place, name in enumerate(bots)
    ]
