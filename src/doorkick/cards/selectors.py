"""The parts of a sentence that pick out players and cards, and that ask questions about them."""

from typing import Literal

from msgspec import Struct

Deck = Literal["door", "treasure"]
Slot = Literal["", "headgear", "armor", "footgear", "1 hand", "2 hands"]
Role = str
"""A type of character enhancer: `race`, `class`, or the printed name of any other, such as `Accent`."""


Amount = int | Literal["all", "that_many"]
"""`that_many` is the die in a branch of `RollDie`, and otherwise the number of cards paid."""


class Node(Struct, frozen=True, tag_field="is", omit_defaults=True, forbid_unknown_fields=True):
    """A node of the effect tree. Tags and field names are stored with games, so they never change."""


class Cards(Node, frozen=True, tag="cards"):
    """Which cards: "Big Items", "your Headgear", "a card from your hand". Every field given must fit."""

    kind: Literal[
        "card", "door", "treasure", "item", "one_shot", "monster", "curse", "race", "class", "character"
    ]
    """`door` and `treasure` go by the card's back. `item` includes one-shots."""
    zone: Literal["table", "hand", "anywhere"] = "table"
    slot: Literal["", "headgear", "armor", "footgear", "hand"] = ""
    size: Literal["", "big", "small"] = ""
    equipped: bool = False
    tag: str = ""
    name: str = ""
    """One character enhancer, by its name."""
    least_gold: int = 0


def of_role(role: Role, name: str = "") -> Cards:
    """The character enhancers of a type, or the one with this name."""
    if role in ("race", "class"):
        return Cards("race" if role == "race" else "class", name=name)
    return Cards("character", name=name) if name else Cards("card", tag=role)


# Conditions are asked about one player, "you".


class Is(Node, frozen=True, tag="is"):
    """A Race, a Class or another character enhancer; `Human`, `male` or `female`."""

    name: str


class ChangedSex(Node, frozen=True, tag="changed_sex"):
    """Your sex has been changed at some time in this game."""


class LevelIs(Node, frozen=True, tag="level_is"):
    least: int = 1
    most: int = 999


class Ranks(Node, frozen=True, tag="ranks"):
    """You have, or share, the highest or the lowest Level among the living."""

    end: Literal["highest", "lowest"]


class Has(Node, frozen=True, tag="has"):
    """You have such a card on the table. Hands are secret, so no condition looks into them."""

    cards: Cards


class Facing(Node, frozen=True, tag="facing"):
    """The monster you are running from, or else any monster in the fight, has this tag and Level."""

    tag: str = ""
    least: int = 0
    most: int = 999


class Using(Node, frozen=True, tag="using"):
    """Your side fights with an equipped Item or a played one-shot that has the tag."""

    tag: str


class Situation(Node, frozen=True, tag="situation"):
    """`alone`: no helper. `no_bonuses`: nothing but Levels adds to your side. `only_monster`: one is left."""

    fact: Literal[
        "alone", "losing", "no_bonuses", "only_monster", "your_turn", "epic", "odd_level", "hurt", "entrance"
    ]


class Purse(Node, frozen=True, tag="purse"):
    """You have this much gold, or more."""

    least: int


class SealsOpen(Node, frozen=True, tag="seals_open"):
    least: int = 0
    most: int = 999


class Not(Node, frozen=True, tag="not"):
    condition: "Condition"


class AnyOf(Node, frozen=True, tag="any_of"):
    conditions: "tuple[Condition, ...]"


class AllOf(Node, frozen=True, tag="all_of"):
    conditions: "tuple[Condition, ...]"


Condition = (
    Is
    | ChangedSex
    | LevelIs
    | Ranks
    | Has
    | Facing
    | Using
    | Situation
    | Purse
    | SealsOpen
    | Not
    | AnyOf
    | AllOf
)


class Players(Node, frozen=True, tag="players"):
    """Which living players, in the order in which they act. Play passes to the left.

    `all` starts with you; `others` goes leftward and `others_rightward` the other way; `neighbors` is left,
    then right. The `chosen` groups are one player, named in the move that plays the card: anyone, another
    player, or a munchkin in the fight other than you. `here` are the others in your room, and `nearby` those
    in it or adjacent to it.
    """

    group: Literal[
        "all",
        "others",
        "others_rightward",
        "neighbors",
        "left",
        "right",
        "fighter",
        "munchkins",
        "chosen",
        "chosen_rival",
        "chosen_munchkin",
        "here",
        "nearby",
    ]
    where: Condition | None = None
