"""The beginning and the end of a turn, in any game."""

from doorkick.engine.events import Event
from doorkick.rules import lasting, offers, triggers
from doorkick.rules.frames import Announce, BeginTurn, Charity, Frame, Turn
from doorkick.rules.state import Seat, State


def begin(state: State, frame: BeginTurn) -> None:
    for offer in state.offers:
        offers.lapse(state, offer)
    state.refused = ()
    state.turn = frame.seat
    state.turn_number += 1
    state.after_combat = False
    state.turn_uses = {}
    state.fight_uses = {}
    for seat in state.seats:
        seat.fresh = []
        seat.offers_made = seat.gear_changes = 0
        lasting.end_with(state, seat, "turn")
    state.tell(Event("turn", frame.seat, amount=state.turn_number))
    state.push(Turn(id=state.new_id()))
    state.game.begin_turn(state, state.seats[frame.seat])


def wake(state: State, owner: Seat) -> None:
    """Queue what cards do at the start of the seat's turn."""
    if triggers.listens(state, owner, "turn_begins"):
        state.push(Announce("turn_begins", owner.number))
    lasting.fall_due(state, owner)


def why_not_theirs(state: State, seat: Seat) -> str | None:
    """Why the seat cannot take its turn forward just now."""
    if not state.is_turn_of(seat):
        return "It is not your turn."
    if not isinstance(state.stack[-1], Turn):
        return "The fight comes first." if state.fight is not None else "Your turn is ending."
    return None


def end(state: State, seat: Seat, after_charity: list[Frame]) -> None:
    state.may_loot = False
    state.stack[0] = BeginTurn((seat.number + 1) % len(state.seats))
    state.stack += after_charity[::-1]
    state.push(Charity((0,) * len(state.seats), id=state.new_id()))
