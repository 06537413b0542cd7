"""`doorkick simulate`."""

import os
import shlex
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from doorkick.cli.rules import Rules, checked_rules

if TYPE_CHECKING:
    from doorkick.cards.card import Pack
    from doorkick.cards.dungeon import GameName
    from doorkick.lab.playing import Deal, Outcome
    from doorkick.lab.simulation import Figures

_USUAL_PLAYERS = 4
_STALLS_SHOWN = 5


def simulate(
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    players: Annotated[
        int | None,
        typer.Option(
            min=2,
            max=6,
            metavar="N",
            help="Seats: 3 to 6, or 2 to 4 in Quest. By default, one for each bot named, or 4.",
        ),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="NAMES", help="A bot for each seat, with commas; or one for them all.")
    ] = "normal",
    pack: Annotated[
        list[str] | None,
        typer.Option(
            "--pack",
            metavar="PACK",
            help="A shipped pack or a path. May repeat. The packs decide the game. Default: classic.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="The same seed gives the same games.")] = 0,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=512, metavar="W", help="Processes. By default, one for each core."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    rule: Rules = None,
) -> None:
    """Play games between bots, and report the figures."""
    import json
    from concurrent.futures import BrokenExecutor

    import msgspec

    from doorkick.lab.simulation import GameCrashed

    names = pack or ["classic"]
    rules = checked_rules(rule)
    packs, game = _packs(names)
    seats = _seats(bots, players, game)
    _check_deal(packs, game, len(seats), rules)
    stalls: list[Deal] = []
    try:
        figures = _run(games, seats, packs, rules, seed, workers or _cores(), stalls)
    except GameCrashed as crash:
        _fail(f"{crash.trace}\n{crash} To play it again:\n  {_command(crash.deal, names)}")
    except BrokenExecutor:
        _fail("A worker process was killed, perhaps for want of memory. Try fewer --workers.")
    except KeyboardInterrupt:
        _fail("Interrupted.", 130)
    for deal in stalls[:_STALLS_SHOWN]:
        typer.echo(f"This game stalled: {_printable(_command(deal, names))}", err=True)
    typer.echo(json.dumps(msgspec.to_builtins(figures), indent=2) if as_json else _table(figures, seats))


def _seats(bots: str, players: int | None, game: "GameName") -> list[str]:
    from doorkick.bots import make_bot
    from doorkick.rules.setup import check_players

    names = [name.strip() for name in bots.split(",")]
    try:
        for name in names:
            make_bot(name)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--bots") from None
    if len(names) == 1:
        names *= players or _USUAL_PLAYERS
    if players is not None and players != len(names):
        raise typer.BadParameter(
            f"It names {len(names)} bots for {players} players. Name one for each seat, or one for them all.",
            param_hint="--bots",
        )
    try:
        check_players(game, len(names))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--players" if players else "--bots") from None
    return names


def _packs(names: list[str]) -> "tuple[list[Pack], GameName]":
    from doorkick.packs import PackError, load_packs
    from doorkick.rules.setup import game_of

    try:
        packs = list(load_packs(names))
        return packs, game_of(packs)
    except (PackError, ValueError) as error:
        _fail(str(error), 2)


def _check_deal(packs: "list[Pack]", game: "GameName", players: int, rules: tuple[str, ...]) -> None:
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
        _fail(str(error), 2)
    for name in idle_rules(packs, rules):
        typer.echo(f"--rule {name} changes nothing here: these packs have no Seals.", err=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(
    games: int,
    seats: list[str],
    packs: "list[Pack]",
    rules: tuple[str, ...],
    seed: int,
    workers: int,
    stalls: "list[Deal]",
) -> "Figures":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from doorkick.lab import simulation

    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=games)

        def note(outcome: "Outcome") -> None:
            progress.advance(task)
            if not outcome.finished:
                stalls.append(outcome.deal)

        return simulation.simulate(games, seats, packs, seed, workers, note, rules)


def _command(deal: "Deal", packs: list[str]) -> str:
    words = ["doorkick", "simulate", "--games", "1", "--seed", str(deal.seed), "--bots", ",".join(deal.bots)]
    words += [word for name in packs for word in ("--pack", name)]
    return shlex.join(words + [word for name in deal.rules for word in ("--rule", name)])


def _table(figures: "Figures", seats: list[str]) -> str:
    games = figures.games
    rows = [
        ("Games", f"{games:,}"),
        ("Finished", f"{figures.finished:,}"),
        ("Median turns", f"{figures.turns_median:g}"),
        ("Decisions", f"{figures.decisions:,}"),
        ("Choices", f"{figures.choices:,}"),
        ("Seconds", f"{figures.seconds:,.1f} ({'compiled' if figures.compiled else 'not compiled'})"),
    ]
    for name, wins in figures.wins.items():
        share = f"{wins / games:.1%}, from {seats.count(name)} of {len(seats)} seats"
        rows.append((f"Wins: {name}", f"{wins:,.1f}".removesuffix(".0") + f" ({share})"))
    rows += [(f"Endings: {kind}", f"{count:,}") for kind, count in figures.endings.items()]
    if figures.jumps is not None:
        rows.append(("Portal jumps", f"{figures.jumps:,} ({figures.jumps / games:.1f} a game)"))
    unused = figures.never_used or ["none"]
    rows += [("" if place else "Never used", name) for place, name in enumerate(unused)]
    width = max(len(label) for label, _ in rows)
    return _printable("\n".join(f"{label:<{width}}  {value}" for label, value in rows))


def _printable(text: str) -> str:
    """A pack's text may not steer the terminal."""
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)


def _fail(message: str, code: int = 1) -> NoReturn:
    typer.echo(_printable(message), err=True)
    raise typer.Exit(code)
