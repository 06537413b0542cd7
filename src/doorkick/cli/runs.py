"""What the commands that play many games share: their options, a progress bar, and how they fail."""

import os
import shlex
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import typer

if TYPE_CHECKING:
    from doorkick.cards.card import Pack
    from doorkick.cards.dungeon import GameName
    from doorkick.lab.playing import Deal, Outcome

USUAL_PLAYERS = 4
INTERRUPTED = 130
_STALLS_SHOWN = 5
_REDRAW_SECONDS = 0.1

Figures = TypeVar("Figures")

GamePacks = Annotated[
    list[str] | None,
    typer.Option(
        "--pack",
        metavar="PACK",
        help="A shipped pack or a path. May repeat. The packs decide the game. Default: classic.",
    ),
]
RunSeed = Annotated[int, typer.Option(min=0, metavar="S", help="The same seed gives the same games.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=512, metavar="W", help="Processes. By default, one for each core.")
]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler, not on this machine."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


def bot_names(bots: str) -> list[str]:
    from doorkick.lab.roster import own_bots

    names = [name.strip() for name in bots.split(",")]
    try:
        own_bots(names)
    except ValueError as error:
        raise typer.BadParameter(printable(str(error)), param_hint="--bots") from None
    return names


def game_packs(names: list[str]) -> "tuple[list[Pack], GameName]":
    from doorkick.packs import PackError, load_packs
    from doorkick.rules.setup import game_of

    try:
        packs = list(load_packs(names))
        return packs, game_of(packs)
    except (PackError, ValueError) as error:
        fail(str(error), 2)


def check_deal(packs: "list[Pack]", game: "GameName", players: int, rules: tuple[str, ...]) -> None:
    from doorkick.engine import house_rules
    from doorkick.rules.setup import new_game
    from doorkick.tables.box import idle_rules

    try:
        house_rules.checked(rules, game)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--rule") from None
    try:
        new_game(players, packs, 0, rules=rules)
    except ValueError as error:
        fail(str(error), 2)
    for name in idle_rules(packs, rules):
        typer.echo(f"--rule {name} changes nothing here: these packs have no Seals.", err=True)


def worker_count(workers: int | None, cluster: str | None) -> int:
    if workers is not None and cluster is not None:
        raise typer.BadParameter("A cluster has its own workers, so leave this out.", param_hint="--workers")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return workers or cores


@contextmanager
def progress_bar(total: int, label: str = "Playing") -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how many are done. It draws on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # With no thread of its own, so that workers can be forked.
    with Progress(
        *columns,
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not console.is_terminal,
    ) as progress:
        task, drawn = progress.add_task("", total=total), 0.0

        def show(done: int) -> None:
            nonlocal drawn
            if time.monotonic() - drawn >= _REDRAW_SECONDS:
                drawn = time.monotonic()
                progress.update(task, completed=done, refresh=True)

        yield show


def play_games(
    run: "Callable[[Callable[[Outcome], None]], Figures]",
    games: int,
    packs: list[str],
    table: Callable[[Figures], str],
    as_json: bool,
) -> None:
    """Calls `run(on_game)` under a progress bar, and prints its figures, or why there are none."""
    import json

    import msgspec

    from doorkick.lab.jobs import Interrupted, WorkersFailed
    from doorkick.lab.simulation import GameCrashed

    stalls: list[Deal] = []
    done = 0

    def on_game(outcome: "Outcome") -> None:
        nonlocal done
        done += 1
        show(done)
        if not outcome.finished and len(stalls) < _STALLS_SHOWN:
            stalls.append(outcome.deal)

    interrupted = False
    try:
        # What a bot prints must not get among the figures.
        with progress_bar(games) as show, redirect_stdout(sys.stderr):
            figures = run(on_game)
    except GameCrashed as crash:
        fail(f"{crash.trace}\n{crash} To play it again:\n  {_command(crash.deal, packs)}")
    except WorkersFailed as error:
        fail(str(error))
    except Interrupted as stop:
        figures, interrupted = stop.figures, True
    except KeyboardInterrupt:
        fail("Interrupted. Nothing had finished.", INTERRUPTED)
    for deal in stalls:
        typer.echo(f"This game stalled: {printable(_command(deal, packs))}", err=True)
    typer.echo(json.dumps(msgspec.to_builtins(figures), indent=2) if as_json else printable(table(figures)))
    if interrupted:
        fail(f"Interrupted. These are the figures of the first {done:,} games of {games:,}.", INTERRUPTED)


def _command(deal: "Deal", packs: list[str]) -> str:
    words = ["doorkick", "simulate", "--games", "1", "--seed", str(deal.seed), "--bots", ",".join(deal.bots)]
    words += [word for name in packs for word in ("--pack", name)]
    return shlex.join(words + [word for name in deal.rules for word in ("--rule", name)])


def printable(text: str) -> str:
    """A file's text may not steer the terminal."""
    return "".join(char if char.isprintable() or char in "\n\t" else ascii(char)[1:-1] for char in text)


def fail(message: str, code: int = 1) -> NoReturn:
    typer.echo(printable(message), err=True)
    raise typer.Exit(code)
