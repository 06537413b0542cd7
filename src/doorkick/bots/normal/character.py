"""A seat as the viewer knows it, and as it would be with other cards. The rules answer questions about it."""

from typing import TYPE_CHECKING, Final

from doorkick.bots.normal.appraisal import appraise
from doorkick.bots.normal.board import Board
from doorkick.cards import selectors as sel
from doorkick.engine.faces import Face
from doorkick.engine.moves import NONE
from doorkick.engine.traits import OWN, Traits
from doorkick.engine.views import Sex
from doorkick.rules import character, conditions, levels, rolls, selection, strength
from doorkick.rules.state import Seat, State

if TYPE_CHECKING:
    from doorkick.bots.normal.wardrobe import Wardrobe


def _keep(cards: list[int], losing: list[int], kept: list[int]) -> None:
    for card in cards:
        if card not in losing:
            kept.append(card)


class Character:
    """Change its fields only before the first question is put to it."""

    def __init__(self, board: Board, seat: int, like: "Character | None" = None) -> None:
        view = board.view
        known = view.seats[seat]
        faces = view.cards.faces
        self.board: Final = board
        self.view: Final = view
        self.faces: Final[list[Face]] = faces
        self.seat: Final = seat
        self.level: Final = known.level
        self.sex: Sex = known.sex if like is None else like.sex
        self.room: int = board.state.seats[seat].room if like is None else like.room
        self.health: int = 0 if view.board is None else view.board.pawns[seat].health
        self.unseen: Final = known.doors + known.treasures - len(known.hand)
        self.hand: list[int] = []
        self.items: list[int] = []
        self.worn: list[int] = []
        self.standing: list[int] = []
        """Races, Powers, Hirelings and the other cards that are in force for as long as they are in play."""
        self.freed: dict[int, int] = {}
        self.attached: dict[int, int] = board.state.attached if like is None else like.attached
        """The whole table's enhancers, since they follow an Item that changes hands."""
        self.worths: Final[dict[int, float]] = {}
        """Kept by `worth`, as are the next three."""
        self.might: float | None = None
        self.wardrobe: Wardrobe | None = None
        self.minds_gear: bool | None = None
        self._body: Seat | None = None
        self._traits: list[Traits] | None = None
        if like is not None:
            return
        self._body = board.state.seats[seat]
        self.hand = list(known.hand)
        self.freed = self._body.freed
        for each in known.play:
            face = faces[each.card]
            if face.is_item and not face.is_hireling:
                self.items.append(each.card)
                if each.equipped:
                    self.worn.append(each.card)
            elif not face.is_curse and each.on == NONE:
                self.standing.append(each.card)

    def changed(self, gaining: list[int], losing: list[int]) -> "Character":
        """With some cards gone, and others added: Items to the hand, the rest into play."""
        other = Character(self.board, self.seat, self)
        for card in self.hand:
            if card not in losing and card not in gaining:
                other.hand.append(card)
        _keep(self.items, losing, other.items)
        _keep(self.worn, losing, other.worn)
        _keep(self.standing, losing, other.standing)
        if self.freed:
            other.freed = {it: by for it, by in self.freed.items() if it not in losing and by not in losing}
        if self.attached:
            other.attached = {card: host for card, host in self.attached.items() if card not in losing}
        for card in gaining:
            face = self.faces[card]
            (other.hand if face.is_item and not face.is_hireling else other.standing).append(card)
        return other

    def standing_in(self, room: int) -> "Character":
        """Under the rules of another room's card, or with NONE of no room."""
        if room == self.room:
            return self
        other = self.changed([], [])
        other.room = room
        return other

    def wounded(self, hits: int) -> "Character":
        other = self.changed([], [])
        other.health = self.health - hits
        other.might = self.might
        other.worths.update(self.worths)
        return other

    @property
    def purse(self) -> int:
        return self.board.state.seats[self.seat].gold

    def enhanced(self, enhancer: int, host: int) -> "Character":
        other = self.changed([], [enhancer])
        other.attached = {**other.attached, enhancer: host}
        return other

    @property
    def body(self) -> Seat:
        if self._body is None:
            real = self.board.state.seats[self.seat]
            body = Seat(self.seat, self.sex)
            body.level = self.level
            body.sex_changed = real.sex_changed or self.sex != real.sex
            body.lasting = real.lasting
            body.gold = real.gold
            body.room = self.room
            body.hand = self.hand
            body.freed = self.freed
            body.play = self._with_enhancers(self.standing + self.items)
            body.active = self._with_enhancers(self.standing + self.worn)
            self._body = body
        return self._body

    def _with_enhancers(self, cards: list[int]) -> list[int]:
        if not self.attached:
            return cards
        return cards + [card for card, host in self.attached.items() if host in cards]

    @property
    def traits(self) -> list[Traits]:
        """All the standing rules that hold for it, those of the Seal on top among them."""
        if self._traits is None:
            self._traits = character.traits(self.board.state, self.body)
        return self._traits

    @property
    def in_force(self) -> list[int]:
        return character.in_force(self.board.state, self.body)

    def enhancers(self, host: int) -> list[int]:
        return [card for card, on in self.attached.items() if on == host]

    def gold(self, card: int) -> int:
        gold = self.faces[card].gold
        if self.attached:
            for enhancer in self.enhancers(card):
                gold += self.faces[enhancer].gold
        return gold

    def owns(self, card: int) -> bool:
        return card in self.hand or card in self.body.play

    def room_to_rise(self) -> int:
        """The levels that can come by any means but a kill."""
        return levels.room_to_rise(self.board.state, self.body)

    def is_at_the_brink(self) -> bool:
        return not self.room_to_rise()

    def roles(self, role: str) -> list[int]:
        """Its character enhancers of a type, or its Hirelings."""
        faces = self.faces
        return [card for card in self.standing if faces[card].role == role or faces[card].retinue == role]

    def role_limit(self, role: str) -> int:
        return character.role_limit(self.board.state, self.body, role)

    def has_perk(self, perk: str) -> bool:
        return any(perk in each.perks for each in self.traits)

    def levels_for_death(self) -> int:
        """What it loses in place of dying; 0 if it dies."""
        for each in self.traits:
            if each.survives:
                return each.survives
        return 0

    def is_cheated(self, item: int) -> bool:
        return item in self.freed and self.faces[self.freed[item]].frees_item

    def is_loose(self, item: int) -> bool:
        """Whether it could come or go with no change to any limit, enhancer or Hireling."""
        if not appraise(self.faces[item]).is_self_contained or (self.freed and item in self.freed):
            return False
        return not self.attached or item not in self.attached.values()

    def _setting(self, card: int) -> State:
        """The table with no fight on it, if the card could tell the difference."""
        return self.board.state if self.faces[card].epic_traits.scope == OWN else self.board.calm

    def can_use(self, item: int) -> bool:
        for condition in self.faces[item].traits.usable_by:
            if not conditions.permits(self._setting(item), self.body, condition):
                return self.is_cheated(item)
        return True

    def bonus(self, card: int) -> int:
        """Outside any particular fight."""
        face = self.faces[card]
        if not face.epic_traits.bonuses:
            return face.bonus
        return strength.card_bonus(self._setting(card), self.body, card)

    def run_bonus(self, monster: int = NONE) -> int:
        return rolls.run_bonus(self.board.state, self.body, monster)

    def fitting(self, wanted: sel.Cards) -> list[int]:
        """The known cards that a selector means."""
        return selection.owned(self.board.state, self.body, (wanted,))

    def holds(self, condition: sel.Condition | None, helps: bool = True) -> bool:
        return condition is None or conditions.holds(self.board.state, self.body, condition, helps)
