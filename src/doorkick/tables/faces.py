"""Cards and icons, as a page is told of them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from doorkick.cards import effects as fx
from doorkick.cards.abilities import Ability
from doorkick.cards.card import Card
from doorkick.cards.stacking import Stacking
from doorkick.cards.standing import Bonus, CombatDice
from doorkick.engine.library import Library
from doorkick.packs.icons import icon_body
from doorkick.tables.messages import AbilityInfo, CardInfo


def icons(names: Iterable[str]) -> dict[str, str]:
    return {name: body for name in sorted(set(names)) if (body := icon_body(name))}


class Faces(NamedTuple):
    cards: tuple[CardInfo, ...]
    icons: dict[str, str]


@lru_cache(maxsize=16)
def of_library(library: Library) -> Faces:
    distinct = {id(card): card for card in library.all}  # Copies are one object, and a card is slow to hash.
    infos = {key: card_info(card, library.declared) for key, card in distinct.items()}
    return Faces(tuple(infos[id(card)] for card in library.all), icons(info.icon for info in infos.values()))


def card_info(card: Card, declared: Iterable[Stacking] = ()) -> CardInfo:
    """`declared` are the Stacking types that the game's packs add to the usual ones."""
    return CardInfo(
        name=card.name,
        kind=card.kind,
        rules=card.rules,
        flavor=card.flavor,
        icon=card.icon,
        tags=card.tags,
        level=card.level,
        treasures=card.treasures,
        levels=card.levels,
        bad_stuff=card.bad_stuff,
        gold=card.gold,
        bonus=card.bonus,
        big=card.big,
        slot=card.slot,
        type=card.type,
        rank=card.rank,
        epic=card.epic,
        deck=card.deck,
        badge=_badge(card),
        abilities=tuple(_ability_info(ability) for ability in card.program.abilities),
        stacks=_stacks(card, declared),
        hue=card.hue,
        manual=card.manual,
    )


def _ability_info(ability: Ability) -> AbilityInfo:
    name, text = ability.name, ability.text
    for effect in ability.effects:
        if isinstance(effect, fx.StealItem):
            return AbilityInfo(name, text, "steal")
        if isinstance(effect, fx.StealFromHand):
            return AbilityInfo(name, text, "steal_from_hand")
        if isinstance(effect, fx.Escape) and effect.sacrifice:
            return AbilityInfo(name, text, "sacrifice")
        if isinstance(effect, fx.BeSpared):
            return AbilityInfo(name, text, "spare")
    return AbilityInfo(name, text)


def _stacks(card: Card, declared: Iterable[Stacking]) -> tuple[str, ...]:
    if card.kind != "monster":
        return ()
    alone = Library([card], declared)  # which knows the tags that a name implies
    return tuple(tag for tag in alone.faces[0].tags if tag in alone.stacking)


def _badge(card: Card) -> str:
    """What the card adds to a fight, if one plain figure says it."""
    if card.kind in ("monster", "curse", "seal", "room") or card.role:
        return ""
    figures = [card.bonus]
    bonuses = [rule for rule in card.program.standing if isinstance(rule, Bonus)]
    figures += [rule.amount for rule in bonuses if not rule.when and not rule.per_seal]
    extra = [rule for rule in card.program.standing if isinstance(rule, CombatDice)]
    dice = [rule.amount for rule in extra if not rule.when and not rule.monsters]
    abilities = card.program.abilities if card.kind in ("enhancer", "one_shot", "door", "treasure") else ()
    for effect in (effect for ability in abilities for effect in ability.effects):
        if isinstance(effect, fx.Double):
            return "×2"
        if isinstance(effect, fx.Enhance):
            figures.append(effect.strength)
        elif isinstance(effect, fx.Boost):
            (dice if effect.dice else figures).append(effect.amount)
    badges = [f"{figure:+d}" for figure in figures if figure] + [f"{count:+d}d6" for count in dice if count]
    return badges[0].replace("-", "−") if badges else ""
