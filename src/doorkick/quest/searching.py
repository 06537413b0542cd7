"""Searching a room."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.board import ENTRANCE, Searched
from doorkick.engine.events import Event
from doorkick.engine.faces import TREASURE
from doorkick.quest import monsters, movement
from doorkick.quest.board import dungeon, place_of, present, set_room
from doorkick.quest.frames import Encounter, NewMonster, Search
from doorkick.rules import purse, rolls, triggers
from doorkick.rules.character import has_perk
from doorkick.rules.frames import DrawCards
from doorkick.rules.state import Seat, State

RANSACKED: Final = 2
"""What a search of a Ransacked room loses."""

FINDS: Final[dict[int, tuple[int, int]]] = {
    2: (0, 300),
    3: (0, 400),
    4: (0, 500),
    5: (1, 100),
    6: (1, 300),
    8: (1, 500),
    9: (2, 0),
    10: (2, 0),
    11: (3, 0),
}
"""The Treasures and gold for each total, up to the last. Any other finds a monster."""


def _key(place: int) -> str:
    return f"searched:{place}"


def was_searched(state: State, place: int) -> bool:
    """In this turn."""
    return _key(place) in state.turn_uses


def why_not(state: State, seat: Seat) -> str | None:
    place = place_of(state, seat)
    if place == ENTRANCE:
        return "The Entrance cannot be searched."
    if monsters.standing_in(state, place):
        return "You cannot search with a monster in the room."
    if dungeon(state).rooms[place].searched == "looted":
        return "This room is Looted Out."
    if has_perk(state, seat, "no_search"):
        return "A card or the room forbids searching."
    if was_searched(state, place):
        return "You have searched this room in this turn."
    return movement.why_no_move(state, seat)


def search(state: State, seat: Seat) -> None:
    place = place_of(state, seat)
    movement.spend(state, 1)
    state.turn_uses[_key(place)] = 1
    state.tell(Event("search", seat.number, place=place))
    state.push(Search(seat.number, place))
    rolls.throw(
        state, seat.number, "search", seat.room, RANSACKED if dungeon(state).rooms[place].searched else 0
    )


def find(state: State, frame: Search) -> None:
    seat, room = state.seats[frame.seat], dungeon(state).rooms[frame.place]
    treasures, gold = FINDS.get(min(state.outcome, max(FINDS)), (0, 0))
    left: Searched = "" if not treasures else "looted" if treasures > 1 or room.searched else "ransacked"
    if left:
        set_room(state, replace(room, searched=left))
    state.tell(Event("found", frame.seat, total=state.outcome, word=left, place=frame.place))
    triggers.note(state, seat, "search")
    if not treasures and not gold:
        state.push(Encounter(frame.seat, frame.place))
        state.push(NewMonster(frame.place))
        return
    purse.change(state, seat, gold, "search")
    state.push(
        DrawCards(frame.seat, TREASURE, treasures, "up" if len(present(state, frame.place)) > 1 else "down")
    )
