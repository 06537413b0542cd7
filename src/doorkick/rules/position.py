"""A position set up by hand, as scenarios describe one."""

from msgspec import Struct

from doorkick.cards.card import Card
from doorkick.cards.stacking import Stacking
from doorkick.engine.views import Sex


class SeatSetup(Struct, frozen=True):
    """Items in `play` are equipped; a Curse there has its lasting effects.

    An Item, Class or Race enhancer is on the nearest card before it that it fits.
    """

    level: int = 1
    sex: Sex = "male"
    hand: tuple[Card, ...] = ()
    play: tuple[Card, ...] = ()
    carried: tuple[Card, ...] = ()


class Position(Struct, frozen=True):
    """Seat 0's turn, before the kick. Piles list their top card first, and each mention is one card."""

    seats: tuple[SeatSetup, ...]
    doors: tuple[Card, ...] = ()
    treasures: tuple[Card, ...] = ()
    door_discards: tuple[Card, ...] = ()
    treasure_discards: tuple[Card, ...] = ()
    dice: tuple[int, ...] | None = None
    """The rolls to come; needing another raises `OutOfDice`. With None, dice come from the seed."""
    seed: int = 0
    rules: tuple[str, ...] = ()
    seals: tuple[Card, ...] = ()
    """The Seal deck."""
    open_seals: tuple[Card, ...] = ()
    stacking: tuple[Stacking, ...] = ()
