"""The best that a character can wear."""

from itertools import combinations
from typing import Final

from doorkick.bots.normal.appraisal import RUNNING, STRENGTH, appraise
from doorkick.bots.normal.character import Character
from doorkick.cards.terms import SHIP, STEED
from doorkick.engine.moves import NONE
from doorkick.rules.carrying import BIG_ITEMS
from doorkick.rules.gear import HANDS

_HABIT: Final = 0.001
"""What is worn already wins a tie, so that changing clothes comes to an end."""
_NEARLY_EPIC: Final = 2
_ANY_NUMBER: Final = 99


class Outfit:
    def __init__(self, value: float, worn: list[int], held: int) -> None:
        self.value: Final = value
        self.worn: Final = worn
        self.held: Final = held
        """What the Hireling holds, beside `worn`."""


def value_in_force(who: Character, card: int) -> float:
    """With that of its enhancers."""
    appraisal = appraise(who.faces[card])
    value = who.board.edge * who.bonus(card) + appraisal.lasting
    if who.board.doom is not None:
        late = appraisal.alone + (1 if appraisal.closes_seals else 0)
        value += appraisal.among_seals + late * (who.board.edge - STRENGTH)
    if who.board.state.epic:
        short = (who.view.winning_level + 1) // 2 - who.level
        if short <= 0:
            value += appraisal.when_epic
        elif short <= _NEARLY_EPIC:
            value += 0.5 * (appraisal.when_epic + STRENGTH * appraisal.epic_bonus)
    if who.attached:
        for enhancer in who.enhancers(card):
            value += value_in_force(who, enhancer)
    return value


def holder(who: Character) -> int:
    """The card in play that is next to be given an Item, or NONE."""
    found = NONE
    for card in who.standing:
        if who.faces[card].holds_item and (found == NONE or load(who, card) == NONE):
            found = card
    return found


def load(who: Character, bearer: int) -> int:
    for item, by in who.freed.items():
        if by == bearer:
            return item
    return NONE


def big_item_limit(who: Character) -> int:
    return _room(who)["big"]


def _room(who: Character) -> dict[str, int]:
    """Hands, Big Items and slots. An Item that cramps its own slot is left out, or it would go on and off."""
    room = {"hands": HANDS, "big": BIG_ITEMS}
    for traits in who.traits:
        if "any_big_items" in traits.perks:
            room["big"] += _ANY_NUMBER
        for rule in traits.capacities:
            if rule.amount > 0 or not any(
                who.faces[card].traits is traits and _slot(who, card) == rule.what for card in who.worn
            ):
                room[rule.what] = room.get(rule.what, 1) + rule.amount
    if who.view.board is not None:
        # More Big Items only slow a munchkin, but with fewer Moves than usual a locked door is a wall.
        here = [rule.amount for rule in who.faces[who.room].traits.capacities if rule.what == "move"]
        room["big"] += max(0, room.get("move", 1) - 1 - sum(here))
    return room


def _slot(who: Character, card: int) -> str:
    return "hands" if who.faces[card].hands else who.faces[card].slot


def best_outfit(who: Character, from_hand: list[int], can_shed: bool) -> Outfit:
    """From the table and these cards. Unless `can_shed`, a Big Item on the table keeps its place."""
    faces = who.faces
    bearer = holder(who)
    fixed = 0.0
    values: dict[int, float] = {}
    mounts: dict[int, float] = {}
    for card in who.items + from_hand:
        if faces[card].is_gear and who.can_use(card):
            value = value_in_force(who, card)
            if who.freed.get(card, bearer) != bearer:
                fixed += value
            else:
                (mounts if faces[card].is_mount else values)[card] = value + (
                    _HABIT if card in who.worn else 0.0
                )
    ranked = _best_first(values)
    room = _room(who)
    now = load(who, bearer)
    stuck = (
        [] if can_shed else [c for c in who.items if _is_big(who, c) and who.freed.get(c, bearer) == bearer]
    )
    choices = [now]
    if bearer != NONE:
        choices += [card for card in values if card != now and (faces[card].slot or faces[card].big)]
    best: Outfit | None = None
    for held in choices:
        carried = [card for card in stuck if card != held]
        if len(carried) > room["big"] and held != now:
            continue
        rest = [card for card in ranked if card != held]
        base = fixed + values.get(held, 0.0) - (0.0 if held == now else 10 * _HABIT)
        bigs = [card for card in rest if faces[card].big and card not in carried]
        surplus = len(bigs) - max(0, room["big"] - len(carried))
        for left_out in list(combinations(bigs[::-1], surplus)) if surplus > 0 else [()]:
            worn = _fill_slots(who, [card for card in rest if card not in left_out], values, room)
            value = base + _total(values, worn)
            if best is None or value > best.value:
                best = Outfit(value, worn, held)
    assert best is not None
    return _mounted(who, best, mounts, can_shed) if mounts else best


def _is_big(who: Character, card: int) -> bool:
    return who.faces[card].big and not who.faces[card].is_mount


def _total(values: dict[int, float], cards: list[int]) -> float:
    return sum([values[card] for card in cards], 0.0)


def _best_first(values: dict[int, float]) -> list[int]:
    return [card for _, card in sorted([(-value, card) for card, value in values.items() if value > 0])]


def _mounted(who: Character, outfit: Outfit, values: dict[int, float], can_shed: bool) -> Outfit:
    """With the best Steeds and Ships, whose modifier to Run Away replaces that of the Items."""
    ridden: list[int] = []
    for group in (STEED, SHIP):
        kept = [] if can_shed else [c for c in values if c in who.items and who.faces[c].retinue == group]
        others = [c for c in _best_first(values) if c not in kept and who.faces[c].retinue == group]
        ridden += kept + others[: max(0, who.role_limit(group) - len(kept))]
    value = outfit.value + _total(values, ridden)
    if any(appraise(who.faces[card]).running for card in ridden):
        value -= RUNNING * sum([appraise(who.faces[card]).running for card in outfit.worn])
    return Outfit(value, outfit.worn + ridden, outfit.held)


def _fill_slots(
    who: Character, ranked: list[int], values: dict[int, float], room: dict[str, int]
) -> list[int]:
    worn: list[int] = []
    filled: list[str] = []
    singles: list[int] = []
    doubles: list[int] = []
    for card in ranked:
        face = who.faces[card]
        if face.hands:
            (singles if face.hands == 1 else doubles).append(card)
        elif not face.slot or filled.count(face.slot) < room.get(face.slot, 1):
            filled.append(face.slot)
            worn.append(card)
    hands = max(0, room["hands"])
    best = singles[:hands]
    for count in range(1, min(len(doubles), hands // 2) + 1):
        wielded = doubles[:count] + singles[: hands - 2 * count]
        if _total(values, wielded) > _total(values, best):
            best = wielded
    return worn + best
