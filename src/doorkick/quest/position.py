"""A board set up by hand, as scenarios describe one."""

from msgspec import Struct

from doorkick.cards.card import Card
from doorkick.cards.dungeon import Link, LinkFace
from doorkick.engine.board import ENTRANCE, Searched
from doorkick.engine.moves import NONE


class RoomSetup(Struct, frozen=True):
    place: int
    card: Card
    searched: Searched = ""
    dropped: tuple[Card, ...] = ()
    gold: int = 0


class LinkSetup(Struct, frozen=True):
    place: int
    face: LinkFace
    back: LinkFace


class MonsterSetup(Struct, frozen=True):
    card: Card
    place: int
    owner: int = NONE


class PawnSetup(Struct, frozen=True):
    place: int = ENTRANCE
    hits: int = 0
    gold: int = 0


class BoardSetup(Struct, frozen=True):
    """`rooms` include the Entrance. A side of a room that is given no link has a wall.

    The Monster deck, and the rooms and links to come, are listed from the first to be drawn.
    """

    rooms: tuple[RoomSetup, ...]
    pawns: tuple[PawnSetup, ...]
    links: tuple[LinkSetup, ...] = ()
    standees: tuple[MonsterSetup, ...] = ()
    monsters: tuple[Card, ...] = ()
    next_rooms: tuple[Card, ...] = ()
    next_links: tuple[Link, ...] = ()
