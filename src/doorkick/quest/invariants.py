"""What must be true of the board between any two moves."""

from doorkick.cards.dungeon import ENTRANCE_TYPE
from doorkick.engine.board import ENTRANCE, SIDES
from doorkick.engine.moves import NONE
from doorkick.quest.board import board, place_of
from doorkick.quest.dungeon import is_fixed, sides_of
from doorkick.quest.monsters import BASES
from doorkick.quest.records import Board
from doorkick.rules.state import State


def faults(state: State) -> list[str]:
    if state.board is None or len(board(state).pawns) != len(state.seats):
        return ["The board lacks a pawn for each seat."]
    return _of_the_map(state, board(state)) or _of_the_figures(state, board(state))


def _of_the_map(state: State, whole: Board) -> list[str]:
    rooms = {room.place: room for room in whole.map.rooms}
    links = {link.place: link for link in whole.map.links}
    pieces = [link.piece for link in whole.map.links if link.piece != NONE]
    laid = [room.card for room in whole.map.rooms]
    found: list[str] = []
    if ENTRANCE not in rooms or state.faces[rooms[ENTRANCE].card].card.type != ENTRANCE_TYPE:
        found.append("The Entrance is not in its place.")
    if len(rooms) != len(laid) or len(links) != len(whole.map.links):
        found.append("Two pieces lie in one place.")
    if any(place + side not in links for place in rooms for side in SIDES):
        found.append("A room lacks a link.")
    if any(all(place not in rooms for place in sides_of(link)) for link in links):
        found.append("A link touches no room.")
    if any(is_fixed(place) and link.face != "open" for place, link in links.items()):
        found.append("A link of the Entrance has been changed.")
    if len(set(pieces)) != len(pieces):
        found.append("A link is in two places.")
    if any(sum([laid.count(card) for card in faces]) > 1 for faces in state.library.tiles):
        found.append("A tile is in two places.")
    return found


def _of_the_figures(state: State, whole: Board) -> list[str]:
    rooms = {room.place: room.card for room in whole.map.rooms}
    found: list[str] = []
    for seat in state.seats:
        if rooms.get(place_of(state, seat)) != seat.room:
            found.append(f"Seat {seat.number} is not in the room whose rules it follows.")
        if seat.gold < 0 or (seat.dead and seat.gold):
            found.append(f"Seat {seat.number} has {seat.gold} gold.")
        if len([roamer for roamer in whole.roamers if roamer.owner == seat.number]) > BASES:
            found.append(f"Seat {seat.number} owns more than {BASES} monsters.")
    for roamer in whole.roamers:
        if roamer.place not in rooms or (roamer.place == ENTRANCE and not roamer.fighting):
            found.append(f"{state.faces[roamer.card].name} is where no monster can stand.")
        if roamer.fighting and state.fight is None and state.stack:
            found.append(f"{state.faces[roamer.card].name} is in a fight that is over.")
    if any(pile.place not in rooms for pile in whole.piles):
        found.append("A pile lies outside the dungeon.")
    return found
