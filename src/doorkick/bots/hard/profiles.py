"""What each card does, as the few numbers that the value model counts. Nothing here reads a name."""

from functools import lru_cache
from typing import Final

from doorkick.bots.normal.appraisal import appraise, points
from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.engine.faces import Face, Power
from doorkick.engine.harm import harm
from doorkick.engine.library import Library

_A_MONSTER: Final = 8
"""What one adds to a fight, where there is no telling which it will be."""
_STRONGEST: Final = 40
_OWN_MOMENTS: Final = ("your_combat", "your_turn", "after_failed_run")
_ESCAPES: Final = (fx.Escape, fx.SetDie, fx.BeSpared)


class Profile:
    def __init__(self, face: Face) -> None:
        appraisal = appraise(face)
        effects = [effect for power in face.powers for effect in power.effects]
        hostile = [power for power in face.powers if power.when not in _OWN_MOMENTS]
        plain = face.spent and not face.is_curse
        self.face: Final = face
        self.levels: Final = max([0.0] + [_levels(power) for power in face.powers]) if plain else 0.0
        self.boost: Final = 0 if face.is_monster or face.is_curse else min(10, appraisal.boost)
        self.swing: Final = max([0] + [_swing(power) for power in hostile]) if plain else 0
        """The most strength that it can put against a rival."""
        self.stabs: Final = face.stays and any(_swing(power) > 0 for power in hostile)
        self.stops: Final = plain and any(_stops(effect) for power in hostile for effect in power.effects)
        self.clears: Final = plain and appraisal.clears_the_way
        self.sends: Final = plain and appraisal.sends_monster
        self.guards: Final = plain and any(isinstance(effect, fx.CancelCurse) for effect in effects)
        self.escapes: Final = plain and any(isinstance(effect, _ESCAPES) for effect in effects)
        self.moves_seals: Final = not face.is_monster and appraisal.moves_seals
        self.curse: Final = min(3.0, max(0.5, harm(tuple(effects[:1])))) if face.is_curse else 0.0
        is_counted = self.levels or self.boost or self.swing or self.stops or self.clears or self.sends
        self.other: Final = appraisal.spent if plain and not (is_counted or self.guards) else 0.0
        self.lasting: Final = appraisal.lasting
        self.rises_by_helping: Final = any(hook.on == "help_kill" for hook in face.hooks)
        self.doubles_sale: Final = "doubles_sale" in face.traits.perks


class Profiles:
    def __init__(self, cards: Library) -> None:
        shared = {face: Profile(face) for face in dict.fromkeys(cards.faces)}
        self.of: Final = [shared[face] for face in cards.faces]
        levels = [face.level for face in cards.faces if face.is_monster]
        self._beaten: Final = [
            len([level for level in levels if level < strength]) / max(1, len(levels))
            for strength in range(_STRONGEST + 1)
        ]

    def beaten(self, strength: int) -> float:
        """The share of the game's monsters that this strength beats."""
        return self._beaten[max(0, min(_STRONGEST, strength))]


@lru_cache(maxsize=16)
def profiles(cards: Library) -> Profiles:
    return Profiles(cards)


def _levels(power: Power) -> float:
    if any(isinstance(effect, fx.StealLevels) for effect in power.effects):
        return 1.0
    if not power.gives_level:
        return 0.0
    return 1.0 if power.cost is None and power.condition is None else 0.4


def _swing(power: Power) -> int:
    total = 0
    for effect in power.effects:
        if isinstance(effect, fx.Boost):
            if effect.to == "either":
                total += abs(points(effect))
            elif effect.to != "you" or power.aim == "munchkin":
                total += max(0, points(effect) if effect.to == "monsters" else -points(effect))
        elif isinstance(effect, fx.Enhance):
            total += max(0, effect.strength)
        elif isinstance(effect, (bx.Summon, bx.Spawn)) or (
            isinstance(effect, fx.AddMonster) and effect.how == "copy"
        ):
            total += _A_MONSTER
    return total


def _stops(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.HandOverFight) or (
        isinstance(effect, fx.Remove) and not effect.kill and not effect.tag
    )
