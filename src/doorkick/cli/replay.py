"""`doorkick replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doorkick.cli.runs import fail

if TYPE_CHECKING:
    from doorkick.replays.verifying import Verdict

MOST_FAULTS_SHOWN = 20
EXIT_ARRANGED = 3


def replay(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(help="A replay, exported from a finished game.", show_default=False)
    ],
    verify: Annotated[
        bool, typer.Option("--verify", help="Check its dice and shuffles against its seed, and open nothing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="With --verify: print the result as JSON.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only serve; do not open the page.")
    ] = False,
) -> None:
    """Watch a finished game in the browser, or check that it was fair."""
    import msgspec

    from doorkick.replays import verifying
    from doorkick.replays.recording import LARGEST, ReplayError, decode

    if as_json and not verify:
        context.fail("--json goes with --verify.")
    try:
        with file.open("rb") as source:
            data = source.read(LARGEST + 1)
        recording = decode(data)
    except (OSError, ReplayError) as error:
        reason = f"{file}: {f'{error.strerror}.' if isinstance(error, OSError) else error}"
        if as_json:
            typer.echo(
                msgspec.json.encode({"fair": False, "error": reason.encode(errors="replace").decode()})
            )
        fail(reason)
    if not verify:
        _serve(data, port, no_browser)
        return
    verdict = verifying.verify(recording)
    typer.echo(msgspec.json.encode(verdict) if as_json else _report(verdict))
    raise typer.Exit(0 if verdict.fair else 1 if verdict.faults else EXIT_ARRANGED)


def _report(verdict: "Verdict") -> str:
    if verdict.faults:
        lines = ["This replay does NOT check out."]
        for fault in verdict.faults[:MOST_FAULTS_SHOWN]:
            where = "" if fault.step is None else f"steps[{fault.step}], turn {fault.turn}: "
            lines.append(f"  {where}{fault.reason}")
        if len(verdict.faults) > MOST_FAULTS_SHOWN:
            lines.append(f"  And {len(verdict.faults) - MOST_FAULTS_SHOWN} more, which --json lists.")
        return "\n".join(lines)
    rows = [
        ("Seed", verdict.seed),
        ("Hash", verdict.seed_hash),
        ("Dice", f"{verdict.dice}, each as the seed gives it and as the log shows it"),
        ("Picks", f"{verdict.picks}, each as the seed gives it"),
        ("Shuffles", f"{verdict.shuffles}, each as the seed gives it"),
        ("Cards", f"{verdict.cards_drawn} drawn, each from the top of its deck"),
    ]
    if verdict.arranged:
        rows[-1] = ("Cards", "Not checked, since the seed did not give their order")
    if verdict.rooms_laid:
        laid = f"{verdict.rooms_laid} rooms and {verdict.links_laid} links laid, each as its picks give it"
        rows.append(("Dungeon", laid))
    if verdict.unchecked:
        rows.append(("Unchecked", f"{verdict.unchecked} of a kind of chance that needs a later Doorkick"))
    heading = "This replay checks out."
    if verdict.arranged:
        heading = "This game was set up to try a card, so it had no fair deal. The rest checks out."
    lines = [heading, *(f"  {name:<10}{text}" for name, text in rows)]
    return "\n".join([*lines, "Compare the hash with the one that you were shown when the game began."])


def _serve(data: bytes, port: int, no_browser: bool) -> None:
    import contextlib
    import threading
    import webbrowser

    from doorkick.server.listening import ListenError, address_of, listen
    from doorkick.server.replays import PAGE, replay_server

    if not PAGE.is_file():
        fail(f"The page is missing from {PAGE.parent}. Install Doorkick again to build it.")
    try:
        listener = listen("127.0.0.1", port)
    except ListenError as error:
        fail(str(error))
    address = address_of(listener)
    with listener, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"The replay is at {address} (Ctrl+C stops it)")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        replay_server(data).run([listener])
