"""Showing a hand, making an offer to everyone, and passing corrections on."""

from msgspec.structs import replace

from doorkick.engine.asides import Aside, Show, ToAll
from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.moves import NONE, Move
from doorkick.rules import acting, corrections, legality, zones
from doorkick.rules.state import Seat, State


def refusal(state: State, seat: Seat, aside: Aside) -> str | None:
    if not state.stack:
        return "The game is over."
    if isinstance(aside, Show):
        if not NONE <= aside.seat < len(state.seats) or aside.seat == seat.number:
            return "Show your hand to another player, or to everyone."
        return None if seat.hand else "Your hand is empty."
    if not isinstance(aside, ToAll):
        return corrections.why_not(state, seat, aside)
    move = aside.move
    if move.kind not in ("ask", "trade") or move.taking or move.gold < 0:
        return "Only a plea for help, or an offer of Items, can be made to everyone."
    reasons = [legality.refusal(state, seat, each) for each in _to_each(state, seat, move)]
    return None if None in reasons else reasons[0]


def _to_each(state: State, seat: Seat, move: Move) -> list[Move]:
    return [replace(move, seat=other.number) for other in state.around(seat.number)[1:]]


def carry_out(state: State, seat: Seat, aside: Aside) -> None:
    if isinstance(aside, Show):
        witnesses = EVERYONE if aside.seat == NONE else 1 << seat.number | 1 << aside.seat
        for card in seat.hand:
            state.seen[card] |= witnesses
        event = Event("show", seat.number, aside.seat, amount=len(seat.hand))
        zones.tell_privately(state, event, sorted(seat.hand), witnesses)
    elif isinstance(aside, ToAll):
        made = seat.offers_made
        for move in _to_each(state, seat, aside.move):
            seat.offers_made = made
            if legality.refusal(state, seat, move) is None:
                acting.carry_out(state, seat, move)
        seat.offers_made = made + 1
    else:
        corrections.carry_out(state, seat, aside)
