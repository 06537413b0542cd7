"""What the editor is told at the start, and what a new pack can be a copy of."""

from functools import cache
from importlib.resources import files
from typing import Final

from msgspec.structs import replace

from doorkick.cards.dungeon import GameName
from doorkick.packs import drafts, fields, limits, load_pack, shipped_packs
from doorkick.packs.tables import LINK, STACKING, TABLES
from doorkick.tables.table import TableError
from doorkick.tables.venue import pack_choice
from doorkick.workshop import documents, shelf
from doorkick.workshop.messages import CardForm, Document, Toolkit

EXAMPLE: Final = "example"
_GAMES: Final[tuple[GameName, ...]] = ("cards", "quest")


@cache
def toolkit() -> Toolkit:
    forms = [
        CardForm(
            name,
            table.kind,
            table.type,
            table.keys,
            ("name", *table.needed),
            tuple(game for game in _GAMES if table.game in ("", game)),
        )
        for name, table in TABLES.items()
    ]
    forms.append(CardForm(LINK, None, "", tuple(fields.LINK_READERS), ("faces",), ("quest",)))
    forms.append(CardForm(STACKING, None, "", tuple(fields.STACKING_READERS), ("tag",), _GAMES))
    shipped = tuple(pack_choice(name, load_pack(name)) for name in shipped_packs())
    return Toolkit(tuple(forms), shipped, shelf.MOST_PACKS, limits.MAX_UNPACKED)


def copy_of(name: str) -> Document:
    if name == EXAMPLE:
        return documents.from_draft(drafts.example())
    if name not in shipped_packs():
        raise TableError(f"A new pack can be a copy of: {', '.join([EXAMPLE, *shipped_packs()])}.")
    text = files("doorkick.packs").joinpath("shipped", f"{name}.toml").read_bytes()
    document = documents.from_draft(drafts.from_toml(text))
    return replace(document, name=f"My {document.name}")
