"""The rooms and links that are still in the box, and laying them."""

from typing import Literal

from msgspec.structs import replace

from doorkick.cards.dungeon import PORTALS
from doorkick.engine.board import SIDES, LaidLink, Room
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.quest.board import board, dungeon, set_link, set_room
from doorkick.rules.state import Seat, State

Wanted = Literal["any", "ordinary", "portal"]


def rooms_left(state: State) -> int:
    return len(state.library.tiles) + 1 - len(board(state).map.rooms)


def _pick(state: State, among: int) -> int:
    return 0 if board(state).in_order or among == 1 else state.dice.pick(among)


def spare_faces(state: State, wanted: Wanted) -> list[tuple[int, int]]:
    """Each link in the box, with each way up that it could land and be what is wanted."""
    laid = {link.piece for link in board(state).map.links}
    return [
        (piece, up)
        for piece, link in enumerate(state.library.links)
        for up in (0, 1)
        if piece not in laid and (wanted == "any" or (link.faces[up] in PORTALS) == (wanted == "portal"))
    ]


def draw_link(state: State, place: int, wanted: Wanted) -> LaidLink:
    """With none left, a wall."""
    spare = spare_faces(state, wanted)
    if not spare:
        return LaidLink(place, "wall", "wall")
    piece, up = spare[_pick(state, len(spare))]
    faces = state.library.links[piece].faces
    return LaidLink(place, faces[up], faces[1 - up], piece)


def explore(state: State, seat: Seat, place: int) -> None:
    """Lay a random room, either way up and turned at random, with a link on each side that has none."""
    laid = {room.card for room in board(state).map.rooms}
    tiles = [faces for faces in state.library.tiles if not any(card in laid for card in faces)]
    faces = tiles[_pick(state, len(tiles))]
    card = faces[_pick(state, len(faces))]
    turns = _pick(state, len(SIDES))
    arrows = tuple([(side + turns) % len(SIDES) for side in state.faces[card].card.arrows])
    bare = [place + side for side in SIDES if place + side not in dungeon(state).links]
    state.tell(Event("explore", seat.number, card=card, place=place))
    for side in bare:
        link = draw_link(state, side, "any")
        set_link(state, link)
        state.tell(Event("link", word=link.face, place=side))
    set_room(state, Room(place, card, arrows))


def change_link(state: State, link: LaidLink, cause: int) -> None:
    set_link(state, link)
    state.tell(Event("link", card=cause, amount=1, word=link.face, place=link.place))


def keep_open(state: State) -> None:
    """While there are rooms left, some way must lead from the Entrance to one."""
    if not rooms_left(state):
        return
    plan = dungeon(state)
    outer = [way for place in plan.joined_to_entrance() for way in plan.ways(place) if plan.is_vacant(way.to)]
    if outer and all(way.face == "wall" for way in outer):
        wall = plan.links[outer[_pick(state, len(outer))].link]
        change_link(state, replace(wall, face="door"), NONE)
