"""Plays `normal` against itself, fits the value model to the games, and says how well it foretells others."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Final

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from doorkick.bots import hard
from doorkick.bots.hard.features import FEATURES
from doorkick.lab.jobs import run_jobs

try:
    from doorkick.lab.training.fitting import Calibration, Weights, calibration, fit
    from doorkick.lab.training.selfplay import Record, record
except ModuleNotFoundError as error:
    sys.exit(f"Training needs {error.name}: pip install 'doorkick[train]'")

SHIPPED: Final = Path(hard.__file__).with_name("model.json")
_HELD_OUT: Final = 10
"""One game in so many is kept from the fit, to test it."""

Tables = tuple[tuple[tuple[str, ...], int], ...]
"""The packs and the number of seats of successive games. Their count shares no factor with `_HELD_OUT`."""

_CLASSIC: Final = ("classic",)
_CARD_TABLES: Final[Tables] = (
    *[(_CLASSIC, players) for players in (4, 4, 3, 4, 4, 5, 4, 4)],
    *[(("apocalypse",), players) for players in (4, 4, 3)],
)
_QUEST_TABLES: Final[Tables] = ((("quest", "portals"), 4), (("quest",), 4), (("quest", "portals"), 3))


def _play(tables: Tables, seed: int, number: int) -> Record | None:
    packs, players = tables[number % len(tables)]
    return record(packs, players, seed + number)


def _train(
    tables: Tables, count: int, seed: int, workers: int, prior: Weights | None
) -> tuple[Weights, Calibration]:
    games: list[Record | None] = []
    console = Console(stderr=True)
    with Progress(
        console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=count)

        def take(game: Record | None) -> None:
            games.append(game)
            bar.update(task, advance=1, refresh=len(games) % 10 == 0)

        run_jobs(partial(_play, tables, seed), count, take, workers)
    weights = fit([game for number, game in enumerate(games) if game and number % _HELD_OUT], prior)
    return weights, calibration([game for game in games[::_HELD_OUT] if game], weights)


def model_text(models: dict[str, Weights]) -> str:
    """JSON, with a line for each feature."""
    parts = []
    for game, weights in models.items():
        lines = [
            f'  "{name}": {json.dumps([round(float(weight), 4) + 0.0 for weight in weights[:, place]])}'
            for place, name in enumerate(FEATURES)
        ]
        parts.append(f'"{game}": {{\n' + ",\n".join(lines) + "\n}")
    return "{" + ",\n".join(parts) + "}\n"


def _table(game: str, found: Calibration) -> Table:
    caption = f"Log loss {found.loss:.3f}, against {found.even_loss:.3f} for even chances"
    table = Table("Chance given", "Seats", "On average", "Won", caption=caption)
    table.title = f"{game}: {found.games:,} held-out games"
    for band in found.bands:
        table.add_row(
            f"{band.low:.0%} to {band.high:.0%}", f"{band.seats:,}", f"{band.foretold:.1%}", f"{band.won:.1%}"
        )
    return table


def train(
    games: Annotated[int, typer.Option(min=2, help="Card games to play.")] = 5000,
    quest_games: Annotated[int, typer.Option(min=2, help="Games of Quest to play.")] = 1200,
    seed: Annotated[int, typer.Option(min=0, help="Game n has this seed plus n.")] = 1_000_000,
    workers: Annotated[int, typer.Option(min=1, max=512, help="Processes. They change no result.")] = 1,
    out: Annotated[Path, typer.Option(dir_okay=False, help="By default, over the shipped model.")] = SHIPPED,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Fit the value model of the hard bot by self-play."""
    try:
        out.touch()
    except OSError as error:
        raise typer.BadParameter(f"{out} cannot be written: {error.strerror}.", param_hint="--out") from None
    cards, of_cards = _train(_CARD_TABLES, games, seed, workers, None)
    # Quest's games are dear, so its model starts from what the card game has taught.
    quest, of_quest = _train(_QUEST_TABLES, quest_games, seed, workers, cards)
    out.write_text(model_text({"cards": cards, "quest": quest}))
    figures = {"cards": of_cards, "quest": of_quest}
    if as_json:
        plain = {
            game: each._asdict() | {"bands": [band._asdict() for band in each.bands]}
            for game, each in figures.items()
        }
        typer.echo(json.dumps(plain, indent=2))
    else:
        Console().print(*[_table(game, each) for game, each in figures.items()], f"Wrote {out}")


if __name__ == "__main__":
    typer.run(train)
