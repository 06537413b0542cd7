"""`doorkick scenario`."""

from pathlib import Path
from typing import Annotated

import typer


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
            typer.echo(f"{_printable(str(failure))}\n")
    if not scenarios:
        typer.echo(f"There is no [[scenario]] in {_printable(', '.join(map(str, files)))}.", err=True)
    typer.echo(f"{len(scenarios) - failed} passed, {failed} failed")
    if failed or not scenarios:
        raise typer.Exit(1)


def _printable(text: str) -> str:
    """A file's text may not steer the terminal."""
    return "".join(char if char.isprintable() or char in "\n\t" else ascii(char)[1:-1] for char in text)
