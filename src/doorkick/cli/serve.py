"""`doorkick serve`, which is also what `doorkick` does alone."""

from typing import Annotated, NoReturn

import typer

LOOPBACK = "127.0.0.1"

Host = Annotated[str, typer.Option(help="The address to listen on. The default serves this machine alone.")]
Port = Annotated[
    int | None,
    typer.Option(
        min=0, max=65535, help="0 picks a free port. By default 7366, or a free one if that is taken."
    ),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only serve; do not open the page.")]
Packs = Annotated[
    list[str] | None,
    typer.Option("--pack", help="A shipped pack's name, or a path. Repeat it for more. By default classic."),
]
Seed = Annotated[int | None, typer.Option(min=0, help="Deal every game from this seed, to repeat one.")]


def serve(
    host: Host = LOOPBACK,
    port: Port = None,
    no_browser: NoBrowser = False,
    pack: Packs = None,
    seed: Seed = None,
) -> None:
    """Serve the game, and open it in the browser."""
    import contextlib
    import logging
    import threading
    import webbrowser

    from doorkick.server.app import STATIC
    from doorkick.server.listening import ListenError, address_of, listen, make_server
    from doorkick.tables.hall import Hall

    if not (STATIC / "index.html").is_file():
        _fail(f"The page is missing from {STATIC}. Install Doorkick again to build it.")
    try:
        hall = Hall(pack or ["classic"], seed)
        listener = listen(host, port)
    except (ValueError, ListenError) as error:
        _fail(str(error))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    address = address_of(listener)
    with listener, contextlib.suppress(KeyboardInterrupt):
        server = make_server(listener, host, hall)
        typer.echo(f"Doorkick is at {address} (Ctrl+C stops it)")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])


def _fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)
