"""Gaining and losing levels."""

from doorkick.engine.events import Event
from doorkick.rules import seals, triggers, zones
from doorkick.rules.state import Seat, State


def room_to_rise(state: State, seat: Seat) -> int:
    """How many levels the seat can gain by any means but a kill."""
    return 0 if seat.dead else max(0, state.winning_level - (2 if state.epic else 1) - seat.level)


def needs_kill(state: State) -> str:
    return f"The last {'two levels have' if state.epic else 'level has'} to come from a kill."


def gain(state: State, seat: Seat, count: int, why: str, winning: bool) -> bool:
    """Returns whether all of them were gained."""
    room = state.winning_level - seat.level if winning and not seat.dead else room_to_rise(state, seat)
    change(state, seat, min(count, room), why)
    if state.library.has_seals and room:
        seals.note_gain(state, seat, min(count, room))
    return count <= room


def lose(state: State, seat: Seat, count: int, floor: int = 1) -> bool:
    """Returns whether all of them were lost."""
    room = max(0, seat.level - floor)
    change(state, seat, -min(count, room), "card")
    for _ in range(min(count, room)):
        triggers.note(state, seat, "level_lost")
    return count <= room


def change(state: State, seat: Seat, amount: int, why: str) -> None:
    if amount:
        seat.level += amount
        zones.touch(state, seat)
        state.tell(Event("level", seat.number, amount=amount, total=seat.level, word=why))
