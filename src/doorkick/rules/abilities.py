"""Playing a card for one of its abilities, and using an ability of a card in play or of a monster."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move, MoveKind
from doorkick.rules import (
    costs,
    curses,
    drawing,
    fight,
    gear,
    moments,
    plain_moves,
    seize,
    selling,
    stacking,
    targets,
    zones,
)
from doorkick.rules.conditions import monster_in_fight, pursuer
from doorkick.rules.frames import Combat, Spend, Turn
from doorkick.rules.offers import is_promised
from doorkick.rules.records import Cause
from doorkick.rules.selection import default_selection, why_not_picked
from doorkick.rules.state import MOST_SEATS, Seat, State
from doorkick.rules.triggers import uses_for

NO_MONSTER: Final = "It takes a monster from your hand."
WOULD_NOT_WIN: Final = "It can take only an Item that would win you the fight."
USES_PER_TURN: Final = 60
"""A pack's ability may pay for itself, and must not hold up a fight for ever."""

_USES_KEYS: Final = [f"{number}:abilities" for number in range(MOST_SEATS)]


def _uses_key(seat: Seat) -> str:
    return _USES_KEYS[seat.number]


def _powers_of(state: State, card: int) -> list[Power]:
    monster = monster_in_fight(state, card)
    if monster is None:
        return state.faces[card].powers
    face = state.faces[monster.face]
    return face.powers if face.is_monster else []


def _partners(state: State, seat: Seat, needed: bool) -> list[int]:
    return [card for card in seat.hand if state.faces[card].is_monster] if needed else [NONE]


def _needs_partner(power: Power, on: int) -> bool:
    return power.brings_monster or (bool(power.grants) and on == NONE)


def why_not_ready(state: State, seat: Seat, card: int, power: Power) -> str | None:
    """All that stands in the way before a cost or a target is thought of."""
    reason = moments.why_not_now(state, seat, power)
    if reason:
        return reason
    reason = state.game.why_not_ability(state, seat, card, power)
    if reason:
        return reason
    if state.turn_uses.get(_uses_key(seat), 0) >= USES_PER_TURN:
        return "You have used enough abilities for one turn."
    if monster_in_fight(state, card) is not None:
        if not state.in_combat(seat) or pursuer(state) not in (NONE, card):
            return "That is for those who face this monster."
        if power.walks_away and state.the_fight().winning and seat.number != state.the_fight().fighter:
            return "A helper cannot walk away from a fight that is being won."
    elif state.faces[card].spent and is_promised(state, card):
        return "You have promised it to your helper."
    return NO_MONSTER if power.brings_monster and not _partners(state, seat, True) else None


def list_moves(state: State, seat: Seat, kind: MoveKind, card: int, moves: list[Move]) -> None:
    for power in _powers_of(state, card):
        if why_not_ready(state, seat, card, power):
            continue
        pick = costs.pick_for(state, seat, card, power)
        if costs.why_not_affordable(state, seat, card, power, pick):
            continue
        for target in targets.candidates(state, seat, power):
            if targets.why_not(state, seat, power, target):
                continue
            if power.seizes:
                pick = seize.discards_for(state, seat, target[1])
                if pick is None:
                    continue
            if pick is None and not _needs_partner(power, target[1]):
                moves.append(plain_moves.aimed(kind, card, power.number, target[0], target[1], target[2]))
                continue
            cards = default_selection(state, pick) if pick is not None else ()
            for partner in _partners(state, seat, _needs_partner(power, target[1])):
                moves.append(
                    Move(kind, card, power.number, target[0], target[1], target[2], partner, cards, pick=pick)
                )


def why_unlisted(state: State, seat: Seat, card: int, power: Power) -> str:
    """Why an ability has no move at all."""
    pick = costs.pick_for(state, seat, card, power)
    reason = why_not_ready(state, seat, card, power) or costs.why_not_affordable(
        state, seat, card, power, pick
    )
    if reason:
        return reason
    if power.seizes:
        return WOULD_NOT_WIN
    for target in targets.candidates(state, seat, power):
        reason = targets.why_not(state, seat, power, target)
    return reason or targets.wanted(power)


def _why_not_source(state: State, seat: Seat, move: Move) -> str | None:
    card = move.card
    if move.kind == "use":
        if card in seat.active or card == seat.room != NONE or monster_in_fight(state, card) is not None:
            return None
        return "An ability works only on a card that you have in play and equipped, or on a monster."
    if card not in seat.hand and card not in seat.play:
        return gear.NOT_YOURS
    face = state.faces[card]
    if not face.spent:
        return "That card is not played for an ability."
    return None if card in seat.hand or face.is_item else "That card has been played already."


def why_not(state: State, seat: Seat, move: Move) -> str | None:
    reason = _why_not_source(state, seat, move)
    if reason:
        return reason
    powers = _powers_of(state, move.card)
    if not 1 <= move.ability <= len(powers):
        return "The card has no such ability."
    power = powers[move.ability - 1]
    reason = why_not_ready(state, seat, move.card, power)
    if reason:
        return reason
    pick = costs.pick_for(state, seat, move.card, power)
    reason = costs.why_not_affordable(state, seat, move.card, power, pick)
    if reason:
        return reason
    target = (move.seat, move.on, move.side)
    if target not in targets.candidates(state, seat, power):
        return targets.wanted(power)
    if move.partner not in _partners(state, seat, _needs_partner(power, move.on)):
        return NO_MONSTER if _needs_partner(power, move.on) else "It brings in no monster."
    reason = targets.why_not(state, seat, power, target)
    if reason:
        return reason
    if power.seizes:
        pick = seize.discards_for(state, seat, move.on)
        if pick is None:
            return WOULD_NOT_WIN
    if pick is None:
        return "It takes no payment." if move.cards else None
    return costs.why_not_payment(state, seat, move.card, power, move.cards) or why_not_picked(
        state, pick, move.cards
    )


def perform(state: State, seat: Seat, move: Move) -> None:
    card = move.card
    monster = monster_in_fight(state, card) if move.kind == "use" else None
    face_card = card if monster is None else monster.face
    power = state.faces[face_card].powers[move.ability - 1]
    if power.grants and move.on == NONE:
        stacking.count(state, seat, power.grants, granted=True)
    _cancel_passes(state, seat, power, move)
    state.turn_uses[_uses_key(seat)] = state.turn_uses.get(_uses_key(seat), 0) + 1
    if power.once_per:
        uses_for(state, power.once_per)[moments.use_key(state, seat, power, move.seat)] = 1
    if move.kind == "use":
        state.tell(Event("use", seat.number, move.seat, card, move.on, word=power.ability.name))
    else:
        zones.to_middle(state, seat, card)
        if power.aim == "victim":
            curses.send(state, card, state.seats[move.seat], seat.number)
            return
        partners = () if move.partner == NONE else (move.partner,)
        state.tell(
            Event(
                "play", seat.number, move.seat, card, move.on, partners, amount=move.ability, word=move.side
            )
        )
        if power.needs_fight:
            fight.lay_in(state, card)
        else:
            state.push(Spend((card,)))
    state.game.ability_used(state, seat, card)
    proceeds = selling.proceeds(state, seat, list(move.cards)) if power.sells else 0
    # The discards that stand in for a draw are lifted before the payment can land on them.
    lifted = drawing.replaceable(state)[: max(1, len(move.cards))] if power.replaces_draw else []
    if lifted:
        zones.fetch(state, seat, lifted)
        state.push(Spend(tuple(lifted)))
    cause = Cause(
        face_card,
        seat.number,
        seat=move.seat,
        on=move.on,
        side=move.side,
        partner=move.partner,
        monster=NONE if monster is None else card,
        cards=tuple(lifted),
        amount=costs.pay(state, seat, card, power, move.cards),
        gold=proceeds,
        label=power.ability.name,
        fighter=NONE if state.fight is None else state.fight.fighter,
    )
    if not power.ability.d10 or _passes_d10(state, seat, card):
        state.run(power.block, cause)


def _passes_d10(state: State, seat: Seat, card: int) -> bool:
    """Nothing answers this roll or adds to it, since a low one is the better."""
    pips = state.dice.roll(10)
    state.tell(Event("roll", seat.number, card=card, amount=pips, total=seat.level, word="power"))
    return pips <= seat.level


def _cancel_passes(state: State, seat: Seat, power: Power, move: Move) -> None:
    """What bystanders do among themselves leaves the passes in a fight standing."""
    top = state.stack[-1]
    if not isinstance(top, (Turn, Combat)):
        state.cancel_passes()
    elif isinstance(top, Combat):
        aimed_at_munchkin = move.seat != NONE and state.in_combat(state.seats[move.seat])
        if power.needs_fight or aimed_at_munchkin or state.in_combat(seat):
            state.amend_fight()
