"""`doorkick scenario`."""

from pathlib import Path
from typing import Annotated

import typer

from doorkick.cli.runs import printable


def scenario(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Scenario files, or folders of them.")
    ],
) -> None:
    """Run scenarios: positions, moves and what must follow."""
    from doorkick.scenarios import ScenarioFailed, load_scenarios, run_scenario

    scenarios = load_scenarios(*files)
    failed = 0
    for each in scenarios:
        try:
            run_scenario(each)
        except ScenarioFailed as failure:
            failed += 1
            typer.echo(f"{printable(str(failure))}\n")
    if not scenarios:
        typer.echo(f"There is no [[scenario]] in {printable(', '.join(map(str, files)))}.", err=True)
    typer.echo(f"{len(scenarios) - failed} passed, {failed} failed")
    if failed or not scenarios:
        raise typer.Exit(1)
