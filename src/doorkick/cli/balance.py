"""`doorkick pack balance`: which cards are too good, which are no good, and how the games go."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doorkick.cli.rules import Rules, checked_rules
from doorkick.cli.runs import (
    INTERRUPTED,
    USUAL_PLAYERS,
    AsJson,
    Cluster,
    RunSeed,
    Workers,
    fail,
    progress_bar,
    worker_count,
)

if TYPE_CHECKING:
    from doorkick.lab.balance import Report


def balance(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A shipped pack's name, or a file's path.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="The page to write.", show_default="PACK-balance.html; none with --json"
        ),
    ] = None,
    base: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PACK",
            help="A pack to shuffle it into. May repeat. By default it plays alone, if it is big enough.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="Four times the games find effects of half the size.")
    ] = 2000,
    players: Annotated[int, typer.Option(metavar="N", help="3 to 6, or 2 to 4 in Quest.")] = USUAL_PLAYERS,
    rule: Rules = None,
    seed: RunSeed = 0,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a pack, and write a page of charts on how balanced it is."""
    import msgspec

    from doorkick.cli.errands import check_writable, refusing, say
    from doorkick.lab import balance as lab
    from doorkick.lab.jobs import Interrupted, JobFailed, WorkersFailed
    from doorkick.packs import load_packs

    if output is None and not as_json:
        output = Path(f"{Path(pack).stem}-balance.html")
    rules, processes, interrupted = checked_rules(rule), worker_count(workers, cluster), False
    with refusing():
        if output is not None:
            if output.suffix.lower() not in (".html", ".htm"):
                raise ValueError(
                    f"The report is a web page, so its name must end in .html, and {output} does not."
                )
            check_writable(output)
        *others, tested = load_packs([*(base or ()), pack])
        try:
            with progress_bar(games) as show:
                report = lab.balance(
                    tested,
                    others,
                    games,
                    players,
                    seed,
                    processes,
                    lambda done, _: show(done),
                    rules,
                    cluster,
                )
        except Interrupted as stop:
            report, interrupted = stop.figures, True
        except JobFailed as crash:
            fail(f"{crash.trace}\n{crash}")
        except WorkersFailed as error:
            fail(str(error))
        if output is not None:
            output.write_text(lab.page(report), encoding="utf-8")
    if as_json:
        typer.echo(msgspec.json.format(msgspec.json.encode(report)))
    else:
        say(f"{_summary(report)}\n\nThe charts are in {output}.")
    if interrupted:
        raise typer.Exit(INTERRUPTED)


def _summary(report: "Report") -> str:
    from doorkick.lab.balance import findings

    head = " ".join([f"{report.pack}: {findings.setting(report)}", *report.notes])
    found = [f"{finding.title}: {finding.text}" for finding in findings.findings(report)]
    return "\n\n".join([head, *found, findings.length(report)])
