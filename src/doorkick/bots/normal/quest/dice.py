"""Changing a fight's dice once they have landed."""

from doorkick.bots.normal.mind import Best, Mind
from doorkick.bots.normal.odds import margin
from doorkick.bots.normal.perils import risk
from doorkick.bots.normal.quest.battle import setback
from doorkick.bots.normal.stakes import stake
from doorkick.cards import effects as fx
from doorkick.engine.faces import Power
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import CombatDie, FightView
from doorkick.quest.clash import dice_on_offer
from doorkick.quest.frames import PickDie


def _is_in(mind: Mind, fight: FightView) -> bool:
    return mind.seat in (fight.fighter, fight.helper)


def _leeway(pips: int, is_monsters: bool, for_munchkins: bool) -> int:
    """How far the die could turn in favor of one side."""
    return pips - 1 if is_monsters == for_munchkins else 6 - pips


def after_the_roll(mind: Mind, fight: FightView) -> Move | None:
    is_in = _is_in(mind, fight)
    needed = 1 - margin(fight) if is_in else margin(fight)
    if needed <= 0 or fight.odds is None:
        return None
    prize = stake(mind.me, fight) + risk(mind.me, fight.monsters) if is_in else setback(mind, fight)
    best = Best(0.0)
    for move in mind.moves:
        power = mind.power(move)
        if power is None:
            continue
        dice = [die for die in fight.odds.rolled if power.when == "after_dice" or die.seat == mind.seat]
        for count in range(move.pick.least, move.pick.most + 1) if move.pick is not None else range(1):
            turns = max([0.0] + [_chance_to_turn(power, die, is_in, needed, count) for die in dice])
            if turns:
                paid = mind.paid(move, count)
                turns *= mind.reliability(power)
                if best.consider(paid, turns * prize - mind.outlay(paid)):
                    mind.because(paid, "turn_the_dice" if is_in else "turn_their_dice", round(100 * turns))
    return best.move


def _chance_to_turn(power: Power, die: CombatDie, is_in: bool, needed: int, paid: int) -> float:
    is_monsters = die.monster != NONE
    faces = max(0, _leeway(die.pips, is_monsters, is_in) - needed + 1)
    for effect in power.effects:
        if isinstance(effect, fx.RollAgain):
            return faces / 6
        if isinstance(effect, fx.SetDie):
            return 1.0 if faces else 0.0
        if isinstance(effect, fx.AdjustRoll):
            swing = effect.amount * (paid if effect.each else 1) * (-1 if is_monsters == is_in else 1)
            return 1.0 if swing >= needed else 0.0
    return 0.0


def pick_die(mind: Mind, fight: FightView) -> Move | None:
    state = mind.board.state
    frame = state.stack[-1]
    assert isinstance(frame, PickDie)
    dice = dice_on_offer(state, frame)
    best = Best(-1.0)
    for move in mind.moves:
        die = dice[move.option - 1]
        best.consider(move, float(_leeway(die.pips, die.monster != NONE, _is_in(mind, fight))))
    return mind.because(best.move, "pick_a_die")
