"""Character enhancers of every type, the cards that allow a second one, and Powers."""

from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import Move
from doorkick.rules import gear, phrases, rolls, zones
from doorkick.rules.character import powers, role_count, role_limit, roles, spare_ranks
from doorkick.rules.frames import BeforeRun, PickRole
from doorkick.rules.offers import is_promised
from doorkick.rules.state import Seat, State


def why_untimely(state: State, seat: Seat, card: int) -> str | None:
    if state.phase != "layout" and not state.is_turn_of(seat):
        if card not in seat.fresh:
            return "It goes into play on your own turn, or in the turn you got it."
        if state.in_combat(seat):
            return "In a fight, it can be played only on your own turn."
    return None


def why_not_play(state: State, seat: Seat, card: int) -> str | None:
    face = state.faces[card]
    reason = why_untimely(state, seat, card)
    if reason or face.is_role:
        return reason
    if face.is_power:
        return _why_not_power(state, seat, card)
    if not role_count(state, seat, face.extra_role):
        return phrases.needs_role(face.extra_role)
    if all(role_limit(state, seat, rule.role) >= rule.count for rule in face.traits.role_limits):
        return "You have one of these in play already."
    return None


def _why_not_power(state: State, seat: Seat, card: int) -> str | None:
    face = state.faces[card]
    if any(state.faces[other].name == face.name for other in powers(state, seat)):
        return "You have this Power already."
    short = face.rank - spare_ranks(state, seat)
    if short > 0:
        return f"Your Powers would add up to rank {seat.level + short}, and you are only Level {seat.level}."
    return None


def take_on(state: State, seat: Seat, card: int) -> None:
    """A new character enhancer replaces one of the same name, or else one of its type if there is no room."""
    face = state.faces[card]
    held = roles(state, seat, face.role)
    same = [other for other in held if state.faces[other].name == face.name]
    gear.put_in_force(state, seat, card)
    if same:
        zones.discard(state, seat, same, "replaced")
    elif len(held) >= role_limit(state, seat, face.role):
        if len(held) == 1:
            zones.discard(state, seat, held, "replaced")
        else:
            state.push(PickRole(seat.number, tuple(held), id=state.new_id()))


def swap_with_discards(state: State, seat: Seat, role: str) -> bool:
    """Returns whether the seat had any to lose."""
    held = roles(state, seat, role)
    if not held:
        return False
    found = [card for card in state.discards[DOOR] if state.faces[card].role == role]
    zones.discard(state, seat, held, "harm")
    if found:
        zones.from_discards(state, found[-1])
        gear.put_in_force(state, seat, found[-1])
        state.tell(Event("fetch", seat.number, cards=(found[-1],)))
    return True


def why_not_discard(state: State, seat: Seat, card: int) -> str | None:
    if card not in seat.play:
        return "Only a card of yours on the table can be given up."
    face = state.faces[card]
    if face.is_item and not face.is_hireling and not _slows_flight(state, seat, card):
        return "Items cannot just be dropped. Sell it, trade it or give it away."
    if face.is_curse:
        return "A Curse stays until it ends or is cancelled."
    if face.frees_item or card in state.attached:
        return "It stays with its Item." if face.frees_item else "It stays with the card that it is on."
    if face.is_item and is_promised(state, card):
        return "You have promised it to your helper."
    return "You have promised its Item to your helper." if is_promised(state, card) else None


def _slows_flight(state: State, seat: Seat, card: int) -> bool:
    """Whether it is a Steed or Ship with a penalty to the roll that its owner is about to make."""
    top = state.stack[-1]
    running = isinstance(top, BeforeRun) and top.seat == seat.number
    return running and state.faces[card].is_mount and rolls.mount_bonus(state, seat, card) < 0


def discard(state: State, seat: Seat, move: Move) -> None:
    zones.discard(state, seat, [move.card], "choice")
