"""Writes the page's types from the structs that go over the wire.

Run `python -m doorkick.server.typescript > web/src/wire.ts` after changing one.
"""

import json
import sys
from types import ModuleType
from typing import Literal, get_args, get_origin

from msgspec import inspect

from doorkick.cards import dungeon
from doorkick.engine import asides, board, events, moves, views
from doorkick.replays.prospects import Prospects
from doorkick.tables import messages
from doorkick.tutorial import messages as tutorial
from doorkick.workshop import messages as workshop

_MODULES: tuple[ModuleType, ...] = (
    moves,
    events,
    views,
    board,
    dungeon,
    messages,
    messages.to_page,
    tutorial,
)
_UNIONS = {"Correction": asides.Correction, "FromPage": messages.FromPage, "ToPage": messages.ToPage}
_BODIES = (
    messages.NewTable,
    messages.Order,
    messages.Menu,
    messages.Seated,
    messages.Invitation,
    messages.Join,
    messages.Claim,
    messages.Holdings,
    messages.Games,
    messages.Problem,
    Prospects,
    tutorial.Seek,
    tutorial.Coach,
    *workshop.BODIES,
)
_RENAMED: dict[type, str] = {board.Room: "LaidRoom", workshop.Document: "PackDocument"}
_WIDTH = 110
_SCALARS: dict[type[inspect.Type], str] = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


class _Writer:
    def __init__(self) -> None:
        self.aliases = {
            name: get_args(value)
            for module in _MODULES
            for name, value in vars(module).items()
            if get_origin(value) is Literal
        }
        self.interfaces: dict[str, str] = {}
        self.owners: dict[str, type] = {}

    def name(self, kind: inspect.Type) -> str:
        """The type in TypeScript. Any struct in it is declared along the way."""
        if type(kind) in _SCALARS:
            return _SCALARS[type(kind)]
        if isinstance(kind, inspect.LiteralType):
            named = (name for name, values in self.aliases.items() if set(values) == set(kind.values))
            return next(named, " | ".join(map(json.dumps, kind.values)))
        if isinstance(kind, inspect.UnionType):
            return " | ".join(dict.fromkeys(map(self.name, kind.types)))
        if isinstance(kind, inspect.VarTupleType | inspect.ListType):
            item = self.name(kind.item_type)
            return f"({item})[]" if " | " in item else f"{item}[]"
        if isinstance(kind, inspect.DictType):
            return f"Record<{self.name(kind.key_type)}, {self.name(kind.value_type)}>"
        if isinstance(kind, inspect.StructType):
            return self.declare(kind)
        raise TypeError(f"{kind} is on the wire, but has no TypeScript form")

    def declare(self, struct: inspect.StructType) -> str:
        name = _RENAMED.get(struct.cls, struct.cls.__name__)
        if self.owners.setdefault(name, struct.cls) is not struct.cls or name in self.aliases:
            raise TypeError(f"Two types on the wire are called {name}. Give {struct.cls} a name in _RENAMED.")
        if name in self.interfaces:
            return name
        self.interfaces[name] = ""
        lines = [f"  {struct.tag_field}: {json.dumps(struct.tag)};"] if struct.tag_field else []
        for field in struct.fields:
            optional = "?" if struct.cls.__struct_config__.omit_defaults and not field.required else ""
            lines.append(f"  {field.encode_name}{optional}: {self.name(field.type)};")
        self.interfaces[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name


def _union(name: str, members: list[str]) -> str:
    line = f"export type {name} = {' | '.join(members)};"
    return line if len(line) <= _WIDTH else "\n  | ".join([f"export type {name} =", *members]) + ";"


def wire_types() -> str:
    """The text of web/src/wire.ts."""
    writer = _Writer()
    for body in _BODIES:
        writer.name(inspect.type_info(body))
    unions = [
        _union(name, [writer.name(inspect.type_info(member)) for member in get_args(union)])
        for name, union in _UNIONS.items()
    ]
    aliases = [_union(name, list(map(json.dumps, values))) for name, values in writer.aliases.items()]
    header = (
        "// Made from the server's structs by `python -m doorkick.server.typescript > web/src/wire.ts`.\n"
        "// An absent field has its default: NONE for a seat or card, or else 0, false or empty."
    )
    none = f"export const NONE = {moves.NONE};"
    return "\n\n".join([header, none, *aliases, *writer.interfaces.values(), *unions]) + "\n"


if __name__ == "__main__":
    sys.stdout.write(wire_types())
