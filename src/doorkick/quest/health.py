"""Health: hits, healing, death and the way back."""

from typing import Final

from doorkick.engine.board import ENTRANCE
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.quest import belongings, walking
from doorkick.quest.board import amend_pawn, pawn
from doorkick.rules import death, drawing, levels, triggers, zones
from doorkick.rules.character import capacity
from doorkick.rules.selection import table_items
from doorkick.rules.state import Seat, State

HEALTH: Final = 4
NEW_HAND: Final = 2
"""Cards from each deck, after death."""


def full_health(state: State, seat: Seat) -> int:
    return max(1, capacity(state, seat, "health", HEALTH))


def health(state: State, seat: Seat) -> int:
    """Only a hit kills: losing a card that gave Health does not."""
    return 0 if seat.dead else max(1, full_health(state, seat) - pawn(state, seat).hits)


def wounds(state: State, seat: Seat) -> int:
    return 0 if seat.dead else pawn(state, seat).hits


def _wound(state: State, seat: Seat, change: int) -> None:
    amend_pawn(state, seat, hits=wounds(state, seat) + change)
    zones.touch(state, seat)


def hit(state: State, seat: Seat, count: int, cause: int) -> None:
    count = min(count, health(state, seat))
    if not count:
        return
    left = health(state, seat) - count
    _wound(state, seat, count if left else count - 1)  # Whoever outlives the last hit has 1 Health.
    state.tell(Event("hit", seat.number, card=cause, amount=count, total=left))
    if not left:
        death.kill(state, seat)
    for _ in range(0 if seat.dead else count):
        triggers.note(state, seat, "hit")


def heal(state: State, seat: Seat, count: int) -> bool:
    """Returns whether there was anything to heal."""
    count = min(count, wounds(state, seat))
    if count:
        _wound(state, seat, -count)
        state.tell(Event("heal", seat.number, amount=count, total=health(state, seat)))
    return count > 0


def bury(state: State, seat: Seat) -> None:
    """Items and gold stay in the room. The hand and a level are lost."""
    state.tell(Event("die", seat.number, place=pawn(state, seat).place))
    belongings.drop(state, seat, list(table_items(state, seat)), seat.gold)
    rest = [card for card in seat.play if not death.outlives(state, card)]
    zones.discard(state, seat, rest + sorted(seat.hand), "body")
    levels.lose(state, seat, 1)


def revive(state: State, seat: Seat) -> None:
    seat.dead = seat.undealt = False
    amend_pawn(state, seat, hits=0, came_from=NONE, by_portal=False)
    state.tell(Event("revive", seat.number))
    drawing.deal(state, seat, NEW_HAND)
    walking.carry(state, seat, ENTRANCE, "return")
