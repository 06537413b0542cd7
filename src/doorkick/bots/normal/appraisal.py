"""What a card is worth to anyone, read from its tree alone."""

from functools import lru_cache
from typing import Final

from msgspec.structs import astuple

from doorkick.cards import board_effects as bx
from doorkick.cards import effects as fx
from doorkick.cards import selectors as sel
from doorkick.cards.aims import aim_of, needs_fight
from doorkick.cards.standing import LinkCost, Perk
from doorkick.engine.faces import TREASURE as TREASURE_DECK
from doorkick.engine.faces import Face, Hook, Power
from doorkick.engine.harm import PIPS, harm
from doorkick.engine.house_rules import WINNING_LEVEL
from doorkick.engine.library import Library
from doorkick.engine.traits import Traits
from doorkick.engine.views import View
from doorkick.rules.seals import LAST

STRENGTH: Final = 0.4
"""A lasting +1."""
TREASURE: Final = 0.55
"""An unseen Treasure."""
DOOR: Final = 0.2
GOLD: Final = 0.0005
"""A gold piece not yet sold: half its price in levels, since sales give no change."""
COIN: Final = 0.0009
"""A gold piece in the purse, in Quest."""
VICTORY: Final = 20.0
RUNNING: Final = 0.13
"""A lasting +1 to Run Away."""

_PERKS: Final = {
    "wins_ties": 0.3,
    "any_big_items": 0.2,
    "doubles_sale": 0.45,
    "ignores_kicked_curses": 0.45,
    "no_theft": 0.1,
    "no_selling": -0.6,
    "no_trading": -0.05,
    "wild_portals": 0.3,
}
_ROOM: Final = {"hands": 0.3, "cards": 0.05, "health": 0.4, "move": 0.6}
"""For each one more, beyond what it lets a character wear today."""
_FIRINGS: Final = {"turn_begins": 2.0, "seal_opens": 0.8, "level_lost": 0.8, "explore": 2.0, "search": 2.0}
"""How much a trigger counts for, against its effects happening once."""
_STANDINGS: Final = (sel.Situation("losing"), sel.Situation("no_bonuses"))
_IN_DUE_COURSE: Final = ("kill", "help_kill", "escape", "drawn", "turn_begins")
_ALONE: Final = sel.Situation("alone")
_REPLIES: Final = (
    fx.Escape,
    fx.RollAgain,
    fx.AdjustRoll,
    fx.SetDie,
    fx.BeSpared,
    fx.Remove,
    fx.DrawFromDiscards,
)


def pace(view: View) -> float:
    """How many levels stand for one of the usual game."""
    return max(1.0, view.winning_level / WINNING_LEVEL)


@lru_cache(maxsize=16)
def level_card_share(library: Library) -> float:
    """How many of the game's Treasures give a level."""
    treasures = [face for face in library.faces if face.deck == TREASURE_DECK]
    levels = [face for face in treasures if any(power.gives_level for power in face.powers)]
    return len(levels) / max(1, len(treasures))


class Appraisal:
    def __init__(self, face: Face) -> None:
        values = _lasting(face) if face.stays else {}
        self.lasting: Final = values.get("", 0.0)
        """Of its rules while in force, leaving aside the bonuses that count in every fight."""
        self.among_seals: Final = values.get("seals", 0.0)
        self.when_epic: Final = values.get("epic", 0.0)
        epic_only = face.epic_traits.bonuses[len(face.traits.bonuses) :]
        self.epic_bonus: Final = sum([rule.amount for rule in epic_only if rule.when is None])
        self.alone: Final = sum([rule.amount for rule in face.traits.bonuses if rule.when == _ALONE])
        """A bonus that shows only in a fight, and yet counts at the Seventh Seal."""
        self.running: Final = sum([rule.amount for rule in face.traits.roll_bonuses if rule.rolls == "run"])
        self.spent: Final = _spent(face) if face.spent else 0.0
        """Of having it to play."""
        self.boost: Final = max([0] + [_boost(power) for power in face.powers])
        """The most strength that it can swing to its owner's side."""
        self.is_weapon: Final = face.is_curse or (
            face.spent and any(_enlarges(effect) for power in face.powers for effect in power.effects)
        )
        """Its use is to spoil a rival's fight."""
        self.clears_the_way: Final = any(_wins_otherwise(step.effect) for step in face.steps)
        self.sends_monster: Final = any(power.brings_monster for power in face.powers)
        self.fetches: Final = any(isinstance(step.effect, fx.Fetch) for step in face.steps)
        self.saves_a_runner: Final = any(_saves(power) for power in face.powers)
        self.is_expendable: Final = any(power.sacrifices for power in face.powers)
        self.moves_seals: Final = any(
            isinstance(effect, (fx.OpenSeals, fx.CloseSeals, fx.Die))
            for power in face.powers
            for effect in power.effects
        )
        self.closes_seals: Final = face.stays and any(
            isinstance(effect, fx.CloseSeals) for power in face.powers for effect in power.effects
        )
        self.journeys: Final = [_journey(power) for power in face.powers]
        """For each ability: its effect on where things are in Quest, which only a map can put a value on."""
        self.side_effects: Final = [_side_effects(power) for power in face.powers]
        """For each ability: what it does besides acting on a fight, a die or a target."""
        program = face.card.program
        lingering = [step.effect.rule for step in face.steps if isinstance(step.effect, fx.Linger)]
        rules = _nodes((*program.standing, *program.epic_standing, *lingering))
        self.minds_gear: Final = any(isinstance(node, (sel.Has, sel.Using)) for node in rules)
        """What it does depends on its owner's other Items."""
        self.is_self_contained: Final = _is_self_contained(face)
        """It is an Item that changes no limit on its owner's other cards."""
        triggers = _nodes(tuple([hook.trigger.condition for hook in face.hooks]))
        self.names: Final = [node.name for node in rules + triggers if isinstance(node, sel.Is)]
        """The Races, Classes and the like that its rules speak of."""
        self.minds_absence: Final = "Human" in self.names or any(isinstance(node, sel.Not) for node in rules)
        self.is_prompt: Final = any(hook.on not in _IN_DUE_COURSE for hook in face.hooks)
        """It has a trigger that a play in a fight could set off."""
        self.is_touchy: Final = _is_touchy(face, rules + triggers)
        """It might answer a change in a fight, or turn on how the fight stands."""
        bonuses = [face.bonus, self.alone, *[rule.amount for rule in face.epic_traits.bonuses]]
        self.is_harmless: Final = (
            min(bonuses) >= 0 and min(self.lasting, self.among_seals, self.when_epic) >= 0
        )
        """In force, it is worth nothing or more to anyone."""


def appraise(face: Face) -> Appraisal:
    found = face.appraisal
    if not isinstance(found, Appraisal):
        found = face.appraisal = Appraisal(face)
    return found


def _nodes(tree: object) -> list[sel.Node]:
    if isinstance(tree, tuple):
        return [node for each in tree for node in _nodes(each)]
    return [tree, *_nodes(astuple(tree))] if isinstance(tree, sel.Node) else []


def _is_touchy(face: Face, nodes: list[sel.Node]) -> bool:
    for node in nodes:
        if isinstance(node, (sel.Has, sel.Using)) or node in _STANDINGS:
            return True
    return face.opens_seal or any(hook.on == "meets" for hook in face.hooks)


def _is_self_contained(face: Face) -> bool:
    traits = face.epic_traits
    if not face.is_item or face.retinue or face.frees_item or "any_big_items" in traits.perks:
        return False
    if not face.is_gear and (face.bonus or face.card.program.standing):
        return False
    return not (traits.capacities or traits.role_limits or traits.no_drawbacks)


def _lasting(face: Face) -> dict[str, float]:
    """By the kind of game that it takes: any, one with Seals, or an Epic one."""
    plain = _rules(face.traits)
    # Being something, or having a tag, opens the way to other cards.
    values = {"": plain + (0.03 if not face.is_gear or face.card.tags else 0.0), "seals": 0.0}
    values["epic"] = _rules(face.epic_traits) - plain
    values["seals"] += 0.3 * sum([rule.amount for rule in face.traits.bonuses if rule.per_seal])
    for hook in face.hooks:
        game = _game_for(hook.trigger.condition, hook.on in ("seal_opens", "seal_closes"))
        values[game] += _trigger(hook)
    for power in face.powers:
        sealed = any(isinstance(effect, (fx.OpenSeals, fx.CloseSeals)) for effect in power.effects)
        values[_game_for(power.condition, sealed)] += _ability(power)
    return values


def _game_for(condition: sel.Condition | None, sealed: bool) -> str:
    return "epic" if sel.Situation("epic") in _terms(condition) else "seals" if sealed else ""


def _terms(condition: sel.Condition | None) -> list[sel.Condition]:
    if isinstance(condition, (sel.AllOf, sel.AnyOf)):
        return [term for each in condition.conditions for term in _terms(each)]
    return [] if condition is None else [condition]


def _share_of_fights(condition: sel.Condition | None) -> float:
    """For a condition that only a fight can meet; otherwise 0."""
    for term in _terms(condition):
        if isinstance(term, sel.Facing):
            return 0.15 if term.tag else 0.4
        if isinstance(term, sel.Situation) and term.fact != "epic":
            return 0.6
    return 0.0


def _rules(traits: Traits) -> float:
    value = 1.5 * TREASURE * traits.payout - 1.5 * len(traits.counts)
    for roll in traits.roll_bonuses:
        value += RUNNING * roll.amount
    for perk in traits.perks:
        value += _PERKS.get(perk, 0.0)
    for bonus in traits.bonuses:
        value += STRENGTH * bonus.amount * _share_of_fights(bonus.when)
    for lent in traits.monster_bonuses:
        value -= STRENGTH * lent.amount * (_share_of_fights(lent.which) or 1.0)
    for dice in traits.dice:
        share = 1.0 if dice.when is None else _share_of_fights(dice.when) or 0.5
        value += STRENGTH * PIPS * share * (-dice.amount if dice.monsters else dice.amount)
    for link in traits.link_costs:
        value += 0.25 if link.moves <= 1 or link.which == "wall" else -0.25
    for room in traits.capacities:
        value += _ROOM.get(room.what, 0.1) * room.amount
    if traits.hand_limit >= 0:
        value += 0.05
    return value + (0.4 if traits.survives else 0.0)


def _trigger(hook: Hook) -> float:
    return -_FIRINGS.get(hook.on, 0.4) * harm(hook.trigger.effects)


def _ability(power: Power) -> float:
    if any(isinstance(effect, fx.ForceHelp) for effect in power.effects):
        return 0.6
    if power.cost is None and power.once_per:
        return max(0.2, -harm(power.ability.effects))
    return 0.4 if power.sacrifices else 0.2


def _journey(power: Power) -> fx.Effect | None:
    for effect in power.ability.effects if power.aim != "victim" else ():
        if isinstance(effect, (bx.Teleport, bx.PassThrough, bx.SwapPlaces, bx.GainMoves)):
            return effect
        if isinstance(effect, (bx.Relink, bx.SwapLinks, bx.Herd, bx.Prowl, bx.Spawn)):
            return effect
        rule = effect.rule if isinstance(effect, fx.Linger) and effect.lasts == "turn" else None
        if isinstance(rule, LinkCost) or rule == Perk("wild_portals"):
            return effect
    return None


def _side_effects(power: Power) -> tuple[fx.Effect, ...]:
    if power.aim == "victim":
        return ()
    return tuple([effect for effect in power.ability.effects if not any(map(_is_aimed, fx.walk((effect,))))])


def _is_aimed(effect: fx.Effect) -> bool:
    return bool(aim_of(effect)) or needs_fight(effect) or isinstance(effect, _REPLIES)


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
        return 0.09 * abs(points(effect)) * (0.5 if effect.per is not None else 1.0)
    if isinstance(effect, fx.Enhance):
        return 0.06 * effect.strength if effect.strength > 0 else -0.08 * effect.strength
    if isinstance(effect, fx.Remove):
        return 0.1 if effect.tag else 0.8 if effect.treasure else 0.5
    if isinstance(effect, fx.StealLevels):
        return 1.3 * effect.amount
    if isinstance(effect, (fx.Double, fx.SeizeToWin)):
        return 0.75
    if isinstance(effect, (fx.AddMonster, fx.HandOverFight, bx.Summon)):
        return 0.45
    if isinstance(effect, (fx.CancelCurse, fx.Escape, fx.SetDie, fx.Fetch, fx.StealItem, fx.ForceHelp)):
        return 0.3
    if isinstance(effect, (fx.OpenSeals, fx.CloseSeals, fx.BeSpared, fx.StealFromHand)):
        return 0.3
    if isinstance(effect, (bx.Heal, bx.GainGold, bx.GainMoves, bx.Teleport)):
        return min(0.6, 0.45 * abs(harm((effect,))))
    return 0.3 if isinstance(effect, fx.Draw) else 0.15


def points(boost: fx.Boost) -> int:
    """The strength that it adds; of dice, on average."""
    return int(PIPS * boost.amount) if boost.dice else boost.amount


def _boost(power: Power) -> int:
    total = 0
    for effect in power.effects:
        if isinstance(effect, fx.Boost):
            times = (power.cost.most or 5) if effect.each and power.cost is not None else 1
            times *= LAST - 1 if effect.per_seal else 1
            total += max(0, -points(effect) if effect.to == "monsters" else points(effect)) * times
        elif isinstance(effect, fx.Enhance):
            total += max(0, -effect.strength)
    return total


def _enlarges(effect: fx.Effect) -> bool:
    return isinstance(effect, fx.AddMonster) or (isinstance(effect, fx.Enhance) and effect.strength > 0)


def _wins_otherwise(effect: fx.Effect) -> bool:
    return isinstance(effect, (fx.Double, fx.ForceHelp)) or (
        isinstance(effect, fx.Remove) and bool(effect.treasure or effect.kill)
    )


def _saves(power: Power) -> bool:
    return power.when in ("after_failed_run", "after_roll") and any(
        isinstance(effect, (fx.Escape, fx.SetDie, fx.Remove)) for effect in power.effects
    )
