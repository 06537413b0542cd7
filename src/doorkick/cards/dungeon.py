"""The pieces of Quest that are not cards: colours and links."""

from typing import Final, Literal

from msgspec import Struct

GameName = Literal["cards", "quest"]
GAME_TITLES: Final = {"cards": "the card game", "quest": "Quest"}

COLORS: Final = ("red", "blue", "green", "yellow", "orange", "purple")
"""The faces of the Monster Die, from 1. The first four are also the seats'."""

LinkFace = Literal[
    "open", "door", "locked", "hidden", "wall", "red", "blue", "green", "yellow", "orange", "purple", "wild"
]
"""A colour, or `wild`, is a Portal."""

PORTALS: Final = frozenset((*COLORS, "wild"))

LinkKind = Literal["link", "open", "door", "locked", "hidden", "wall", "portal"]
"""What a card can call a link. `link` is any, and `open` includes Portals."""

ENTRANCE_TYPE: Final = "Entrance"


class Link(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    faces: tuple[LinkFace, LinkFace]
    copies: int = 1


def is_kind(face: str, kind: str) -> bool:
    return kind in ("link", face) or (face in PORTALS and kind in ("open", "portal"))
