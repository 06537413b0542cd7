"""Putting a card into play: an Item, a Race or Class, a Hireling, a Cheat, a stacking monster."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.rules import fight, gear, moments, roles, zones
from doorkick.rules.state import Seat, State


def why_not_placed(state: State, seat: Seat, card: int) -> str | None:
    """Why a card in the hand cannot go into play, leaving aside which Item a Cheat would go on."""
    face = state.faces[card]
    if face.is_monster:
        return fight.why_not_stack(state, card)
    if not face.stays and not face.is_item:
        return "It does not stay in play." if face.powers else "This card does nothing when played."
    reason = moments.why_not_arranging(state)
    if reason:
        return reason
    if face.is_item:
        return gear.why_not_play_item(state, seat, card)
    if face.is_role or face.traits.extra_role:
        return roles.why_not_play(state, seat, card)
    if face.frees_item:
        return gear.why_not_bring_out(state, seat, card)
    if face.holds_item and any(state.faces[other].holds_item for other in seat.active):
        return "You can have only one of these at a time."
    return None


def list_moves(state: State, seat: Seat, card: int, moves: list[Move]) -> None:
    if why_not_placed(state, seat, card):
        return
    if state.faces[card].frees_item and not state.faces[card].is_item:
        moves += [
            Move("play", card, on=item)
            for item in seat.play + seat.hand
            if not gear.why_not_free(state, seat, item)
        ]
    else:
        moves.append(Move("play", card))


def why_not(state: State, seat: Seat, move: Move) -> str | None:
    if move.card not in seat.hand:
        return "Only a card in your hand can go into play."
    reason = why_not_placed(state, seat, move.card)
    if reason:
        return reason
    if move.seat != NONE or move.side or move.partner != NONE or move.cards:
        return "It goes into play as it is, with no target and no cost."
    face = state.faces[move.card]
    if face.frees_item and not face.is_item:
        return gear.why_not_free(state, seat, move.on)
    return None if move.on == NONE else "It is not played on another card."


def place(state: State, seat: Seat, move: Move) -> None:
    card = move.card
    face = state.faces[card]
    state.tell(Event("play", seat.number, card=card, on=move.on))
    if face.is_monster:
        zones.to_middle(state, seat, card)
        fight.send_in(state, seat, card)
        return
    zones.lift(state, seat, card)
    if face.is_item:
        gear.put_in_play(state, seat, card, True)
    elif face.is_role:
        roles.take_on(state, seat, card)
    else:
        gear.put_in_force(state, seat, card)
        if face.frees_item:
            gear.free(state, seat, seat, move.on, card)
