"""A turn of the card game: kick the door; then fight, Look for Trouble or Loot the Room."""

from typing import Final

from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR, TREASURE
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import Phase
from doorkick.rules import drawing, fight, turn, zones
from doorkick.rules.frames import Doors, DrawCards, SealRoll, Turn
from doorkick.rules.plain_moves import END, KICK, LOOT, TROUBLE
from doorkick.rules.state import Seat, State

DEAL: Final = 4
"""Cards from each deck, at the start and after death."""


def begin(state: State, owner: Seat) -> None:
    state.phase = "kick"
    for seat in state.seats:
        if seat.dead:
            seat.dead = False
            state.tell(Event("revive", seat.number))
    if "listen" in state.rules:
        state.push(DrawCards(owner.number, DOOR, 1))
    if "restless-seals" in state.rules:
        state.push(SealRoll(owner.number))
    turn.wake(state, owner)
    if owner.undealt:
        owner.undealt = False
        drawing.deal(state, owner, DEAL)


def listed(state: State, seat: Seat) -> list[Move]:
    if state.phase == "kick":
        return [KICK]
    if state.phase == "explore":
        return [LOOT] + [TROUBLE.of(card) for card in seat.hand if state.faces[card].is_monster]
    return [LOOT, END] if state.may_loot else [END]


def _enter(state: State, phase: Phase) -> None:
    """A new phase gives the rivals a new chance to act."""
    state.phase = phase
    state.may_loot = False
    state.stack[0] = Turn(id=state.new_id())


def why_not_advance(state: State, seat: Seat, kind: str) -> str | None:
    """Whether the seat may kick, loot, look for trouble or end."""
    reason = turn.why_not_theirs(state, seat)
    if reason:
        return reason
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
