"""The monsters' turn."""

from msgspec.structs import replace

from doorkick.engine.board import ENTRANCE, SIDES
from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.quest import exploring
from doorkick.quest.board import amend, board, dungeon, idle_roamers, present, set_roamer
from doorkick.quest.frames import MonsterTurn, NewMonster
from doorkick.quest.records import Roamer
from doorkick.rules.state import Seat, State


def take_turn(state: State, frame: MonsterTurn) -> None:
    prowl(state, state.seats[frame.seat])
    _restock(state)


def prowl(state: State, roller: Seat) -> bool:
    """Every monster outside a fight follows one colour of arrow. Returns whether there was any."""
    idle = idle_roamers(state)
    if not idle:
        return False
    pips = state.dice.roll()
    amend(state, die=pips)
    state.tell(Event("roll", roller.number, amount=pips, total=pips, word="prowl"))
    for roamer in idle:
        perks = state.faces[roamer.card].foe_traits.perks
        path = [roamer.place]
        for _ in range(0 if "stays_put" in perks else 2 if "moves_twice" in perks else 1):
            path += _step(state, roamer, path[-1], pips - 1)
        if len(path) > 1:
            move(state, roamer, path)
    return True


def _step(state: State, roamer: Roamer, place: int, color: int) -> list[int]:
    """The rooms that the monster goes through: none, one, or the Entrance and the one beyond."""
    if any(seat.number == roamer.owner for seat in present(state, place)):
        return []
    plan, perks = dungeon(state), state.faces[roamer.card].foe_traits.perks
    side = SIDES[plan.rooms[place].arrows[color]]
    exits = plan.jumps(place, False, place + side) if "uses_portals" in perks else []
    if exits:
        return [exits[state.dice.pick(len(exits))] if len(exits) > 1 else exits[0]]
    if plan.links[place + side].face == "wall" and "passes_walls" not in perks:
        return []
    rooms = [ENTRANCE, ENTRANCE + 2 * side] if place + 2 * side == ENTRANCE else [place + 2 * side]
    return rooms if rooms[-1] in plan.rooms else []


def move(state: State, roamer: Roamer, path: list[int]) -> Roamer:
    moved = replace(roamer, place=path[-1])
    set_roamer(state, moved)
    state.tell(Event("prowl", card=roamer.card, place=path[-1], path=tuple(path[:-1])))
    return moved


def _restock(state: State) -> None:
    """With nothing left to explore, monsters could run out, and with them the only way to the last level."""
    if exploring.rooms_left(state) and dungeon(state).frontier:
        return
    rooms = dungeon(state).joined_to_entrance()[1:]
    if rooms and len([roamer for roamer in board(state).roamers if roamer.place in rooms]) < len(state.seats):
        state.push(NewMonster(rooms[state.dice.pick(len(rooms))], by=NONE))
