"""`doorkick pack`: commands for the authors of packs."""

from typing import Annotated

import typer

from doorkick.cli.balance import balance
from doorkick.cli.printing import print_cards
from doorkick.cli.sheets import export_cards, import_cards, new_pack
from doorkick.language.words import counted

pack_app = typer.Typer(no_args_is_help=True)


@pack_app.callback()
def pack() -> None:
    """Work with packs of cards."""


@pack_app.command()
def check(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A shipped pack's name, or a file's path.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Report every fault in a pack, each with its place. Exits with 1 if there are any."""
    import json
    from collections import Counter

    import msgspec

    from doorkick.packs import Fault, PackError, check_pack

    name = None
    faults: tuple[Fault, ...] = ()
    kinds: Counter[str] = Counter()
    links = 0
    manual: list[str] = []
    try:
        checked = check_pack(pack)
    except PackError as error:
        faults = error.faults
    else:
        name = checked.name
        manual = [card.name for card in checked.cards if card.manual]
        links = sum(link.copies for link in checked.links)
        for card in checked.cards:
            kinds[card.kind] += card.copies
    cards = kinds.total() - kinds["room"]
    if as_json:
        report = {"ok": not faults, "name": name, "cards": cards, "kinds": kinds} | (
            {"links": links} if links else {}
        )
        marked = {"manual": manual} if manual else {}
        typer.echo(json.dumps({**report, **marked, "faults": msgspec.to_builtins(faults)}, indent=2))
    elif faults:
        typer.echo("\n\n".join([*map(str, faults), counted(len(faults), "fault") + "."]))
    else:
        pieces = {"card": cards, "room": kinds["room"], "link": links}
        held = ", ".join(counted(count, noun) for noun, count in pieces.items() if count)
        typer.echo(f"{name}: {held}, no faults.")
        if manual:
            typer.echo(f"Carried out by hand: {'; '.join(manual)}.")
    raise typer.Exit(1 if faults else 0)


pack_app.command("new")(new_pack)
pack_app.command("import")(import_cards)
pack_app.command("export")(export_cards)
pack_app.command()(balance)
pack_app.command("print")(print_cards)
