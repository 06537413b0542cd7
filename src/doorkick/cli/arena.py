"""`doorkick arena`."""

from typing import TYPE_CHECKING, Annotated

import typer

from doorkick.cli import runs
from doorkick.cli.rules import Rules, checked_rules

if TYPE_CHECKING:
    from doorkick.lab.arena import Standings


def arena(
    bots: Annotated[
        str, typer.Option(metavar="NAMES", help="Two or more bots, with commas. Your own is module:Class.")
    ] = "normal,easy,random",
    games: Annotated[
        int,
        typer.Option(
            min=1, metavar="N", help="How many games, rounded up so that the seats are shared evenly."
        ),
    ] = 300,
    players: Annotated[
        int, typer.Option(min=2, max=6, metavar="N", help="Seats at each table: 3 to 6, or 2 to 4 in Quest.")
    ] = runs.USUAL_PLAYERS,
    pack: runs.GamePacks = None,
    seed: runs.RunSeed = 0,
    workers: runs.Workers = None,
    as_json: runs.AsJson = False,
    rule: Rules = None,
    cluster: runs.Cluster = None,
) -> None:
    """Rate a field of bots by playing them against each other."""
    from doorkick.lab import arena
    from doorkick.rules.setup import check_players

    names = pack or ["classic"]
    rules = checked_rules(rule)
    packs, game = runs.game_packs(names)
    field = runs.bot_names(bots)
    if len(field) < 2:
        raise typer.BadParameter(f"Name two or more, such as {field[0]},normal.", param_hint="--bots")
    try:
        check_players(game, players)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--players") from None
    runs.check_deal(packs, game, players, rules)
    processes = runs.worker_count(workers, cluster)
    games = arena.whole_rounds(games, len(field))
    runs.play_games(
        lambda on_game: arena.arena(games, field, players, packs, seed, processes, on_game, rules, cluster),
        games,
        names,
        _table,
        as_json,
    )


def _table(standings: "Standings") -> str:
    rows = [("Bot", "Rating", "95% interval", "Seats", "Wins", "Won")]
    for each in standings.ratings:
        rows.append(
            (
                each.bot,
                f"{each.rating:z.1f}",
                f"{each.low:z.1f} to {each.high:z.1f}",
                f"{each.seats:,}",
                f"{each.wins:,.1f}".removesuffix(".0"),
                f"{each.wins / each.seats:.1%}" if each.seats else "",
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]) for name, *figures in rows
    ]
    stalls = standings.games - standings.finished
    played = f"{standings.games:,} games of {standings.players} seats in {standings.seconds:,.1f} seconds"
    return "\n".join(
        [
            *lines,
            "",
            f"{played}, of which {stalls:,} stalled." if stalls else f"{played}.",
            f"An even share is {1 / standings.players:.1%}. A bot rated 4 higher wins twice as often.",
        ]
    )
