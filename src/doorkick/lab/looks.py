"""The colours and shapes of the page's cards. A test holds them equal to the page's own."""

from typing import Final, NamedTuple

from doorkick.cards.card import Card

INK: Final = "#22130c"
INK_SOFT: Final = "#5c3f28"
PAPER: Final = "#fbeecb"
PAPER_DEEP: Final = "#ead09a"
CREAM: Final = "#fff5dc"
GOLD: Final = "#ffc93c"
BAD_INK: Final = "#9c1c12"
WHITE: Final = "#ffffff"
BLACK: Final = "#000000"

TINTS: Final = ("#fff5dc", "#ffe08a", "#ffd0b0", "#d6f5a8", "#ffc9dc", "#d4ecff", "#ffffff")
COLOURS: Final = {
    "red": "#ff7060",
    "orange": "#ff9a36",
    "yellow": "#ffe04d",
    "green": "#62cc5c",
    "blue": "#58aeff",
    "purple": "#c38bff",
}

_BURST: Final = (
    "polygon(50% 0, 61% 13%, 77% 7%, 80% 24%, 96% 29%, 89% 44%, 100% 57%, 85% 66%, 86% 83%, 69% "
    "83%, 60% 99%, 48% 88%, 33% 97%, 27% 81%, 10% 79%, 14% 62%, 0 51%, 13% 40%, 8% 24%, 25% 22%, "
    "31% 6%, 42% 13%)"
)
_SHIELD: Final = (
    "polygon(0 8%, 50% 0, 100% 8%, 100% 58%, 90% 75%, 72% 90%, 50% 100%, 28% 90%, 10% 75%, 0 58%)"
)
_CROSS: Final = (
    "polygon(20% 0, 80% 0, 80% 20%, 100% 20%, 100% 80%, 80% 80%, 80% 100%, 20% 100%, 20% 80%, 0 "
    "80%, 0 20%, 20% 20%)"
)


class Look(NamedTuple):
    frame: str
    sky: str
    badge: str
    window: str = ""
    """The picture's shape, where it is not the badge's."""


class Dress(NamedTuple):
    label: str
    look: str
    glyph: str


LOOKS: Final = {
    "monster": Look(
        "#b92b21",
        "#f58a5c",
        _BURST,
        "polygon(0 0, 100% 0, 100% 100%, 90% 88%, 80% 100%, 70% 88%, 60% 100%, 50% 88%, 40% 100%, 30%"
        " 88%, 20% 100%, 10% 88%, 0 100%)",
    ),
    "enhancer": Look(
        "#a84a08",
        "#ffb648",
        "polygon(50% 0, 100% 30%, 100% 100%, 0 100%, 0 30%)",
        "polygon(50% 0, 100% 26%, 100% 100%, 50% 90%, 0 100%, 0 26%)",
    ),
    "curse": Look("#6a35a8", "#b98af0", "polygon(25% 4%, 75% 4%, 100% 50%, 75% 96%, 25% 96%, 0 50%)"),
    "one-shot": Look("#0b7078", "#5fd8cf", "circle(50%)", "inset(0 round 50%)"),
    "item": Look("#44597a", "#a5bddd", _SHIELD),
    "boon": Look(
        "#35761f",
        "#a9dd62",
        "inset(0 round 50% 50% 10% 10%)",
        "inset(0 round 50% 50% 4px 4px / 70% 70% 4px 4px)",
    ),
    "race": Look("#7d5a14", "#e9c463", "inset(0 round 28%)", "inset(0 round 14%)"),
    "calling": Look("#a02a63", "#f58fbd", "polygon(0 0, 100% 0, 100% 78%, 50% 100%, 0 78%)"),
    "trick": Look(
        "#3a429e", "#9aa5f7", "polygon(28% 0, 72% 0, 100% 28%, 100% 72%, 72% 100%, 28% 100%, 0 72%, 0 28%)"
    ),
    "trap": Look(
        "#4b2a86",
        "#c9b6f7",
        "polygon(0 0, 25% 14%, 50% 0, 75% 14%, 100% 0, 100% 62%, 76% 100%, 24% 100%, 0 62%)",
    ),
    "disaster": Look(
        "#621a5e", "#e08ad6", "polygon(16% 0, 100% 0, 88% 40%, 100% 40%, 84% 100%, 0 100%, 12% 60%, 0 60%)"
    ),
    "steed": Look(
        "#6e4123",
        "#e2ac7e",
        "inset(0 round 10% 10% 50% 50%)",
        "inset(0 round 4px 4px 50% 50% / 4px 4px 70% 70%)",
    ),
    "ship": Look(
        "#12588f",
        "#6ec6f7",
        "polygon(0 6%, 100% 6%, 84% 94%, 16% 94%)",
        "polygon(0 0, 100% 0, 100% 50%, 82% 100%, 18% 100%, 0 50%)",
    ),
    "vehicle": Look("#474c55", "#cdd2da", "polygon(20% 6%, 80% 6%, 100% 46%, 100% 94%, 0 94%, 0 46%)"),
    "hireling": Look("#5a6112", "#d5de6c", "inset(0 round 50% 50% 50% 8%)", "inset(0 round 40% 40% 40% 4px)"),
    "power": Look(
        "#2c2650",
        "#ffe94d",
        "polygon(50% -8%, 108% 50%, 50% 108%, -8% 50%)",
        "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
    ),
    "trait": Look("#11674e", "#7fe0b5", "polygon(0 0, 100% 0, 100% 100%, 50% 84%, 0 100%)"),
    "add-on": Look("#2b5f73", "#a2dfee", _CROSS),
    "for-class": Look("#a02a63", "#f58fbd", _CROSS),
    "for-race": Look("#7d5a14", "#e9c463", _CROSS),
    "wax": Look(
        "#5e0f20",
        "#ee6a70",
        "polygon(50% 0, 63% 7%, 78% 7%, 85% 20%, 97% 30%, 95% 45%, 100% 60%, 90% 72%, 86% 87%, 70% "
        "90%, 58% 100%, 43% 95%, 28% 96%, 18% 83%, 5% 75%, 5% 59%, 0 44%, 9% 31%, 13% 15%, 29% 11%, "
        "36% 2%)",
    ),
    "chamber": Look("#5b4a3c", "#cdb48e", "inset(0 round 12%)", "inset(0 round 4px)"),
}

KINDS: Final = {
    "monster": Dress("Monster", "monster", "monster-grasp"),
    "curse": Dress("Curse", "curse", "death-skull"),
    "enhancer": Dress("Enhancer", "enhancer", "upgrade"),
    "race": Dress("Race", "race", "person"),
    "class": Dress("Class", "calling", "book-cover"),
    "door": Dress("Trick", "trick", "sparkles"),
    "item": Dress("Item", "item", "knapsack"),
    "one_shot": Dress("One-shot", "one-shot", "sparkles"),
    "treasure": Dress("Boon", "boon", "upgrade"),
    "character": Dress("Character", "trait", "drama-masks"),
    "power": Dress("Power", "power", "power-lightning"),
    "steed": Dress("Steed", "steed", "horse-head"),
    "ship": Dress("Ship", "ship", "sailboat"),
    "hireling": Dress("Hireling", "hireling", "backpack"),
    "attachment": Dress("Enhancer", "add-on", "anvil"),
    "seal": Dress("Seal", "wax", "wax-seal"),
    "room": Dress("Room", "chamber", "wooden-door"),
}

TYPES: Final = {
    ("curse", "Trap"): Dress("Trap", "trap", "wolf-trap"),
    ("curse", "Disaster"): Dress("Disaster", "disaster", "tornado"),
    ("ship", "Vehicle"): Dress("Vehicle", "vehicle", "jeep"),
    ("attachment", "Class enhancer"): Dress("Class enhancer", "for-class", "book-cover"),
    ("attachment", "Race enhancer"): Dress("Race enhancer", "for-race", "person"),
}
"""The types that look unlike the rest of their kind."""


def dress_of(card: Card) -> Dress:
    dress = TYPES.get((card.kind, card.type), KINDS[card.kind])
    return dress._replace(label=card.type or dress.label)


def tint_of(card: Card) -> str:
    """The page adds up the first UTF-16 unit of each character."""
    units = (int.from_bytes(letter.encode("utf-16-be")[:2]) for letter in card.name)
    return TINTS[sum(units) % len(TINTS)]


def mix(colour: str, other: str, share: float) -> str:
    """`colour` under a layer of `other` that is `share` opaque."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(under + (over - under) * share) for under, over in pairs).hex()
