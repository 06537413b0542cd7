"""A turn of Quest: draw a card, spend Moves, give Charity, and then the monsters move."""

from typing import Final

from msgspec.structs import replace

from doorkick.engine.board import ENTRANCE, Route
from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import Move, MoveKind
from doorkick.quest import belongings, combat, exploring, health, monsters, movement, searching, walking
from doorkick.quest.board import amend, board, place_of
from doorkick.quest.frames import Encounter, MonsterTurn, Unload, Walk
from doorkick.rules import triggers, turn
from doorkick.rules.frames import DrawCards, Turn
from doorkick.rules.state import Seat, State

_ERRANDS: Final[tuple[MoveKind, ...]] = ("search", "gather", "rest")


def begin(state: State, owner: Seat) -> None:
    state.phase = "move"
    amend(state, spent=0, moved=False, halted=False)
    exploring.keep_open(state)
    turn.wake(state, owner)
    state.push(DrawCards(owner.number, DOOR, 1))
    if owner.dead:
        health.revive(state, owner)
    elif movement.Walker(state, owner).is_cut_off():
        walking.carry(state, owner, ENTRANCE, "lost")
    amend(state, waylaid=bool(monsters.hostile(state, owner, place_of(state, owner))))


def why_not_free(state: State, seat: Seat) -> str | None:
    """Why the seat cannot spend Moves just now, if it has any."""
    reason = turn.why_not_theirs(state, seat)
    if reason:
        return reason
    if combat.is_cornered(state, seat):
        return (
            "You must face the Boss first." if place_of(state, seat) == ENTRANCE else "You must fight first."
        )
    return None if state.phase == "move" else "Your turn is over, but for ending it."


def why_not_undisturbed(state: State, seat: Seat) -> str | None:
    """For a Deal, or picking up a pile."""
    reason = why_not_free(state, seat)
    if reason is None and monsters.hostile(state, seat, place_of(state, seat)):
        return "Not with a hostile monster in the room."
    return reason or movement.why_no_move(state, seat)


def _why_not_rest(state: State, seat: Seat) -> str | None:
    if monsters.standing_in(state, place_of(state, seat)):
        return "You cannot rest with a monster in the room."
    if board(state).moved:
        return "Resting takes all of a turn's Moves, and you have spent some."
    return movement.why_no_move(state, seat) or (None if health.wounds(state, seat) else "You are not hurt.")


def _why_not_errand(state: State, seat: Seat, kind: str) -> str | None:
    if kind == "search":
        return searching.why_not(state, seat)
    if kind == "rest":
        return _why_not_rest(state, seat)
    pile = belongings.pile_at(state, place_of(state, seat))
    return why_not_undisturbed(state, seat) if pile.cards or pile.gold else "Nothing has been dropped here."


def open_routes(state: State, seat: Seat) -> list[Route]:
    return [] if why_not_free(state, seat) else movement.routes(state, seat)


def _walk(route: Route) -> Move:
    return Move("walk", place=route.place, path=tuple([step.to for step in route.steps[:-1]]))


def listed(state: State, seat: Seat) -> list[Move]:
    if combat.is_cornered(state, seat):
        return [Move("engage")]
    if state.phase != "move":
        return [Move("end")]
    errands = [Move(kind) for kind in _ERRANDS if _why_not_errand(state, seat, kind) is None]
    return [Move("end"), *errands, *[_walk(route) for route in movement.routes(state, seat)]]


def why_not(state: State, seat: Seat, move: Move) -> str | None:
    if move.kind == "engage":
        idle = None if combat.is_cornered(state, seat) else "There is nothing here that you must fight."
        return turn.why_not_theirs(state, seat) or idle
    if move.kind == "end" and state.phase == "end":
        return turn.why_not_theirs(state, seat)
    reason = why_not_free(state, seat)
    if reason or move.kind == "end":
        return reason
    return (
        _why_not_walk(state, seat, move) if move.kind == "walk" else _why_not_errand(state, seat, move.kind)
    )


def _why_not_walk(state: State, seat: Seat, move: Move) -> str | None:
    paths = [_walk(route).path for route in movement.routes(state, seat) if route.place == move.place]
    if paths:
        return None if move.path in paths else "Go by the cheapest safe way, or one room at a time."
    if move.place == place_of(state, seat):
        return "You are in that room."
    return movement.why_no_move(state, seat) or "No safe way leads there for the Moves that you have left."


def carry_out(state: State, seat: Seat, move: Move) -> None:
    if move.kind == "end":
        state.phase = "end"
        unloading = [Unload(each.number, place_of(state, each)) for each in state.around(seat.number)]
        turn.end(state, seat, [*unloading, MonsterTurn(seat.number)])
        return
    window = state.stack[0]
    assert isinstance(window, Turn)
    state.stack[0] = replace(window, id=state.new_id())  # A table gives each step its own time.
    if move.kind == "walk":
        state.push(Walk(seat.number, place_of(state, seat), (*move.path, move.place)))
    elif move.kind == "engage":
        state.push(Encounter(seat.number, place_of(state, seat)))
    elif move.kind == "search":
        searching.search(state, seat)
    elif move.kind == "gather":
        movement.spend(state, 1)
        belongings.gather(state, seat)
    else:
        _rest(state, seat)


def _rest(state: State, seat: Seat) -> None:
    state.phase = "end"
    state.tell(Event("rest", seat.number))
    health.heal(state, seat, health.wounds(state, seat) if place_of(state, seat) == ENTRANCE else 1)
    triggers.note(state, seat, "rest")
