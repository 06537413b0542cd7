"""Curses: each waits for replies as it arrives, and then takes effect."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import zones
from doorkick.rules.character import has_perk
from doorkick.rules.frames import CurseArrives, Spend
from doorkick.rules.records import Cause
from doorkick.rules.selection import holder_of
from doorkick.rules.state import Seat, State


def send(state: State, card: int, victim: Seat, by: int) -> None:
    """The card lies in the middle. `by` is NONE for a Curse from behind the victim's own door."""
    state.tell(Event("curse", victim.number, by, card=card))
    state.push(Spend((card,)))
    if by == NONE and has_perk(state, victim, "ignores_kicked_curses"):
        state.tell(Event("curse_ignored", victim.number, card=card))
    else:
        state.push(CurseArrives(card, victim.number, by, id=state.new_id()))


def strike(state: State, frame: CurseArrives) -> None:
    victim = state.seats[frame.seat]
    if state.in_combat(victim):
        state.amend_fight()
    for power in state.faces[frame.card].powers[:1]:
        state.run(power.block, Cause(frame.card, frame.seat, harm=True))


def cancellable(state: State) -> list[int]:
    """The Curse that is arriving, if one is, and the lasting ones."""
    window = state.window()
    arriving = [window.card] if isinstance(window, CurseArrives) else []
    return arriving + [card for seat in state.seats for card in seat.play if state.faces[card].is_curse]


def cancel(state: State, card: int) -> None:
    window = state.window()
    holder = holder_of(state, card)
    if isinstance(window, CurseArrives) and window.card == card:
        del state.stack[state.window_index()]
        state.tell(Event("curse_cancelled", window.seat, card=card))
    elif holder != NONE:
        zones.discard_quietly(state, state.seats[holder], [card])
        state.tell(Event("curse_cancelled", holder, card=card))
