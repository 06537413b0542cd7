"""The table overrules the engine about Health, gold or Moves."""

from typing import Final

from doorkick.engine.asides import Adjust
from doorkick.engine.moves import NONE
from doorkick.quest import frames, health, movement
from doorkick.quest.board import is_under_way
from doorkick.rules import purse
from doorkick.rules.frames import Asking, Do, Frame
from doorkick.rules.state import State

MOST_GOLD: Final = 100_000
MOST_MOVES: Final = 9


def why_not(state: State, correction: Adjust) -> str | None:
    seat = state.seats[correction.seat]
    if correction.what == "health":
        least, most = 1 - health.health(state, seat), health.wounds(state, seat)
    elif correction.what == "gold":
        least, most = -seat.gold, MOST_GOLD
    elif is_under_way(state, seat):
        least, most = -movement.moves_left(state, seat), MOST_MOVES
    else:
        return "Only a player whose turn is under way has Moves to change."
    fits = correction.amount and least <= correction.amount <= most
    return None if fits else f"The change must be from {least:,} to {most:,}, and not 0."


def adjust(state: State, correction: Adjust) -> None:
    seat, amount = state.seats[correction.seat], correction.amount
    if correction.what == "gold":
        purse.change(state, seat, amount, "correction")
    elif correction.what == "moves":
        movement.add(state, seat, amount)
    elif amount > 0:
        health.heal(state, seat, amount)
    else:
        health.hit(state, seat, -amount, NONE)


def cause_of(frame: Asking) -> Frame | None:
    if isinstance(frame, frames.PickDrop):
        return frames.Unload(frame.seat, frame.place)
    if isinstance(frame, frames.PickRetreat):
        return frames.Retreat(frame.seat, frame.place)
    if isinstance(frame, frames.PickExit):
        return frame.walk
    if isinstance(frame, (frames.PickPlace, frames.PickRoamer, frames.PickDie)):
        return Do(frame.step, frame.cause)
    return None
