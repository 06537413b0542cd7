"""The command line. Commands import what is heavy only when they run, so that start-up stays quick."""

from typing import Annotated

import typer

from doorkick.cli.arena import arena
from doorkick.cli.pack import pack_app
from doorkick.cli.replay import replay
from doorkick.cli.rules import Rules
from doorkick.cli.scenario import scenario
from doorkick.cli.serve import (
    LOOPBACK,
    Bots,
    Database,
    Host,
    Lan,
    NoBrowser,
    Packs,
    Port,
    PublicUrl,
    Seed,
    serve,
)
from doorkick.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(replay)
app.command()(scenario)
app.command()(simulate)
app.command()(arena)
app.add_typer(pack_app, name="pack")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"doorkick {version('doorkick')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    host: Host = LOOPBACK,
    port: Port = None,
    no_browser: NoBrowser = False,
    pack: Packs = None,
    seed: Seed = None,
    lan: Lan = False,
    public_url: PublicUrl = None,
    db: Database = None,
    rule: Rules = None,
    bots: Bots = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Kick down doors, in the browser. With no command, this serves the game and opens it."""
    if context.invoked_subcommand is None:
        serve(host, port, no_browser, pack, seed, lan, public_url, db, rule, bots)
    elif (
        host != LOOPBACK or no_browser or pack or rule or lan or {port, seed, public_url, db, bots} != {None}
    ):
        context.fail(f"Options go after the command, as in: doorkick {context.invoked_subcommand} [OPTIONS]")


def main() -> None:
    app(prog_name="doorkick")
