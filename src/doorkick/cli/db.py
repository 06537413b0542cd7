"""`doorkick db`: looking after a server's database."""

import json
import signal
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

import typer

from doorkick.cli.errands import refusing, say
from doorkick.cli.runs import AsJson, fail, progress_bar
from doorkick.language.words import counted

db_app = typer.Typer(help="Look after a server's database.", no_args_is_help=True)


@db_app.command()
def copy(
    source: Annotated[
        str, typer.Argument(metavar="FROM", help="A SQLite file or a PostgreSQL URL. It may be in use.")
    ],
    target: Annotated[
        str, typer.Argument(metavar="TO", help="A new file, or the URL of a database with no tables.")
    ],
    as_json: AsJson = False,
) -> None:
    """Back up a database, or move it between SQLite and PostgreSQL."""
    from doorkick.tables.storage import StorageError, copying, database, schema

    show: Callable[[int], None] | None = None

    def progress(done: int, total: int) -> None:
        nonlocal show
        show = show or stack.enter_context(progress_bar(total, "Copying"))
        show(done)

    try:
        with refusing(), ExitStack() as stack:
            # Stopped by a scheduler, it clears up as it does after Ctrl+C.
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
            number, rows = copying.copy(source, target, progress)
    except StorageError as error:
        fail(str(error))
    if as_json:
        typer.echo(json.dumps({"from_format": number, "to_format": schema.FORMAT, "rows": rows}, indent=2))
        return
    tables, games, packs = (counted(rows.get(f"{name}s", 0), name) for name in ("table", "game", "pack"))
    say(f"Copied {tables}, {games} and {packs} to {database.place_of(target).shown}.")
    if number != schema.FORMAT:
        say(f"The copy is in format {schema.FORMAT}. The original is still in format {number}.")
