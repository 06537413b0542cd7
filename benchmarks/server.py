"""Plays real games against `doorkick serve` over WebSockets, beside boardgame.io, and prints Markdown.

    uv run --isolated --no-editable --group load python benchmarks/server.py [CASE ...]

A case is a setup, a load, or SETUP:LOAD. With none it runs them all. It exits with 1 if there is an error
or a target is missed. It needs Linux; boardgame.io needs node and npm. docs/capacity.md has the method.

Setups: boardgame, sqlite, deflate (SQLite, with permessage-deflate), postgres, two (servers on PostgreSQL).
Loads: flat (out), paced (500 moves a second), balance (the same, a job off and on), crowd (1,000 tables).
"""

import argparse
import math
import os
import platform
import resource
import shlex
import signal
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import uvloop
from serving import capacity, cases, report
from serving.databases import fsync_milliseconds
from serving.results import Results
from serving.soak import soak
from serving.wire import BenchmarkError

import doorkick


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text} is not above 0")
    return float(text)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("cases", nargs="*", metavar="CASE")
    add("--seconds", type=positive, help="time each load for this long")
    add("--lead-in", type=float, metavar="SECONDS", help="the most time spent playing into the games first")
    add("--crowd", type=int, default=cases.CROWD, metavar="TABLES", help="how many tables the crowd has")
    add("--folder", type=Path, help="on the disk to measure; by default the system's temporary folder")
    add("--python-options", default="", metavar="OPTIONS", help="for the server: '-m cProfile -o FILE'")
    add("--soak", type=positive, nargs="?", const=20.0, metavar="MINUTES", help="watch memory; 20 by default")
    add("--json", action="store_true")
    add("--saved", type=Path, metavar="FILE", help="measure nothing, and show what --json once printed")
    add("--write", action="store_true", help="put the results into docs/capacity.md")
    return parser


def chosen(words: list[str]) -> dict[str, list[str]]:
    """The loads to run on each setup."""
    known = [(name, load) for name, setup in cases.SETUPS.items() for load in setup.loads]
    for word in words:
        if not any(word in (*case, ":".join(case)) for case in known):
            raise BenchmarkError(
                f"There is no case {word!r}. The cases are: {', '.join(map(':'.join, known))}."
            )
    loads: dict[str, list[str]] = {}
    for name, load in known:
        if not words or {name, load, f"{name}:{load}"} & set(words):
            loads.setdefault(name, []).append(load)
    return loads


async def run_cases(loads: dict[str, list[str]], options: cases.Options, results: Results) -> None:
    """A setup that fails does not cost the others' figures."""
    start = time.monotonic()
    for name in loads:
        try:
            async for figures in cases.run(name, loads[name], options, results.about):
                results.figures.append(figures)
                print(f"{name}:{figures.load} is done, at {time.monotonic() - start:.0f} s", file=sys.stderr)
        except (BenchmarkError, OSError) as error:
            results.failures.append(f"{name} was cut short: {str(error) or repr(error)}")


def measure(arguments: argparse.Namespace, scratch: Path) -> Results:
    python_options = shlex.split(arguments.python_options)
    options = cases.Options(scratch, arguments.seconds, arguments.crowd, arguments.lead_in, python_options)
    about: dict[str, object] = {
        "Python": platform.python_version(),
        "engine": "compiled" if doorkick.COMPILED else "uncompiled",
        "cores": len(os.sched_getaffinity(0)),
    }
    results = Results(about, fsync_milliseconds(scratch))
    if arguments.soak:
        if arguments.cases not in ([], ["sqlite"], ["postgres"], ["two"]):
            raise BenchmarkError("A soak runs on one setup: sqlite, postgres or two.")
        setup = arguments.cases[0] if arguments.cases else "sqlite"
        results.soak = uvloop.run(soak(setup, arguments.soak, options, about))
        return results
    uvloop.run(run_cases(chosen(arguments.cases), options, results))
    results.targets = report.targets(results.figures)
    if capacity.can_work_out(results.figures):
        results.bots = capacity.measure_bots()
    return results


def main() -> None:
    arguments = parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped too.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    try:
        if arguments.saved:
            results = msgspec.json.decode(arguments.saved.read_bytes(), type=Results)
        else:
            with tempfile.TemporaryDirectory(prefix="doorkick-benchmark-", dir=arguments.folder) as scratch:
                results = measure(arguments, Path(scratch))
    except (BenchmarkError, OSError, msgspec.DecodeError) as error:
        sys.exit(str(error) or repr(error))
    if arguments.json:
        print(msgspec.json.format(msgspec.json.encode(results)).decode())
    else:
        print("\n\n".join(results.sections().values()))
    if arguments.write:
        results.write_page()
    sys.exit("\n".join(results.failures) or not results.all_well)


if __name__ == "__main__":
    main()
