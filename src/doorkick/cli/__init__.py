"""The command line. Commands import what is heavy only when they run, so that start-up stays quick."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from doorkick.cli.arena import arena
from doorkick.cli.db import db_app
from doorkick.cli.pack import pack_app
from doorkick.cli.replay import replay
from doorkick.cli.scenario import scenario
from doorkick.cli.serve import serve
from doorkick.cli.simulate import simulate


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """With no command, the options are those of `serve`."""
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version", "--")):
            args = ["--version"] if "--version" in args else ["serve", *args]
        _unlabel_switches(self, ctx)
        return super().parse_args(ctx, args)


def _unlabel_switches(command: Any, context: Any) -> None:
    """Typer's help shows <bool> beside a switch, as if it took a value."""
    for option in command.get_params(context):
        if getattr(option, "is_flag", False):
            option.metavar = ""
    for each in getattr(command, "commands", {}).values():
        _unlabel_switches(each, context)


app = typer.Typer(cls=_Commands, add_completion=False, pretty_exceptions_enable=False)
app.command(context_settings={"allow_extra_args": True, "allow_interspersed_args": False})(serve)
app.command()(replay)
app.command()(scenario)
app.command()(simulate)
app.command()(arena)
app.add_typer(pack_app, name="pack")
app.add_typer(db_app, name="db")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"doorkick {version('doorkick')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Kick down doors, in the browser. With no command, this serves the game and opens it.

    doorkick --lan           lets friends on your network join
    doorkick --pack quest    starts on the board game
    doorkick --bots easy     deals you gentler rivals
    doorkick serve --help    lists every such option
    """


def main() -> None:
    app(prog_name="doorkick")
