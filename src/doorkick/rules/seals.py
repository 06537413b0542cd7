"""Seals: opening and closing them, and the end of the game that the seventh brings."""

from typing import Final

from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.moves import NONE
from doorkick.rules import endings, rolls, strength, triggers, zones
from doorkick.rules.frames import Announce, OpenSeal, SealRoll, Together
from doorkick.rules.records import Cause, Fight
from doorkick.rules.state import Seat, State

LAST: Final = 7
LEVELS_TO_CLOSE: Final = 3
"""Gained by one player in one turn."""


def _changed(state: State) -> None:
    for seat in state.seats:
        zones.touch(state, seat)


def queue(state: State, seat: Seat, after_kill: bool) -> None:
    """A kill that wins the game does so before any Seal that it opens."""
    held = [place for place, frame in enumerate(state.stack) if isinstance(frame, Together)]
    state.stack.insert(held[0] if after_kill and held else len(state.stack), OpenSeal(seat.number))


def open_next(state: State, frame: OpenSeal) -> None:
    if not state.seal_deck or (frame.why == "die" and state.outcome > 1) or state.is_won():
        return
    card = state.seal_deck[-1]
    state.seal_deck = state.seal_deck[:-1]
    state.seals += (card,)
    state.tell(Event("seal_opens", frame.seat, card=card, total=len(state.seals), word=frame.why))
    if len(state.seals) >= LAST:
        endings.declare(state, leaders(state, bonuses(state)), "seventh_seal")
        return
    _changed(state)
    for seat in reversed(state.around(state.turn)):
        if triggers.listens(state, seat, "seal_opens"):
            state.push(Announce("seal_opens", seat.number))
    if triggers.may_chain(state):
        triggers.fire(state, "opened", Cause(card, frame.seat, harm=True))


def close(state: State, seat: Seat, why: str) -> bool:
    """The top Seal goes under its deck. Returns whether one was open."""
    if not state.seals:
        return False
    card = state.seals[-1]
    state.seals = state.seals[:-1]
    state.seal_deck = (card, *state.seal_deck)
    state.seen[card] = EVERYONE
    state.tell(Event("seal_closes", seat.number, card=card, total=len(state.seals), word=why))
    _changed(state)
    for other in state.around(state.turn):
        triggers.note(state, other, "seal_closes")
    return True


def note_gain(state: State, seat: Seat, levels: int) -> None:
    key = f"{seat.number}:gained"
    before = state.turn_uses.get(key, 0)
    state.turn_uses[key] = before + levels
    if before < LEVELS_TO_CLOSE <= before + levels:
        close(state, seat, "levels")


def note_death(state: State, seat: Seat) -> None:
    """Deaths that come together open one Seal, for whoever is first in turn order."""
    order = [other.number for other in state.around(state.turn)]
    if state.seal_deck and (state.mourned == NONE or order.index(seat.number) < order.index(state.mourned)):
        state.mourned = seat.number


def mourn(state: State) -> None:
    state.push(OpenSeal(state.mourned, "death"))
    state.mourned = NONE


def roll_for(state: State, frame: SealRoll) -> None:
    if state.seal_deck:
        state.push(OpenSeal(frame.seat, "die"))
        rolls.throw(state, frame.seat, "seal", NONE)


def bonus(state: State, seat: Seat) -> int:
    """What the seat's cards would add to a fight of its own against no monster in particular, at the end."""
    trial = state.copy()
    # Cards count the open Seals. Which they are makes no difference, since no Seal's own rule counts.
    trial.seals = ((state.seals + state.seal_deck)[0],) * LAST
    trial.fight = Fight(seat.number, (), (), winning=True)
    return strength.standing_bonus(trial, trial.seats[seat.number])


def bonuses(state: State) -> tuple[int, ...]:
    return tuple([bonus(state, seat) for seat in state.seats])


def leaders(state: State, scores: tuple[int, ...]) -> tuple[int, ...]:
    """The dead cannot win, unless nobody is left."""
    living = [seat for seat in state.seats if not seat.dead] or state.seats
    best = max([scores[seat.number] for seat in living])
    return tuple([seat.number for seat in living if scores[seat.number] == best])
