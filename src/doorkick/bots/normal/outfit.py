"""What a card in force is worth to a character, and how much room they have for gear."""

from typing import Final

from doorkick.bots.normal.appraisal import STRENGTH, appraise
from doorkick.bots.normal.character import Character
from doorkick.engine.moves import NONE
from doorkick.rules.carrying import BIG_ITEMS
from doorkick.rules.gear import HANDS

_NEARLY_EPIC: Final = 2
_ANY_NUMBER: Final = 99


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
    return Room(who).big


class Room:
    """Hands, Big Items and slots. An Item that cramps its own slot is left out, or it would go on and off."""

    def __init__(self, who: Character) -> None:
        self.hands = HANDS
        self.big = BIG_ITEMS
        self.headgear = 1
        self.armor = 1
        self.footgear = 1
        self._moves = 0
        for traits in who.traits:
            if traits.perks and "any_big_items" in traits.perks:
                self.big += _ANY_NUMBER
            for rule in traits.capacities:
                if rule.amount > 0 or not any(
                    who.faces[card].traits is traits and _slot(who, card) == rule.what for card in who.worn
                ):
                    self._widen(rule.what, rule.amount)
        if who.view.board is not None:
            # More Big Items only slow a munchkin, but with fewer Moves than usual a locked door is a wall.
            here = [rule.amount for rule in who.faces[who.room].traits.capacities if rule.what == "move"]
            self.big += max(0, self._moves - sum(here))

    def _widen(self, what: str, amount: int) -> None:
        self.hands += amount if what == "hands" else 0
        self.big += amount if what == "big" else 0
        self.headgear += amount if what == "headgear" else 0
        self.armor += amount if what == "armor" else 0
        self.footgear += amount if what == "footgear" else 0
        self._moves += amount if what == "move" else 0


def _slot(who: Character, card: int) -> str:
    return "hands" if who.faces[card].hands else who.faces[card].slot
