"""A card's tree, laid out once in the form that the rules read."""

from sys import intern
from typing import Final

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards import terms
from doorkick.cards.abilities import Ability, Cost, Trigger
from doorkick.cards.aims import aims, needs_fight
from doorkick.cards.board_effects import GainGold
from doorkick.cards.card import Card
from doorkick.cards.selectors import Cards, Condition
from doorkick.engine.harm import harm
from doorkick.engine.traits import NO_TRAITS, Traits

DOOR: Final = 0
TREASURE: Final = 1
MONSTER: Final = 2
SEAL: Final = 3
ROOM: Final = 4
DECK_NAMES: Final = ("door", "treasure", "monster")
"""The decks that are drawn from, and have discards. Only Quest has the third, and no hand holds its cards."""

BIG: Final = "Big Item"
_TERMS: Final = {"steed": terms.STEED, "ship": terms.SHIP, "hireling": terms.HIRELING, "power": terms.POWER}
_HOSTS: Final = {terms.CLASS_ENHANCER: Cards("class"), terms.RACE_ENHANCER: Cards("race")}


_REPLY_WINDOWS: Final[dict[str, tuple[str, ...]]] = {
    "cursed": ("curse",),
    "before_run": ("before_run",),
    "face_up_draw": ("turn", "draw"),
    "after_roll": ("roll", "dice"),
    "after_run_roll": ("roll",),
    "after_failed_run": ("roll",),
    "after_escape": ("roll", "got_away"),
    "after_dice": ("dice",),
}


OPEN_WINDOWS: Final = ("turn", "fight", "before_run", "charity")
"""The kinds of question at which any-time plays may be made."""


class Step:
    """One effect. Frames name it by its card and its place in `Face.steps`."""

    def __init__(self, effect: fx.Effect) -> None:
        self.effect: Final = effect
        self.blocks: list[list[int]] = []
        self.traits: Final = Traits((effect.rule,)) if isinstance(effect, fx.Linger) else NO_TRAITS
        self.is_reward = False
        """It gives levels or Treasure, and follows the removal of a monster."""
        self.lacks_kill = False
        """It gives levels for a fight in which nothing was killed, and does not say that it may."""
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
        self.key: Final = f"{card.name}/d10" if ability.d10 else ability.name or f"{card.name}/{number}"
        """Its uses are counted under this. A card's d10 Powers share one attempt."""
        self.condition: Final[Condition | None] = ability.condition
        self.cost: Final[Cost | None] = ability.cost
        self.once_per: Final[str] = ability.once_per
        self.when: Final[str] = (
            "your_combat" if card.kind == "monster" and ability.when == "any" else ability.when
        )
        self.needs_fight: Final = self.when in ("your_combat", "others_combat") or (
            card.kind != "curse" and any(needs_fight(effect) for effect in effects)
        )
        self.brings_monster: Final = any(
            isinstance(effect, fx.AddMonster) and effect.how != "copy" for effect in effects
        )
        self.grants: Final = [
            tag for effect in effects if isinstance(effect, fx.Enhance) for tag in effect.grants
        ]
        self.answers_curse: Final = card.kind != "curse" and any(
            isinstance(effect, (fx.CancelCurse, fx.Fetch)) for effect in effects
        )
        self.replaces_draw: Final = any(isinstance(effect, fx.DrawFromDiscards) for effect in effects)
        free = ability.cost is None and not ability.gold
        self.walks_away: Final = free and ability.effects == (fx.Remove("this"),)
        self.sacrifices: Final = any(isinstance(effect, fx.Escape) and effect.sacrifice for effect in effects)
        self.seizes: Final = any(isinstance(effect, fx.SeizeToWin) for effect in effects)
        self.gives_level: Final = card.kind != "curse" and _gives_level(ability.effects)
        self.aim: Final = _aim(card, ability)
        self.windows: Final = _windows(self.when, self.needs_fight, self.answers_curse)
        """The kinds of question at which it might be usable. At any other, it need not be looked at."""
        self.gold: Final = ability.gold
        self.sells: Final = GainGold("worth") in effects
        self.has_range: Final = card.kind not in ("curse", "enhancer", "door", "treasure")
        """In Quest, it reaches no further than an adjacent room."""


def _windows(when: str, needs_fight: bool, answers_curse: bool) -> list[str]:
    if when in _REPLY_WINDOWS:
        return list(_REPLY_WINDOWS[when])
    if needs_fight:
        return ["fight"]
    return [*OPEN_WINDOWS, "curse"] if answers_curse else list(OPEN_WINDOWS)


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
        # Interned words compare by address alone.
        self.kind: Final = intern(card.kind)
        self.deck: Final = [*DECK_NAMES, "seal", "room"].index(card.deck)
        self.tags: Final = _tags(card)
        self.level: Final = card.level
        self.gold: Final = card.gold
        self.bonus: Final = card.bonus
        self.big: Final = card.big
        self.slot: Final = intern(card.slot)
        self.hands: Final = 2 if card.slot == "2 hands" else 1 if card.slot == "1 hand" else 0
        self.is_item: Final = card.is_item
        self.is_mount: Final = card.kind in ("steed", "ship")
        self.is_gear: Final = card.kind == "item" or self.is_mount
        self.is_monster: Final = card.kind == "monster"
        self.is_curse: Final = card.kind == "curse"
        self.role: Final = card.role
        self.is_role: Final = bool(self.role)
        self.is_power: Final = card.kind == "power"
        self.rank: Final = card.rank
        self.is_manual: Final = bool(card.manual)
        self.traits: Final = Traits(program.standing)
        self.epic_traits: Final = (
            Traits(program.standing + program.epic_standing) if program.epic_standing else self.traits
        )
        self.foe_traits: Final = self.traits if self.is_monster else NO_TRAITS
        """Its rules when it is fought. A Steed's are for its rider."""
        self.frees_item: Final = "frees_item" in self.traits.perks
        self.holds_item: Final = "holds_item" in self.traits.perks
        self.is_hireling: Final = card.kind == "hireling" or self.holds_item
        self.takes_load: Final = self.holds_item and card.kind != "hireling"
        """Its Item goes wherever it goes."""
        self.retinue: Final = (
            terms.HIRELING if self.is_hireling else _TERMS[card.kind] if self.is_mount else ""
        )
        """Which of Steed, Ship and Hireling it is, if any. Such a card is in force whenever it is in play."""
        self.group: Final = self.retinue or (BIG if card.big else "")
        """The limit that it counts against, if any. Steeds and Ships are Big, and have their own."""
        self.attaches: Final = _attachment_rule(card)
        loose = card.kind in ("door", "treasure")
        limits = self.traits.role_limits if loose else []
        self.extra_role: Final[str] = next(
            (rule.role for rule in limits if rule.role not in terms.RETINUE), ""
        )
        """The type of character enhancer that this card allows more of, and cannot be in play without."""
        lasting = bool(program.standing) or any(trigger.on != "drawn" for trigger in program.triggers)
        self.spent: Final = card.kind in ("curse", "enhancer", "one_shot") or (loose and not lasting)
        self.stays: Final = not self.spent and card.kind not in ("monster", "seal", "room")
        self.identities: Final = _identities(card, self.is_hireling)
        self.waits_for_turn: Final = not self.is_hireling and (
            self.is_item or self.is_role or self.is_power or bool(self.extra_role)
        )
        """It goes into play only on its holder's turn, or in the turn that it came."""
        self.appraisal: object = None
        """What the bots make of it, once one has asked."""

        # Steps are numbered in this order in saved games.
        steps: list[Step] = []
        self.steps: Final = steps
        self.powers: Final = [
            Power(card, number, ability, _lay_out(ability.effects, steps))
            for number, ability in enumerate(program.abilities, 1)
        ]
        self.windows: Final = list(dict.fromkeys([each for power in self.powers for each in power.windows]))
        self.hooks: Final = [
            Hook(card, number, trigger, _lay_out(trigger.effects, steps))
            for number, trigger in enumerate(program.triggers, 1)
        ]
        self.bad_stuff: Final = _lay_out(program.bad_stuff, steps)
        self.fires_when_drawn: Final = any(trigger.on == "drawn" for trigger in program.triggers)
        self.opens_seal: Final = any(isinstance(step.effect, fx.OpenSeals) for step in steps)
        groups = [step.effect.players.group for step in steps if isinstance(step.effect, fx.Each)]
        self.hits_others: Final = bool(groups)
        self.hits_everyone: Final = "all" in groups
        for power in self.powers:
            _mark_rewards(power.block, steps, "")
        for hook in self.hooks:
            _mark_rewards(hook.block, steps, "gone" if hook.on == "escape" else "")


def _tags(card: Card) -> list[str]:
    """Those printed, and the words for what it is. Ships and Vehicles answer to both names."""
    implied = [_TERMS.get(card.kind, ""), terms.VEHICLE if card.kind == "ship" else card.type]
    return [*card.tags, *[word for word in implied if word]]


def _identities(card: Card, is_hireling: bool) -> list[str]:
    """What its owner counts as."""
    if card.role:
        return [card.name]
    stated = [name for rule in card.program.standing if isinstance(rule, st.Identity) for name in rule.names]
    return [*card.tags, *stated] if is_hireling else []


def _attachment_rule(card: Card) -> st.Attaches | None:
    if card.kind != "attachment":
        return None
    stated = [rule for rule in card.program.standing if isinstance(rule, st.Attaches)]
    return stated[0] if stated else st.Attaches((_HOSTS.get(card.type, Cards("item")),))


def _mark_rewards(block: list[int], steps: list[Step], fate: str) -> str:
    """`fate` is what has become of a monster so far: "killed", "gone" or nothing. Returns it as it ends."""
    for number in block:
        step = steps[number]
        effect = step.effect
        if isinstance(effect, fx.Remove):
            fate = "killed" if effect.kill or fate == "killed" else "gone"
        elif isinstance(effect, fx.Escape):
            fate = fate or "gone"
        elif fate and isinstance(effect, fx.GainLevels):
            step.is_reward = not effect.at_once
            step.lacks_kill = fate == "gone" and not effect.no_kill
        elif fate and isinstance(effect, fx.Draw):
            step.is_reward = effect.deck == "treasure" and not effect.at_once
        fates = [_mark_rewards(inner, steps, fate) for inner in step.blocks]
        fate = "killed" if "killed" in fates else "gone" if "gone" in fates else fate
    return fate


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
