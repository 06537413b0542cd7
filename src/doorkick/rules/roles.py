"""Races and Classes, and the cards that allow a second one."""

from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import Move
from doorkick.rules import gear, zones
from doorkick.rules.character import role_limit, roles
from doorkick.rules.frames import PickRole
from doorkick.rules.offers import is_promised
from doorkick.rules.state import Seat, State


def why_not_play(state: State, seat: Seat, card: int) -> str | None:
    face = state.faces[card]
    if state.phase != "layout" and not state.is_turn_of(seat):
        if card not in seat.fresh:
            return "It goes into play on your own turn, or in the turn you got it."
        if state.in_combat(seat):
            return "In a fight, it can be played only on your own turn."
    role = face.traits.extra_role
    if role and not face.is_role:
        if not roles(state, seat, role):
            return f"You need a {role.title()} in play first."
        if role_limit(state, seat, role) >= face.traits.role_limit:
            return "You have one of these in play already."
    return None


def take_on(state: State, seat: Seat, card: int) -> None:
    """A new Race or Class replaces one of the same name, or else an old one if there is no room."""
    face = state.faces[card]
    held = roles(state, seat, face.kind)
    same = [other for other in held if state.faces[other].name == face.name]
    gear.put_in_force(state, seat, card)
    if same:
        zones.discard(state, seat, same, "replaced")
    elif len(held) >= role_limit(state, seat, face.kind):
        if len(held) == 1:
            zones.discard(state, seat, held, "replaced")
        else:
            state.push(PickRole(seat.number, tuple(held), id=state.new_id()))


def swap_with_discards(state: State, seat: Seat, role: str) -> bool:
    """Returns whether the seat had any to lose."""
    held = roles(state, seat, role)
    if not held:
        return False
    found = [card for card in state.discards[DOOR] if state.faces[card].kind == role]
    zones.discard(state, seat, held, "harm")
    if found:
        zones.from_discards(state, found[-1])
        gear.put_in_force(state, seat, found[-1])
        state.tell(Event("fetch", seat.number, cards=(found[-1],)))
    return True


def why_not_discard(state: State, seat: Seat, move: Move) -> str | None:
    if move.card not in seat.play:
        return "Only a card of yours on the table can be given up."
    face = state.faces[move.card]
    if face.is_item:
        return "Items cannot just be dropped. Sell it, trade it or give it away."
    if face.is_curse:
        return "A Curse stays until it ends or is cancelled."
    if face.frees_item:
        return "It stays with its Item."
    return "You have promised its Item to your helper." if is_promised(state, move.card) else None


def discard(state: State, seat: Seat, move: Move) -> None:
    zones.discard(state, seat, [move.card], "choice")
