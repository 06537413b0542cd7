"""The board's part of a view. Nothing on it is hidden."""

from doorkick.engine.board import BOSS_LEVEL, PawnView, Standee
from doorkick.engine.faces import MONSTER
from doorkick.engine.moves import NONE
from doorkick.engine.views import BoardView
from doorkick.quest import belongings, exploring, health, monsters, movement, turns
from doorkick.quest.board import board, distance, dungeon, place_of
from doorkick.quest.records import Roamer
from doorkick.rules.conditions import monster_in_fight
from doorkick.rules.ruleset import ADJACENT
from doorkick.rules.state import Seat, State
from doorkick.rules.strength import LEAST
from doorkick.rules.viewing import pile


def board_view(state: State, viewer: int) -> BoardView:
    whole, plan, left = board(state), dungeon(state), exploring.rooms_left(state)
    standing = [each for each in whole.roamers if not each.fighting or monster_in_fight(state, each.card)]
    is_mover = viewer == state.turn and bool(state.stack)
    return BoardView(
        whole.map.rooms,
        whole.map.links,
        plan.portals,
        plan.frontier if left else (),
        tuple([_pawn(state, seat) for seat in state.seats]),
        tuple([_standee(state, roamer) for roamer in standing]),
        whole.piles,
        pile(state, MONSTER),
        left,
        whole.die,
        BOSS_LEVEL,
        tuple(turns.open_routes(state, state.seats[viewer])) if is_mover else (),
    )


def _pawn(state: State, seat: Seat) -> PawnView:
    full = movement.full_moves(state, seat)
    others = [other for other in state.seats if other is not seat and not other.dead and not seat.dead]
    return PawnView(
        place_of(state, seat),
        health.health(state, seat),
        health.full_health(state, seat),
        movement.moves_left(state, seat) if state.is_turn_of(seat) else full,
        full,
        seat.gold,
        len(belongings.packed(state, seat)),
        belongings.backpack(state, seat),
        tuple([other.number for other in others if distance(state, seat, other) <= ADJACENT]),
    )


def _standee(state: State, roamer: Roamer) -> Standee:
    now = state.fight if roamer.fighting else None
    is_boss = roamer.card == (NONE if now is None else now.boss)
    added = [each for each in (roamer if now is None else now).enhancements if each.face == roamer.card]
    level = BOSS_LEVEL if is_boss else state.faces[roamer.card].level
    return Standee(
        roamer.card,
        roamer.place,
        roamer.owner,
        max(LEAST, level + sum([each.strength for each in added])),
        tuple(dict.fromkeys([each.card for each in added])),
        tuple([seat.number for seat in state.seats if not is_boss and monsters.ignores(state, roamer, seat)]),
        is_boss,
    )
