"""What a large crowd would need, worked out from one run's figures."""

import math
import random
import time
import tracemalloc
from collections.abc import Sequence
from dataclasses import dataclass

import doorkick
from doorkick.bots import make_bot
from doorkick.tables.entries import Entry, Log
from serving.cases import CROWD_PAUSE, Figures
from serving.load import SEATS
from serving.report import number, table

# What is assumed. The rest is measured.
PLAYERS = 100_000
SECONDS_A_MOVE = CROWD_PAUSE
BUSY = 0.6
"""The share of its core that a process should use."""
TABLES_WITH_HARD = 0.1
MOST_CONNECTIONS = 100
"""PostgreSQL's default."""
DATABASE_CORES = 32
LONGEST_WAIT_MS = 50
DISK_GB = 2000

NEEDS = ("sqlite:crowd", "deflate:crowd", "postgres:crowd", "two:crowd")


@dataclass
class Bots:
    game_moves: float
    normal_cpu: float
    hard_cpu: float
    """Milliseconds for a move, with its view. Most moves are passes, which take no search."""
    entry_bytes: float
    """The memory that a move takes in its table's log."""


def measure_bots() -> Bots:
    log: list[Entry] = []

    def play(name: str, games: int) -> tuple[float, float]:
        """The moves in a game, and the CPU for each of seat 0's. Its rivals are `normal`."""
        bots = [make_bot(name), *(make_bot("normal") for _ in range(SEATS - 1))]
        moves, times = 0, []
        for seed in range(games):
            game, rng = doorkick.new_game(SEATS, ["classic"], seed), random.Random(seed)
            while not game.over:
                seat, start = game.to_ask, time.process_time()
                move = bots[seat].choose(game.view(seat), rng)
                times += [time.process_time() - start] * (seat == 0)
                events = tuple(game.apply(seat, move))
                moves += 1
                log.append(Entry(moves, seat, move, events=events, deed=f"{moves:032x}"))
        return moves / games, 1000 * sum(times) / len(times)

    (game_moves, normal_cpu), (_, hard_cpu) = play("normal", 20), play("hard", 1)
    tracemalloc.start()
    kept = Log(log)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return Bots(game_moves, normal_cpu, hard_cpu, size / len(kept))


def can_work_out(figures: Sequence[Figures]) -> bool:
    return set(NEEDS) <= {f"{each.setup}:{each.load}" for each in figures}


def markdown(figures: Sequence[Figures], bots: Bots, fsync_ms: float) -> str:
    found = {f"{each.setup}:{each.load}": each for each in figures}
    plain, squeezed, crowd, two = (found[name] for name in NEEDS)
    # Each input has a letter, by which the working names it.
    c = crowd.server_cpu + max(0.0, squeezed.server_cpu - plain.server_cpu)
    c2 = max(0.0, two.server_cpu - crowd.server_cpu)
    d = crowd.database_cpu or 0.0
    d2 = max(0.0, (two.database_cpu or 0.0) - d)
    p = crowd.idle_megabytes
    t = 1000 * (squeezed.peak_megabytes - squeezed.idle_megabytes) / squeezed.tables
    h = bots.entry_bytes / 1000
    g, b, n = bots.game_moves, squeezed.bytes_heard, (two.database_connections or 0) / 2
    w, k = crowd.bytes_logged or 0.0, crowd.bytes_kept or 0.0
    inputs = [
        ("c", "A server's CPU a move, with compression and keeping the sockets alive", c, "ms"),
        ("c′", "More for each further server that has a seat of the table", c2, "ms"),
        ("d", "PostgreSQL's CPU a move", d, "ms"),
        ("d′", "More for each further server", d2, "ms"),
        ("p", "An idle server's memory", p, "MB"),
        ("t", "A table early in its game, with its four compressed sockets", t, "KB"),
        ("h", "More for each move of its game", h, "KB"),
        ("g", "A game among four `normal` bots, with every pass", g, "moves"),
        ("b", "Sent to the four seats for a move, compressed", b, "bytes"),
        ("w", "PostgreSQL's write-ahead log for a move", w, "bytes"),
        ("k", "Kept in the database for a move", k, "bytes"),
        ("n", "A server's connections to PostgreSQL", n, ""),
        ("f", "Syncing the disk", fsync_ms, "ms"),
        ("u", "A move of `normal`'s", bots.normal_cpu, "ms"),
        ("v", "A move of `hard`'s, passes included", bots.hard_cpu, "ms"),
    ]
    tables = PLAYERS / SEATS
    rate = tables / SECONDS_A_MOVE

    def servers(s: int) -> float:
        return rate * (c + (s - 1) * c2) / 1000 / BUSY

    def ceilings(s: int) -> dict[str, float]:
        """For each limit, the number of players at which it is met."""
        shares = {
            f"PostgreSQL's default of {MOST_CONNECTIONS} connections": servers(s) * n / MOST_CONNECTIONS,
            f"A wait of {LONGEST_WAIT_MS} ms for NOTIFY's lock": (s > 1)
            * servers(s)
            * fsync_ms
            / LONGEST_WAIT_MS,
            f"{BUSY:.0%} of PostgreSQL's {DATABASE_CORES} cores": rate
            * (d + (s - 1) * d2)
            / 1000
            / BUSY
            / DATABASE_CORES,
            f"A {DISK_GB:,} GB disk, full after a week of this": rate * k * 7 * 86400 / 1e9 / DISK_GB,
        }
        return {
            what: float(f"{PLAYERS / share:.2g}") if share else math.inf for what, share in shares.items()
        }

    def needs(s: int) -> list[tuple[str, str, float]]:
        processes = math.ceil(servers(s))
        memory = processes * p / 1e3 + tables * s * (t + h * g / 2) / 1e6
        return [
            ("Moves a second, M", f"{tables:,.0f} tables ÷ {SECONDS_A_MOVE:g} s", rate),
            ("Server processes, P, a core each", f"M × (c + (s − 1) c′) ÷ {BUSY:.0%}", processes),
            ("Sockets at each", f"{PLAYERS:,} ÷ P", PLAYERS / processes),
            ("Tables in memory at each", f"{tables:,.0f} × s ÷ P", tables * s / processes),
            ("The servers' memory, GB", f"P × p + {tables:,.0f} × s × (t + h × g ÷ 2)", memory),
            ("Sent, Mbit a second", "M × b, before TCP and TLS", rate * b * 8 / 1e6),
            ("PostgreSQL's cores, fully used", "M × (d + (s − 1) d′)", rate * (d + (s - 1) * d2) / 1000),
            ("Its connections", "P × n", processes * n),
            ("Its log, MB a second", "M × w", rate * w / 1e6),
            ("Its growth, GB a day at this peak", "M × k", rate * k * 86400 / 1e9),
            (
                "A commit's wait for the disk, ms",
                "f, or P × f if it notifies",
                fsync_ms * (processes if s > 1 else 1),
            ),
            (
                "Cores for a `normal` at every table",
                f"M ÷ {SEATS} × u",
                rate / SEATS * bots.normal_cpu / 1000,
            ),
            (
                f"Cores for a `hard` at {TABLES_WITH_HARD:.0%} of tables",
                f"M ÷ {SEATS} × {TABLES_WITH_HARD:.0%} × v",
                rate / SEATS * TABLES_WITH_HARD * bots.hard_cpu / 1000,
            ),
        ]

    measured = [(letter, what, f"{number(value)} {unit}".strip()) for letter, what, value, unit in inputs]
    working = [(*one, four[2]) for one, four in zip(needs(1), needs(SEATS), strict=True)]
    heads = (f"For {PLAYERS:,} players", "Working", "Routed by table, s = 1", f"Any server, s = {SEATS}")
    minutes = g * SECONDS_A_MOVE / 60
    halfway = plain.peak_megabytes + plain.tables * h * g / 2 / 1000
    pace = (
        f"At a move every {SECONDS_A_MOVE:g} seconds, such a game lasts {minutes:.0f} minutes. With all its "
        f"games halfway through, the crowd on SQLite would take {halfway:.0f} MB."
    )
    routed, spread = ceilings(1), ceilings(SEATS)
    limits = [
        (what, *("never" if players == math.inf else players for players in (routed[what], spread[what])))
        for what in sorted(spread, key=spread.__getitem__)
    ]
    return "\n\n".join(
        [
            table(("Input", "What", "Measured"), measured),
            pace,
            table(heads, working),
            "The players at which each limit is met, the first to give way at the top:",
            table(("Limit", *heads[2:]), limits),
        ]
    )
