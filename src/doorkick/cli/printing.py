"""`doorkick pack print`: cards to cut out, or sheets for Tabletop Simulator."""

from pathlib import Path
from typing import Annotated, Literal

import typer


def print_cards(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A shipped pack's name, or a file's path.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="The PDF; for tts, a .zip or a folder.",
            show_default="named after the pack",
        ),
    ] = None,
    format: Annotated[
        Literal["pdf", "tts"], typer.Option(case_sensitive=False, help="tts is for Tabletop Simulator.")
    ] = "pdf",
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help="For the PDF.")] = "a4",
    backs: Annotated[bool, typer.Option(help="Follow each page of the PDF with its backs.")] = True,
    font: Annotated[
        list[Path] | None,
        typer.Option(help="A TrueType file for characters that our fonts lack. Repeatable."),
    ] = None,
) -> None:
    """Make poker-size cards to print and cut out, or card sheets for Tabletop Simulator."""
    from io import BytesIO
    from zipfile import ZipFile

    from doorkick.cli.errands import check_writable, refusing, say
    from doorkick.cli.runs import progress_bar
    from doorkick.lab.printing import print_pack
    from doorkick.lab.printing.pieces import pieces_of
    from doorkick.packs import load_pack

    output = output or Path(Path(pack).stem + (".pdf" if format == "pdf" else "-tts"))
    into_folder = format == "tts" and output.suffix.lower() != ".zip"
    with refusing():
        if into_folder and output.suffix and not output.is_dir():
            raise ValueError(f"The sheets are several pictures. Name a .zip or a folder, not {output}.")
        if format == "pdf" and output.suffix.lower() != ".pdf":
            raise ValueError(f"The PDF's name must end in .pdf, and {output} does not.")
        loaded = load_pack(pack)
        check_writable(output, folder=into_folder)
        with progress_bar(len(pieces_of(loaded)), "Drawing") as show:
            printed = print_pack(loaded, format, paper, backs, font or (), lambda done, _: show(done))
        if into_folder:
            ZipFile(BytesIO(printed.data)).extractall(output)
        else:
            output.write_bytes(printed.data)
    for warning in printed.warnings:
        say(warning, err=True)
    if any("no font has" in warning for warning in printed.warnings):
        say("To print such characters, add --font with a TrueType file that has them.", err=True)
    if format == "tts":
        advice = "README.txt there has the settings that import each sheet."
    else:
        advice = "Print it at actual size" + (", on both sides, flipped on the long edge." if backs else ".")
    noun = "piece" if loaded.game == "quest" else "card"
    say(f"{loaded.name}: {printed.cards} {noun}{'s' * (printed.cards != 1)} in {output}. {advice}")
