"""The family's own words for kinds of card. A card answers to them as it does to its tags."""

from typing import Final

STEED: Final = "Steed"
SHIP: Final = "Ship"
VEHICLE: Final = "Vehicle"
HIRELING: Final = "Hireling"
POWER: Final = "Power"
ITEM_ENHANCER: Final = "Item enhancer"
CLASS_ENHANCER: Final = "Class enhancer"
RACE_ENHANCER: Final = "Race enhancer"

RETINUE: Final = (STEED, SHIP, HIRELING)
"""A player may have one of each. A Vehicle is a Ship."""

RETINUE_TAGS: Final = (*RETINUE, VEHICLE)

CHARACTER_TYPES: Final = ("Accent", "Ally", "Army", "Birthright", "Faction", "Loyalty", "Mojo", "Origin")
"""The glossary's types of character enhancer, besides Race and Class. A pack may add others."""

TERMS: Final = (*RETINUE_TAGS, POWER, ITEM_ENHANCER, CLASS_ENHANCER, RACE_ENHANCER, *CHARACTER_TYPES)


def role_title(role: str) -> str:
    """A type of character enhancer as it is printed."""
    return role.title() if role in ("race", "class") else role
