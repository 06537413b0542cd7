"""Putting a card into play, or a stacking monster into a fight."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move
from doorkick.rules import attaching, carrying, fight, gear, moments, plain_moves, roles, stacking, zones
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State


def why_not_placed(state: State, seat: Seat, card: int) -> str | None:
    """Why a card in the hand cannot go into play, leaving aside which card it would go on."""
    face = state.faces[card]
    if face.is_monster:
        return stacking.why_not(state, seat, face.tags)
    if not face.stays and not face.is_item:
        return "It does not stay in play." if face.powers else "This card does nothing when played."
    reason = moments.why_not_arranging(state)
    if reason:
        return reason
    if face.is_hireling:
        return carrying.why_not_carry(state, seat, (card,))
    if face.is_item:
        return gear.why_not_play_item(state, seat, card)
    if face.attaches is not None:
        return attaching.why_no_host(state, seat, card)
    if face.is_role or face.is_power or face.extra_role:
        return roles.why_not_play(state, seat, card)
    return gear.why_not_bring_out(state, seat, card) if face.frees_item else None


def _why_not_on(state: State, seat: Seat, card: int, on: int) -> str | None:
    face = state.faces[card]
    if face.attaches is not None:
        return attaching.why_not_on(state, seat, card, on)
    if face.frees_item:
        return "It cannot go on itself." if on == card else gear.why_not_free(state, seat, on)
    return None if on == NONE else "It is not played on another card."


def list_moves(state: State, seat: Seat, card: int, moves: list[Move]) -> None:
    if why_not_placed(state, seat, card):
        return
    face = state.faces[card]
    if face.attaches is None and not face.frees_item:
        moves.append(plain_moves.PLAY.of(card))
        return
    hosts = seat.play + seat.hand if face.frees_item else attaching.fitting(state, seat, card)
    for host in hosts:
        if not _why_not_on(state, seat, card, host):
            moves.append(plain_moves.aimed("play", card, 0, NONE, host, ""))


def why_not(state: State, seat: Seat, move: Move) -> str | None:
    if move.card not in seat.hand:
        return "Only a card in your hand can go into play."
    reason = why_not_placed(state, seat, move.card)
    if reason:
        return reason
    if move.seat != NONE or move.side or move.partner != NONE or move.cards:
        return "It goes into play as it is, with no target and no cost."
    return _why_not_on(state, seat, move.card, move.on)


def place(state: State, seat: Seat, move: Move) -> None:
    card = move.card
    face = state.faces[card]
    state.tell(Event("play", seat.number, card=card, on=move.on))
    if face.is_monster:
        stacking.count(state, seat, face.tags)
        zones.to_middle(state, seat, card)
        fight.send_in(state, seat, card)
        return
    zones.lift(state, seat, card)
    if face.is_manual and face.stays and "rules" in face.card.manual:
        state.run(face.powers[0].block, Cause(card, seat.number))
    if face.is_item:
        gear.put_in_play(state, seat, card, True)
    elif face.is_role:
        roles.take_on(state, seat, card)
    elif face.attaches is not None:
        attaching.attach(state, card, move.on)
    else:
        gear.put_in_force(state, seat, card)
        if face.frees_item:
            gear.free(state, seat, seat, move.on, card)
