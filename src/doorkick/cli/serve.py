"""`doorkick serve`, which is also what `doorkick` does alone."""

import os
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from doorkick.cli.rules import Rules, checked_rules

if TYPE_CHECKING:
    from doorkick.server.reach import Reach

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"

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
Lan = Annotated[bool, typer.Option("--lan", help="Let in other devices on the local network.")]
PublicUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel that leads here.")
]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="Where games are kept. By default $DOORKICK_DB, or a file in your data folder.",
    ),
]
Bots = Annotated[
    str | None,
    typer.Option(
        "--bots", metavar="LEVEL", help="The bots that a new game is dealt against: easy, normal or hard."
    ),
]


def serve(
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
) -> None:
    """Serve the game, and open it in the browser."""
    import contextlib
    import logging
    import threading
    import webbrowser

    from doorkick.server.app import STATIC
    from doorkick.server.listening import ListenError, address_of, listen, make_server
    from doorkick.server.reach import checked_public_url, reach_of
    from doorkick.tables.box import USUAL_BOT
    from doorkick.tables.hall import Hall
    from doorkick.tables.storage import StorageError, Store, default_path

    if not (STATIC / "index.html").is_file():
        _fail(f"The page is missing from {STATIC}. Install Doorkick again to build it.")
    if lan and host != LOOPBACK:
        _fail("Give --lan or --host, not both: --lan listens on every address.")
    rules = checked_rules(rule)
    host = EVERY_INTERFACE if lan else host
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        try:
            public_url = "" if public_url is None else checked_public_url(public_url)
            listener = stack.enter_context(listen(host, port))
            store = Store(db or os.environ.get("DOORKICK_DB") or str(default_path()))
            stack.callback(store.close)
            hall = Hall(pack or ["classic"], seed, store=store, rules=rules, bot=bots or USUAL_BOT)
            stack.callback(hall.workers.close)
        except (ValueError, ListenError, StorageError) as error:
            _fail(str(error))
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        address, (bound, bound_port) = address_of(listener), listener.getsockname()[:2]
        server = make_server(listener, host, hall, public_url)
        typer.echo(f"Doorkick is at {address} (Ctrl+C stops it)")
        _invite(reach_of(bound, bound_port, host, public_url))
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])


def _invite(reach: "Reach") -> None:
    import contextlib
    import io

    import segno

    urls = reach.urls()
    if not urls:
        if reach.addresses is not None:
            typer.echo("This machine is on no network, so nobody else can join yet.")
        return
    typer.echo(f"Friends join at {urls[0]}" + "".join(f"\n             or {url}" for url in urls[1:]))
    picture = io.StringIO()
    segno.make_qr(urls[0]).terminal(picture, border=2, compact=True)
    with contextlib.suppress(UnicodeEncodeError):
        # White on black whatever the terminal's colours, or it would come out as a negative.
        typer.echo(
            "\n".join(typer.style(row, "bright_white", "black") for row in picture.getvalue().splitlines())
        )


def _fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)
