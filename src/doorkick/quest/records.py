"""The board, as it is stored. All of it is public, and is replaced and never changed.

The rooms and links to come are those that are not on the map, in no order, so they hold no secret either.
"""

from doorkick.engine.board import LaidLink, Pile, Room
from doorkick.engine.moves import NONE
from doorkick.rules.records import Enhancement, Record


class Map(Record, frozen=True, cache_hash=True):
    rooms: tuple[Room, ...]
    links: tuple[LaidLink, ...]


class Pawn(Record, frozen=True):
    place: int
    hits: int = 0
    came_from: int = NONE
    """The room that it left for the fight at hand."""
    by_portal: bool = False
    """It is to leave a lost fight through a Portal."""


class Roamer(Record, frozen=True):
    """A monster on the board."""

    card: int
    place: int
    owner: int = NONE
    enhancements: tuple[Enhancement, ...] = ()
    fighting: bool = False
    """Its cards are with the fight's, in the middle."""


class Board(Record, frozen=True):
    map: Map
    pawns: tuple[Pawn, ...]
    roamers: tuple[Roamer, ...] = ()
    """The oldest first."""
    piles: tuple[Pile, ...] = ()
    die: int = 0
    spent: int = 0
    """The Moves used in this turn, less those gained."""
    moved: bool = False
    """Whether any has been used."""
    halted: bool = False
    """The turn's own Moves are gone, whatever gear comes on. `spent` then counts from there."""
    waylaid: bool = False
    """The turn began among monsters, and has yet to face them or to leave."""
    in_order: bool = False
    """In a position set up by hand, rooms and links come as they are listed, face up and unturned."""
