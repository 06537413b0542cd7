"""A card's tree, laid out once in the form that the rules read."""

from typing import Final

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.abilities import Ability, Cost, Trigger
from doorkick.cards.aims import aims, needs_fight
from doorkick.cards.card import Card
from doorkick.cards.selectors import Condition
from doorkick.engine.harm import harm

DOOR: Final = 0
TREASURE: Final = 1
DECK_NAMES: Final = ("door", "treasure")


class Traits:
    """Standing rules, sorted by kind."""

    def __init__(self, rules: tuple[st.Standing, ...]) -> None:
        self.bonuses: Final = [rule for rule in rules if isinstance(rule, st.Bonus)]
        self.versus: Final = [rule for rule in rules if isinstance(rule, st.Versus)]
        self.more_treasure: Final = [rule for rule in rules if isinstance(rule, st.MoreTreasure)]
        self.roll_bonuses: Final = [rule for rule in rules if isinstance(rule, st.RollBonus)]
        self.pursuits: Final = [rule for rule in rules if isinstance(rule, st.Pursuit)]
        self.counts: Final = [rule for rule in rules if isinstance(rule, st.Counts)]
        self.usable_by: Final[list[Condition]] = [rule.who for rule in rules if isinstance(rule, st.UsableBy)]
        self.perks: Final[list[str]] = [rule.rule for rule in rules if isinstance(rule, st.Perk)]
        self.no_drawbacks: Final[list[str]] = [
            rule.role for rule in rules if isinstance(rule, st.NoDrawbacks)
        ]
        self.hand_limit = -1
        self.extra_role = ""
        self.role_limit = 1
        for rule in rules:
            if isinstance(rule, st.HandLimit):
                self.hand_limit = rule.cards
            elif isinstance(rule, st.RoleLimit):
                self.extra_role = rule.role
                self.role_limit = rule.count


NO_TRAITS: Final = Traits(())


class Step:
    """One effect. Frames name it by its card and its place in `Face.steps`."""

    def __init__(self, effect: fx.Effect) -> None:
        self.effect: Final = effect
        self.blocks: list[list[int]] = []
        self.traits: Final = Traits((effect.rule,)) if isinstance(effect, fx.Linger) else NO_TRAITS
        self.helps = True
        """Whether meeting this form's condition is good for the player."""
        if isinstance(effect, fx.If):
            self.helps = harm(effect.then) <= harm(effect.otherwise)
        elif isinstance(effect, fx.Each):
            self.helps = harm(effect.effects) <= 0


class Power:
    """An ability, with what the rules ask about it worked out."""

    def __init__(self, card: Card, number: int, ability: Ability, block: list[int]) -> None:
        effects = fx.walk(ability.effects)
        self.ability: Final = ability
        self.number: Final = number
        self.block: Final = block
        self.effects: Final = effects
        self.key: Final = ability.name or f"{card.name}/{number}"
        self.condition: Final[Condition | None] = ability.condition
        self.cost: Final[Cost | None] = ability.cost
        self.once_per: Final[str] = ability.once_per
        self.when: Final[str] = (
            "your_combat" if card.kind == "monster" and ability.when == "any" else ability.when
        )
        self.needs_fight: Final = self.when == "your_combat" or (
            card.kind != "curse" and any(needs_fight(effect) for effect in effects)
        )
        self.brings_monster: Final = any(
            isinstance(effect, fx.AddMonster) and effect.how != "copy" for effect in effects
        )
        self.answers_curse: Final = card.kind != "curse" and any(
            isinstance(effect, (fx.CancelCurse, fx.Fetch)) for effect in effects
        )
        self.replaces_draw: Final = any(isinstance(effect, fx.DrawFromDiscards) for effect in effects)
        self.walks_away: Final = ability.cost is None and ability.effects == (fx.Remove("this"),)
        self.seizes: Final = any(isinstance(effect, fx.SeizeToWin) for effect in effects)
        self.gives_level: Final = card.kind != "curse" and _gives_level(ability.effects)
        self.aim: Final = _aim(card, ability)


def _aim(card: Card, ability: Ability) -> str:
    if card.kind == "curse":
        return "victim"
    named = aims(ability.effects)
    if named:
        return named[0]
    return "runner" if ability.when == "after_escape" else ""


def _gives_level(effects: tuple[fx.Effect, ...]) -> bool:
    """Whether the point of the ability is a level that cannot be the winning one."""
    for effect in effects:
        if isinstance(effect, fx.GainLevels) and not effect.winning:
            return True
        if isinstance(effect, fx.Each) and effect.players.group.startswith("chosen"):
            return _gives_level(effect.effects)
    return False


class Hook:
    """A trigger, with its steps."""

    def __init__(self, card: Card, number: int, trigger: Trigger, block: list[int]) -> None:
        self.trigger: Final = trigger
        self.on: Final[str] = trigger.on
        self.block: Final = block
        self.key: Final = f"{card.name}!{number}"
        self.helps: Final = harm(trigger.effects) <= 0


class Face:
    """What all copies of a card share."""

    def __init__(self, card: Card) -> None:
        program = card.program
        self.card: Final = card
        self.name: Final = card.name
        self.kind: Final[str] = card.kind
        self.deck: Final = TREASURE if card.deck == "treasure" else DOOR
        self.tags: Final = list(card.tags)
        self.level: Final = card.level
        self.gold: Final = card.gold
        self.bonus: Final = card.bonus
        self.big: Final = card.big
        self.slot: Final[str] = card.slot
        self.hands: Final = 2 if card.slot == "2 hands" else 1 if card.slot == "1 hand" else 0
        self.is_item: Final = card.is_item
        self.is_gear: Final = card.kind == "item"
        self.is_monster: Final = card.kind == "monster"
        self.is_curse: Final = card.kind == "curse"
        self.is_role: Final = card.kind in ("race", "class")
        self.traits: Final = Traits(program.standing)
        self.frees_item: Final = "frees_item" in self.traits.perks
        self.holds_item: Final = "holds_item" in self.traits.perks
        lasting = bool(program.standing) or any(trigger.on != "drawn" for trigger in program.triggers)
        self.stays: Final = self.is_gear or self.is_role or (card.kind in ("door", "treasure") and lasting)
        self.spent: Final = not self.stays and not self.is_monster
        self.identities: Final = [card.name] if self.is_role else self.tags if self.holds_item else []

        # Steps are numbered in this order in saved games.
        steps: list[Step] = []
        self.steps: Final = steps
        self.powers: Final = [
            Power(card, number, ability, _lay_out(ability.effects, steps))
            for number, ability in enumerate(program.abilities, 1)
        ]
        self.hooks: Final = [
            Hook(card, number, trigger, _lay_out(trigger.effects, steps))
            for number, trigger in enumerate(program.triggers, 1)
        ]
        self.bad_stuff: Final = _lay_out(program.bad_stuff, steps)
        self.fires_when_drawn: Final = any(trigger.on == "drawn" for trigger in program.triggers)


def _lay_out(effects: tuple[fx.Effect, ...], steps: list[Step]) -> list[int]:
    """Append each effect, then what it holds, to `steps`; return the places of the effects themselves."""
    block: list[int] = []
    for effect in effects:
        step = Step(effect)
        # Taking is done a card at a time, since each may be picked or drawn blind.
        block += [len(steps)] * (effect.amount if isinstance(effect, fx.Take) else 1)
        steps.append(step)
        step.blocks = [_lay_out(inner, steps) for inner in fx.branches(effect)]
    return block
