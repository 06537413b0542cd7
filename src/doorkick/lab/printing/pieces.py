"""A pack as things to cut out, each with two sides."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from doorkick.cards.card import Card, Pack
from doorkick.lab.printing import cards, dungeon
from doorkick.lab.printing.pen import Pen
from doorkick.lab.printing.shapes import Box
from doorkick.tables.faces import card_info

Drawing = Callable[[Pen, Box], None]
"""It draws on a ground of ink."""


class Size(NamedTuple):
    width: float
    height: float


POKER: Final = Size(280, 392)
TILE: Final = Size(392, 392)
LINK: Final = Size(196, 98)


class Piece(NamedTuple):
    deck: str
    size: Size
    front: Drawing
    back: Drawing
    two_faced: bool = False
    """Its back is a second face, which the game needs."""


def pieces_of(pack: Pack) -> list[Piece]:
    """With their copies, deck by deck."""
    pieces = []
    for deck in ("door", "treasure", "monster", "seal"):
        name = "dxm" if deck == "door" and pack.game == "quest" else deck
        back = partial(cards.draw_back, cards.BACKS[name])
        for card in pack.cards:
            if card.deck == deck:
                face = partial(cards.draw_face, card, card_info(card, pack.stacking))
                pieces += [Piece(name, POKER, face, back)] * card.copies
    pieces += _tiles(pack)
    for link in pack.links:
        front, other = (partial(dungeon.draw_link, face) for face in link.faces)
        pieces += [Piece("link", LINK, front, other, two_faced=True)] * link.copies
    return pieces


def _tiles(pack: Pack) -> Iterator[Piece]:
    tiles: dict[int, list[Card]] = {}
    for number, card in enumerate(pack.cards):
        if card.kind == "room":
            tiles.setdefault(card.tile or -1 - number, []).append(card)
    plain = partial(cards.draw_back, cards.BACKS["room"])
    for rooms in tiles.values():
        front, *others = (partial(dungeon.draw_room, room, card_info(room)) for room in rooms)
        yield from [Piece("room", TILE, front, others[0] if others else plain, bool(others))] * rooms[
            0
        ].copies
