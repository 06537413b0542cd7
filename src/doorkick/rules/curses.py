"""Curses, by any name: each waits for replies as it arrives, and then takes effect."""

from msgspec.structs import replace

from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import NONE
from doorkick.rules import zones
from doorkick.rules.character import has_perk
from doorkick.rules.frames import CurseArrives, Spend, Spread
from doorkick.rules.records import Cause
from doorkick.rules.selection import holder_of
from doorkick.rules.state import Seat, State


def send(
    state: State, card: int, victim: Seat, by: int = NONE, kicked: bool = False, echo: bool = False
) -> None:
    """The card lies in the middle. `by` is whoever cast it, if anyone did."""
    state.tell(Event("curse", victim.number, by, card=card))
    state.push(Spend((card,)))
    spared = 0
    if kicked and has_perk(state, victim, "ignores_kicked_curses"):
        state.tell(Event("curse_ignored", victim.number, card=card))
        if not state.faces[card].opens_seal and not state.faces[card].hits_everyone:
            _queue_spread(state, card, victim)
            return
        spared = 1 << victim.number
    state.push(CurseArrives(card, victim.number, by, kicked, spared, echo, id=state.new_id()))


def strike(state: State, frame: CurseArrives) -> None:
    victim = state.seats[frame.seat]
    if state.in_combat(victim):
        state.amend_fight()
    if frame.kicked:
        _queue_spread(state, frame.card, victim)
    for power in state.faces[frame.card].powers[:1]:
        state.run(
            power.block,
            Cause(frame.card, frame.seat, harm=True, spared=frame.spared, caster=frame.by, echo=frame.echo),
        )


def _queue_spread(state: State, card: int, victim: Seat) -> None:
    if has_perk(state, victim, "curses_spread"):
        state.push(Spread(card, (victim.number + 1) % len(state.seats)))


def spread(state: State, frame: Spread) -> None:
    """A Curse that has stayed with its first victim goes no further."""
    if frame.card in state.middle and not state.seats[frame.seat].dead:
        send(state, frame.card, state.seats[frame.seat], echo=True)


def discarded(state: State, sealless: bool) -> int:
    """The topmost Curse in the discards, or the topmost that opens no Seal; or NONE."""
    for card in state.discards[DOOR][::-1]:
        face = state.faces[card]
        if face.is_curse and not (sealless and face.opens_seal):
            return card
    return NONE


def threatens(state: State, seat: Seat) -> bool:
    """Whether a Curse is arriving that could hit the seat."""
    top = state.stack[-1]
    if not isinstance(top, CurseArrives) or top.spared >> seat.number & 1:
        return False
    return top.seat == seat.number or state.faces[top.card].hits_others


def spare(state: State, seat: Seat) -> None:
    window = state.window()
    if isinstance(window, CurseArrives):
        state.stack[state.window_index()] = replace(window, spared=window.spared | 1 << seat.number)
        state.tell(Event("spared", seat.number, card=window.card))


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
