"""Gaining and losing levels, and winning."""

from doorkick.engine.events import Event
from doorkick.rules import zones
from doorkick.rules.frames import Together
from doorkick.rules.state import WINNING_LEVEL, Seat, State


def room_to_rise(seat: Seat) -> int:
    """How many levels the seat can gain by any means but a kill."""
    return 0 if seat.dead else max(0, WINNING_LEVEL - 1 - seat.level)


def gain(state: State, seat: Seat, count: int, why: str, winning: bool) -> bool:
    """Returns whether all of them were gained."""
    room = WINNING_LEVEL - seat.level if winning and not seat.dead else room_to_rise(seat)
    _change(state, seat, min(count, room), why)
    return count <= room


def lose(state: State, seat: Seat, count: int) -> bool:
    """Returns whether all of them were lost."""
    room = seat.level - 1
    _change(state, seat, -min(count, room), "card")
    return count <= room


def _change(state: State, seat: Seat, change: int, why: str) -> None:
    if change:
        seat.level += change
        zones.touch(state, seat)
        state.tell(Event("level", seat.number, amount=change, total=seat.level, word=why))


def check_for_winners(state: State) -> bool:
    if not any(seat.level >= WINNING_LEVEL for seat in state.seats):
        return False
    if any(isinstance(frame, Together) for frame in state.stack):
        return False
    state.winners = tuple([seat.number for seat in state.seats if seat.level >= WINNING_LEVEL])
    state.ending = "level"
    state.phase = "over"
    state.stack = []
    state.fight = None
    state.offers = ()
    state.tell(Event("game_over", seats=state.winners, word=state.ending))
    return True
