"""`doorkick pack import`, `export` and `new`: between spreadsheets and packs."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doorkick.cli.errands import check_writable, refusing, say
from doorkick.cli.runs import fail
from doorkick.language.words import counted

if TYPE_CHECKING:
    from doorkick.packs.sheets import Imported, Remark

_MOST_SHOWN = 50

Force = Annotated[bool, typer.Option("--force", help="Replace the file, if there is one.")]


def import_cards(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="CSV, TSV, xlsx or ods.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PACK.toml", help="By default, it goes to standard output."),
    ] = None,
    mapping: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="COLUMN=KEY",
            help="What a heading, a column's letter, a kind or a sheet means, or 'ignore'. "
            "'Monsters!F' is column F of that sheet alone. May repeat.",
        ),
    ] = None,
    name: Annotated[str, typer.Option(help="The pack's name. By default, the sheet's or the file's.")] = "",
    game: Annotated[str, typer.Option(metavar="cards|quest", help="By default, the cards decide.")] = "",
    encoding: Annotated[
        str, typer.Option(help="Of CSV and TSV, such as cp1251, if the guess is wrong.")
    ] = "",
    force: Force = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Make a pack of the cards in spreadsheets. Exits with 1, and writes nothing, if a row is in doubt."""
    from doorkick.packs.drafts import to_toml
    from doorkick.packs.sheets import import_sheets, read_files

    with refusing():
        if output:
            _check_free(output, force, files)
            if _format_of(output):
                raise ValueError(f"A pack's file ends in .toml. To write {output}, use: doorkick pack export")
        sheets = read_files(files)
        imported = import_sheets(
            sheets, _mapping(mapping or []), name, game, encoding, output.stem if output else None
        )
        sound = not imported.questions and not imported.faults
        text = to_toml(imported.draft) if sound else ""
        if output and sound:
            _write(output, text.encode(), force)
    if as_json:
        _print_json(imported, sound)
    else:
        _report(imported, output)
        if sound and not output:
            typer.echo(text.encode(), nl=False)
    raise typer.Exit(0 if sound else 1)


def export_cards(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A shipped pack's name, or a file's path.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default, it is named after the pack's file."),
    ] = None,
    format: Annotated[
        str, typer.Option(metavar="csv|tsv|xlsx|ods", help="By default, the output's ending, or else xlsx.")
    ] = "",
    force: Force = False,
) -> None:
    """Write a pack as a spreadsheet, which `doorkick pack import` reads back whole."""
    from doorkick.packs.drafts import read_draft
    from doorkick.packs.sheets import export_sheet

    with refusing():
        format = format.lower() or (output.suffix[1:].lower() if output and output.suffix else "xlsx")
        output = output or Path(f"{Path(pack).stem}.{format}")
        _check_free(output, force, [Path(pack)])
        draft = read_draft(pack)
        _write(output, export_sheet(draft, format), force)
    say(f"Wrote {output}: {counted(len(draft.entries), 'row')} of {draft.name}.")


def new_pack(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A .toml file, or a spreadsheet. Default: my-pack.toml."),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The same.")] = None,
    force: Force = False,
) -> None:
    """Start a pack from a small example, as TOML or as a spreadsheet."""
    from doorkick.packs.drafts import example_text, from_toml, title_from
    from doorkick.packs.sheets import export_sheet

    if file and output:
        fail("Name one file.", 2)
    with refusing():
        path = file or output or Path("my-pack")
        path = path if path.suffix or path.is_dir() else path.with_suffix(".toml")
        _check_free(path, force, [])
        text, format = example_text(title_from(path.stem)), _format_of(path)
        _write(path, export_sheet(from_toml(text), format) if format else text.encode(), force)
    typed, pack = shlex.quote(str(path)), shlex.quote(str(path.with_suffix(".toml")))
    then = f"import {typed} -o {pack}" if format else f"check {typed}"
    say(f"Wrote {path}. Change its cards, then run: doorkick pack {then}")


def _format_of(path: Path) -> str:
    from doorkick.packs.sheets import FORMATS

    return next((format for format in FORMATS if path.suffix.lower() == f".{format}"), "")


def _mapping(pairs: list[str]) -> dict[str, str]:
    for pair in pairs:
        if not all(part.strip() for part in pair.rpartition("=")):
            raise ValueError(f'--map takes COLUMN=KEY, such as --map Oomph=bonus, not "{pair}".')
    return {pair.rpartition("=")[0].strip(): pair.rpartition("=")[2].strip() for pair in pairs}


def _check_free(path: Path, force: bool, sources: Sequence[Path]) -> None:
    check_writable(path)
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise ValueError(f"{path} is the file to be read. Choose another name for the one to be written.")
    if path.is_file() and not force:
        raise ValueError(f"{path} is there already. Choose another name, or add --force to replace it.")


def _write(path: Path, data: bytes, force: bool) -> None:
    """A file that is being replaced stays whole until the new one is."""
    import shutil
    import tempfile

    if not force or not path.is_file():
        with path.open("wb" if path.is_char_device() or path.is_fifo() else "xb") as file:
            file.write(data)
        return
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        fresh = Path(folder, path.name)
        fresh.write_bytes(data)
        shutil.copymode(path, fresh)
        fresh.replace(path)


def _tally(imported: "Imported") -> tuple[int, int]:
    """How many cards there are, and how many of them are manual, counting copies."""
    from doorkick.packs.tables import TABLES

    cards = [entry.values for entry in imported.draft.entries if entry.table in TABLES]
    counts = [(copies if isinstance(copies := card.get("copies"), int) else 1, card) for card in cards]
    return sum(copies for copies, _ in counts), sum(copies for copies, card in counts if card.get("manual"))


def _print_json(imported: "Imported", sound: bool) -> None:
    import json

    import msgspec

    report = {"ok": sound, "name": imported.draft.name, "cards": _tally(imported)[0]}
    typer.echo(json.dumps(report | msgspec.to_builtins(imported), indent=2))


def _report(imported: "Imported", output: Path | None) -> None:
    """On standard error if the pack itself may go to standard output."""

    def section(title: str, remarks: "list[Remark]") -> None:
        if remarks:
            more = f"…and {len(remarks) - _MOST_SHOWN:,} more. --json lists them all."
            shown = [*map(_shown, remarks[:_MOST_SHOWN]), *[more] * (len(remarks) > _MOST_SHOWN)]
            say("\n".join([title, *shown, ""]), err=not output)

    section("Notes", imported.notes)
    section("Manual cards. The table shows their text, and the players carry it out.", imported.manual)
    section("Questions", imported.questions)
    section("Faults", imported.faults)
    doubts = {"question": len(imported.questions), "fault": len(imported.faults)}
    if any(doubts.values()):
        listed = " and ".join(counted(count, noun) for noun, count in doubts.items() if count)
        say(f"Nothing was written: {listed}.", err=True)
        return
    cards, manual = _tally(imported)
    held = counted(cards, "card") + (f", {manual:,} of them manual" if manual else "")
    say(f"{f'Wrote {output}. ' if output else ''}{imported.draft.name}: {held}.", err=not output)


def _shown(remark: "Remark") -> str:
    if not remark.choices:
        return str(remark)
    what = "KIND" if "monster" in remark.choices else "KEY"
    option = shlex.quote(f"{remark.subject}={what}")
    return f"{remark}\n  Add --map {option}, where {what} is one of: {', '.join(remark.choices)}"
