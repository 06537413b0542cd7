"""`doorkick serve`, which is also what `doorkick` does alone."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, NoReturn

import typer

from doorkick.cli import runs
from doorkick.cli import serve_options as options
from doorkick.cli.serve_options import Given, LogFormat

if TYPE_CHECKING:
    from doorkick.server.reach import Reach

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"


def serve(
    context: typer.Context,
    lan: options.Lan = False,
    host: options.Host = None,
    port: options.Port = None,
    no_browser: options.NoBrowser = False,
    db: options.Database = None,
    pack: options.Packs = None,
    rule: options.Rules = None,
    bots: options.Bots = None,
    seed: options.Seed = None,
    public_url: options.PublicUrl = None,
    trusted_proxy: options.TrustedProxies = None,
    password: options.Password = None,
    password_file: options.PasswordFile = None,
    limit: options.LimitSettings = None,
    metrics_token: options.MetricsToken = None,
    metrics_token_file: options.MetricsTokenFile = None,
    keep_finished: options.KeepFinished = None,
    keep_unfinished: options.KeepUnfinished = None,
    stop_delay: options.StopDelay = 0,
    log_format: options.Format = LogFormat.text,
    log_level: options.Level = None,
) -> None:
    """Serve the game, and open it in the browser."""
    if context.args:
        # The word is not repeated, since it may be half of a password.
        context.fail("Options go after the command, and a value with a space needs quotes.")

    import signal
    import threading
    import webbrowser
    from importlib.metadata import version

    from doorkick import COMPILED
    from doorkick.bots import make_bot
    from doorkick.engine import house_rules
    from doorkick.server.admission.door import Door
    from doorkick.server.files import STATIC
    from doorkick.server.listening import ListenError, address_of, listen, make_server
    from doorkick.server.reach import checked_public_url, reach_of
    from doorkick.server.running.logs import log, logging_to_stderr, take_over_uvicorn
    from doorkick.server.running.process import preload, share_one_heap
    from doorkick.server.running.settings import Settings
    from doorkick.server.running.sharing import warning_if_shared
    from doorkick.server.running.sweeper import sweeping
    from doorkick.tables.box import USUAL_BOT
    from doorkick.tables.hall import Hall
    from doorkick.tables.storage import StorageError, Store, default_path
    from doorkick.tables.storage.database import place_of

    share_one_heap()
    given, as_json = Given(context), log_format == LogFormat.json
    host = EVERY_INTERFACE if given.either("--lan", "--host") == "--lan" else host or LOOPBACK
    packs, rules = given.listed("--pack", pack) or ["classic"], given.listed("--rule", rule)
    password = given.secret("--password", password, password_file)
    door = Door(given.limits(limit), password, given.proxies(trusted_proxy))
    settings = Settings(given.metrics_token(metrics_token, metrics_token_file), stop_delay)
    ages = given.days("--keep-finished", keep_finished), given.days("--keep-unfinished", keep_unfinished)
    db = db or str(default_path())

    def fail(reason: str, code: int = 1) -> NoReturn:
        if not as_json:
            runs.fail(reason, code)
        log.error("%s", reason, extra={"event": "start_failed"})
        raise typer.Exit(code)

    @contextlib.contextmanager
    def using(*flags: str, code: int = 1) -> Iterator[None]:
        """An error names the flags or variables behind it."""
        try:
            yield
        except (ValueError, ListenError, StorageError) as error:
            names = [name for name in map(given.source, given.set(*flags)) if name not in str(error)]
            fail(f"{error} (See {' and '.join(names)}.)" if names else str(error), code)

    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        # Until the server takes over, SIGTERM is as Ctrl+C. A container's first process would ignore it.
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        level = log_level or ("info" if as_json else "warning")
        stack.enter_context(logging_to_stderr(as_json, level, [password, settings.metrics_token]))
        for name, meant in options.misspelt_variables().items():
            log.warning("%s is ignored. Did you mean %s?", name, meant, extra={"event": "unknown_variable"})
        if not (STATIC / "index.html").is_file():
            fail(f"The page is missing from {STATIC}. Install Doorkick again to build it.")
        with using("--rule", code=2):
            house_rules.checked(rules)
        with using("--bots"):
            make_bot(bots or USUAL_BOT)
        with using("--public-url"):
            public_url = "" if public_url is None else checked_public_url(public_url)
        with using("--host", "--port"):
            listener = stack.enter_context(listen(host, port))
        with using("--db"):
            store = Store(db)
            stack.callback(store.close)
        with using("--pack", "--rule"):
            hall = Hall(packs, seed, door.limits.tables, store, rules=rules, bot=bots or USUAL_BOT)
        server = make_server(listener, host, hall, public_url, door, settings)
        take_over_uvicorn()
        preload(hall)
        stack.enter_context(server.monitor.collector.in_charge())

        def started() -> None:
            stack.enter_context(warning_if_shared(place_of(db).file))
            address, (bound, bound_port) = address_of(listener), listener.getsockname()[:2]
            facts = {
                "event": "started",
                "address": address,
                "version": version("doorkick"),
                "compiled": COMPILED,
            }
            log.info("Serving at %s", address, extra=facts)
            if not as_json:
                typer.echo(f"Doorkick is at {address} (Ctrl+C stops it)")
                _invite(reach_of(bound, bound_port, host, public_url))
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            chores.enter_context(sweeping(store, *ages))

        server.on_start = started
        with using("--db"), contextlib.ExitStack() as chores:
            server.run([listener])
        log.info("Stopped.", extra={"event": "stopped"})


def _invite(reach: "Reach") -> None:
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
