"""The figures as Markdown, with their ratios to boardgame.io's and the targets."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from serving.cases import CROWD, SETUPS, Figures

LOADS = {
    "paced": "500 moves a second",
    "flat": "Flat out",
    "crowd": "A move every 4 s at each table",
}


@dataclass
class Target:
    what: str
    measured: float
    unit: str
    must: str
    aim: str
    reached: bool
    aim_reached: bool


def targets(figures: Sequence[Figures]) -> list[Target]:
    """For one server on SQLite, as far as the cases that were run can tell."""
    ours = {each.load: each for each in figures if each.setup == "sqlite"}
    theirs = {each.load: each for each in figures if each.setup == "boardgame"}
    found, times = [], "× boardgame.io's"
    if "paced" in ours and "paced" in theirs:
        ratio = ours["paced"].p99 / theirs["paced"].p99
        what = "p99 at 50 tables and 500 moves a second"
        found.append(Target(what, ratio, times, "at most 2", "under 1", ratio <= 2, ratio < 1))
    if "flat" in ours and "flat" in theirs:
        ratio = ours["flat"].moves_a_second / theirs["flat"].moves_a_second
        what = "Moves a second, flat out"
        found.append(Target(what, ratio, times, "at least 0.25", "at least 1", ratio >= 0.25, ratio >= 1))
    if (crowd := ours.get("crowd")) and crowd.tables == CROWD:
        errors, peak = sum(crowd.errors.values()), crowd.peak_megabytes
        found.append(Target("Errors at 1,000 tables", errors, "", "none", "", not errors, not errors))
        what = "Peak memory at 1,000 tables"
        found.append(Target(what, peak, "MB", "under 1,000", "under 400", peak < 1000, peak < 400))
        if "paced" in theirs:
            ratio = crowd.p99 / theirs["paced"].p99
            unit = f"{times} at 50"
            found.append(
                Target("p99 at 1,000 tables", ratio, unit, "at most 10", "", ratio <= 10, ratio <= 10)
            )
    return found


def number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}" if abs(value) >= 1 else f"{value:.2g}"


def table(heads: Sequence[str], rows: Iterable[Sequence[str | float | None]]) -> str:
    cells = [[cell if isinstance(cell, str) else number(cell) for cell in row] for row in (heads, *rows)]
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:]])


def _targets(figures: Sequence[Figures]) -> str:
    def verdict(wanted: str, reached: bool) -> str:
        return wanted and f"{wanted}: {'met' if reached else 'missed'}"

    rows = [
        (
            it.what,
            f"{number(it.measured)} {it.unit}",
            verdict(it.must, it.reached),
            verdict(it.aim, it.aim_reached),
        )
        for it in targets(figures)
    ]
    return table(("One server on SQLite", "Measured", "Must reach", "Aim"), rows) if rows else ""


def _times(figures: Sequence[Figures]) -> str:
    heads = (
        "Load",
        "Server",
        "Tables",
        "Moves a second",
        "p50, ms",
        "p99, ms",
        "Slowest, ms",
        "Peak MB",
        "Errors",
    )
    rows = [
        (
            *_case(it),
            it.tables,
            it.moves_a_second,
            it.p50,
            it.p99,
            it.slowest,
            it.peak_megabytes,
            sum(it.errors.values()),
        )
        for it in figures
    ]
    return table(heads, rows)


def _beside_a_job(figures: Sequence[Figures]) -> str:
    without, beside = ([it for it in figures if it.load == load] for load in ("no-job", "balance"))
    if not beside:
        return ""
    rows = []
    for name in ("p50", "p99"):
        pairs = [
            (getattr(one, name), getattr(other, name)) for one, other in zip(without, beside, strict=False)
        ]
        ratios = [other / one for one, other in pairs]
        medians = map(statistics.median, (*zip(*pairs, strict=True), ratios))
        rows.append((name, *medians, f"{number(min(ratios))} to {number(max(ratios))}"))
    heads = ("SQLite", "With no job, ms", "Beside one, ms", "Ratio", "Its range")
    title = f"A balance job at 500 moves a second, as medians of {len(beside)} rounds:"
    return f"{title}\n\n{table(heads, rows)}"


def _costs(figures: Sequence[Figures]) -> str:
    heads = (
        "Load",
        "Server",
        "Server's CPU, ms",
        "PostgreSQL's",
        "Generator's",
        "Bytes sent",
        "Written",
        "WAL",
        "Kept",
    )
    rows = [
        (
            *_case(it),
            it.server_cpu,
            it.database_cpu,
            it.generator_cpu,
            it.bytes_heard,
            it.bytes_written,
            it.bytes_logged,
            it.bytes_kept,
        )
        for it in figures
    ]
    return "For each move:\n\n" + table(heads, rows)


def _play(figures: Sequence[Figures]) -> str:
    heads = (
        "Load",
        "Server",
        "Moves timed",
        "Made before, a table",
        "Games ended",
        "Clocks' moves and deals",
    )
    rows = [
        (*_case(it), it.moves, it.earlier_moves_a_table, it.games, it.own_entries, it.races, it.lateness_p99)
        for it in figures
    ]
    kinds = sum((Counter(it.kinds) for it in figures if it.setup != "boardgame"), Counter[str]())
    mix = ", ".join(f"{kind} {count / kinds.total():.1%}" for kind, count in kinds.most_common())
    text = "What was played:\n\n" + table((*heads, "Races lost", "Generator's lateness, p99 ms"), rows)
    return text + (f"\n\nDoorkick's moves: {mix}." if mix else "")


def _case(figures: Figures) -> tuple[str, str]:
    declined = SETUPS[figures.setup].deflate and not figures.compressed
    return LOADS[figures.load], SETUPS[figures.setup].title + " (declined)" * declined


def markdown(figures: Sequence[Figures]) -> str:
    ordered = [each for load in LOADS for each in figures if each.load == load]
    errors = [
        f"- {it.setup}:{it.load}: {why} ({count})" for it in figures for why, count in it.errors.items()
    ]
    parts = [each(ordered) for each in (_targets, _times, _costs, _play) if ordered]
    parts += [_beside_a_job(figures), "\n".join(errors)]
    return "\n\n".join(filter(None, parts))
