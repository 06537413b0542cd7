"""What a card is worth to one character, whether they have it or could get it."""

from typing import Final

from doorkick.bots.normal.appraisal import COIN, GOLD, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.outfit import value_in_force
from doorkick.bots.normal.wardrobe import Wardrobe
from doorkick.cards import selectors as sel
from doorkick.engine.faces import Face

_JUNK: Final = 0.05
_NO_CARDS: Final[list[int]] = []
_HOARDING: Final = 1.6
"""How much dearer a weapon is once it may be needed to stop the win."""


def might(who: Character) -> float:
    """The value of the character's cards in force, dressed in the best that they own."""
    if who.might is None:
        who.might = _with_standing(who, _wardrobe(who).value(who))
    return who.might


def _wardrobe(who: Character) -> Wardrobe:
    if who.wardrobe is None:
        who.wardrobe = Wardrobe(who, who.hand)
    return who.wardrobe


def _with_standing(who: Character, total: float) -> float:
    for card in who.standing:
        total += value_in_force(who, card)
    return total


def might_after(who: Character, gaining: list[int], losing: list[int]) -> float:
    """`might(who.changed(gaining, losing))`, with no new character where the cards allow it."""
    if _are_loose(who, gaining) and _are_loose(who, losing) and not _minds_gear(who, gaining):
        return _with_standing(who, _wardrobe(who).value_with(who, gaining, losing))
    return might(who.changed(gaining, losing))


def _are_loose(who: Character, cards: list[int]) -> bool:
    return all(who.is_loose(card) for card in cards)


def _minds_gear(who: Character, gaining: list[int]) -> bool:
    if who.minds_gear is None:
        who.minds_gear = _any_minds_gear(who, who.body.play) or _any_minds_gear(who, who.hand)
    return who.minds_gear or _any_minds_gear(who, gaining)


def _any_minds_gear(who: Character, cards: list[int]) -> bool:
    return any(appraise(who.faces[card]).minds_gear for card in cards)


def gold_value(who: Character, card: int) -> float:
    return who.gold(card) * GOLD * (0.2 if who.is_at_the_brink() else 1.0)


def coin_value(who: Character, gold: int) -> float:
    return gold * COIN * (0.2 if who.is_at_the_brink() else 1.0)


def worth(who: Character, card: int) -> float:
    found = who.worths.get(card)
    if found is None:
        found = who.worths[card] = _usefulness(who, card) + gold_value(who, card)
    return found


def total_worth(who: Character, cards: list[int]) -> float:
    total = 0.0
    for card in cards:
        total += worth(who, card)
    return total


def cheapest_first(who: Character, cards: list[int]) -> list[int]:
    """Of equals, the lower number comes first. Sorting tuples would take several times as long."""
    ranked = cards.copy()
    for count, card in enumerate(cards):
        value, place = worth(who, card), count
        while place > 0:
            ahead = worth(who, ranked[place - 1])
            if ahead < value or (ahead == value and ranked[place - 1] <= card):
                break
            ranked[place] = ranked[place - 1]
            place -= 1
        ranked[place] = card
    return ranked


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
        return max(someday, might(who) - might_after(who, _NO_CARDS, [card]))
    return max(someday, might_after(who, [card], _NO_CARDS) - might(who))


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
    gain = might_after(who, gaining, losing) - might(who)
    for card in gaining:
        gain += gold_value(who, card) + appraise(who.faces[card]).spent
    for card in losing:
        face = who.faces[card]
        gain -= gold_value(who, card) + appraise(face).spent if face.is_item else worth(who, card)
    return gain


def strength_lost(who: Character, other: Character) -> int:
    """How much of what `who` wears would stop counting, were they `other`."""
    return sum([who.bonus(card) - (other.bonus(card) if other.can_use(card) else 0) for card in who.worn])
