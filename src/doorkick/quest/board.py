"""Reading and changing the board of a game."""

from typing import Any, cast

from msgspec.structs import replace

from doorkick.engine.board import LaidLink, Room
from doorkick.quest.dungeon import Dungeon, dungeon_of
from doorkick.quest.records import Board, Map, Pawn, Roamer
from doorkick.rules.frames import Frame, Turn
from doorkick.rules.ruleset import ADJACENT, FAR, SAME_ROOM
from doorkick.rules.state import Seat, State


def board(state: State) -> Board:
    return cast("Board", state.board)


def dungeon(state: State) -> Dungeon:
    return dungeon_of(board(state).map)


def amend(state: State, **changes: Any) -> None:
    state.board = replace(board(state), **changes)


def pawn(state: State, seat: Seat) -> Pawn:
    return board(state).pawns[seat.number]


def place_of(state: State, seat: Seat) -> int:
    return pawn(state, seat).place


def amend_pawn(state: State, seat: Seat, **changes: Any) -> None:
    pawns = list(board(state).pawns)
    pawns[seat.number] = replace(pawns[seat.number], **changes)
    amend(state, pawns=tuple(pawns))


def present(state: State, place: int) -> list[Seat]:
    """The living munchkins in a room."""
    return [seat for seat in state.seats if not seat.dead and place_of(state, seat) == place]


def distance(state: State, seat: Seat, other: Seat) -> int:
    here, there = place_of(state, seat), place_of(state, other)
    return SAME_ROOM if here == there else ADJACENT if there in dungeon(state).adjacent(here) else FAR


def set_room(state: State, room: Room) -> None:
    plan = board(state).map
    rooms = {each.place: each for each in (*plan.rooms, room)}
    amend(state, map=Map(tuple(rooms.values()), plan.links))


def set_link(state: State, link: LaidLink) -> None:
    plan = board(state).map
    links = {each.place: each for each in (*plan.links, link)}
    amend(state, map=Map(plan.rooms, tuple(links.values())))


def idle_roamers(state: State) -> list[Roamer]:
    return [roamer for roamer in board(state).roamers if not roamer.fighting]


def roamer_of(state: State, card: int) -> Roamer | None:
    for roamer in board(state).roamers:
        if roamer.card == card:
            return roamer
    return None


def set_roamer(state: State, roamer: Roamer) -> None:
    roamers = {each.card: each for each in (*board(state).roamers, roamer)}
    amend(state, roamers=tuple(roamers.values()))


def cards_of(roamer: Roamer) -> list[int]:
    return [roamer.card, *dict.fromkeys([each.card for each in roamer.enhancements])]


def lying(whole: Board) -> list[int]:
    standing = [card for roamer in whole.roamers if not roamer.fighting for card in cards_of(roamer)]
    return standing + [card for pile in whole.piles for card in pile.cards]


def is_under_way(state: State, seat: Seat) -> bool:
    """Whether it is the seat's turn, and that turn has not been cut short."""
    return state.turn == seat.number and state.phase == "move"


def when_at_rest(state: State, frame: Frame) -> None:
    """Queue a task for when the turn is free to go on, so that no fight starts in the middle of a card."""
    if isinstance(state.stack[0], Turn):
        state.stack.insert(1, frame)
