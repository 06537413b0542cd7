"""Moves: everything that a seat can do, as plain data.

Seats and cards are numbers. A card's number indexes `game.cards`; a monster's copy goes by the number of the
card that made it. Every listed move can be applied as it stands. One with a `pick` or `terms` holds a default
selection, which the mover may change within what they describe.
"""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct, structs

NONE: Final = -1
"""No seat, or no card."""

MoveKind = Literal[
    "kick",
    "loot",
    "trouble",  # card: a monster from the hand
    "end",
    "pass",  # question, revision
    "object",  # the helper disputes who runs first
    "play",  # card, ability; a target in seat, on or side; partner; cards paid
    "use",  # the same, for an ability of a card that stays in play or of a monster
    "discard",  # card: a character enhancer, a Power, a Hireling, or a Steed or Ship that slows your flight
    "equip",  # card
    "unequip",  # card
    "entrust",  # card: an Item; on: the Hireling
    "sell",  # cards
    "trade",  # seat; cards given; taking; gold
    "ask",  # the fighter asks seat for help: cards given, playing, treasures, first, gold
    "offer",  # a rival offers help to the fighter (seat), or counters, in the same terms
    "accept",  # offer
    "decline",  # offer
    "withdraw",  # offer
    "leave",  # a forced helper quits a fight for the win
    "choose",  # question, and one of cards, seat, option or place
    "give",  # Charity: question, cards, and seat (NONE to discard them)
    # Quest. A room's Deal is a `use` of its card.
    "walk",  # place; path: the rooms on the way to it
    "engage",  # face the monsters, or the Boss, that your turn began with
    "search",
    "rest",
    "gather",  # pick up what has been dropped in your room
    "drop",  # card
    "buy",  # a level, for cards and as much gold as they fall short by
]

Side = Literal["", "munchkins", "monsters"]


class Pick(Struct, frozen=True, gc=False, omit_defaults=True):
    """What a move's `cards` may be: `least` to `most` of these, worth `gold` or more together."""

    cards: tuple[int, ...]
    least: int
    most: int
    gold: int = 0
    no_spare: bool = False
    """No card may be in the selection that it could do without."""
    doubles: bool = False
    """The dearest card counts twice."""


class Terms(Struct, frozen=True, gc=False, omit_defaults=True):
    """What a deal may hold. Big Item limits may still rule out a mix: ask `game.refusal`."""

    giving: tuple[int, ...] = ()
    taking: tuple[int, ...] = ()
    playing: tuple[int, ...] = ()
    treasures: int = 0
    gold: int = 0
    """The most that a move's `gold` may be."""
    their_gold: int = 0
    """The most that a trade may ask for."""


class Move(Struct, frozen=True, gc=False, omit_defaults=True):
    """One move. `MoveKind` says which fields each kind uses; the rest must keep their defaults."""

    kind: MoveKind
    card: int = NONE
    ability: int = 0
    """Which of the card's abilities, counted from 1; 0 puts the card itself into play."""
    seat: int = NONE
    on: int = NONE
    side: Side = ""
    partner: int = NONE
    """The monster from the hand that the card brings in."""
    cards: tuple[int, ...] = ()
    taking: tuple[int, ...] = ()
    playing: tuple[int, ...] = ()
    treasures: int = 0
    first: bool = False
    """The helper picks Treasure first."""
    option: int = 0
    """Counted from 1."""
    offer: int = 0
    question: int = 0
    """With `revision`, what this answers. 0 means whatever is open."""
    revision: int = 0
    pick: Pick | None = None
    terms: Terms | None = None
    place: int = NONE
    path: tuple[int, ...] = ()
    gold: int = 0
    """It goes the way of `cards`. In a trade, a negative amount is asked for."""

    def picking(self, cards: Iterable[int]) -> "Move":
        """This move with another selection."""
        return structs.replace(self, cards=tuple(cards))


class Offer(Struct, frozen=True, gc=False):
    """A deal on the table, for all to see.

    In a trade, `giving` goes from `by` to `to` and `taking` the other way. In an offer of help, whoever made
    it, the fighter pays the helper `giving`, `playing` and `treasures`. `gold` goes the way of `giving`, or
    if it is negative the other way.
    """

    id: int
    kind: Literal["trade", "help"]
    by: int
    to: int
    giving: tuple[int, ...] = ()
    taking: tuple[int, ...] = ()
    playing: tuple[int, ...] = ()
    treasures: int = 0
    first: bool = False
    gold: int = 0


class IllegalMove(ValueError):
    """A move was refused, and the game is as it was. The message is the reason, in words for a player."""
