"""Stacking: the types of monster that may join their own kind in a fight, and the rule of each."""

from typing import Final, Literal

from msgspec import Struct


class Stacking(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """While a monster with the tag is in a fight, others with it may be played in from the hand."""

    tag: str
    who: Literal["anyone", "rivals", "munchkins"] = "anyone"
    """`rivals` are the players outside the fight."""
    most: int = 0
    """How many may join one fight in this way; 0 means any number."""
    in_turn: bool = False
    """The chance goes round the table, from the fighter's left."""
    by_name: bool = False
    """A monster with the word in its name has the tag."""
    granted: bool = True
    """A monster that a card has given the tag stacks too."""


_PLAIN: Final = (
    "Bat, Beagle, Chaos, Clown, Death-Eater, Demon, Dragon, Geister, Goblin, Hong Kong, In Black, Parasite, "
    "Santa, Swarm, Undead"
)

STACKING: Final = (
    *(Stacking(tag) for tag in _PLAIN.split(", ")),
    Stacking("Goth", most=1, in_turn=True, by_name=True),
    Stacking("Shark", granted=False),
)
"""The glossary's types. A pack may declare more, or give one of these another rule."""
