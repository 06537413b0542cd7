"""When moves are sent and how they are timed, whichever server they go to."""

import asyncio
import random
import time
from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from serving.metronome import metronome

SEATS = 4
DRAIN_SECONDS = 60.0
_OPENING_AT_ONCE = 8


@dataclass
class Tally:
    """What the tables have seen. `restart` clears all but what must be accounted for over a server's life."""

    acknowledged: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    times: list[float] = field(default_factory=list)
    lateness: list[float] = field(default_factory=list)
    kinds: Counter[str] = field(default_factory=Counter)
    races: int = 0
    games: int = 0
    bytes_heard: int = 0

    def restart(self) -> None:
        self.times, self.lateness, self.kinds = [], [], Counter()
        self.races = self.games = self.bytes_heard = 0


class Table(ABC):
    """Four seats with one move under way at most. A move that falls due meanwhile waits, and is timed."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.due: deque[float] = deque()
        self.eager = 0
        """How many more moves to make, each as soon as the last has reached every seat."""
        self.under_way = False
        self.broken = False

    @abstractmethod
    async def open(self) -> None:
        """Seat everyone and deal."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def send_move(self) -> bool:
        """False if none can be made yet, in which case the table calls `go_on` once one can."""

    def go_on(self) -> None:
        if self.eager and not self.due:
            self.eager -= 1
            self.due.append(time.perf_counter())
        if self.due and not self.under_way and not self.broken:
            self.under_way = self.send_move()

    def reached_everyone(self) -> None:
        self.tally.times.append(time.perf_counter() - self.due.popleft())
        self.under_way = False

    def fail(self, why: str) -> None:
        self.tally.errors[why] += 1
        self.broken = True


async def open_all(tables: Sequence[Table]) -> None:
    turns = asyncio.Semaphore(_OPENING_AT_ONCE)

    async def open_one(table: Table) -> None:
        async with turns:
            await table.open()

    await asyncio.gather(*map(open_one, tables))


async def drain(tables: Sequence[Table]) -> None:
    """Wait for the moves that are due."""
    deadline = time.perf_counter() + DRAIN_SECONDS
    for table in tables:
        table.eager = 0
    for table in tables:
        while table.due and not table.broken:
            if time.perf_counter() > deadline:
                table.fail("a move never reached every seat")
            await asyncio.sleep(0.002)


async def lead_in(tables: Sequence[Table], most_moves: int, seconds: float, at_once: int = 50) -> None:
    """Bring the tables to different points of their games, as far as there is time."""
    rng, deadline = random.Random(0), time.perf_counter() + seconds
    waiting, moving = list(tables), list[Table]()
    while (waiting or moving) and time.perf_counter() < deadline:
        while waiting and len(moving) < at_once:
            moving.append(table := waiting.pop())
            table.eager = rng.randint(0, most_moves)
            table.go_on()
        await asyncio.sleep(0.02)
        moving = [table for table in moving if table.due and not table.broken]
    await drain(tables)


async def flat_out(tables: Sequence[Table], seconds: float) -> None:
    for table in tables:
        table.eager = 10**9
        table.go_on()
    await asyncio.sleep(seconds)


async def paced(tables: Sequence[Table], rate: float, seconds: float) -> None:
    """Moves fall due at even intervals, table after table, whatever has become of the earlier ones."""
    start, count, fallen = time.perf_counter() + 0.01, round(rate * seconds), 0
    finished = asyncio.Event()

    def fall_due() -> None:
        nonlocal fallen
        while fallen < count and (at := start + fallen / rate) <= (now := time.perf_counter()):
            table = tables[fallen % len(tables)]
            fallen += 1
            table.tally.lateness.append(now - at)
            table.due.append(at)
            table.go_on()
        if fallen == count:
            finished.set()

    with metronome(start, 1 / rate, fall_due):
        await finished.wait()
