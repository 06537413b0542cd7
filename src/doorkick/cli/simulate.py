"""`doorkick simulate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from doorkick.cli import runs
from doorkick.cli.rules import Rules, checked_rules

if TYPE_CHECKING:
    from doorkick.cards.dungeon import GameName
    from doorkick.lab.simulation import Figures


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
        str,
        typer.Option(
            metavar="NAMES",
            help="A bot for each seat, with commas; or one for them all. Your own is module:Class.",
        ),
    ] = "normal",
    pack: runs.GamePacks = None,
    seed: runs.RunSeed = 0,
    workers: runs.Workers = None,
    as_json: runs.AsJson = False,
    rule: Rules = None,
    cluster: runs.Cluster = None,
) -> None:
    """Play games between bots, and report the figures."""
    from doorkick.lab import simulation

    names = pack or ["classic"]
    rules = checked_rules(rule)
    packs, game = runs.game_packs(names)
    seats = _seats(runs.bot_names(bots), players, game)
    runs.check_deal(packs, game, len(seats), rules)
    processes = runs.worker_count(workers, cluster)
    runs.play_games(
        lambda on_game: simulation.simulate(games, seats, packs, seed, processes, on_game, rules, cluster),
        games,
        names,
        lambda figures: _table(figures, seats),
        as_json,
    )


def _seats(names: list[str], players: int | None, game: "GameName") -> list[str]:
    from doorkick.rules.setup import check_players

    if len(names) == 1:
        names *= players or runs.USUAL_PLAYERS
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
    return "\n".join(f"{label:<{width}}  {value}" for label, value in rows)
