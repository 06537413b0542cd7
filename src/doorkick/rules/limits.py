"""Putting a character back within its limits after it has changed."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules import carrying, gear, selling, zones
from doorkick.rules.character import powers, role_count, role_limit, roles, spare_ranks
from doorkick.rules.frames import PickBig, PickRole, ShedBig
from doorkick.rules.state import Seat, State


def tidy_next(state: State) -> None:
    for seat in state.around(state.turn):
        bit = 1 << seat.number
        if state.untidy & bit:
            state.untidy &= ~bit
            if seat.play:
                _tidy(state, seat)
            return


def _tidy(state: State, seat: Seat) -> None:
    if any(_is_orphan(state, seat, card) for card in seat.play):
        zones.discard(state, seat, [card for card in seat.play if _is_orphan(state, seat, card)], "ended")
    crowded = too_many(state, seat)
    if len(crowded) == 1:
        zones.discard(state, seat, crowded, "surplus")
    elif crowded:
        state.push(PickRole(seat.number, tuple(crowded), id=state.new_id()))
    else:
        _take_off_misfits(state, seat)
        if any(state.faces[card].group for card in seat.play):
            _shed_overload(state, seat)


def too_many(state: State, seat: Seat) -> list[int]:
    """Character enhancers of one type, or Powers, of which one has to go."""
    for card in seat.active:
        role = state.faces[card].role
        count = role_count(state, seat, role) if role else 0
        if count > 1 and count > role_limit(state, seat, role):
            return roles(state, seat, role)
    if spare_ranks(state, seat) >= 0:
        return []
    held = powers(state, seat)
    return [card for card in held if state.faces[card].rank > seat.level][:1] or held


def _take_off_misfits(state: State, seat: Seat) -> None:
    worn: list[int] = []
    for item in seat.active.copy():
        if state.faces[item].kind != "item":
            continue
        if carrying.why_not_usable(state, seat, item) or gear.why_no_slot(state, seat, item, worn):
            seat.active.remove(item)
            seat.freed.pop(item, NONE)
            zones.touch(state, seat)
            state.tell(Event("unequip", seat.number, card=item))
        else:
            worn.append(item)


def _shed_overload(state: State, seat: Seat) -> None:
    cards, kept = carrying.overload(state, seat)
    if not cards:
        return
    # With none to keep, the only choice is whether to sell.
    if kept or selling.why_not_now(state, seat) is None:
        state.push(PickBig(seat.number, id=state.new_id()))
    else:
        state.push(ShedBig(seat.number, tuple(cards)))


def _is_orphan(state: State, seat: Seat, card: int) -> bool:
    """A card that cannot be in play without another, which has gone."""
    face = state.faces[card]
    if face.frees_item:
        return zones.freed_by(seat, card) == NONE
    if face.attaches is not None:
        return state.attached[card] not in seat.play
    return bool(face.extra_role) and not role_count(state, seat, face.extra_role)
