"""The best that a character can wear."""

from typing import Final

from doorkick.bots.normal.appraisal import STRENGTH, appraise
from doorkick.bots.normal.character import Character
from doorkick.engine.moves import NONE

_HABIT: Final = 0.001
"""What is worn already wins a tie, so that changing clothes comes to an end."""


class Outfit:
    def __init__(self, value: float, worn: list[int], held: int) -> None:
        self.value: Final = value
        self.worn: Final = worn
        self.held: Final = held
        """What the Hireling holds, beside `worn`."""


def value_in_force(who: Character, card: int) -> float:
    return STRENGTH * who.bonus(card) + appraise(who.faces[card]).lasting


def holder(who: Character) -> int:
    """The card in play that can hold an Item, or NONE."""
    for card in who.standing:
        if who.faces[card].holds_item:
            return card
    return NONE


def held_item(who: Character) -> int:
    for item, by in who.freed.items():
        if who.faces[by].holds_item:
            return item
    return NONE


def best_outfit(who: Character, from_hand: list[int], can_shed: bool) -> Outfit:
    """From the table and these cards. Unless `can_shed`, a Big Item on the table keeps its place."""
    faces = who.faces
    fixed = 0.0
    values: dict[int, float] = {}
    for card in who.items + from_hand:
        if faces[card].is_gear and who.can_use(card):
            value = value_in_force(who, card)
            if who.is_cheated(card):
                fixed += value
            else:
                values[card] = value + (_HABIT if card in who.worn else 0.0)
    ranked = [card for _, card in sorted([(-value, card) for card, value in values.items() if value > 0])]
    any_big = who.has_perk("any_big_items")
    stuck = [] if can_shed or any_big else [c for c in who.items if faces[c].big and not who.is_cheated(c)]
    now = held_item(who)
    choices = [now]
    if holder(who) != NONE:
        choices += [card for card in values if card != now and (faces[card].slot or faces[card].big)]
    best = Outfit(-1.0, [], now)
    for held in choices:
        carried = [card for card in stuck if card != held]
        if len(carried) > 1 and held != now:
            continue
        rest = [card for card in ranked if card != held]
        base = fixed + values.get(held, 0.0) - (0.0 if held == now else 10 * _HABIT)
        bigs = [] if any_big else carried or [card for card in rest if faces[card].big]
        for big in bigs or [NONE]:
            worn = _fill_slots(who, [c for c in rest if any_big or c == big or not faces[c].big], values)
            value = base + sum([values[card] for card in worn])
            if value > best.value:
                best = Outfit(value, worn, held)
    return best


def _fill_slots(who: Character, ranked: list[int], values: dict[int, float]) -> list[int]:
    worn: list[int] = []
    filled: list[str] = []
    singles: list[int] = []
    double = NONE
    for card in ranked:
        face = who.faces[card]
        if face.hands == 1:
            if len(singles) < 2:
                singles.append(card)
        elif face.hands == 2:
            if double == NONE:
                double = card
        elif not face.slot or face.slot not in filled:
            filled.append(face.slot)
            worn.append(card)
    if double != NONE and values[double] > sum([values[card] for card in singles]):
        return [*worn, double]
    return worn + singles
