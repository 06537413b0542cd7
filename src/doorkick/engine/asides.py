"""Asides: moves that people make around the rules. They are never listed, so no bot makes one."""

from typing import Literal

from msgspec import Struct

from doorkick.cards.selectors import Deck
from doorkick.engine.moves import NONE, Move


class Show(Struct, frozen=True, tag_field="aside", tag="show"):
    """Show your hand to one seat, or with NONE to everyone."""

    seat: int = NONE


class ToAll(Struct, frozen=True, tag_field="aside", tag="to_all"):
    """Make an `ask`, or a `trade` that takes nothing, to every rival who could accept it."""

    move: Move


class MoveCard(Struct, frozen=True, tag_field="aside", tag="move_card"):
    """Move a card from your hand, any table, the top of a discard pile, or among a fight's monsters.

    `seat` is whose `hand` or `play` it goes to.
    """

    card: int
    place: Literal["hand", "play", "discards", "fight"]
    seat: int = NONE


class DealCard(Struct, frozen=True, tag_field="aside", tag="deal_card"):
    """The seat draws the top card of a deck, face down."""

    deck: Deck
    seat: int


class SetLevel(Struct, frozen=True, tag_field="aside", tag="set_level"):
    seat: int
    level: int


class AddBonus(Struct, frozen=True, tag_field="aside", tag="add_bonus"):
    side: Literal["munchkins", "monsters"]
    amount: int


class TurnSeal(Struct, frozen=True, tag_field="aside", tag="turn_seal"):
    """Open the next Seal, as the seat that proposes it, or close the one on top."""

    way: Literal["open", "close"]


class Adjust(Struct, frozen=True, tag_field="aside", tag="adjust"):
    """In Quest, add to a seat's Health, gold or Moves, or take from them."""

    seat: int
    what: Literal["health", "gold", "moves"]
    amount: int


class Befall(Struct, frozen=True, tag_field="aside", tag="befall"):
    """While a manual card is carried out: the seat dies, changes sex, escapes every monster, discards a card
    from its hand at random, or rolls a die.
    """

    seat: int
    what: Literal["death", "sex", "escape", "discard", "roll"]


Correction = MoveCard | DealCard | SetLevel | AddBonus | TurnSeal | Adjust | Befall
"""The table overrules the engine. Getting the others to agree is the caller's job."""

Aside = Show | ToAll | Correction
