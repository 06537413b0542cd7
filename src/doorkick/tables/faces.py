"""Cards and icons, as a page is told of them."""

from collections.abc import Iterable

from doorkick.cards import effects as fx
from doorkick.cards.card import Card
from doorkick.cards.standing import Bonus
from doorkick.packs.icons import icon_body
from doorkick.tables.messages import AbilityInfo, CardInfo


def icons(names: Iterable[str]) -> dict[str, str]:
    return {name: body for name in sorted(set(names)) if (body := icon_body(name))}


def card_info(card: Card) -> CardInfo:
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
        abilities=tuple(AbilityInfo(ability.name, ability.text) for ability in card.program.abilities),
    )


def _badge(card: Card) -> str:
    """What the card adds to a fight, if one plain figure says it."""
    if card.kind in ("monster", "curse", "seal") or card.role:
        return ""
    figures = [card.bonus]
    bonuses = [rule for rule in card.program.standing if isinstance(rule, Bonus)]
    figures += [rule.amount for rule in bonuses if not rule.when and not rule.per_seal]
    abilities = card.program.abilities if card.kind in ("enhancer", "one_shot", "door", "treasure") else ()
    for effect in (effect for ability in abilities for effect in ability.effects):
        if isinstance(effect, fx.Double):
            return "×2"
        if isinstance(effect, fx.Enhance):
            figures.append(effect.strength)
        elif isinstance(effect, fx.Boost):
            figures.append(effect.amount)
    return next((f"{figure:+d}".replace("-", "−") for figure in figures if figure), "")
