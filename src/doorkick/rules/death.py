"""Death, and looting the body."""

from msgspec.structs import replace

from doorkick.engine.events import EVERYONE, Event
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import levels, offers, rolls, seals, zones
from doorkick.rules.asked import Asked
from doorkick.rules.character import in_force, traits_of
from doorkick.rules.frames import PickLoot, RollOff
from doorkick.rules.state import Seat, State


def outlives(state: State, card: int) -> bool:
    face = state.faces[state.attached.get(card, card)]
    return face.is_role or face.is_power or face.is_curse or bool(face.extra_role)


def _survives(state: State, seat: Seat) -> bool:
    """Pays in levels, if a card allows it."""
    for card in in_force(state, seat):
        price = traits_of(state, seat, card).survives
        if price:
            state.tell(Event("survive", seat.number, card=card))
            levels.lose(state, seat, price)
            return True
    return False


def kill(state: State, seat: Seat) -> None:
    if seat.dead or _survives(state, seat):
        return
    seat.dead = seat.undealt = True
    offers.lapse_with_seat(state, seat)
    if state.is_turn_of(seat):
        state.phase = "end"
        state.may_loot = False
    state.game.bury(state, seat)


def lay_out_body(state: State, seat: Seat) -> None:
    """As the card game has it."""
    seals.note_death(state, seat)
    body = [card for card in seat.play if not outlives(state, card)] + sorted(seat.hand)
    for card in body:
        zones.to_middle(state, seat, card)
    zones.touch(state, seat)
    state.tell(Event("die", seat.number, cards=tuple(body)))
    looters = [other for other in state.around(state.turn) if not other.dead]
    order = rolls.ranked(tuple([each.number for each in looters]), tuple([each.level for each in looters]))
    state.push(RollOff(order, dead=seat.number, cards=tuple(body)))


def loot_next(state: State, frame: RollOff) -> None:
    left = tuple([card for card in frame.cards if card in state.middle])
    if not left:
        return
    if not frame.groups:
        zones.spend(state, left)
        state.tell(Event("discard", frame.dead, cards=left, word="body"))
        return
    looter = rolls.first_in_line(state, frame)
    if looter == NONE:
        return
    state.push(replace(frame, groups=frame.groups[1:], cards=left))
    if state.seats[looter].dead:
        return
    if len(left) == 1:
        _take(state, looter, frame.dead, left[0])
    else:
        state.push(PickLoot(looter, frame.dead, left, id=state.new_id()))


def _take(state: State, looter: int, dead: int, card: int) -> None:
    state.middle.remove(card)
    zones.to_hand(state, state.seats[looter], card, EVERYONE)
    state.tell(Event("transfer", dead, looter, cards=(card,), amount=1, word="body"))


def ask_loot(state: State, frame: PickLoot) -> Asked:
    return Asked("body", "Loot the body: take one card.", other=frame.dead, pick=Pick(frame.cards, 1, 1))


def answer_loot(state: State, frame: PickLoot, move: Move) -> None:
    _take(state, frame.seat, frame.dead, move.cards[0])
