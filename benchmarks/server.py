"""Plays real games against `doorkick serve` over WebSockets, beside boardgame.io, and prints Markdown.

    uv run --isolated --no-editable --group peers python benchmarks/server.py [CASE ...]

A case is a setup, a load, or SETUP:LOAD. With none it runs them all. It exits with 1 if there is an error
or a target is missed. It needs Linux; boardgame.io needs node and npm. docs/capacity.md has the method.

Setups: boardgame, sqlite, deflate (SQLite, with permessage-deflate), postgres, two (servers on PostgreSQL).
Loads: flat (out), paced (500 moves a second), balance (the same, beside a balance job), crowd (1,000 tables).
"""

import argparse
import json
import os
import platform
import resource
import shlex
import signal
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import uvloop
from serving import cases, report
from serving.databases import fsync_milliseconds
from serving.wire import BenchmarkError

import doorkick


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("cases", nargs="*", metavar="CASE")
    add("--seconds", type=float, help="time each load for this long")
    add("--lead-in", type=float, metavar="SECONDS", help="the most time spent playing into the games first")
    add("--crowd", type=int, default=cases.CROWD, metavar="TABLES", help="how many tables the crowd has")
    add("--folder", type=Path, help="on the disk to measure; by default the system's temporary folder")
    add(
        "--profiler",
        default="",
        metavar="COMMAND",
        help="run while a load is timed: 'py-spy record -p {pid}'",
    )
    add("--python-options", default="", metavar="OPTIONS", help="for the server: '-m cProfile -o FILE'")
    add("--json", action="store_true")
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


def measure(arguments: argparse.Namespace, scratch: Path) -> bool:
    """Whether all was well."""
    python_options = shlex.split(arguments.python_options)
    options = cases.Options(
        scratch, arguments.seconds, arguments.crowd, arguments.lead_in, arguments.profiler, python_options
    )
    plan, fsync = chosen(arguments.cases), fsync_milliseconds(scratch)
    about: dict[str, object] = {
        "Python": platform.python_version(),
        "engine": "compiled" if doorkick.COMPILED else "uncompiled",
        "cores": len(os.sched_getaffinity(0)),
    }
    figures = []
    for name, loads in plan.items():
        print(f"{name}: {', '.join(loads)}", file=sys.stderr)
        figures += uvloop.run(cases.run(name, loads, options, about))
    targets = report.targets(figures)
    if arguments.json:
        found = {"figures": list(map(asdict, figures)), "targets": list(map(asdict, targets))}
        print(json.dumps({"about": about, "fsync_ms": fsync, **found}, indent=2))
    else:
        print(", ".join(f"{name} {value}" for name, value in about.items()) + ".")
        print(
            f"Adding 4 KB to a file and syncing it takes {fsync['p50']:.2f} ms (p99 {fsync['p99']:.2f} ms)."
        )
        print(f"\n{report.markdown(figures)}")
    return all(target.reached for target in targets) and not any(each.errors for each in figures)


def main() -> None:
    arguments = parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped too.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    try:
        with tempfile.TemporaryDirectory(prefix="doorkick-benchmark-", dir=arguments.folder) as scratch:
            sys.exit(not measure(arguments, Path(scratch)))
    except BenchmarkError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
