"""What a card is worth to one character, whether they have it or could get it."""

from typing import Final

from doorkick.bots.normal.appraisal import COIN, GOLD, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.outfit import best_outfit, value_in_force
from doorkick.cards import selectors as sel
from doorkick.engine.faces import Face

_JUNK: Final = 0.05
_HOARDING: Final = 1.6
"""How much dearer a weapon is once it may be needed to stop the win."""


def might(who: Character) -> float:
    """The value of the character's cards in force, dressed in the best that they own."""
    if who.might is None:
        total = best_outfit(who, who.hand, True).value
        for card in who.standing:
            total += value_in_force(who, card)
        who.might = total
    return who.might


def gold_value(who: Character, card: int) -> float:
    return who.gold(card) * GOLD * (0.2 if who.is_at_the_brink() else 1.0)


def coin_value(who: Character, gold: int) -> float:
    return gold * COIN * (0.2 if who.is_at_the_brink() else 1.0)


def worth(who: Character, card: int) -> float:
    if card not in who.worths:
        who.worths[card] = _usefulness(who, card) + gold_value(who, card)
    return who.worths[card]


def total_worth(who: Character, cards: list[int]) -> float:
    return sum([worth(who, card) for card in cards], 0.0)


def cheapest_first(who: Character, cards: list[int]) -> list[int]:
    return [card for _, card in sorted([(worth(who, card), card) for card in cards])]


def _usefulness(who: Character, card: int) -> float:
    face = who.faces[card]
    if face.is_gear:
        return _gear(who, card)
    if face.is_monster:
        return _monster(who, face)
    if card in who.standing or card in who.attached:
        return max(0.1, might(who) - might(who.changed([], [card]))) + (0.0 if face.is_role else 0.15)
    if face.is_role:
        return max(0.12, role_gain(who, card))
    if face.is_hireling and who.roles(face.retinue):
        return max(0.15, role_gain(who, card))
    if face.is_power:
        return _power(who, card)
    if face.attaches is not None:
        return _enhancer(who, card)
    if face.stays:
        return 0.3 + value_in_force(who, card) + (0.3 if face.frees_item or face.holds_item else 0.0)
    if who.is_at_the_brink() and any(power.gives_level for power in face.powers):
        return 0.25
    appraisal = appraise(face)
    return appraisal.spent * (_HOARDING if appraisal.is_weapon and _faces_a_winner(who) else 1.0)


def _faces_a_winner(who: Character) -> bool:
    """Whether a rival's next fight could be for the game."""
    view = who.view
    for number, seat in enumerate(view.seats):
        if number != who.seat and seat.level + 2 >= view.winning_level:
            return True
    return False


def _gear(who: Character, card: int) -> float:
    someday = 0.02 * max(0, who.faces[card].bonus)
    if not who.can_use(card):
        return someday
    if who.owns(card):
        return max(someday, might(who) - might(who.changed([], [card])))
    return max(someday, might(who.changed([card], [])) - might(who))


def _power(who: Character, card: int) -> float:
    """One that is beyond the character's Level has to wait, or to push out another."""
    face = who.faces[card]
    if any(who.faces[other].name == face.name for other in who.standing):
        return _JUNK
    short = face.rank + sum([who.faces[other].rank for other in who.standing]) - who.level
    return max(0.1, (might(who.changed([card], [])) - might(who)) / (1 + 0.5 * max(0, short)))


def _enhancer(who: Character, card: int) -> float:
    rule = who.faces[card].attaches
    assert rule is not None
    value = value_in_force(who, card)
    if value < 0:
        return -0.4 * value if rule.anyones else _JUNK
    return max(_JUNK, value * (1.0 if any(who.fitting(wanted) for wanted in rule.hosts) else 0.4))


def monster_strength(who: Character, face: Face) -> int:
    """Before it is met: its Level, with what the Seals and the character's own cards make of it."""
    seals = len(who.board.state.seals)
    total = face.level + seals
    for versus in face.foe_traits.versus:
        if who.holds(versus.who, versus.amount < 0):
            total += versus.amount * (seals if versus.per_seal else 1)
    for traits in who.traits:
        for lent in traits.monster_bonuses:
            if describes(lent.which, face):
                total += lent.amount
    return total


def describes(wanted: sel.Condition | None, monster: Face) -> bool:
    if isinstance(wanted, sel.AnyOf):
        return any(describes(each, monster) for each in wanted.conditions)
    return not isinstance(wanted, sel.Facing) or (
        wanted.least <= monster.level <= wanted.most and (not wanted.tag or wanted.tag in monster.tags)
    )


def _monster(who: Character, face: Face) -> float:
    """One that can be beaten is a level in waiting; a large one is a weapon for whoever can send it."""
    short = monster_strength(who, face) - who.view.seats[who.seat].strength
    if short < 0:
        return 0.4 + 0.04 * face.card.treasures + (0.5 if who.is_at_the_brink() else 0.0)
    if any(appraise(who.faces[card]).sends_monster for card in who.hand):
        return 0.1 + 0.012 * face.level
    return max(_JUNK, 0.25 - 0.03 * short)


def role_gain(who: Character, card: int) -> float:
    """What playing this character enhancer or Hireling would add, in place of an old one if need be."""
    face = who.faces[card]
    role = face.role or face.retinue
    held = who.roles(role)
    if face.is_role and any(who.faces[other].name == face.name for other in held):
        return 0.0
    if len(held) < who.role_limit(role):
        return might(who.changed([card], [])) - might(who)
    return max([might(who.changed([card], [old])) for old in held]) - might(who)


def exchange_gain(who: Character, gaining: list[int], losing: list[int]) -> float:
    """What swapping these Items would add."""
    gain = might(who.changed(gaining, losing)) - might(who)
    for card in gaining:
        gain += gold_value(who, card) + appraise(who.faces[card]).spent
    for card in losing:
        face = who.faces[card]
        gain -= gold_value(who, card) + appraise(face).spent if face.is_item else worth(who, card)
    return gain


def strength_lost(who: Character, other: Character) -> int:
    """How much of what `who` wears would stop counting, were they `other`."""
    return sum([who.bonus(card) - (other.bonus(card) if other.can_use(card) else 0) for card in who.worn])
