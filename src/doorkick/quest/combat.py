"""A fight in a room: what starts it, who may help, what a defeat costs, and what stays on the board."""

from msgspec.structs import replace

from doorkick.engine.events import Event
from doorkick.engine.faces import DOOR
from doorkick.engine.moves import NONE
from doorkick.quest import health, monsters, movement, walking
from doorkick.quest.board import (
    amend,
    amend_pawn,
    board,
    cards_of,
    distance,
    is_under_way,
    place_of,
    roamer_of,
)
from doorkick.quest.frames import Encounter, NewMonster, Retreat
from doorkick.quest.records import Roamer
from doorkick.rules import fight
from doorkick.rules.character import has_perk
from doorkick.rules.frames import DrawCards, Turn
from doorkick.rules.records import Fight
from doorkick.rules.ruleset import ADJACENT, SAME_ROOM
from doorkick.rules.state import Seat, State


def is_cornered(state: State, seat: Seat) -> bool:
    """Whether the seat has to fight before its turn can go on, short of leaving by magic."""
    if not is_under_way(state, seat):
        return False
    place = place_of(state, seat)
    return monsters.awaits_boss(state, seat, place) or (
        board(state).waylaid and bool(monsters.hostile(state, seat, place))
    )


def encounter(state: State, frame: Encounter) -> None:
    seat = state.seats[frame.seat]
    if not is_under_way(state, seat) or place_of(state, seat) != frame.place:
        return
    amend(state, waylaid=False)
    foes = monsters.hostile(state, seat, frame.place)
    if monsters.awaits_boss(state, seat, frame.place):
        state.push(NewMonster(frame.place, "boss"))
    elif foes:
        monsters.attack(state, seat, foes)
    else:
        amend_pawn(state, seat, came_from=NONE)


def why_not_helper(state: State, seat: Seat) -> str | None:
    now = state.the_fight()
    apart = distance(state, seat, state.seats[now.fighter])
    if apart > ADJACENT:
        return "A helper must be in the fight's room, or in an adjacent one."
    for each in (state.seats[now.fighter], seat) if apart != SAME_ROOM else ():
        if has_perk(state, each, "no_outside_help"):
            return f"No one can help into or out of {state.faces[each.room].name}."
    if now.boss != NONE and seat.level < state.winning_level:
        return f"Only a munchkin of Level {state.winning_level} can help against the Boss."
    return None


def helper_joins(state: State, seat: Seat) -> None:
    """Monsters that ignored the fighter need not ignore the helper."""
    place = state.the_fight().place
    if place_of(state, seat) != place:
        walking.step_across(state, seat, place, "help")
    for roamer in monsters.hostile(state, seat, place):
        monsters.enlist(state, roamer, NONE)


def conclude(state: State) -> None:
    """The totals stand, dice and all."""
    now = state.the_fight()
    losers = [] if now.winning else state.munchkins()
    for seat in reversed(losers):
        state.push(Retreat(seat.number, now.place))
    fight.decide(state)
    if not losers:
        return
    owners = {owner_of(state, monster.card) for monster in now.monsters}
    for seat in reversed(state.around(state.turn)):
        if seat.number in owners and seat not in losers:
            state.push(DrawCards(seat.number, DOOR, 1))
    for seat in losers:
        for monster in now.monsters:
            health.hit(state, seat, 1, monster.face)


def owner_of(state: State, card: int) -> int:
    roamer = roamer_of(state, card)
    return NONE if roamer is None else roamer.owner


def clear(state: State, over: Fight, won: bool) -> None:
    """The monsters that won go back on the board with their enhancers. The Boss and its company do not."""
    if isinstance(state.stack[0], Turn):
        state.stack[0] = Turn(id=state.new_id())  # The rivals get a new chance to act.
    if over.boss != NONE:
        _end_boss_fight(state, over, won)
    elif won and "breather" in state.rules:
        movement.halt(state)
    staying = {each.card: each for each in ([] if won or over.boss != NONE else _survivors(state, over))}
    old = [roamer for roamer in board(state).roamers if not roamer.fighting or roamer.card in staying]
    amend(state, roamers=tuple(({each.card: each for each in old} | staying).values()))
    for roamer in staying.values():
        for card in cards_of(roamer):
            state.middle.remove(card)
    for seat in state.munchkins() if not over.fleeing else []:
        amend_pawn(state, seat, came_from=NONE)


def _survivors(state: State, over: Fight) -> list[Roamer]:
    """A copy of a monster lasts for one fight, as a one-shot does."""
    found: list[Roamer] = []
    for monster in over.monsters:
        if monster.card == monster.face:
            kept = [each for each in over.enhancements if each.face == monster.card]
            roamer = roamer_of(state, monster.card) or Roamer(monster.card, over.place)
            found.append(replace(roamer, place=over.place, enhancements=tuple(kept), fighting=False))
    return found


def _end_boss_fight(state: State, over: Fight, won: bool) -> None:
    state.phase = "end"
    if won:
        state.winners = tuple(sorted([seat.number for seat in state.munchkins()]))
    else:
        for monster in over.monsters:
            state.tell(Event("remove", card=monster.card, on=monster.face, word="gone", place=over.place))
