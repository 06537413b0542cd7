"""What a card is worth to anyone, read from its tree alone."""

from functools import lru_cache
from typing import Final

from doorkick.cards import effects as fx
from doorkick.engine.faces import Face, Power
from doorkick.engine.harm import harm

STRENGTH: Final = 0.4
"""A lasting +1."""
TREASURE: Final = 0.55
"""An unseen Treasure."""
DOOR: Final = 0.2
GOLD: Final = 0.0005
"""A gold piece not yet sold: half its price in levels, since sales give no change."""
VICTORY: Final = 20.0

_PERKS: Final = {"wins_ties": 0.3, "any_big_items": 0.2, "doubles_sale": 0.45, "ignores_kicked_curses": 0.45}


class Appraisal:
    def __init__(self, face: Face) -> None:
        self.lasting: Final = _lasting(face) if face.stays else 0.0
        """Of its rules while in force, bonuses aside."""
        self.spent: Final = _spent(face) if face.spent else 0.0
        """Of having it to play."""
        self.boost: Final = max([0] + [_boost(power) for power in face.powers])
        """The most strength that it can swing to its owner's side."""
        self.clears_the_way: Final = any(_wins_otherwise(step.effect) for step in face.steps)
        self.sends_monster: Final = any(power.brings_monster for power in face.powers)
        self.fetches: Final = any(isinstance(step.effect, fx.Fetch) for step in face.steps)
        self.saves_a_runner: Final = any(_saves(power) for power in face.powers)


@lru_cache(maxsize=4096)
def appraise(face: Face) -> Appraisal:
    return Appraisal(face)


def _lasting(face: Face) -> float:
    value = 0.0
    for rule in face.traits.roll_bonuses:
        value += 0.13 * rule.amount
    for perk in face.traits.perks:
        value += _PERKS.get(perk, 0.0)
    if face.traits.hand_limit >= 0:
        value += 0.05
    for hook in face.hooks:
        value -= 0.4 * harm(hook.trigger.effects)
    for power in face.powers:
        value += 0.6 if any(isinstance(effect, fx.ForceHelp) for effect in power.effects) else 0.2
    return value


def _spent(face: Face) -> float:
    if face.is_curse:
        return 0.15 + 0.15 * max([0.0] + [harm(power.ability.effects) for power in face.powers])
    best = 0.05
    for power in face.powers:
        if power.gives_level:
            best = max(best, 1.0 if power.cost is None else 0.5)
        for effect in power.effects:
            best = max(best, _effect(effect))
    return best


def _effect(effect: fx.Effect) -> float:
    if isinstance(effect, fx.Boost):
        return 0.09 * abs(effect.amount) * (0.5 if effect.per is not None else 1.0)
    if isinstance(effect, fx.Enhance):
        return 0.06 * effect.strength if effect.strength > 0 else -0.08 * effect.strength
    if isinstance(effect, fx.Remove):
        return 0.1 if effect.tag else 0.8 if effect.treasure else 0.5
    if isinstance(effect, fx.StealLevels):
        return 1.3 * effect.amount
    if isinstance(effect, (fx.Double, fx.SeizeToWin)):
        return 0.75
    if isinstance(effect, (fx.AddMonster, fx.HandOverFight)):
        return 0.45
    if isinstance(effect, (fx.CancelCurse, fx.Escape, fx.SetDie, fx.Fetch, fx.StealItem, fx.ForceHelp)):
        return 0.3
    return 0.3 if isinstance(effect, fx.Draw) else 0.15


def _boost(power: Power) -> int:
    total = 0
    for effect in power.effects:
        if isinstance(effect, fx.Boost):
            times = (power.cost.most or 5) if effect.each and power.cost is not None else 1
            total += max(0, -effect.amount if effect.to == "monsters" else effect.amount) * times
        elif isinstance(effect, fx.Enhance):
            total += max(0, -effect.strength)
    return total


def _wins_otherwise(effect: fx.Effect) -> bool:
    return isinstance(effect, (fx.Double, fx.ForceHelp)) or (
        isinstance(effect, fx.Remove) and bool(effect.treasure or effect.kill)
    )


def _saves(power: Power) -> bool:
    return power.when in ("after_failed_run", "after_roll") and any(
        isinstance(effect, (fx.Escape, fx.SetDie, fx.Remove)) for effect in power.effects
    )
