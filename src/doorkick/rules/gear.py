"""Items: playing and equipping them, slots, and the cards that lift the limits."""

from typing import Final

from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.moves import NONE, Move
from doorkick.rules import zones
from doorkick.rules.carrying import can_carry, ignores_limits, is_freed, why_not_carry, why_not_usable
from doorkick.rules.character import capacity
from doorkick.rules.selection import attachments, holder_of
from doorkick.rules.state import Seat, State

HANDS: Final = 2

CHANGES_PER_TURN: Final = 40
"""Re-equipping is free, so without a cap a bot could do it for ever."""

NOT_YOURS: Final = "You do not have that card."
_WORN_ALREADY: Final = {
    slot: f"You are already wearing {slot.title()}. Take it off first."
    for slot in ["headgear", "armor", "footgear"]
}


def hands(state: State, seat: Seat) -> int:
    return capacity(state, seat, "hands", HANDS)


def why_no_slot(state: State, seat: Seat, item: int, worn: list[int]) -> str | None:
    """Why the Item cannot be equipped beside those `worn`."""
    face = state.faces[item]
    if not face.slot or is_freed(seat, item):
        return None
    if face.hands:
        needed = face.hands
        for other in worn:
            needed += 0 if is_freed(seat, other) else state.faces[other].hands
        return "Your hands are full. Put something away first." if needed > hands(state, seat) else None
    alike = sum(1 for other in worn if state.faces[other].slot == face.slot and not is_freed(seat, other))
    if alike < capacity(state, seat, face.slot, 1):
        return None
    return _WORN_ALREADY[face.slot] if alike else f"You cannot wear {face.slot.title()}."


def why_not_wearable(state: State, seat: Seat, item: int) -> str | None:
    if not state.faces[item].is_gear:
        return "A one-shot is not equipped: it is ready as it lies."
    return why_not_usable(state, seat, item) or why_no_slot(state, seat, item, seat.active)


def put_in_play(state: State, seat: Seat, item: int, equip: bool) -> None:
    seat.play.append(item)
    if state.faces[item].retinue or (equip and why_not_wearable(state, seat, item) is None):
        seat.active.append(item)
    _bring_enhancers(state, seat, item)
    zones.touch(state, seat)


def _bring_enhancers(state: State, seat: Seat, item: int) -> None:
    if not state.attached:
        return
    for card in attachments(state, item):
        if card not in seat.play:
            zones.lift(state, state.seats[holder_of(state, card)], card)
            seat.play.append(card)
            state.attached[card] = item


def hand_over(state: State, giver: Seat, taker: Seat, cards: list[int], why: str) -> None:
    """Cards go from one table to another. A Race or the like goes to the hand.

    A Hireling that is taken brings its Item. One that is given leaves it behind, where it can.
    """
    for card in cards:
        face = state.faces[card]
        brings = face.takes_load or (face.holds_item and why in ("theft", "taken"))
        load = zones.freed_by(giver, card) if brings else NONE
        zones.lift(state, giver, card)
        if face.is_item or face.is_hireling:
            put_in_play(state, taker, card, not state.in_combat(taker))
            if load != NONE:
                free(state, giver, taker, load, card)
        else:
            zones.to_hand(state, taker, card, EVERYONE)
    if cards:
        state.tell(
            Event("transfer", giver.number, taker.number, cards=tuple(cards), amount=len(cards), word=why)
        )


def steal(state: State, you: Seat, item: int, equip_in_combat: bool) -> None:
    owner = holder_of(state, item)
    if owner in (NONE, you.number) or you.dead:
        state.outcome = 0
        return
    hand_over(state, state.seats[owner], you, [item], "theft")
    if equip_in_combat and item not in you.active and why_not_wearable(state, you, item) is None:
        you.active.append(item)
        zones.touch(state, you)


def put_in_force(state: State, seat: Seat, card: int) -> None:
    seat.play.append(card)
    seat.active.append(card)
    zones.touch(state, seat)


def free(state: State, owner: Seat, seat: Seat, item: int, holder: int) -> None:
    """Equip the owner's Item for the seat, beyond the limits, by way of `holder`."""
    if item not in seat.play:
        zones.lift(state, owner, item)
        seat.play.append(item)
        _bring_enhancers(state, seat, item)
    seat.freed[item] = holder
    if item not in seat.active:
        seat.active.append(item)
    zones.touch(state, seat)


# Playing


def why_not_bring_out(state: State, seat: Seat, card: int) -> str | None:
    """The timing of an Item, or a card played on one, going from the hand to the table."""
    if state.in_combat(seat):
        return "Items cannot go into play while you are in a fight."
    if state.phase != "layout" and not state.is_turn_of(seat) and card not in seat.fresh:
        return "Items go into play on your own turn, or in the turn you got them."
    return None


def why_not_play_item(state: State, seat: Seat, item: int) -> str | None:
    return why_not_bring_out(state, seat, item) or why_not_carry(state, seat, (item,))


def why_not_free(state: State, seat: Seat, item: int) -> str | None:
    if item not in seat.play and item not in seat.hand:
        return "It must go with an Item of your own."
    if not state.faces[item].is_gear and not state.faces[item].is_hireling:
        return "It must go with an Item that can be equipped."
    if item in seat.freed:
        return "That Item is beyond the limits already."
    return why_not_bring_out(state, seat, item) if item in seat.hand else None


# Changing what is equipped


def why_not_change(state: State, seat: Seat) -> str | None:
    if state.in_combat(seat):
        return "You cannot change your gear during a fight."
    if seat.gear_changes >= CHANGES_PER_TURN:
        return "You have changed your gear enough for one turn."
    return None


def why_not_equip(state: State, seat: Seat, item: int) -> str | None:
    if item not in seat.play or not state.faces[item].is_item:
        return "Only an Item of yours on the table can be equipped."
    if item in seat.active:
        return "It is equipped already."
    return why_not_change(state, seat) or why_not_wearable(state, seat, item)


def equip(state: State, seat: Seat, move: Move) -> None:
    seat.active.append(move.card)
    _changed(state, seat, Event("equip", seat.number, card=move.card))


def why_not_unequip(state: State, seat: Seat, item: int) -> str | None:
    if item not in seat.active or not state.faces[item].is_item:
        return "That is not an Item that you have equipped."
    if state.faces[item].retinue:
        return f"A {state.faces[item].card.type or state.faces[item].retinue} cannot be put away."
    if ignores_limits(state, seat, item):
        return f"{state.faces[seat.freed[item]].name} keeps it equipped."
    return (why_not_carry(state, seat, (item,)) if is_freed(seat, item) else None) or why_not_change(
        state, seat
    )


def unequip(state: State, seat: Seat, move: Move) -> None:
    if move.card in seat.freed:
        zones.release(seat, move.card)
    seat.active.remove(move.card)
    _changed(state, seat, Event("unequip", seat.number, card=move.card))


def why_not_entrust(state: State, seat: Seat, move: Move) -> str | None:
    if move.on not in seat.active or not state.faces[move.on].holds_item:
        return "You have no such card in play to hold an Item."
    reason = why_not_change(state, seat) or why_not_free(state, seat, move.card)
    if reason:
        return reason
    if state.faces[move.card].retinue:
        return "A Hireling cannot hold a Steed, a Ship or another Hireling."
    held = zones.freed_by(seat, move.on)
    going = (move.card,) if move.card in seat.play else ()
    if held != NONE and not can_carry(state, seat, (held,), going):
        return "You would have to take back a Big Item, and have no room for it."
    return why_not_usable(state, seat, move.card)


def entrust(state: State, seat: Seat, move: Move) -> None:
    held = zones.freed_by(seat, move.on)
    if held != NONE:
        zones.release(seat, held)
    free(state, seat, seat, move.card, move.on)
    _changed(state, seat, Event("entrust", seat.number, card=move.card, on=move.on))


def _changed(state: State, seat: Seat, event: Event) -> None:
    seat.gear_changes += 1
    zones.touch(state, seat)
    state.tell(event)
