"""Quest's board, as everyone sees it.

Rooms and links have places on one grid. The Entrance is at 500500. A room's links are 1000 less (north),
1 more (east), 1000 more (south) and 1 less (west), and the rooms beyond them are twice as far.
"""

from typing import Final, Literal

from msgspec import Struct

from doorkick.cards.dungeon import LinkFace
from doorkick.engine.moves import NONE

ROW: Final = 1000
ENTRANCE: Final = 500 * ROW + 500
SIDES: Final = (-ROW, 1, ROW, -1)
"""From a room to each of its links, clockwise from the north."""

BOSS_LEVEL: Final = 20

Searched = Literal["", "ransacked", "looted"]


class Room(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    place: int
    card: int
    arrows: tuple[int, ...]
    """For each colour of the Monster Die, the side that monsters leave by, as the room lies."""
    searched: Searched = ""


class LaidLink(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    place: int
    face: LinkFace
    back: LinkFace
    piece: int = NONE
    """Which of the game's links it is. The Entrance's are none, nor is a wall for want of a link."""


class Pile(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """What has been dropped in a room."""

    place: int
    cards: tuple[int, ...] = ()
    gold: int = 0


class Portal(Struct, frozen=True, gc=False):
    place: int
    matches: tuple[int, ...]
    """The places of the Portals that it leads to."""


class Standee(Struct, frozen=True, gc=False):
    card: int
    place: int
    owner: int
    """The seat whose colour it has, or NONE."""
    strength: int
    """With its enhancers, and against nobody in particular."""
    enhancers: tuple[int, ...]
    ignores: tuple[int, ...]
    """The seats that it would not fight."""
    boss: bool = False


class PawnView(Struct, frozen=True, gc=False):
    place: int
    health: int
    full_health: int
    moves: int
    """What is left of this turn's; between a seat's turns, all."""
    full_moves: int
    gold: int
    packed: int
    """How many Items are in the backpack. The excess is dropped on leaving the room or at a turn's end."""
    backpack: int
    near: tuple[int, ...]
    """The other seats in the same room or an adjacent one."""


class Crossing(Struct, frozen=True, gc=False):
    """One step of a walk, into the room at `to`. A jump goes in by the Portal `link` and out by `exit`."""

    to: int
    cost: int
    link: int
    exit: int = NONE


class Route(Struct, frozen=True, gc=False):
    """What a listed `walk` would do."""

    place: int
    cost: int
    steps: tuple[Crossing, ...]
    ends: Literal["", "fight", "explore", "boss"]
