"""Laying out a character: Races and Classes first, then gear."""

from typing import Final

from doorkick.bots.normal.appraisal import STRENGTH
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.outfit import best_outfit, held_item, holder
from doorkick.bots.normal.worth import might, role_gain
from doorkick.engine.moves import NONE, Move

_WORTH_A_CHANGE: Final = 0.15
_WORTH_A_CHEAT: Final = 1.5 * STRENGTH


def dress(mind: Mind, at_leisure: bool) -> Move | None:
    """The next step towards the best character. `at_leisure`, every Item in the hand may go into play."""
    return shape(mind, at_leisure) or wear(mind, at_leisure)


def shape(mind: Mind, at_leisure: bool) -> Move | None:
    """The next of the steps that decide which gear can be used."""
    return _take_role(mind, at_leisure) or cheat(mind, _WORTH_A_CHEAT)


def _take_role(mind: Mind, at_leisure: bool) -> Move | None:
    me = mind.me
    best = Best(_WORTH_A_CHANGE)
    for move in mind.moves:
        if move.kind == "play" and not move.ability:
            face = mind.faces[move.card]
            if face.is_role:
                best.consider(move, role_gain(me, move.card))
            elif face.stays and not face.is_item and not face.frees_item:
                return move
        elif move.kind == "discard" and at_leisure and mind.faces[move.card].is_role and _is_barred(me):
            best.consider(move, might(me.changed([], [move.card])) - might(me))
    return best.move


def _is_barred(me: Character) -> bool:
    return any(not me.can_use(card) for card in me.items + me.hand)


def wear(mind: Mind, at_leisure: bool) -> Move | None:
    me = mind.me
    listed: dict[int, Move] = {}
    for move in mind.moves:
        if move.kind in ("equip", "unequip", "play") and not move.ability and mind.faces[move.card].is_gear:
            listed[move.card] = move
    outfit = best_outfit(me, [card for card in me.hand if at_leisure or card in listed], False)
    if outfit.held != held_item(me):
        entrust = Move("entrust", outfit.held, on=holder(me))
        return entrust if entrust in mind.moves else None
    for card in outfit.worn:
        if card not in me.worn:
            # What is in the way comes off first, so that the new Item is equipped as it is played.
            for old in me.worn:
                if old in listed and old not in outfit.worn and _is_in_the_way(me, old, card):
                    return listed[old]
            if card in listed:
                return listed[card]
    # Spares are safer on the table, where they also stand between a Curse and the good gear.
    for card in me.hand:
        face = mind.faces[card]
        if card in listed and (not face.big or me.has_perk("any_big_items")) and me.bonus(card) >= 0:
            return listed[card]
    return None


def _is_in_the_way(me: Character, old: int, new: int) -> bool:
    first, second = me.faces[old], me.faces[new]
    if old in me.freed or not first.slot:
        return False
    return first.slot == second.slot or (first.hands > 0 and second.hands > 0)


def cheat(mind: Mind, least: float) -> Move | None:
    """Put a card that lifts an Item's limits where it adds most, if that is more than `least`."""
    me = mind.me
    best = Best(least)
    for move in mind.moves:
        if move.kind == "play" and not move.ability and move.on != NONE:
            cheating = me.changed([], [])
            cheating.freed[move.on] = move.card
            best.consider(move, might(cheating) - might(me))
    return best.move


def blocking_big_item(me: Character) -> int:
    """A Big Item on the table that keeps a clearly better one in the hand, or NONE."""
    if not any(me.faces[card].big for card in me.hand):
        return NONE
    ideal = best_outfit(me, me.hand, True)
    if ideal.value - best_outfit(me, me.hand, False).value > _WORTH_A_CHEAT:
        for card in me.items:
            if me.faces[card].big and card not in me.freed and card not in ideal.worn and card != ideal.held:
                return card
    return NONE
