"""Gaining and losing levels, and winning."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import zones
from doorkick.rules.frames import Together
from doorkick.rules.state import Seat, State


def room_to_rise(state: State, seat: Seat) -> int:
    """How many levels the seat can gain by any means but a kill."""
    return 0 if seat.dead else max(0, state.winning_level - 1 - seat.level)


def gain(state: State, seat: Seat, count: int, why: str, winning: bool) -> bool:
    """Returns whether all of them were gained."""
    room = state.winning_level - seat.level if winning and not seat.dead else room_to_rise(state, seat)
    change(state, seat, min(count, room), why)
    return count <= room


def lose(state: State, seat: Seat, count: int) -> bool:
    """Returns whether all of them were lost."""
    room = seat.level - 1
    change(state, seat, -min(count, room), "card")
    return count <= room


def change(state: State, seat: Seat, amount: int, why: str) -> None:
    if amount:
        seat.level += amount
        zones.touch(state, seat)
        state.tell(Event("level", seat.number, amount=amount, total=seat.level, word=why))


def share_victory(state: State, frame: Together) -> None:
    if frame.helper != NONE and state.seats[frame.fighter].level >= state.winning_level:
        state.winners = (frame.helper,)


def check_for_winners(state: State) -> bool:
    if not any(seat.level >= state.winning_level for seat in state.seats):
        return False
    if any(isinstance(frame, Together) for frame in state.stack):
        return False
    state.winners = tuple(
        [
            seat.number
            for seat in state.seats
            if seat.level >= state.winning_level or seat.number in state.winners
        ]
    )
    state.ending = "level"
    state.phase = "over"
    state.stack = []
    state.fight = None
    state.offers = ()
    state.tell(Event("game_over", seats=state.winners, word=state.ending))
    return True
