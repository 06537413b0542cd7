"""A card: its printed face, and the tree that its text was parsed into."""

from typing import Literal

from msgspec import Struct

from doorkick.cards.abilities import Ability, Trigger
from doorkick.cards.dungeon import GameName, Link
from doorkick.cards.effects import Effect
from doorkick.cards.selectors import Deck, Slot
from doorkick.cards.stacking import Stacking
from doorkick.cards.standing import Standing

Kind = Literal[
    "monster",
    "curse",
    "enhancer",
    "race",
    "class",
    "door",
    "item",
    "one_shot",
    "treasure",
    "character",  # a character enhancer of any other type
    "power",
    "steed",
    "ship",
    "hireling",
    "attachment",  # an Item, Class or Race enhancer
    "seal",
    "room",
]

_TREASURES = ("item", "one_shot", "treasure")


class Program(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a card's `rules`, `epic` and `bad_stuff` say."""

    standing: tuple[Standing, ...] = ()
    abilities: tuple[Ability, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    bad_stuff: tuple[Effect, ...] = ()
    epic_standing: tuple[Standing, ...] = ()
    """Epic abilities and triggers come after the others, each with being Epic as a condition."""


class Card(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One card, known by its pack and its name."""

    pack: str
    name: str
    kind: Kind
    rules: str = ""
    flavor: str = ""
    icon: str = ""
    tags: tuple[str, ...] = ()
    copies: int = 1
    level: int = 0
    treasures: int = 0
    levels: int = 1
    bad_stuff: str = ""
    gold: int = 0
    bonus: int = 0
    big: bool = False
    slot: Slot = ""
    program: Program = Program()
    type: str = ""
    """What the card calls itself, where its kind has several names: Disaster, Vehicle, Accent..."""
    rank: int = 0
    epic: str = ""
    """The rules that it gains in front of an Epic character."""
    back: Literal["", "door", "treasure", "monster"] = ""
    """The deck, for the kinds that may be in several. Quest's Deus Ex Munchkin cards are its Doors."""
    tile: int = 0
    """Two rooms of one pack with the same number are the faces of one tile."""
    arrows: tuple[int, ...] = ()
    """For each colour, the side of the room that its arrow is on, clockwise from the north."""
    hue: int = 0
    manual: tuple[str, ...] = ()
    """Which of `rules`, `epic` and `bad_stuff` the players carry out by hand."""

    @property
    def deck(self) -> Deck | Literal["monster", "seal", "room"]:
        if self.kind == "seal" or self.kind == "room":
            return self.kind
        return self.back or ("treasure" if self.kind in _TREASURES else "door")

    @property
    def is_item(self) -> bool:
        return self.kind in ("item", "one_shot", "steed", "ship") or (
            self.kind == "hireling" and self.gold > 0
        )

    @property
    def role(self) -> str:
        """Its type of character enhancer, if it is one: `race`, `class`, or a name such as `Accent`."""
        return self.kind if self.kind in ("race", "class") else self.type if self.kind == "character" else ""


class Pack(Struct, frozen=True, cache_hash=True):
    """A named set of cards, each listed once whatever its `copies`."""

    name: str
    cards: tuple[Card, ...]
    stacking: tuple[Stacking, ...] = ()
    about: str = ""
    game: GameName = "cards"
    links: tuple[Link, ...] = ()
