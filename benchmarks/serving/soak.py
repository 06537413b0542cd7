"""A long, light load with people coming and going, to show whether the server's memory stays flat."""

import asyncio
import random
import re
import statistics
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from doorkick.tables.hall import KEPT_IDLE
from serving import load, processes
from serving.cases import Options, Site, running
from serving.players import Party
from serving.report import table
from serving.wire import request_text

TABLES, STAYERS = 30, 10
"""The stayers are not abandoned at random."""
LONGEST_GAME = 600
"""Moves. A table's memory grows with its game, so a few very long ones would look like a leak."""
RATE = 150
TICK = 0.5
SAMPLE_SECONDS = 2.0
MOST_GROWTH = 0.02
"""Over half of the run, as a share of the second quarter's memory."""


class Visitors(Party):
    """After a game they play another, or go home."""

    going_home = False
    left_at = 0.0
    dealt_at = 0

    @property
    def done(self) -> bool:
        return self.going_home or self.broken or self.people[0].number - self.dealt_at > LONGEST_GAME

    def after_game(self) -> None:
        self.dealt_at = self.people[0].number
        if self.rng.random() < 0.5:
            super().after_game()
        else:
            self.going_home = True

    async def leave(self) -> None:
        deadline = time.monotonic() + load.DRAIN_SECONDS
        while self.under_way and not self.broken and time.monotonic() < deadline:
            while len(self.due) > 1:
                self.due.pop()
            await asyncio.sleep(0.01)
        if self.under_way and not self.broken:
            self.fail("a move never reached every seat")
        self.due.clear()
        self.close()
        self.left_at = time.monotonic()


class Churn:
    """Replaces the site's tables one by one, while the schedule of moves runs over whichever are there."""

    def __init__(self, site: Site) -> None:
        self.site, self.rng = site, random.Random(0)
        self.tables: list[Visitors] = []
        self.away: deque[Visitors] = deque()
        self.done: Counter[str] = Counter()

    async def newcomers(self) -> Visitors:
        self.done["tables opened"] += 1
        wishes = {
            "rules": ["quick"],
            "bots": self.rng.choice([0, 0, 1]),
            "bot": "normal",
        }
        party = Visitors(self.site.tally, self.site.ports, True, self.rng.getrandbits(64), wishes)
        await party.open()
        await party.ask(party.people[0], {"type": "settings", "pace": "relaxed", "bot_speed": "instant"})
        return party

    async def replace(self, index: int) -> None:
        if (
            self.away
            and time.monotonic() - self.away[0].left_at > 1.5 * KEPT_IDLE
            and self.rng.random() < 0.5
        ):
            coming = self.away.popleft()
            await asyncio.gather(*map(coming.connect, coming.people))
            self.done["tables returned to"] += 1
        else:
            coming = await self.newcomers()
        going, self.tables[index] = self.tables[index], coming
        await going.leave()
        if not going.done:
            self.away.append(going)
            self.done["tables abandoned"] += 1

    async def tick(self) -> None:
        party = self.rng.choice(self.tables)
        person = self.rng.choice(party.people)
        await party.ask(person, {"type": "say", "text": f"Line {self.done['lines of chat']} of the night"})
        self.done["lines of chat"] += 1
        if not party.awaits_reply(person):
            party.disconnect(person)
            await party.connect(person)
            self.done["reconnections"] += 1
        finished = [index for index, each in enumerate(self.tables) if each.done]
        if finished or self.rng.random() < 0.3:
            await self.replace(finished[0] if finished else self.rng.randrange(STAYERS, TABLES))


@dataclass
class Soak:
    minutes: float
    moves: int
    done: dict[str, int]
    cores: float
    most_tables_in_memory: int
    quarters: list[float]
    """The median megabytes of each."""
    growth: float
    """From the second quarter to the last."""
    slope: float
    """Megabytes an hour, by least squares, after the first quarter."""
    errors: dict[str, int]
    samples: list[tuple[float, float]]

    @property
    def flat(self) -> bool:
        return max(self.growth, self.slope * self.minutes / 120) <= MOST_GROWTH * self.quarters[1]

    def markdown(self) -> str:
        done = ", ".join(f"{count:,} {what}" for what, count in self.done.items())
        quarters = ", ".join(f"{each:.1f}" for each in self.quarters)
        span = 60 * self.minutes / 10
        tenths = [[size for at, size in self.samples if n * span <= at < (n + 1) * span] for n in range(10)]
        heads = ("Up to minute", *(f"{(n + 1) * span / 60:g}" for n in range(10)))
        medians = (f"{statistics.median(sizes):.1f}" if sizes else "" for sizes in tenths)
        return "\n".join(
            [
                table(heads, [("Median MB", *medians)]),
                "",
                f"- In {self.minutes:g} min: {self.moves:,} moves, {done}.",
                f"- The server used {self.cores:.2f} of a core, and had at most {self.most_tables_in_memory} "
                f"tables in memory. Errors: {self.errors or 'none'}.",
                f"- Memory by quarter: {quarters} MB. From the second to the last, {self.growth:+.1f} MB; "
                f"the slope is {self.slope:+.1f} MB an hour. It is {'flat' if self.flat else 'NOT flat'}.",
            ]
        )


async def soak(setup: str, minutes: float, options: Options, about: dict[str, object]) -> Soak:
    samples: list[tuple[float, float]] = []
    in_memory = [0]

    async def sample() -> None:
        samples.append((time.monotonic() - start, processes.allocated_megabytes(site.pids)))
        found = re.search(
            r"^doorkick_tables (\S+)", await request_text(site.ports[0], "GET", "/metrics"), re.M
        )
        assert found
        in_memory.append(round(float(found[1])))

    async def repeat(job: Callable[[], Awaitable[None]], pause: float) -> None:
        while time.monotonic() - start < 60 * minutes:
            await asyncio.gather(job(), asyncio.sleep(pause))

    with running(setup, options, about) as site:
        churn = Churn(site)
        site.tables = churn.tables
        churn.tables += [await churn.newcomers() for _ in range(TABLES)]
        start, cpu = time.monotonic(), processes.cpu_seconds(site.pids)
        await asyncio.gather(
            load.paced(churn.tables, RATE, 60 * minutes),
            repeat(churn.tick, TICK),
            repeat(sample, min(SAMPLE_SECONDS, minutes)),
        )
        cores = (processes.cpu_seconds(site.pids) - cpu) / (time.monotonic() - start)
        await asyncio.gather(*(party.leave() for party in churn.tables))
        site.audit()
    quarters = [
        statistics.median(size for at, size in samples if min(int(at / (15 * minutes)), 3) == n)
        for n in range(4)
    ]
    warm = [(at / 3600, size) for at, size in samples if at >= 15 * minutes]
    return Soak(
        minutes=minutes,
        moves=site.tally.acknowledged,
        done={"games ended": site.tally.games, **churn.done},
        cores=cores,
        most_tables_in_memory=max(in_memory),
        quarters=quarters,
        growth=quarters[3] - quarters[1],
        slope=statistics.linear_regression(*zip(*warm, strict=True)).slope,
        errors=dict(site.tally.errors),
        samples=samples,
    )
