"""Laying out a character: Races, Classes, Powers and Hirelings first, then gear."""

from typing import Final

from doorkick.bots.normal.appraisal import STRENGTH, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.outfit import holder, load, value_in_force
from doorkick.bots.normal.powers import best_powers
from doorkick.bots.normal.wardrobe import best_outfit
from doorkick.bots.normal.worth import gold_value, might, role_gain
from doorkick.engine.faces import Face
from doorkick.engine.moves import NONE, Move

_WORTH_A_CHANGE: Final = 0.15
_ANY_GAIN: Final = 0.02
_WORTH_A_CHEAT: Final = 1.5 * STRENGTH


def dress(mind: Mind, at_leisure: bool) -> Move | None:
    """The next step towards the best character. `at_leisure`, every Item in the hand may go into play."""
    return shape(mind, at_leisure) or wear(mind, at_leisure) or enhance(mind)


def shape(mind: Mind, at_leisure: bool) -> Move | None:
    """The next of the steps that decide which gear can be used."""
    return _take_role(mind, at_leisure) or _take_power(mind, at_leisure) or cheat(mind, _WORTH_A_CHEAT)


def _take_role(mind: Mind, at_leisure: bool) -> Move | None:
    best = Best(0.0)
    for move in mind.moves:
        if move.kind == "play" and not move.ability and move.on == NONE:
            face = mind.faces[move.card]
            if face.is_gear or not face.stays:
                continue
            me = mind.me
            if face.is_role:
                is_free = len(me.roles(face.role)) < me.role_limit(face.role)
                best.consider(move, role_gain(me, move.card) - (_ANY_GAIN if is_free else _WORTH_A_CHANGE))
            elif face.is_hireling:
                best.consider(move, role_gain(me, move.card))
            elif not face.is_power and value_in_force(me, move.card) >= 0:
                return mind.because(move, "no_drawback")
        elif move.kind == "discard" and at_leisure and _could_gain_without(mind, move.card):
            best.consider(move, _gain_without(mind.me, move.card) - _WORTH_A_CHANGE)
    return mind.because(
        best.move, "shed_a_role" if best.move and best.move.kind == "discard" else "take_a_role"
    )


def _could_gain_without(mind: Mind, card: int) -> bool:
    """From the view alone, since most turns need no model of the character."""
    seat, faces = mind.view.seats[mind.seat], mind.faces
    if faces[card].is_hireling:
        return True
    if _is_a_mixed_blessing(faces[card]) or any(
        _is_fussy(faces[other]) for other in seat.hand if faces[other].is_gear
    ):
        return True
    return any(each.on != NONE or _is_fussy(faces[each.card]) for each in seat.play)


def _is_a_mixed_blessing(role: Face) -> bool:
    appraisal = appraise(role)
    return not appraisal.is_harmless or any(rule.amount < 0 for rule in role.epic_traits.capacities)


def _is_fussy(face: Face) -> bool:
    """Whether it could do better for its owner's being less."""
    appraisal = appraise(face)
    is_conditional = bool(appraisal.names) and not appraisal.is_harmless
    return appraisal.minds_absence or appraisal.minds_gear or is_conditional or bool(face.traits.no_drawbacks)


def _gain_without(me: Character, card: int) -> float:
    """From giving up a character enhancer that bars an Item, or a Hireling for a better one."""
    face = me.faces[card]
    if face.is_role and _is_barred(me):
        return might(me.changed([], [card])) - might(me)
    if not face.is_hireling or card in me.freed or (face.takes_load and load(me, card) != NONE):
        return 0.0
    others = [other for other in me.hand if me.faces[other].is_hireling]
    if not others or len(me.roles(face.retinue)) < me.role_limit(face.retinue):
        return 0.0
    return max([might(me.changed([other], [card])) for other in others]) - might(me) - gold_value(me, card)


def _take_power(mind: Mind, at_leisure: bool) -> Move | None:
    """A Power in play makes way only when those that replace it can be played at once."""
    hand = mind.view.seats[mind.seat].hand
    if not any(mind.faces[card].is_power for card in hand):
        return None
    in_hand = [card for card in hand if mind.faces[card].is_power]
    wanted = best_powers(mind.me, in_hand)
    way: Move | None = None
    for move in mind.moves:
        if move.kind in ("play", "discard") and mind.faces[move.card].is_power:
            if move.kind == "play" and move.card in wanted:
                return mind.because(move, "take_a_power")
            if move.kind == "discard" and move.card not in wanted and at_leisure:
                way = move
    return mind.because(way, "shed_a_power", cards=[card for card in wanted if card in in_hand])


def enhance(mind: Mind) -> Move | None:
    """Put an enhancer where it adds most, or on the rival's Item where it does most harm."""
    best = Best(_ANY_GAIN)
    for move in mind.moves:
        if move.kind == "play" and not move.ability and mind.faces[move.card].attaches is not None:
            owner = mind.character(mind.owner(move.on))
            gain = might(owner.enhanced(move.card, move.on)) - might(owner) + gold_value(owner, move.card)
            if owner.seat != mind.seat:
                best.consider(move, -gain * (0.2 + mind.envy(owner.seat)) - 0.05)
                mind.because(move, "spoil_an_item", seat=owner.seat)
            elif move.on in owner.body.active:
                # The better the card beneath it, the longer it will be kept.
                best.consider(move, gain * (1 + 0.01 * value_in_force(owner, move.on)))
                mind.because(move, "enhance")
    return best.move


def _is_barred(me: Character) -> bool:
    return any(not me.can_use(card) for card in me.items + me.hand)


def _has_nothing_to_change(mind: Mind) -> bool:
    """All its gear is on, and none of it could be a burden."""
    seat = mind.view.seats[mind.seat]
    for each in seat.play:
        face = mind.faces[each.card]
        if face.holds_item or each.on != NONE:
            return False
        if (face.is_gear and not each.equipped) or (each.equipped and not appraise(face).is_harmless):
            return False
    return not any(mind.faces[card].is_gear for card in seat.hand)


def wear(mind: Mind, at_leisure: bool) -> Move | None:
    if _has_nothing_to_change(mind):
        return None
    me = mind.me
    listed: dict[int, Move] = {}
    for move in mind.moves:
        if move.kind in ("equip", "unequip", "play") and not move.ability and mind.faces[move.card].is_gear:
            listed[move.card] = move
    outfit = best_outfit(me, [card for card in me.hand if at_leisure or card in listed], False)
    if outfit.held != load(me, holder(me)):
        entrust = Move("entrust", outfit.held, on=holder(me))
        return mind.because(entrust, "entrust") if entrust in mind.moves else None
    for card in outfit.worn:
        if card not in me.worn:
            # What is in the way comes off first, so that the new Item is equipped as it is played.
            for old in me.worn:
                if old in listed and old not in outfit.worn and _is_in_the_way(me, old, card):
                    return mind.because(listed[old], "make_way", cards=(card,))
            if card in listed:
                return mind.because(listed[card], "wear")
    for card in me.worn:
        if card in listed and value_in_force(me, card) < 0:
            return mind.because(listed[card], "take_off")
    # Spares are safer on the table, where they also stand between a Curse and the good gear.
    for card in me.hand:
        face = mind.faces[card]
        has_room = not face.big or (not face.is_mount and me.has_perk("any_big_items"))
        if card in listed and has_room and value_in_force(me, card) >= 0 and not _is_packed_full(mind):
            return mind.because(listed[card], "spare")
    return None


def _is_packed_full(mind: Mind) -> bool:
    board = mind.view.board
    return board is not None and board.pawns[mind.seat].packed >= board.pawns[mind.seat].backpack


def _is_in_the_way(me: Character, old: int, new: int) -> bool:
    first, second = me.faces[old], me.faces[new]
    if old in me.freed or not first.slot:
        return False
    return first.slot == second.slot or (first.hands > 0 and second.hands > 0)


def cheat(mind: Mind, least: float) -> Move | None:
    """Put a card that lifts an Item's limits where it adds most, if that is more than `least`."""
    best = Best(least)
    for move in mind.moves:
        if move.kind == "play" and not move.ability and mind.faces[move.card].frees_item:
            cheating = mind.me.changed([], [])
            cheating.freed[move.on] = move.card
            best.consider(move, might(cheating) - might(mind.me))
    return mind.because(best.move, "cheat")


def blocking_big_item(me: Character) -> int:
    """A Big Item, Steed or Ship on the table that keeps a clearly better one in the hand, or NONE."""
    if not any(me.faces[card].big for card in me.hand):
        return NONE
    ideal = best_outfit(me, me.hand, True)
    if ideal.value - best_outfit(me, me.hand, False).value > _WORTH_A_CHEAT:
        waiting = [me.faces[card].retinue for card in me.hand if me.faces[card].big]
        for card in me.items:
            face = me.faces[card]
            is_idle = face.big and card not in me.freed and card not in ideal.worn and card != ideal.held
            if is_idle and face.retinue in waiting:
                return card
    return NONE
