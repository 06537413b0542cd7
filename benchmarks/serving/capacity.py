"""What a large crowd would need, worked out from one run's figures."""

import math
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass

import doorkick
from doorkick.bots import make_bot
from serving.cases import CROWD_PAUSE, Figures
from serving.load import SEATS
from serving.report import number, table

# What is assumed. The rest is measured.
PLAYERS = 100_000
SECONDS_A_MOVE = CROWD_PAUSE
BUSY = 0.6
"""The share of its core that a process should use."""
TABLES_WITH_HARD = 0.1

NEEDS = ("sqlite:crowd", "deflate:crowd", "postgres:crowd", "postgres:paced", "two:paced")


@dataclass
class Bots:
    game_moves: float
    normal_cpu: float
    hard_cpu: float
    """Milliseconds for a move, with its view. Most moves are passes, which take no search."""


def measure_bots() -> Bots:
    def play(name: str, games: int) -> tuple[float, float]:
        """The moves in a game, and the CPU for each of seat 0's. Its rivals are `normal`."""
        bots = [make_bot(name), *(make_bot("normal") for _ in range(SEATS - 1))]
        moves, times = 0, []
        for seed in range(games):
            game, rng = doorkick.new_game(SEATS, ["classic"], seed), random.Random(seed)
            while not game.over:
                seat, start = game.waiting[0], time.process_time()
                move = bots[seat].choose(game.view(seat), rng)
                times += [time.process_time() - start] * (seat == 0)
                game.apply(seat, move)
                moves += 1
        return moves / games, 1000 * sum(times) / len(times)

    return Bots(*play("normal", 20), play("hard", 2)[1])


def can_work_out(figures: Sequence[Figures]) -> bool:
    return set(NEEDS) <= {f"{each.setup}:{each.load}" for each in figures}


def markdown(figures: Sequence[Figures], bots: Bots, fsync_ms: float) -> str:
    found = {f"{each.setup}:{each.load}": each for each in figures}
    plain, squeezed, crowd, one, two = (found[name] for name in NEEDS)
    # Each input has a letter, by which the working names it.
    c = crowd.server_cpu + max(0.0, squeezed.server_cpu - plain.server_cpu)
    c2 = max(0.0, two.server_cpu - one.server_cpu)
    d, d2 = crowd.database_cpu or 0.0, max(0.0, (two.database_cpu or 0.0) - (one.database_cpu or 0.0))
    p = crowd.idle_megabytes
    t = 1000 * (squeezed.seated_megabytes - squeezed.idle_megabytes) / squeezed.tables
    made = plain.earlier_moves_a_table * plain.tables + plain.moves
    h = 1000 * (plain.peak_megabytes - plain.seated_megabytes) / made
    g, b, n = bots.game_moves, squeezed.bytes_heard, crowd.database_connections or 0
    w, k = crowd.bytes_written or 0.0, crowd.bytes_kept or 0.0
    inputs = [
        ("c", "A server's CPU a move, with compression and keeping the sockets alive", c, "ms"),
        ("c′", "More for each further server that has a seat of the table", c2, "ms"),
        ("d", "PostgreSQL's CPU a move", d, "ms"),
        ("d′", "More for each further server", d2, "ms"),
        ("p", "An idle server's memory", p, "MB"),
        ("t", "A table that has just been dealt, with its four compressed sockets", t, "KB"),
        ("h", "More for each move of its game", h, "KB"),
        ("g", "A game among four `normal` bots, with every pass", g, "moves"),
        ("b", "Sent to the four seats for a move, compressed", b, "bytes"),
        ("w", "Written by PostgreSQL for a move", w, "bytes"),
        ("k", "Kept in the database for a move", k, "bytes"),
        ("n", "A server's connections to PostgreSQL", n, ""),
        ("f", "Syncing the disk", fsync_ms, "ms"),
        ("u", "A move of `normal`'s", bots.normal_cpu, "ms"),
        ("v", "A move of `hard`'s, passes included", bots.hard_cpu, "ms"),
    ]
    tables = PLAYERS / SEATS
    rate = tables / SECONDS_A_MOVE

    def needs(s: int) -> list[tuple[str, str, float]]:
        processes = math.ceil(rate * (c + (s - 1) * c2) / 1000 / BUSY)
        memory = processes * p / 1e3 + tables * s * (t + h * g / 2) / 1e6
        return [
            ("Moves a second, M", f"{tables:,.0f} tables ÷ {SECONDS_A_MOVE:g} s", rate),
            ("Server processes, P, a core each", f"M × (c + (s − 1) c′) ÷ {BUSY:.0%}", processes),
            ("Sockets at each", f"{PLAYERS:,} ÷ P", PLAYERS / processes),
            ("Tables in memory at each", f"{tables:,.0f} × s ÷ P", tables * s / processes),
            ("The servers' memory, GB", f"P × p + {tables:,.0f} × s × (t + h × g ÷ 2), at most", memory),
            ("Sent, Mbit a second", "M × b, before TCP and TLS", rate * b * 8 / 1e6),
            ("PostgreSQL's cores, fully used", "M × (d + (s − 1) d′)", rate * (d + (s - 1) * d2) / 1000),
            ("Its connections", "P × n", processes * n),
            ("Its writes, MB a second", "M × w", rate * w / 1e6),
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
    working = [(*routed, spread[2]) for routed, spread in zip(needs(1), needs(SEATS), strict=True)]
    heads = (f"For {PLAYERS:,} players", "Working", "Routed by table, s = 1", f"Any server, s = {SEATS}")
    minutes = g * SECONDS_A_MOVE / 60
    pace = f"At a move every {SECONDS_A_MOVE:g} seconds, such a game lasts {minutes:.0f} minutes."
    return f"{table(('Input', 'What', 'Measured'), measured)}\n\n{pace}\n\n{table(heads, working)}"
