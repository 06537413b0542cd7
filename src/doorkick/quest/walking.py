"""A munchkin changes rooms: on foot, by magic, or in flight."""

from doorkick.engine.board import Crossing
from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import NONE, Move
from doorkick.quest import belongings, exploring, monsters, movement
from doorkick.quest.board import amend, amend_pawn, dungeon, is_under_way, pawn, place_of, when_at_rest
from doorkick.quest.frames import Encounter, NewMonster, PickExit, PickRetreat, Retreat, Unload, Walk
from doorkick.rules import lasting, offers, triggers, zones
from doorkick.rules.asked import Asked
from doorkick.rules.frames import DrawCards
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State


def put(state: State, seat: Seat, step: Crossing, why: str) -> None:
    """The seat comes into a room, however that happens."""
    left = place_of(state, seat)
    amend_pawn(state, seat, place=step.to, came_from=left if why in ("walk", "help") else NONE)
    if seat.number == state.turn:
        amend(state, waylaid=False)
    seat.room = dungeon(state).rooms[step.to].card
    zones.touch(state, seat)
    offers.lapse_with_seat(state, seat)
    path = tuple([place for place in (left, step.link, step.exit) if place != NONE])
    state.tell(Event("walk", seat.number, amount=step.cost, word=why, place=step.to, path=path))
    if step.exit != NONE:
        triggers.note(state, seat, "jump")
    if triggers.due(state, seat, seat.room, "enter", NONE) and triggers.may_chain(state):
        triggers.fire(state, "enter", Cause(seat.room, seat.number, harm=True))
    if why != "walk":
        state.push(Unload(seat.number, left))


def carry(state: State, seat: Seat, place: int, why: str) -> None:
    """Across no link."""
    put(state, seat, Crossing(place, 0, NONE), why)


def step_across(state: State, seat: Seat, place: int, why: str, jumping: bool = False) -> None:
    """Into an adjacent room, for no Move."""
    plan, here, wild = dungeon(state), place_of(state, seat), movement.all_wild(state, seat)
    ways = plan.portal_ways(here, wild) if jumping else plan.ways(here, wild)
    way = next(way for way in ways if way.to == place and way.face != "wall")
    put(state, seat, Crossing(place, 0, way.link, way.exit), why)


def teleport(state: State, seat: Seat, place: int) -> None:
    if is_under_way(state, seat) and triggers.may_chain(state):
        when_at_rest(state, Encounter(seat.number, place))
    carry(state, seat, place, "magic")


# On foot


def walk_on(state: State, frame: Walk) -> None:
    """Take the next step, unless what happened on the way has put it out of reach."""
    seat, to = state.seats[frame.seat], frame.path[0]
    if not is_under_way(state, seat) or place_of(state, seat) != frame.start:
        return
    if belongings.is_overpacked(state, seat):
        state.push(frame)
        state.push(Unload(frame.seat, frame.start))
        return
    if frame.phasing:
        steps = [Crossing(to, 1, (frame.start + to) // 2)]
    else:
        steps = [step for step in movement.Walker(state, seat).crossings(frame.start) if step.to == to]
    if not steps or steps[0].cost > movement.moves_left(state, seat):
        return
    if steps[0].exit == NONE or not _misdirect(state, frame, steps[0]):
        _cross(state, frame, steps[0])


def _cross(state: State, walk: Walk, step: Crossing) -> None:
    seat = state.seats[walk.seat]
    if walk.path[1:]:
        state.push(Walk(walk.seat, walk.path[0], walk.path[1:]))
    movement.spend(state, step.cost)
    state.push(Encounter(seat.number, step.to))
    is_new = step.to not in dungeon(state).rooms
    if is_new:
        exploring.explore(state, seat, step.to)
        state.push(NewMonster(step.to))
    put(state, seat, step, "walk")
    if is_new:
        state.push(DrawCards(seat.number, DOOR, 1))
        triggers.note(state, seat, "explore")


def _exits(state: State, seat: Seat, link: int) -> list[int]:
    return dungeon(state).jumps(place_of(state, seat), movement.all_wild(state, seat), link)


def _misdirect(state: State, walk: Walk, step: Crossing) -> bool:
    """Whether a Curse hands the choice of exit to a rival: its caster, or else the next player."""
    seat = state.seats[walk.seat]
    casters = [
        each.by for each in seat.lasting if "misdirected" in state.step(each.card, each.step).traits.perks
    ]
    if not casters or not _exits(state, seat, step.link):
        return False
    chooser = casters[0] if casters[0] not in (NONE, seat.number) else (seat.number + 1) % len(state.seats)
    state.push(PickExit(chooser, walk, step.link, step.cost, id=state.new_id()))
    return True


def ask_exit(state: State, frame: PickExit) -> Asked:
    places = tuple(_exits(state, state.seats[frame.walk.seat], frame.link))
    return Asked("exit", "Choose where their jump comes out.", other=frame.walk.seat, places=places)


def answer_exit(state: State, frame: PickExit, move: Move) -> None:
    seat = state.seats[frame.walk.seat]
    ways = dungeon(state).portal_ways(place_of(state, seat), movement.all_wild(state, seat))
    way = next(way for way in ways if way.link == frame.link and way.to == move.place)
    lasting.end_with(state, seat, "next_jump")
    _cross(state, frame.walk, Crossing(move.place, frame.cost, frame.link, way.exit))


# In flight


def portal_refuges(state: State, seat: Seat) -> list[int]:
    return _exits(state, seat, NONE)


def _refuges(state: State, seat: Seat) -> list[int]:
    """Back the way the seat came, if it came for this fight; or else any adjacent room."""
    own, jumps = pawn(state, seat), portal_refuges(state, seat)
    rooms = list(dict.fromkeys(dungeon(state).adjacent(own.place) + jumps))
    return jumps if own.by_portal and jumps else [own.came_from] if own.came_from in rooms else rooms


def retreat(state: State, frame: Retreat) -> None:
    seat = state.seats[frame.seat]
    rooms = _refuges(state, seat)
    if seat.dead or place_of(state, seat) != frame.place or not rooms:
        _flee_to(state, seat, NONE)
    elif len(rooms) == 1:
        _flee_to(state, seat, rooms[0])
    else:
        state.push(PickRetreat(frame.seat, frame.place, id=state.new_id()))


def _flee_to(state: State, seat: Seat, place: int) -> None:
    """With NONE, the seat stays where it is."""
    jumping = pawn(state, seat).by_portal and place in portal_refuges(state, seat)
    amend_pawn(state, seat, came_from=NONE, by_portal=False)
    if place != NONE:
        step_across(state, seat, place, "flee", jumping)
        if is_under_way(state, seat) and monsters.hostile(state, seat, place):
            movement.halt(state)


def ask_retreat(state: State, frame: PickRetreat) -> Asked:
    return Asked(
        "flee", "Choose the room that you flee to.", places=tuple(_refuges(state, state.seats[frame.seat]))
    )


def answer_retreat(state: State, frame: PickRetreat, move: Move) -> None:
    _flee_to(state, state.seats[frame.seat], move.place)
