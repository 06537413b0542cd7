"""The tables that a pack may hold: the kind of card that each makes, and the keys that it takes."""

from itertools import permutations
from typing import Any, Final, NamedTuple
from zlib import crc32

from doorkick.cards import terms
from doorkick.cards.card import Kind
from doorkick.cards.dungeon import ENTRANCE_TYPE

STACKING: Final = "stacking"
LINK: Final = "link"
"""These two tables are not cards."""


class Table(NamedTuple):
    kind: Kind
    own: tuple[str, ...] = ()
    needed: tuple[str, ...] = ("rules",)
    type: str = ""
    deck: str = ""
    game: str = ""
    """The one game that has such cards, if they are not for both."""

    @property
    def keys(self) -> tuple[str, ...]:
        return ("name", "rules", "flavor", "icon", "tags", "copies", *self.own, "manual")


_MONSTER = ("level", "treasures", "bad_stuff")
_PRICED = ("gold", "bonus")

TABLES: Final = {
    "monster": Table("monster", (*_MONSTER, "levels"), _MONSTER),
    "curse": Table("curse"),
    "trap": Table("curse", type="Trap"),
    "disaster": Table("curse", type="Disaster"),
    "enhancer": Table("enhancer"),
    "race": Table("race", ("epic",), ()),
    "class": Table("class", ("epic",), ()),
    "character": Table("character", ("type", "epic"), ("type",)),
    "power": Table("power", ("rank",), ("rank", "rules")),
    "door": Table("door"),
    "item": Table("item", (*_PRICED, "big", "slot"), ()),
    "one_shot": Table("one_shot", ("gold",)),
    "treasure": Table("treasure"),
    "steed": Table("steed", (*_PRICED, *_MONSTER), ()),
    "ship": Table("ship", _PRICED, (), terms.SHIP),
    "vehicle": Table("ship", _PRICED, (), terms.VEHICLE),
    "hireling": Table("hireling", (*_PRICED, "deck"), (), deck="door"),
    "item_enhancer": Table("attachment", (*_PRICED, "deck"), (), terms.ITEM_ENHANCER, "treasure"),
    "class_enhancer": Table("attachment", ("bonus", "deck"), (), terms.CLASS_ENHANCER, "door"),
    "race_enhancer": Table("attachment", ("bonus", "deck"), (), terms.RACE_ENHANCER, "door"),
    "seal": Table("seal", game="cards"),
    "dxm": Table("door", game="quest"),
    "room": Table("room", ("tile", "arrows", "hue"), (), game="quest"),
    "entrance": Table("room", ("arrows", "hue"), (), ENTRANCE_TYPE, game="quest"),
}


_SPREADS: Final = sorted(set(permutations((0, 0, 1, 2, 2, 3))))
"""Every way to put two arrows on the north and the south, and one on each other side."""


def card_fields(table: Table, values: dict[str, Any], game: str) -> dict[str, Any]:
    """The fields of the card that these keys describe, with what its table implies."""
    fields = {"name": "", "kind": table.kind, "type": table.type, **values}
    fields["back"] = fields.pop("deck", table.deck)
    if table.kind == "character" and fields["type"].casefold() in ("race", "class"):
        fields["kind"], fields["type"] = fields["type"].casefold(), ""
    if table.kind == "monster" and game == "quest":
        fields["back"] = "monster"
    if table.kind == "room":
        mark = crc32(fields["name"].encode())
        fields = {"arrows": _SPREADS[mark % len(_SPREADS)], "hue": mark % 360} | fields
    if table.kind in ("steed", "ship"):
        fields["big"] = True
    if table.kind == "steed":
        as_monster = {
            "level": max(1, 2 * fields.get("bonus", 0)),
            "treasures": 1,
            "bad_stuff": "Lose 1 level.",
        }
        fields = as_monster | fields
    return fields
