"""What the board has to say about playing a card or using an ability: range, Deals, and the Boss."""

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.board import ENTRANCE
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE
from doorkick.quest import health, movement, places, turns, walking
from doorkick.quest.board import distance, idle_roamers, is_under_way, place_of
from doorkick.rules import fight
from doorkick.rules.conditions import pursuer
from doorkick.rules.ruleset import ADJACENT
from doorkick.rules.state import Seat, State


def _deal_key(card: int) -> str:
    return f"deal:{card}"


def has_dealt(state: State, room: int) -> bool:
    """In this turn, with the room that has this card."""
    return _deal_key(room) in state.turn_uses


def why_not(state: State, seat: Seat, card: int, power: Power) -> str | None:
    if power.aim == "victim":
        return None
    reason = _why_no_deal(state, seat, card) if card == seat.room else None
    if reason is None and state.fight is not None:
        reason = _why_not_in_fight(state, seat, card, power)
    if reason:
        return reason
    reasons = [_why_idle(state, seat, effect) for effect in power.ability.effects]
    return reasons[0] if reasons and None not in reasons else None


def _why_no_deal(state: State, seat: Seat, card: int) -> str | None:
    reason = turns.why_not_undisturbed(state, seat)
    return reason or ("You have made a Deal here in this turn." if has_dealt(state, card) else None)


def used(state: State, seat: Seat, card: int) -> None:
    if card == seat.room:
        movement.spend(state, 1)
        state.turn_uses[_deal_key(card)] = 1


def _why_not_in_fight(state: State, seat: Seat, card: int, power: Power) -> str | None:
    now = state.the_fight()
    thrown = power.has_range and (power.needs_fight or power.when == "after_dice")
    if thrown and distance(state, seat, state.seats[now.fighter]) > ADJACENT:
        return "You must be in the fight's room, or in an adjacent one."
    for effect in power.effects if now.boss != NONE else []:
        if isinstance(effect, fx.Remove) and (
            now.boss in (card, pursuer(state)) if effect.which == "this" else len(now.monsters) == 1
        ):
            return fight.BOSS_STAYS
    return None


def _why_idle(state: State, seat: Seat, effect: fx.Effect) -> str | None:
    """Why the effect would do nothing. A card whose every effect is idle cannot be played."""
    if isinstance(effect, bx.Heal):
        return None if health.wounds(state, seat) else "You are not hurt."
    if isinstance(effect, (bx.GainMoves, bx.PassThrough)) and not is_under_way(state, seat):
        return "It is for your own turn, while you can still move."
    if isinstance(effect, (bx.Teleport, bx.PassThrough, bx.SwapPlaces)) and state.in_combat(seat):
        return "You cannot leave a fight that way."
    if isinstance(effect, (bx.Teleport, bx.PassThrough)) and not places.places_for(state, seat, effect):
        return "It takes 1 Move." if isinstance(effect, bx.PassThrough) else "There is nowhere else to go."
    if isinstance(effect, (bx.Relink, bx.SwapLinks)) and not places.places_for(state, seat, effect):
        return "There is no link that it could change. The Entrance's never do."
    if isinstance(effect, bx.Herd) or (isinstance(effect, bx.Summon) and effect.source != "deck"):
        return None if places.monsters_for(state, effect) else "There is no monster that it could move."
    if isinstance(effect, bx.Prowl) and not idle_roamers(state):
        return "There is no monster that it could move."
    if isinstance(effect, bx.Spawn) and place_of(state, seat) == ENTRANCE and not state.in_combat(seat):
        return "No monster stays in the Entrance."
    if isinstance(effect, fx.Escape) and effect.portal and not walking.portal_refuges(state, seat):
        return "No Portal leads from this room to another."
    return None
