"""A card: its printed face, and the tree that its text was parsed into."""

from typing import Literal

from msgspec import Struct

from doorkick.cards.abilities import Ability, Trigger
from doorkick.cards.effects import Effect
from doorkick.cards.selectors import Deck, Slot
from doorkick.cards.standing import Standing

Kind = Literal["monster", "curse", "enhancer", "race", "class", "door", "item", "one_shot", "treasure"]


class Program(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a card's `rules` and `bad_stuff` say."""

    standing: tuple[Standing, ...] = ()
    abilities: tuple[Ability, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    bad_stuff: tuple[Effect, ...] = ()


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

    @property
    def deck(self) -> Deck:
        return "treasure" if self.kind in ("item", "one_shot", "treasure") else "door"

    @property
    def is_item(self) -> bool:
        return self.kind in ("item", "one_shot")


class Pack(Struct, frozen=True):
    """A named set of cards, each listed once whatever its `copies`."""

    name: str
    cards: tuple[Card, ...]
