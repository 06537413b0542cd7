"""Putting a character back within its limits after it has changed."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE, Move, Pick
from doorkick.rules import gear, zones
from doorkick.rules.asked import Asked
from doorkick.rules.character import role_limit, roles
from doorkick.rules.frames import PickBig, PickReceiver, PickRole, ShedBig
from doorkick.rules.offers import is_promised
from doorkick.rules.state import Seat, State


def tidy_next(state: State) -> None:
    for seat in state.around(state.turn):
        bit = 1 << seat.number
        if state.untidy & bit:
            state.untidy &= ~bit
            _tidy(state, seat)
            return


def _tidy(state: State, seat: Seat) -> None:
    zones.discard(state, seat, [card for card in seat.active if _is_orphan(state, seat, card)], "ended")
    for role in ("race", "class"):
        held = roles(state, seat, role)
        if len(held) > role_limit(state, seat, role):
            state.push(PickRole(seat.number, tuple(held), id=state.new_id()))
            return
    worn: list[int] = []
    for item in [card for card in seat.active if state.faces[card].is_item]:
        if gear.why_not_usable(state, seat, item) or gear.why_no_slot(state, seat, item, worn):
            seat.active.remove(item)
            seat.freed.pop(item, NONE)
            zones.touch(state, seat)
            state.tell(Event("unequip", seat.number, card=item))
        else:
            worn.append(item)
    if not gear.has_big_room(state, seat, 0):
        state.push(PickBig(seat.number, id=state.new_id()))


def _is_orphan(state: State, seat: Seat, card: int) -> bool:
    """A card that cannot be in play without another, which has gone."""
    face = state.faces[card]
    if face.frees_item:
        return zones.freed_by(seat, card) == NONE
    return bool(face.traits.extra_role) and not roles(state, seat, face.traits.extra_role)


def ask_role(state: State, frame: PickRole) -> Asked:
    role = state.faces[frame.cards[0]].kind.title()
    return Asked(
        "lose", f"You have a {role} too many. Choose the one to give up.", pick=Pick(frame.cards, 1, 1)
    )


def answer_role(state: State, frame: PickRole, move: Move) -> None:
    zones.discard(state, state.seats[frame.seat], list(move.cards), "replaced")


def ask_big(state: State, frame: PickBig) -> Asked:
    items = tuple(gear.big_items(state, state.seats[frame.seat]))
    promised = tuple([item for item in items if is_promised(state, item)])
    pick = Pick(promised or items, gear.BIG_ITEMS, gear.BIG_ITEMS)
    return Asked("keep", "You can carry only one Big Item. Choose the one to keep.", pick=pick)


def answer_big(state: State, frame: PickBig, move: Move) -> None:
    surplus = [item for item in gear.big_items(state, state.seats[frame.seat]) if item not in move.cards]
    state.push(ShedBig(frame.seat, tuple(surplus)))


def _receivers(state: State, giver: int) -> tuple[int, ...]:
    """The rivals of lowest Level among those with room for a Big Item."""
    able = [seat for seat in state.around(giver)[1:] if not seat.dead and gear.has_big_room(state, seat, 1)]
    return tuple([seat.number for seat in able if all(seat.level <= other.level for other in able)])


def shed_big(state: State, frame: ShedBig) -> None:
    seat = state.seats[frame.seat]
    receivers = _receivers(state, frame.seat)
    if not receivers:
        zones.discard(state, seat, list(frame.cards), "surplus")
        return
    if len(frame.cards) > 1:
        state.push(ShedBig(frame.seat, frame.cards[1:]))
    if len(receivers) == 1:
        gear.hand_over(state, seat, state.seats[receivers[0]], [frame.cards[0]], "surplus")
    else:
        state.push(PickReceiver(frame.seat, frame.cards[0], id=state.new_id()))


def ask_receiver(state: State, frame: PickReceiver) -> Asked:
    prompt = f"You cannot carry {state.faces[frame.card].name}. Choose who gets it."
    return Asked("give", prompt, card=frame.card, seats=_receivers(state, frame.seat))


def answer_receiver(state: State, frame: PickReceiver, move: Move) -> None:
    gear.hand_over(state, state.seats[frame.seat], state.seats[move.seat], [frame.card], "surplus")
