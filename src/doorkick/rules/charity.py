"""Charity: cards beyond the hand limit go to the lowest Level at the end of a turn."""

from msgspec.structs import replace

from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import zones
from doorkick.rules.character import hand_limit
from doorkick.rules.conditions import lowest_level
from doorkick.rules.frames import Charity
from doorkick.rules.selection import why_not_picked
from doorkick.rules.state import Seat, State


def excess(state: State) -> int:
    seat = state.seats[state.turn]
    return len(seat.hand) - hand_limit(state, seat)


def _allowances(state: State, frame: Charity) -> dict[int, int]:
    """How many more cards each receiver can have, for the shares to end up even. NONE is the discards."""
    left = excess(state)
    lowest = lowest_level(state)
    if state.seats[state.turn].level <= lowest:
        return {NONE: left}
    poor = [seat.number for seat in state.around(state.turn) if not seat.dead and seat.level == lowest]
    share, odd = divmod(left + sum([frame.given[seat] for seat in poor]), len(poor))
    larger = len([seat for seat in poor if frame.given[seat] > share])
    most = share + 1 if larger < odd else share
    return {seat: min(left, most - frame.given[seat]) for seat in poor if frame.given[seat] < most}


def listed(state: State, frame: Charity) -> list[Move]:
    hand = tuple(state.seats[state.turn].hand)
    return [
        Move("give", seat=receiver, cards=hand[:1], question=frame.id, pick=Pick(hand, 1, most))
        for receiver, most in _allowances(state, frame).items()
    ]


def why_not_give(state: State, seat: Seat, move: Move) -> str | None:
    frame = state.stack[-1]
    if not isinstance(frame, Charity) or seat.number != state.turn:
        return "Charity is given at the end of your own turn, when your hand is too large."
    allowances = _allowances(state, frame)
    if move.seat in allowances:
        return why_not_picked(state, Pick(tuple(seat.hand), 1, allowances[move.seat]), move.cards)
    if NONE in allowances:
        return "Nobody is below your Level, so the extra cards are discarded."
    return "Charity goes to the lowest Level, shared evenly."


def give(state: State, seat: Seat, move: Move) -> None:
    if move.seat == NONE:
        zones.discard(state, seat, list(move.cards), "charity")
        return
    frame = state.stack[-1]
    assert isinstance(frame, Charity)
    given = list(frame.given)
    given[move.seat] += len(move.cards)
    state.stack[-1] = replace(frame, given=tuple(given))
    zones.pass_unseen(state, seat, state.seats[move.seat], list(move.cards), "charity")
