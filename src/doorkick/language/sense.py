"""Finds sentences that are good English and make no sense on that kind of card, or at that moment."""

from collections.abc import Iterator
from typing import NamedTuple

from doorkick.cards import effects as fx
from doorkick.cards import standing as st
from doorkick.cards.abilities import Ability, Cost, Trigger
from doorkick.cards.aims import aim_of, aims, needs_fight
from doorkick.cards.card import Program
from doorkick.cards.selectors import Cards
from doorkick.cards.terms import RETINUE_TAGS
from doorkick.language import quest_sense
from doorkick.language.faults import TextFault, one_of
from doorkick.language.stream import Span, Stream

_KINDS = {
    "monster": "a monster",
    "curse": "a Curse",
    "enhancer": "an enhancer",
    "race": "a Race",
    "class": "a Class",
    "door": "a Door",
    "item": "an Item",
    "one_shot": "a one-shot",
    "treasure": "a Treasure",
    "character": "a character enhancer",
    "power": "a Power",
    "steed": "a Steed",
    "ship": "a Ship",
    "hireling": "a Hireling",
    "attachment": "an Item, Class or Race enhancer",
    "seal": "a Seal",
    "room": "a room",
}
_AIMS = {
    "player": "a player",
    "rival": "a rival",
    "munchkin": "a munchkin",
    "runners": "who escapes",
    "side": "a side",
    "monster": "a monster",
    "curse": "a Curse",
    "item": "an Item",
}
_MONSTER = ("monster",)
_LOOSE = ("door", "treasure")
_AROUND = ("seal", "room")
"""The cards whose rules hold for players who do not own them."""
_OWNED = ("item", "race", "class", *_LOOSE, "character", "power", "steed", "ship", "hireling", "attachment")
_AFTER_ROLL = ("after_roll", "after_run_roll", "after_failed_run", "after_dice")
_RUNNING = ("before_run", "after_run_roll", "after_failed_run")
_FIGHTING = ("any", "your_combat", "others_combat", "meets", "fight_begins")
_TRIGGER_HOMES = {
    "drawn": _LOOSE,
    "meets": _MONSTER,
    "fight_begins": _MONSTER,
    "opened": ("seal",),
    "enter": ("room",),
    **dict.fromkeys(["kill", "help_kill", "escape"], _MONSTER + _OWNED + _AROUND),
}


class _Place(NamedTuple):
    """What surrounds an effect."""

    moment: str
    """An ability's moment, a trigger's event, or "harm" for Bad Stuff and Curses, or "later"."""
    kind: str
    chosen: bool = False
    """A move sets the effect off, and can name a target."""
    cost: Cost | None = None
    rolled: bool = False
    in_each: bool = False
    lost_before: bool = False


def _homes(rule: st.Standing) -> tuple[str, ...]:
    if isinstance(rule, st.Versus | st.MoreTreasure | st.Pursuit | st.Affinity | st.Ignores):
        return _MONSTER
    if isinstance(rule, st.Perk) and rule.rule in quest_sense.MONSTER_PERKS:
        return _MONSTER
    if isinstance(rule, st.Capacity) and rule.what == "exit":
        return ("room",)
    if isinstance(rule, st.RollBonus) and rule.rolls == "search":
        return _OWNED + _AROUND
    if isinstance(rule, st.Capacity) and rule.what in ("health", "move"):
        return _OWNED
    if rule == st.Perk("no_help"):
        return _MONSTER + _AROUND
    if isinstance(rule, st.UsableBy):
        return ("item", "one_shot", "steed", "ship")
    if isinstance(rule, st.RoleLimit | st.NoDrawbacks):
        return _OWNED
    if rule == st.Perk("frees_item"):
        return _LOOSE
    if rule == st.Perk("holds_item"):
        return (*_LOOSE, "hireling")
    if isinstance(rule, st.Identity):
        return ("hireling",)
    if isinstance(rule, st.Bonus | st.RollBonus | st.Counts | st.CombatDice):
        return _MONSTER + _OWNED + _AROUND
    return _OWNED + _AROUND


def _misplaced(homes: tuple[str, ...], words: Stream, span: Span) -> list[TextFault]:
    kind = words.kind
    if kind in homes:
        return []
    absent = "seal" if words.vocabulary.game == "quest" else "room"
    homes = tuple(home for home in homes if home != absent) or homes
    places = [_KINDS[home] for home in homes]
    if set(_OWNED) <= set(homes):
        places = [_KINDS[home] for home in homes if home not in _OWNED] + [
            "a card that a player keeps in play"
        ]
    return [TextFault(*span, f"This belongs on {one_of(places)}, not on {_KINDS[kind]}.")]


def of_standing(rule: st.Standing, words: Stream, span: Span) -> list[TextFault]:
    if isinstance(rule, st.RoleLimit) and rule.count < 2:
        return [TextFault(*span, "Everyone may have one already.")]
    return _misplaced(_homes(rule), words, span)


def of_harm(effects: tuple[fx.Effect, ...], words: Stream, span: Span) -> list[TextFault]:
    """Bad Stuff, or a Curse."""
    return list(_of_block(effects, _Place("harm", words.kind), words, span))


def of_trigger(trigger: Trigger, words: Stream, span: Span) -> list[TextFault]:
    faults = _misplaced(_TRIGGER_HOMES.get(trigger.on, _OWNED + _AROUND), words, span)
    if trigger.once_per not in ("", "turn", "combat") or (
        trigger.once_per and trigger.on in ("drawn", "opened")
    ):
        faults.append(TextFault(*span, 'This "once per" does not fit what sets it off.'))
    return faults + list(_of_block(trigger.effects, _Place(trigger.on, words.kind), words, span))


def of_ability(ability: Ability, words: Stream, span: Span, stays: bool) -> list[TextFault]:
    place = _Place(ability.when, words.kind, chosen=True, cost=ability.cost)
    faults = list(_of_block(ability.effects, place, words, span))
    return faults + [TextFault(*span, message) for message in _of_ability(ability, words, span, stays)]


def _of_ability(ability: Ability, words: Stream, span: Span, stays: bool) -> Iterator[str]:
    if words.kind == "seal":
        yield 'Nobody plays a Seal. Start with "When opened" or "While on top".'
        return
    targets = aims(ability.effects)
    if ability.when == "after_escape" and fx.RollAgain() in fx.walk(ability.effects):
        targets.append("runners")
    if len(targets) > 1:
        first, second = (_AIMS[aim] for aim in targets[:2])
        yield f"An ability can have one kind of target, and this one has two: {first} and {second}."
    if not ability.effects:
        yield "This does nothing."
    if ability.once_per == "victim" and not {"player", "rival", "munchkin"}.intersection(targets):
        yield '"Once per victim" needs an effect on a player whom you choose.'
    if ability.once_per == "monster" and ability.when not in _RUNNING:
        yield '"Once per monster" is for Running Away.'
    if words.kind == "monster" and ability.when not in ("your_combat", *_RUNNING):
        yield "A monster's ability can be used only while you fight it or run from it."
    if words.kind == "monster" and ability.cost and ability.cost.what == "this":
        yield 'A monster cannot be discarded as a cost. Say "remove it".'
    in_combat = ability.when not in ("any", "out_of_combat") or any(
        map(needs_fight, fx.walk(ability.effects))
    )
    if words.kind == "room" and in_combat:
        yield "A room's ability is a Deal, which is made on your turn, out of combat."
    if not stays or words.kind == "room":
        return
    priced = ability.cost or ability.gold
    if not (ability.name or priced or {"may", "can"}.intersection(words.between(span))):
        yield (
            'On a card that stays in play, say when this happens ("If you escape, …") '
            'or make it a choice ("You may …").'
        )
    elif not (priced or ability.once_per or _uses_itself_up(ability.effects)):
        yield 'This could be used without end. Give it a cost ("discard a card to …") or a "Once per turn".'


def _uses_itself_up(effects: tuple[fx.Effect, ...]) -> bool:
    """Whether doing it takes away the chance to do it again."""
    final = fx.Remove | fx.Escape | fx.ForceHelp | fx.HandOverFight | fx.CancelCurse | fx.Die | fx.SeizeToWin
    return any(isinstance(effect, final | fx.BeSpared) for effect in effects)


def of_card(program: Program, words: Stream) -> list[TextFault]:
    """Faults in how a card's statements go together."""
    span = words.span(0, len(words))
    effects = [effect for ability in program.abilities for effect in fx.walk(ability.effects)]
    message = ""
    if words.kind == "enhancer" and words and not any(isinstance(one, fx.Enhance) for one in effects):
        message = 'An enhancer must change a monster, as in "+5 to a monster."'
    elif words.kind == "one_shot" and words and not program.abilities:
        message = 'A one-shot must say what playing it does, as in "+3 to either side."'
    elif any(one.on == "drawn" for one in program.triggers) and (program.standing or program.abilities):
        message = "A card that fires when drawn is then discarded, so its other rules could never apply."
    elif words.kind in _LOOSE and not program.standing and any(one.on != "drawn" for one in program.triggers):
        message = "This card never stays in play, so nothing can set it off. Make it an Item."
    elif len([rule for rule in program.standing if isinstance(rule, st.Attaches)]) > 1:
        message = 'Say once what it is played on, as in "Play on your Headgear or Armor."'
    return [TextFault(*span, message)] if message else []


def _of_block(
    effects: tuple[fx.Effect, ...], place: _Place, words: Stream, span: Span
) -> Iterator[TextFault]:
    for effect in effects:
        at = words.origin(effect) or span
        if message := _objection(effect, place):
            yield TextFault(*at, message)
            continue
        for branch in fx.branches(effect):
            yield from _of_block(branch, _inside(effect, place), words, at)
        if not place.in_each and any(isinstance(one, fx.Lose) for one in fx.walk((effect,))):
            place = place._replace(lost_before=True)


def _inside(effect: fx.Effect, place: _Place) -> _Place:
    if isinstance(effect, fx.RollDie):
        return place._replace(rolled=True)
    if isinstance(effect, fx.Each):
        return place._replace(in_each=True)
    if isinstance(effect, fx.NextTurn):
        return _Place("later", place.kind)
    return place


def _objection(effect: fx.Effect, place: _Place) -> str:
    if aim_of(effect) and not place.chosen:
        return (
            f"This needs someone to choose {_AIMS[aim_of(effect)]}, which only playing a card or using an "
            "ability can do. Bad Stuff, Curses, triggers and delays have no target."
        )
    return _untimely(effect, place) or quest_sense.untimely(effect, place.moment) or _unfounded(effect, place)


def _untimely(effect: fx.Effect, place: _Place) -> str:
    moment = place.moment
    if (needs_fight(effect) or isinstance(effect, fx.MayLoot)) and moment not in _FIGHTING:
        return "This acts on a fight that is still undecided, and there is none at that moment."
    if isinstance(effect, fx.Remove) and effect.which == "this":
        own = place.kind == "monster" and moment in _FIGHTING
        if not own and moment not in _RUNNING:
            return 'There is no "it" to remove at that moment. On a card that is played, say "a monster".'
    if isinstance(effect, fx.Escape) and moment not in (("before_run",) if effect.anyone else _RUNNING):
        return 'Nobody is about to escape at that moment. Start with "Before you roll to Run Away".'
    if isinstance(effect, fx.RollAgain) and moment not in (*_AFTER_ROLL, "after_escape"):
        return 'No die has been rolled at that moment. Start with "After you roll a die".'
    if isinstance(effect, fx.AdjustRoll | fx.SetDie) and moment not in _AFTER_ROLL:
        return 'No die has been rolled at that moment. Start with "After you roll a die".'
    if isinstance(effect, fx.DrawFromDiscards) and moment != "face_up_draw":
        return 'This replaces a face-up draw. Start with "Before you draw face up".'
    if isinstance(effect, fx.BeSpared) and moment != "cursed":
        return 'No Curse is arriving at that moment. Start with "When a Curse is about to hit you".'
    if isinstance(effect, fx.CancelCurse) and moment not in ("any", "your_combat", "out_of_combat", "cursed"):
        return "A Curse cannot be cancelled at that moment."
    return ""


def _can_be_stolen(cards: Cards) -> bool:
    return cards.zone == "table" and (cards.kind in ("item", "one_shot") or cards.tag in RETINUE_TAGS)


def _unfounded(effect: fx.Effect, place: _Place) -> str:
    """An effect that leans on something which the text has not supplied."""
    paid = place.cost is not None and place.cost.what != "this"
    if getattr(effect, "amount", None) == "that_many" and not (place.rolled or paid):
        return '"That many" needs a die roll or a payment before it.'
    if isinstance(effect, fx.DrawFromDiscards) and not paid:
        return '"That many" needs a payment before it.'
    if isinstance(effect, fx.Take) and not place.in_each:
        return 'Say who takes it, as in "Each neighbor takes a card from your hand."'
    if isinstance(effect, fx.Lose) and effect.gold == "as_much" and not (place.in_each and place.lost_before):
        return '"As much" is for other players, after you have lost Items.'
    if isinstance(effect, fx.StealItem) and not _can_be_stolen(effect.cards):
        return (
            "Only an Item in play can be stolen, or a Steed, a Ship or a Hireling. "
            'For a blind pick, say "Steal a card from a rival\'s hand."'
        )
    if isinstance(effect, fx.Enhance) and place.kind != "enhancer":
        return 'Only an enhancer can change a monster. Say "+5 to the monsters" to add to their side.'
    return ""
