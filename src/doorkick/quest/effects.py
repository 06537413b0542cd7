"""Carrying out the effects that only Quest has."""

from typing import Final

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.board import ENTRANCE
from doorkick.quest import clash, health, movement, places, prowling, walking
from doorkick.quest.board import amend_pawn, is_under_way, place_of, when_at_rest
from doorkick.quest.frames import Encounter, NewMonster
from doorkick.rules import fight, losses, purse
from doorkick.rules.effects import count_of
from doorkick.rules.frames import Clash, Do
from doorkick.rules.records import Cause
from doorkick.rules.state import Seat, State

_ALL: Final = 999
MOST_AMBUSHES: Final = 3
"""Fights that new monsters from cards start in one turn. A card may bring one for each that is killed."""


def do(state: State, frame: Do) -> bool:
    """Returns False for an effect that the shared rules are to carry out."""
    cause = frame.cause
    effect, you = state.step(cause.card, frame.step).effect, state.seats[cause.you]
    if isinstance(effect, (fx.RollAgain, fx.SetDie, fx.AdjustRoll)) and isinstance(state.window(), Clash):
        clash.change_die(state, frame)
        return True
    if isinstance(effect, fx.Escape) and effect.portal:
        if not walking.portal_refuges(state, you):
            state.outcome = 0
            return True
        amend_pawn(state, you, by_portal=True)
    if not isinstance(effect, bx.BoardEffect):
        return False
    state.outcome = int(not you.dead and _carry_out(state, you, effect, frame))
    return True


def _carry_out(state: State, you: Seat, effect: fx.Effect, frame: Do) -> bool:
    """Returns whether it was carried out in full."""
    cause = frame.cause
    if isinstance(effect, (bx.Teleport, bx.PassThrough, bx.Relink, bx.SwapLinks)):
        return places.pick_place(state, frame.step, cause)
    if isinstance(effect, bx.Herd) or (isinstance(effect, bx.Summon) and effect.source != "deck"):
        return places.pick_monster(state, frame.step, cause)
    if isinstance(effect, (bx.Summon, bx.Spawn)):
        return _call_monster(state, you, isinstance(effect, bx.Summon))
    if isinstance(effect, bx.Prowl):
        return prowling.prowl(state, you)
    if isinstance(effect, bx.SwapPlaces):
        return _swap_places(state, you, state.seats[cause.seat])
    if isinstance(effect, bx.Hit):
        health.hit(state, you, count_of(effect.amount, cause, _ALL), cause.card)
        return True
    if isinstance(effect, bx.Heal):
        return health.heal(state, you, count_of(effect.amount, cause, _ALL))
    if isinstance(effect, (bx.GainMoves, bx.LoseMoves)):
        return _change_moves(
            state, you, count_of(effect.amount, cause, _ALL), isinstance(effect, bx.GainMoves)
        )
    return _change_gold(state, you, effect, cause)


def _change_moves(state: State, you: Seat, count: int, gains: bool) -> bool:
    if not is_under_way(state, you):
        return False
    change = count if gains else -min(count, movement.moves_left(state, you))
    movement.add(state, you, change)
    if count == _ALL and not gains:
        movement.halt(state)
    return abs(change) >= min(count, 1 if count == _ALL else count)


def _change_gold(state: State, you: Seat, effect: fx.Effect, cause: Cause) -> bool:
    if isinstance(effect, bx.GainGold):
        purse.change(state, you, effect.amount if isinstance(effect.amount, int) else cause.gold, "card")
        return True
    if isinstance(effect, bx.StealGold):
        victim = state.seats[cause.seat]
        enough = victim.gold >= effect.amount
        purse.pay(state, victim, you, effect.amount, "theft")
        return enough
    assert isinstance(effect, bx.LoseGold)
    due = effect.amount if isinstance(effect.amount, int) else max(1, you.gold)
    enough = you.gold >= due
    if not you.gold:
        losses.note_unharmed(state, cause)
    purse.change(state, you, -due, "card")
    return enough


def _swap_places(state: State, you: Seat, other: Seat) -> bool:
    here, there = place_of(state, you), place_of(state, other)
    if here == there or places.is_held(state, you) or places.is_held(state, other):
        return False
    walking.teleport(state, other, here)
    walking.teleport(state, you, there)
    return True


def _call_monster(state: State, you: Seat, into_fight: bool) -> bool:
    """A new monster joins a fight that is going on in its room, and starts one on your own turn."""
    place = place_of(state, you)
    if fight.is_undecided(state) and (into_fight or state.the_fight().place == place):
        state.push(NewMonster(state.the_fight().place, "join", you.number))
        return True
    if into_fight or place == ENTRANCE:
        return False
    if is_under_way(state, you) and state.fight is None and state.turn_uses.get("ambush", 0) < MOST_AMBUSHES:
        state.turn_uses["ambush"] = state.turn_uses.get("ambush", 0) + 1
        when_at_rest(state, Encounter(you.number, place))
    state.push(NewMonster(place, by=you.number))
    return True
