"""What is measured: each load, on each kind of server."""

import asyncio
import contextlib
import gc
import math
import secrets
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from serving import load, peer, processes
from serving.databases import Database, Postgresql, Sqlite
from serving.players import Party
from serving.processes import Server
from serving.wire import BenchmarkError, request

TABLES, RATE = 50, 500
CROWD, CROWD_PAUSE = 1000, 4.0
SECONDS = {"flat": 8.0, "paced": 16.0, "no-job": 4.0, "balance": 4.0, "crowd": 20.0}
BALANCE_ROUNDS = 9
"""Without a job and with one, in turns, since a slow moment of the machine would outweigh the job."""
GAME_MOVES = 800
"""The most that a table is led into its game. A whole one usually takes somewhat more."""


@dataclass(frozen=True)
class Setup:
    title: str
    database: type[Sqlite | Postgresql] | None
    loads: tuple[str, ...]
    servers: int = 1
    deflate: bool = False


SETUPS = {
    "boardgame": Setup("boardgame.io", None, ("flat", "paced")),
    "sqlite": Setup("SQLite", Sqlite, ("flat", "paced", "balance", "crowd")),
    "deflate": Setup("SQLite, compressed", Sqlite, ("paced", "crowd"), deflate=True),
    "postgres": Setup("PostgreSQL", Postgresql, ("flat", "paced", "crowd")),
    "two": Setup("PostgreSQL, two servers", Postgresql, ("flat", "crowd"), servers=2),
}


@dataclass
class Options:
    scratch: Path
    seconds: float | None = None
    crowd: int = CROWD
    lead_in: float | None = None
    python_options: Sequence[str] = ()


@dataclass
class Figures:
    """One load on one setup. Times are in milliseconds, and CPU and bytes are for one move."""

    setup: str
    load: str
    tables: int
    moves: int
    moves_a_second: float
    p50: float
    p99: float
    slowest: float
    lateness_p99: float | None
    server_cpu: float
    generator_cpu: float
    database_cpu: float | None
    bytes_heard: float
    bytes_written: float | None
    bytes_logged: float | None
    bytes_kept: float | None
    idle_megabytes: float
    peak_megabytes: float
    database_connections: int | None
    compressed: bool
    earlier_moves_a_table: float
    own_entries: int | None
    """Deals, and the moves that the tables' clocks made."""
    races: int
    games: int
    kinds: dict[str, int]
    errors: dict[str, int]


@dataclass
class Site:
    """Running servers, with their database and the tables at them."""

    name: str
    servers: list[Server]
    database: Database | None
    tally: load.Tally = field(default_factory=load.Tally)
    tables: Sequence[Party | peer.Match] = ()

    def __post_init__(self) -> None:
        self.pids = [server.pid for server in self.servers]
        self.ports = [server.port for server in self.servers]
        self.idle_megabytes = processes.megabytes(self.pids)

    async def seat(self, count: int) -> None:
        deflate = SETUPS[self.name].deflate
        self.tables = [
            Party(self.tally, self.ports, deflate, seed)
            if self.database
            else peer.Match(self.tally, *self.ports)
            for seed in range(count)
        ]
        await load.open_all(self.tables)

    def audit(self) -> None:
        """Every acknowledged move must be in the database, and no other; and no server may log a fault."""
        if self.database and (stored := self.database.deeds()) != self.tally.acknowledged:
            self.tally.errors[f"{self.tally.acknowledged} moves were acknowledged, and {stored} stored"] = 1
        for server in self.servers:
            if "Traceback" in (log := server.log.read_text()):
                self.tally.errors["the server logged a fault"] = log.count("Traceback")
                print(log[-4000:], file=sys.stderr)

    def readings(self) -> dict[str, float]:
        readings = {"server_cpu": 1000 * processes.cpu_seconds(self.pids)}
        if database := self.database:
            readings["bytes_written"] = processes.bytes_written(database.pids or self.pids)
            readings |= {"bytes_kept": database.size(), "entries": database.entries()}
            if (logged := database.logged()) is not None:
                readings["bytes_logged"] = logged
            if database.pids:
                readings["database_cpu"] = 1000 * processes.cpu_seconds(database.pids)
        return readings


@contextlib.contextmanager
def running(name: str, options: Options, about: dict[str, object]) -> Iterator[Site]:
    """Notes in `about` which release of the database or the peer it ran."""
    setup = SETUPS[name]
    with contextlib.ExitStack() as stack:
        database, servers = None, []
        if setup.database is None:
            about["boardgame.io"] = peer.install()
            servers.append(stack.enter_context(contextlib.closing(peer.start(options.scratch))))
        else:
            database = stack.enter_context(contextlib.closing(setup.database(options.scratch)))
            about |= dict([database.about.split()])
            for _ in range(setup.servers):
                server = processes.start_doorkick(database.place, options.scratch, options.python_options)
                servers.append(stack.enter_context(contextlib.closing(server)))
            database.check_durable()
        site = Site(name, servers, database)
        try:
            yield site
        finally:
            for table in site.tables:
                table.close()


async def run(
    name: str, loads: Sequence[str], options: Options, about: dict[str, object]
) -> AsyncIterator[Figures]:
    """The loads at 50 tables follow one another on one server. The crowd gets a fresh one."""
    if few := [each for each in loads if each != "crowd"]:
        with running(name, options, about) as site:
            await site.seat(TABLES)
            await load.lead_in(site.tables, GAME_MOVES, 8 if options.lead_in is None else options.lead_in)
            for each in few:
                for turn in ("no-job", each) * BALANCE_ROUNDS if each == "balance" else (each,):
                    yield await _measure(site, turn, options)
    if "crowd" in loads:
        with running(name, options, about) as site:
            await site.seat(options.crowd)
            seconds = 12 if options.lead_in is None else options.lead_in
            await load.lead_in(site.tables, GAME_MOVES, seconds, at_once=options.crowd)
            yield await _measure(site, "crowd", options)


def _drive(site: Site, name: str, seconds: float) -> Awaitable[None]:
    if name == "flat":
        return load.flat_out(site.tables, seconds)
    return load.paced(site.tables, len(site.tables) / CROWD_PAUSE if name == "crowd" else RATE, seconds)


async def _measure(site: Site, name: str, options: Options) -> Figures:
    tally, earlier = site.tally, site.tally.acknowledged
    async with contextlib.AsyncExitStack() as stack:
        if name == "balance":
            await stack.enter_async_context(_balance_job(site.ports[0]))
        # A collection here would be charged to the server.
        gc.disable()
        stack.callback(gc.enable)
        tally.restart()
        before = site.readings()
        start, own_cpu = time.perf_counter(), time.process_time()
        await _drive(site, name, options.seconds or SECONDS[name])
        await load.drain(site.tables)
        seconds, own_cpu = time.perf_counter() - start, time.process_time() - own_cpu
        used = {what: value - before[what] for what, value in site.readings().items()}
        peak = processes.peak_megabytes(site.pids)
    site.audit()
    if not (moves := len(tally.times)):
        raise BenchmarkError(f"No move reached every seat in {site.name}:{name}. {dict(tally.errors)}")
    each = {what: value / moves for what, value in used.items()}
    return Figures(
        setup=site.name,
        load=name,
        tables=len(site.tables),
        moves=moves,
        moves_a_second=moves / seconds,
        p50=milliseconds(tally.times, 0.5),
        p99=milliseconds(tally.times, 0.99),
        slowest=milliseconds(tally.times, 1),
        lateness_p99=milliseconds(tally.lateness, 0.99) if tally.lateness else None,
        server_cpu=each["server_cpu"],
        generator_cpu=1000 * own_cpu / moves,
        database_cpu=each.get("database_cpu"),
        bytes_heard=tally.bytes_heard / moves,
        bytes_written=each.get("bytes_written"),
        bytes_logged=each.get("bytes_logged"),
        bytes_kept=each.get("bytes_kept"),
        idle_megabytes=site.idle_megabytes,
        peak_megabytes=peak,
        database_connections=site.database.connections() if site.database else None,
        compressed=all(table.compressed for table in site.tables),
        earlier_moves_a_table=earlier / len(site.tables),
        own_entries=round(used["entries"]) - moves if site.database else None,
        races=tally.races,
        games=tally.games,
        kinds=dict(tally.kinds.most_common()),
        errors=dict(tally.errors),
    )


def milliseconds(times: list[float], share: float) -> float:
    """The least time that covers this share of them."""
    return 1000 * sorted(times)[math.ceil(share * len(times)) - 1]


@contextlib.asynccontextmanager
async def _balance_job(port: int) -> AsyncIterator[None]:
    """The largest that an author may order. It must be playing its games throughout."""
    author = secrets.token_hex(20)
    pack = await request(port, "POST", "/api/workshop/packs", {"copy": "example"}, author)
    order = {"make": {"kind": "balance", "games": 20_000}}
    job = await request(port, "POST", f"/api/workshop/packs/{pack['id']}/jobs", order, author)
    path, deadline = f"/api/workshop/jobs/{job['id']}", time.monotonic() + 60
    while job["stage"] == "working" and not job["done"] and time.monotonic() < deadline:
        await asyncio.sleep(0.2)
        job = await request(port, "GET", path)
    yield
    later = await request(port, "GET", path)
    await request(port, "DELETE", path)
    if later["stage"] != "working" or later["done"] <= job["done"]:
        raise BenchmarkError(f"The balance job was not at work throughout: it went from {job} to {later}.")
