"""The turn: kick the door; then fight, Look for Trouble or Loot the Room; then Charity."""

from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR, TREASURE
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import Phase
from doorkick.rules import drawing, fight, lasting, offers, triggers, zones
from doorkick.rules.frames import Announce, BeginTurn, Charity, Doors, DrawCards, SealRoll, Turn
from doorkick.rules.state import Seat, State


def begin(state: State, frame: BeginTurn) -> None:
    for offer in state.offers:
        offers.lapse(state, offer)
    state.refused = ()
    state.turn = frame.seat
    state.turn_number += 1
    state.phase = "kick"
    state.after_combat = False
    state.turn_uses = {}
    state.fight_uses = {}
    state.tell(Event("turn", frame.seat, amount=state.turn_number))
    for seat in state.seats:
        seat.fresh = []
        seat.offers_made = seat.gear_changes = 0
        if seat.dead:
            seat.dead = False
            state.tell(Event("revive", seat.number))
    owner = state.seats[frame.seat]
    state.push(Turn(id=state.new_id()))
    if "listen" in state.rules:
        state.push(DrawCards(frame.seat, DOOR, 1))
    if "restless-seals" in state.rules:
        state.push(SealRoll(frame.seat))
    if triggers.listens(state, owner, "turn_begins"):
        state.push(Announce("turn_begins", frame.seat))
    lasting.fall_due(state, owner)
    if owner.undealt:
        owner.undealt = False
        drawing.deal(state, owner)


def _enter(state: State, phase: Phase) -> None:
    """A new phase gives the rivals a new chance to act."""
    state.phase = phase
    state.may_loot = False
    state.stack[0] = Turn(id=state.new_id())


def why_not_advance(state: State, seat: Seat, kind: str) -> str | None:
    """Whether the seat may kick, loot, look for trouble or end."""
    if not state.is_turn_of(seat):
        return "It is not your turn."
    if not isinstance(state.stack[-1], Turn):
        return "The fight comes first." if state.fight is not None else "Your turn is ending."
    if state.phase == "kick":
        return None if kind == "kick" else "Kick open the door first."
    if kind == "kick":
        return "You have kicked your door for this turn."
    if state.phase == "explore":
        return "Loot the Room or Look for Trouble first." if kind == "end" else None
    if kind == "end" or (kind == "loot" and state.may_loot):
        return None
    return "You have had your fight or your loot for this turn."


def why_not_trouble(state: State, seat: Seat, move: Move) -> str | None:
    if move.card not in seat.hand or not state.faces[move.card].is_monster:
        return "It takes a monster from your hand to Look for Trouble."
    return why_not_advance(state, seat, "trouble")


def _top_door(state: State) -> int:
    card = drawing.top_card(state, DOOR)
    if card != NONE:
        state.middle.append(card)
    return card


def kick(state: State, seat: Seat) -> None:
    reveal(state, seat, _top_door(state))


def reveal(state: State, seat: Seat, card: int) -> None:
    """Show what was behind the door, which lies in the middle. An Epic character kicks a second."""
    _enter(state, "explore")
    state.tell(Event("kick", seat.number, card=card))
    second = _top_door(state) if state.is_epic(seat) else NONE
    if second != NONE:
        state.tell(Event("kick", seat.number, card=second))
    state.push(Doors(seat.number, tuple([each for each in (card, second) if each != NONE])))


def _draw_loot(state: State, seat: Seat) -> None:
    state.push(DrawCards(seat.number, TREASURE if "listen" in state.rules else DOOR, 1))


def loot(state: State, seat: Seat) -> None:
    _enter(state, "end")
    state.tell(Event("loot", seat.number))
    _draw_loot(state, seat)


def allow_loot(state: State, seat: Seat) -> None:
    """A fighter whose turn it is not has no phase to loot in, and draws at once."""
    if state.is_turn_of(seat):
        state.may_loot = not seat.dead
    else:
        _draw_loot(state, seat)


def trouble(state: State, seat: Seat, move: Move) -> None:
    _enter(state, "end")
    zones.to_middle(state, seat, move.card)
    state.tell(Event("trouble", seat.number, card=move.card))
    fight.begin(state, seat, [move.card])


def end(state: State, seat: Seat) -> None:
    state.may_loot = False
    state.stack[0] = BeginTurn((seat.number + 1) % len(state.seats))
    state.push(Charity((0,) * len(state.seats), id=state.new_id()))
