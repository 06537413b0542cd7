"""Whom or what an ability may be aimed at."""

from typing import Final

from doorkick.cards import effects as fx
from doorkick.cards.board_effects import StealGold, SwapPlaces
from doorkick.cards.selectors import Facing
from doorkick.cards.terms import RETINUE_TAGS
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Side
from doorkick.rules import carrying, curses, escape, fight, help, levels, phrases, stacking
from doorkick.rules.character import has_perk
from doorkick.rules.conditions import describes, holds, monster_in_fight
from doorkick.rules.frames import GotAway, Roll
from doorkick.rules.moments import is_used_up
from doorkick.rules.ruleset import ADJACENT, SAME_ROOM
from doorkick.rules.selection import holder_of, matches
from doorkick.rules.state import Seat, State

Target = tuple[int, int, Side]
"""A move's `seat`, `on` and `side`."""

NO_TARGET: Final[Target] = (NONE, NONE, "")

_WANTED: Final = {
    "": "It takes no target.",
    "victim": "It must be played on a player.",
    "player": "It must be played on a player.",
    "rival": "It must be played on another player.",
    "munchkin": "It must be aimed at another player who is in the fight.",
    "runner": "It must be played on the player who escaped.",
    "runners": "It must be played on those who are running.",
    "side": "It must be played on one side of the fight.",
    "monster": "It must be played on a monster in the fight.",
    "curse": "It needs a Curse to cancel.",
    "item": "It needs an Item on a rival's table.",
}


def candidates(state: State, seat: Seat, power: Power) -> list[Target]:
    """Everything of the right kind, before the ability has its say."""
    aim = power.aim
    if not aim:
        return [NO_TARGET]
    if aim == "side":
        return [(NONE, NONE, "munchkins"), (NONE, NONE, "monsters")]
    if aim in ("monster", "curse", "item"):
        cards: list[Target] = [(NONE, card, "") for card in _cards(state, seat, aim)]
        # With no target, it goes on a monster from the hand that it brings in.
        if power.grants and stacking.why_not(state, seat, power.grants, granted=True) is None:
            cards.append(NO_TARGET)
        return cards
    found: list[Target] = [(other.number, NONE, "") for other in _seats(state, seat, aim)]
    if aim == "runners" and len(found) > 1:
        found.append((NONE, NONE, "munchkins"))
    return found


def _cards(state: State, seat: Seat, aim: str) -> list[int]:
    if aim == "monster":
        return [monster.card for monster in state.the_fight().monsters]
    if aim == "curse":
        return curses.cancellable(state)
    theirs = [card for other in state.around(seat.number)[1:] for card in other.play]
    return [card for card in theirs if state.faces[card].is_item or state.faces[card].is_hireling]


def _seats(state: State, seat: Seat, aim: str) -> list[Seat]:
    if aim == "runner":
        top = state.stack[-1]
        return [state.seats[top.seat]] if isinstance(top, (Roll, GotAway)) else []
    group = state.munchkins() if aim in ("munchkin", "runners") else state.around(seat.number)
    return [other for other in group if other is not seat or aim not in ("rival", "munchkin")]


def wanted(power: Power) -> str:
    return _WANTED[power.aim]


def why_not(state: State, seat: Seat, power: Power, target: Target) -> str | None:
    """Why one of the candidates will not do."""
    number, on, side = target
    if number != NONE:
        return why_not_seat(state, seat, power, state.seats[number])
    if side and power.aim == "runners":
        for other in state.munchkins():
            reason = why_not_seat(state, seat, power, other)
            if reason:
                return reason
    if power.aim == "monster" and on != NONE:
        monster = monster_in_fight(state, on)
        assert monster is not None
        for effect in power.effects:
            if not isinstance(effect, fx.Remove):
                continue
            if on == state.the_fight().boss:
                return fight.BOSS_STAYS
            wanted = Facing(effect.tag, effect.least, effect.most)
            if not describes(state, monster, wanted):
                return f"It works only on {phrases.monster(wanted)}."
    return _why_not_item(state, seat, power, on) if power.aim == "item" else None


def why_not_seat(state: State, seat: Seat, power: Power, other: Seat) -> str | None:
    if other.dead:
        return "The dead are beyond its reach."
    if power.aim == "victim":
        return None
    if power.has_range and state.game.distance(state, seat, other) > ADJACENT:
        return "They must be in your room, or in an adjacent one."
    if power.once_per == "victim" and is_used_up(state, seat, power, other.number):
        return "It can be used only once on each player in a fight."
    if power.gives_level and not levels.room_to_rise(state, other):
        return levels.needs_kill(state)
    for effect in power.effects:
        reason = _why_not_affected(state, seat, effect, other)
        if reason:
            return reason
    return None


def _why_not_affected(state: State, seat: Seat, effect: fx.Effect, other: Seat) -> str | None:
    if isinstance(effect, fx.Each) and effect.players.group.startswith("chosen"):
        where = effect.players.where
        return None if where is None or holds(state, other, where) else phrases.requirement(where)
    if isinstance(effect, fx.StealLevels):
        if not levels.room_to_rise(state, seat):
            return levels.needs_kill(state)
        return _why_protected(state, other) or (None if other.level > 1 else "They have no level to spare.")
    if isinstance(effect, fx.StealFromHand):
        return _why_not_robbed(state, seat, other) or (None if other.hand else "Their hand is empty.")
    if isinstance(effect, StealGold):
        return _why_not_robbed(state, seat, other) or (None if other.gold else "They have no gold.")
    if isinstance(effect, SwapPlaces):
        if state.in_combat(other):
            return "Nobody can be taken out of a fight."
        return (
            "It is for a rival in another room."
            if state.game.distance(state, seat, other) == SAME_ROOM
            else None
        )
    if isinstance(effect, fx.ForceHelp):
        return help.why_not_force(state, seat, other, effect)
    if isinstance(effect, fx.HandOverFight) and other.number == state.the_fight().fighter:
        return "It is their fight already."
    if isinstance(effect, fx.Escape) and effect.anyone:
        return escape.why_not_slip_away(state, other, effect.every)
    return None


def _why_not_item(state: State, seat: Seat, power: Power, item: int) -> str | None:
    reason = _why_not_robbed(state, seat, state.seats[holder_of(state, item)])
    if reason:
        return reason
    face = state.faces[item]
    for effect in power.effects:
        if isinstance(effect, fx.StealItem):
            if not matches(state, item, effect.cards):
                return phrases.takes_only(effect.cards)
            if face.big and effect.cards.size != "big" and effect.cards.tag not in RETINUE_TAGS:
                return "A Big Item cannot be stolen."
            return carrying.why_not_carry(state, seat, (item,))
    return None if face.is_item else "It takes only Items."


def _why_not_robbed(state: State, thief: Seat, victim: Seat) -> str | None:
    if state.game.distance(state, thief, victim) != SAME_ROOM:
        return "Only someone in your room can be robbed."
    return "Nobody in a fight can be robbed." if state.in_combat(victim) else _why_protected(state, victim)


def _why_protected(state: State, victim: Seat) -> str | None:
    return "Nothing can be stolen from them." if has_perk(state, victim, "no_theft") else None
