"""The tables that a pack may hold: the kind of card that each makes, and the keys that it takes."""

from typing import Any, Final, NamedTuple

from doorkick.cards import terms
from doorkick.cards.card import Kind

STACKING: Final = "stacking"
"""The one table that is not a card."""


class Table(NamedTuple):
    kind: Kind
    own: tuple[str, ...] = ()
    needed: tuple[str, ...] = ("rules",)
    type: str = ""
    deck: str = ""

    @property
    def keys(self) -> tuple[str, ...]:
        return ("name", "rules", "flavor", "icon", "tags", "copies", *self.own)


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
    "seal": Table("seal"),
}


def card_fields(table: Table, values: dict[str, Any]) -> dict[str, Any]:
    """The fields of the card that these keys describe, with what its table implies."""
    fields = {"name": "", "kind": table.kind, "type": table.type, **values}
    fields["back"] = fields.pop("deck", table.deck)
    if table.kind == "character" and fields["type"].casefold() in ("race", "class"):
        fields["kind"], fields["type"] = fields["type"].casefold(), ""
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
