"""What a character has too many of: choosing which cards go, and who gets them."""

from doorkick.cards.terms import role_title
from doorkick.engine.moves import Move, Pick
from doorkick.rules import carrying, gear, phrases, triggers, zones
from doorkick.rules.asked import Asked
from doorkick.rules.frames import PickBig, PickReceiver, PickRole, ShedBig
from doorkick.rules.offers import is_promised
from doorkick.rules.state import Seat, State


def ask_role(state: State, frame: PickRole) -> Asked:
    face = state.faces[frame.cards[0]]
    if face.is_power:
        prompt = f"Your Powers outrank Level {state.seats[frame.seat].level}. Choose one to give up."
    else:
        prompt = f"You have {phrases.a(role_title(face.role))} too many. Choose the one to give up."
    return Asked("lose", prompt, pick=Pick(frame.cards, 1, 1))


def answer_role(state: State, frame: PickRole, move: Move) -> None:
    why = "surplus" if state.faces[move.cards[0]].is_power else "replaced"
    zones.discard(state, state.seats[frame.seat], list(move.cards), why)


def ask_big(state: State, frame: PickBig) -> Asked:
    cards, kept = carrying.overload(state, state.seats[frame.seat])
    if not kept:
        names = " and ".join([state.faces[card].name for card in cards])
        return Asked("keep", f"You cannot keep {names}, though a sale may include it.", pick=Pick((), 0, 0))
    promised = [card for card in cards if is_promised(state, card)]
    limit = carrying.limit_in_words(carrying.group_of(state, cards[0]), kept)
    prompt = f"{limit} Choose {'the one' if kept == 1 else 'those'} to keep."
    return Asked("keep", prompt, pick=Pick(tuple(promised if len(promised) >= kept else cards), kept, kept))


def answer_big(state: State, frame: PickBig, move: Move) -> None:
    cards = carrying.overload(state, state.seats[frame.seat])[0]
    state.push(ShedBig(frame.seat, tuple([card for card in cards if card not in move.cards])))


def _could_keep(state: State, seat: Seat, card: int) -> bool:
    """The card's own rules count: one that lowers a limit may not fit once it is in play."""
    if seat.dead or not carrying.can_carry(state, seat, (card,)):
        return False
    trial = state.copy()
    gear.put_in_play(trial, trial.seats[seat.number], card, True)
    return not carrying.overload(trial, trial.seats[seat.number])[0]


def _receivers(state: State, giver: int, card: int) -> tuple[int, ...]:
    """The rivals of lowest Level among those who can take the card. Only Items are passed on."""
    if not state.faces[card].is_item:
        return ()
    able = [seat for seat in state.around(giver)[1:] if _could_keep(state, seat, card)]
    return tuple([seat.number for seat in able if all(seat.level <= other.level for other in able)])


def shed_big(state: State, frame: ShedBig) -> None:
    seat = state.seats[frame.seat]
    if not any(_receivers(state, frame.seat, card) for card in frame.cards) or not triggers.may_chain(state):
        zones.discard(state, seat, list(frame.cards), "surplus")
        return
    if len(frame.cards) > 1:
        state.push(ShedBig(frame.seat, frame.cards[1:]))
    card = frame.cards[0]
    receivers = _receivers(state, frame.seat, card)
    if not receivers:
        zones.discard(state, seat, [card], "surplus")
    elif len(receivers) == 1:
        gear.hand_over(state, seat, state.seats[receivers[0]], [card], "surplus")
    else:
        state.push(PickReceiver(frame.seat, card, id=state.new_id()))


def ask_receiver(state: State, frame: PickReceiver) -> Asked:
    prompt = f"You cannot carry {state.faces[frame.card].name}. Choose who gets it."
    return Asked("give", prompt, card=frame.card, seats=_receivers(state, frame.seat, frame.card))


def answer_receiver(state: State, frame: PickReceiver, move: Move) -> None:
    gear.hand_over(state, state.seats[frame.seat], state.seats[move.seat], [frame.card], "surplus")
