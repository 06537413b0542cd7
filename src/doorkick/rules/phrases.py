"""Selectors and conditions in words, for prompts, labels and refusals."""

from functools import lru_cache
from typing import Final

from doorkick.cards import selectors as sel
from doorkick.cards.terms import TERMS, role_title

_KINDS: Final = {
    "card": "card",
    "door": "Door",
    "treasure": "Treasure",
    "item": "Item",
    "one_shot": "one-shot",
    "monster": "monster",
    "curse": "Curse",
    "race": "Race",
    "class": "Class",
    "character": "card",
}
_FACTS: Final = {
    "alone": "fighting alone",
    "losing": "losing a fight",
    "no_bonuses": "fighting with no bonuses",
    "only_monster": "facing a single monster",
    "your_turn": "taking your turn",
    "epic": "Epic",
    "odd_level": "of an odd Level",
    "hurt": "hurt",
    "entrance": "in the Entrance",
}


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOUaeiou' else 'a'} {noun}"


def noun(cards: sel.Cards, count: int = 1) -> str:
    """Such as "Small Items"."""
    is_term = cards.kind == "card" and cards.tag in TERMS
    kind = cards.tag if is_term else _KINDS[cards.kind]
    if count != 1:
        kind = kind[:-1] + "ies" if kind.endswith("y") else kind + ("es" if kind.endswith("s") else "s")
    words = [cards.size.title(), "" if is_term else cards.tag, cards.name, cards.slot.title(), kind]
    price = f" worth {cards.least_gold:,} gold or more" if cards.least_gold else ""
    return (
        " ".join([word for word in words if word]) + price + (" in your hand" if cards.zone == "hand" else "")
    )


def monster(wanted: sel.Facing) -> str:
    limited = wanted.least > 1 or wanted.most < 999
    return a(f"{wanted.tag} monster".strip()) + (
        f" of {_levels(wanted.least, wanted.most)}" if limited else ""
    )


def being(condition: sel.Condition) -> str:
    """What one is when the condition holds: it completes "You are ..."."""
    if isinstance(condition, sel.Is):
        return condition.name if condition.name in ("male", "female") else a(condition.name)
    if isinstance(condition, sel.Not):
        return f"other than {being(condition.condition)}"
    if isinstance(condition, (sel.AnyOf, sel.AllOf)):
        joint = " or " if isinstance(condition, sel.AnyOf) else " and "
        return joint.join([being(each) for each in condition.conditions])
    if isinstance(condition, sel.LevelIs):
        return f"of {_levels(condition.least, condition.most)}"
    if isinstance(condition, sel.Ranks):
        return f"of the {condition.end} Level"
    if isinstance(condition, sel.ChangedSex):
        return "someone who has changed sex"
    if isinstance(condition, sel.Has):
        return f"the owner of {a(noun(condition.cards))}"
    if isinstance(condition, sel.Facing):
        return f"facing {monster(condition)}"
    if isinstance(condition, sel.Using):
        return f"using {condition.tag}"
    if isinstance(condition, sel.Purse):
        return f"the owner of {condition.least:,} gold"
    if isinstance(condition, sel.SealsOpen):
        return f"playing with {_seal_count(condition)} Seals open"
    return _FACTS[condition.fact]


# Listing a seat's moves asks for the reason against each that it leaves out, so these are kept.
@lru_cache(maxsize=4096)
def needs_role(role: str) -> str:
    return f"You need {a(role_title(role))} in play first."


@lru_cache(maxsize=4096)
def needs_discards(cards: sel.Cards, count: int) -> str:
    needed = noun(cards, count)
    return f"It takes {a(needed) if count == 1 else f'{count} {needed}'} to discard."


@lru_cache(maxsize=4096)
def takes_only(cards: sel.Cards) -> str:
    return f"It takes only {noun(cards, 2)}."


@lru_cache(maxsize=4096)
def requirement(condition: sel.Condition) -> str:
    """Such as "Only for a Human." or "Not for a player of the highest Level."."""
    negated = isinstance(condition, sel.Not)
    inner = condition.condition if isinstance(condition, sel.Not) else condition
    start = "Not" if negated else "Only"
    if isinstance(inner, sel.SealsOpen):
        return f"{start} while {_seal_count(inner)} Seals are open."
    if isinstance(inner, (sel.Situation, sel.Facing, sel.Using)):
        return f"{start} when you are {being(inner)}."
    words = being(inner)
    is_noun = words.split()[0] in ("a", "an", "the", "someone")
    return f"{start} for {words if is_noun else f'a player who is {words}'}."


def as_question(clause: str, about_another: bool) -> str:
    """A card's "may" clause, put to whoever may. In an `Each`, the card's "you" is somebody else."""
    words = clause.rstrip(". ").split()
    lowered = [word.lower() for word in words]
    start = lowered.index("may") + 1 if "may" in lowered else 0
    swaps = {"their": "your", "they": "you"} | ({"you": "them", "your": "their"} if about_another else {})
    return f"Do you want to {' '.join([swaps.get(word.lower(), word) for word in words[start:]])}?"


def short(condition: sel.Condition) -> str:
    """A few words for a sum of strength."""
    if isinstance(condition, sel.Is):
        return condition.name
    if isinstance(condition, sel.Using):
        return condition.tag
    if isinstance(condition, sel.Has):
        return noun(condition.cards)
    if isinstance(condition, sel.AnyOf):
        return "/".join([short(each) for each in condition.conditions])
    return "you"


def _seal_count(condition: sel.SealsOpen) -> str:
    if condition.least:
        return f"{condition.least} or more"
    return f"{condition.most} or fewer" if condition.most else "no"


def _levels(least: int, most: int) -> str:
    if least <= 1:
        return f"Level {most} or below"
    return f"Level {least} or above" if most >= 999 else f"Level {least} to {most}"
