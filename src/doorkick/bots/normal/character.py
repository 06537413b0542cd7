"""A seat as the viewer knows it, and as it would be with other cards."""

from typing import Final

from doorkick.cards import selectors as sel
from doorkick.engine.faces import Face
from doorkick.engine.moves import NONE
from doorkick.engine.views import View
from doorkick.rules.selection import fits


class Character:
    def __init__(self, view: View, seat: int) -> None:
        known = view.seats[seat]
        faces = view.cards.faces
        self.view: Final = view
        self.faces: Final[list[Face]] = faces
        self.seat: Final = seat
        self.level: Final = known.level
        self.sex: str = known.sex
        self.unseen: Final = known.doors + known.treasures - len(known.hand)
        self.hand: list[int] = list(known.hand)
        self.items: list[int] = []
        self.worn: list[int] = []
        self.standing: list[int] = []
        """Races, Classes and the other cards in play that are neither Items nor Curses."""
        self.freed: dict[int, int] = {}
        self.worths: Final[dict[int, float]] = {}
        """Kept by `worth`, as is `might`."""
        self.might = -1.0
        for each in known.play:
            face = faces[each.card]
            if face.is_item:
                self.items.append(each.card)
                if each.equipped:
                    self.worn.append(each.card)
                if each.freed_by != NONE:
                    self.freed[each.card] = each.freed_by
            elif not face.is_curse:
                self.standing.append(each.card)

    def changed(self, gaining: list[int], losing: list[int]) -> "Character":
        """With some cards gone, and others added: Items to the hand, the rest into play."""
        other = Character(self.view, self.seat)
        other.sex = self.sex
        other.hand = [card for card in self.hand if card not in losing and card not in gaining]
        other.items = [card for card in self.items if card not in losing]
        other.worn = [card for card in self.worn if card not in losing]
        other.standing = [card for card in self.standing if card not in losing]
        other.freed = {item: by for item, by in self.freed.items() if item not in losing and by not in losing}
        for card in gaining:
            (other.hand if self.faces[card].is_item else other.standing).append(card)
        return other

    def owns(self, card: int) -> bool:
        return card in self.hand or card in self.items or card in self.standing

    def is_at_the_brink(self) -> bool:
        """Whether only a kill can bring another level."""
        return self.level >= self.view.winning_level - 1

    def roles(self, role: str) -> list[int]:
        return [card for card in self.standing if self.faces[card].kind == role]

    def role_limit(self, role: str) -> int:
        limit = 1
        for card in self.standing + self.worn:
            traits = self.faces[card].traits
            limit = max([limit, *[rule.count for rule in traits.role_limits if rule.role == role]])
        return limit

    def has_perk(self, perk: str) -> bool:
        return any(perk in self.faces[card].traits.perks for card in self.standing + self.worn)

    def is_cheated(self, item: int) -> bool:
        return item in self.freed and self.faces[self.freed[item]].frees_item

    def can_use(self, item: int) -> bool:
        for condition in self.faces[item].traits.usable_by:
            if not self.holds(condition):
                return self.is_cheated(item)
        return True

    def bonus(self, card: int) -> int:
        face = self.faces[card]
        amount = face.bonus
        for rule in face.traits.bonuses:
            if self.holds(rule.when, rule.amount > 0):
                amount += rule.amount
        return amount

    def fitting(self, wanted: sel.Cards) -> list[int]:
        """The known cards that a selector means."""
        cards: list[int] = []
        if wanted.zone != "hand":
            cards += self.standing + (self.worn if wanted.equipped else self.items)
        if wanted.zone != "table" and not wanted.equipped:
            cards += self.hand
        return [card for card in cards if fits(self.faces[card], wanted)]

    def holds(self, condition: sel.Condition | None, helps: bool = True) -> bool:
        """As the rules judge it, except that what a view does not show counts as false."""
        if condition is None:
            return True
        if isinstance(condition, sel.Is):
            return self._counts_as(condition.name, helps)
        if isinstance(condition, sel.Not):
            return not self.holds(condition.condition, not helps)
        if isinstance(condition, sel.AnyOf):
            return any(self.holds(each, helps) for each in condition.conditions)
        if isinstance(condition, sel.AllOf):
            return all(self.holds(each, helps) for each in condition.conditions)
        if isinstance(condition, sel.LevelIs):
            return condition.least <= self.level <= condition.most
        if isinstance(condition, sel.Ranks):
            levels = [seat.level for seat in self.view.seats if not seat.dead] + [self.level]
            return self.level == (min(levels) if condition.end == "lowest" else max(levels))
        if isinstance(condition, sel.Has):
            return bool(self.fitting(condition.cards))
        if isinstance(condition, sel.Situation):
            return self._is_the_case(condition.fact)
        return False

    def _counts_as(self, name: str, helps: bool) -> bool:
        if name in ("male", "female"):
            return self.sex == name
        if name == "Human":
            return not self.roles("race")
        for card in self.standing:
            face = self.faces[card]
            if name in face.identities and (helps or not self._is_spared(face.kind)):
                return True
        return False

    def _is_spared(self, role: str) -> bool:
        return len(self.roles(role)) == 1 and any(
            role in self.faces[card].traits.no_drawbacks for card in self.standing
        )

    def _is_the_case(self, fact: str) -> bool:
        fight = self.view.fight
        if fact == "your_turn":
            return self.view.turn == self.seat
        if fight is None:
            return False
        if fact == "only_monster":
            return len(fight.monsters) == 1
        return fight.helper == NONE if fact == "alone" else fact == "losing" and not fight.winning
