"""The best that a character can wear.

Most of what the bot asks is what one Item more or less would be worth. So the gear is valued and ranked once,
and each such question only sets some of it aside and fills the slots again, making no lists.
"""

from itertools import combinations
from typing import Final

from doorkick.bots.normal.appraisal import RUNNING, appraise
from doorkick.bots.normal.character import Character
from doorkick.bots.normal.outfit import Room, holder, load, value_in_force
from doorkick.cards.terms import SHIP, STEED
from doorkick.engine.faces import Face
from doorkick.engine.moves import NONE

_HABIT: Final = 0.001
"""What is worn already wins a tie, so that changing clothes comes to an end."""
_UNDRESSED: Final = -1e9


class Outfit:
    def __init__(self) -> None:
        self.value = 0.0
        self.worn: list[int] = []
        self.held = NONE
        """What the Hireling holds, beside `worn`."""


class Garment:
    def __init__(self, card: int, face: Face, value: float, is_on_table: bool) -> None:
        self.card: Final = card
        self.face: Final = face
        self.value: Final = value
        self.is_on_table: Final = is_on_table
        self.is_gone = False
        """The question at hand supposes it sold, lost or traded."""
        self.is_left_out = False
        """The outfit at hand does without it."""

    def is_at_hand(self) -> bool:
        return not self.is_gone and not self.is_left_out


class Wardrobe:
    """The usable gear on a character's table, and among some cards of their hand."""

    def __init__(self, who: Character, from_hand: list[int]) -> None:
        self._room: Final = Room(who)
        self._bearer: Final = holder(who)
        self._load: Final = load(who, self._bearer) if who.freed else NONE
        self._fixed = 0.0
        """The value of what is beyond the limits for good."""
        self._garments: Final[list[Garment]] = []
        self._ranked: Final[list[Garment]] = []
        """Those worth wearing, best first."""
        self._mounts: list[Garment] | None = None
        for card in who.items:
            self._add(who, card, True)
        for card in from_hand:
            self._add(who, card, False)

    def _add(self, who: Character, card: int, is_on_table: bool) -> None:
        face = who.faces[card]
        if not face.is_gear or not who.can_use(card):
            return
        value = value_in_force(who, card)
        if who.freed and who.freed.get(card, self._bearer) != self._bearer:
            self._fixed += value
            return
        garment = Garment(card, face, value + (_HABIT if card in who.worn else 0.0), is_on_table)
        if face.is_mount:
            self._mounts = [*(self._mounts or []), garment]
            return
        self._garments.append(garment)
        if garment.value > 0:
            _rank(self._ranked, garment)

    def value_with(self, who: Character, gaining: list[int], losing: list[int]) -> float:
        """Of the best outfit after an exchange of Items that have no bearing on any other card."""
        count = len(self._garments)
        for garment in self._garments:
            garment.is_gone = garment.card in losing or garment.card in gaining
        for card in gaining:
            self._add(who, card, False)
        value = self.value(who)
        while len(self._garments) > count:
            added = self._garments.pop()
            if added.value > 0:
                self._ranked.remove(added)
        for garment in self._garments:
            garment.is_gone = False
        return value

    def value(self, who: Character) -> float:
        return self._dress(who, True, None) if self._mounts is None else self.best(who, True).value

    def best(self, who: Character, can_shed: bool) -> Outfit:
        """Unless `can_shed`, a Big Item on the table keeps its place."""
        outfit = Outfit()
        outfit.value = self._dress(who, can_shed, outfit)
        if self._mounts is not None:
            _mount(who, outfit, self._mounts, can_shed)
        return outfit

    def _dress(self, who: Character, can_shed: bool, outfit: Outfit | None) -> float:
        """The value of the best, over each Item that the Hireling could hold. It is laid out in `outfit`."""
        best = self._holding(who, self._load, can_shed, _UNDRESSED, outfit)
        if self._bearer != NONE:
            for garment in self._garments:
                is_limited = garment.face.slot or garment.face.big
                if is_limited and not garment.is_gone and garment.card != self._load:
                    best = self._holding(who, garment.card, can_shed, best, outfit)
        return best

    def _holding(
        self, who: Character, held: int, can_shed: bool, best: float, outfit: Outfit | None
    ) -> float:
        """`best`, or better if the Hireling's holding this allows it."""
        carried = 0 if can_shed else self._carried(who, held)
        if carried > self._room.big and held != self._load:
            return best
        base = self._fixed
        bigs = 0
        for garment in self._garments:
            garment.is_left_out = garment.card == held
            if garment.is_left_out and not garment.is_gone:
                base += garment.value
            elif garment.value > 0 and _is_optional_big(garment, can_shed):
                bigs += 1
        base -= 0.0 if held == self._load else 10 * _HABIT
        surplus = bigs - max(0, self._room.big - carried)
        if surplus <= 0:
            return self._improved(base, held, best, outfit)
        spare = [each for each in reversed(self._ranked) if _is_optional_big(each, can_shed)]
        for left_out in combinations(spare, surplus):
            for garment in spare:
                garment.is_left_out = garment in left_out
            best = self._improved(base, held, best, outfit)
        return best

    def _carried(self, who: Character, held: int) -> int:
        """The Big Items on the table that count against the limit, usable or not."""
        count = 0
        for card in who.items:
            face = who.faces[card]
            if face.big and not face.is_mount and card != held:
                count += 1 if who.freed.get(card, self._bearer) == self._bearer else 0
        return count

    def _improved(self, base: float, held: int, best: float, outfit: Outfit | None) -> float:
        worn: list[int] | None = None if outfit is None else []
        value = base + self._fill_slots(worn)
        if value <= best:
            return best
        if outfit is not None and worn is not None:
            outfit.worn, outfit.held = worn, held
        return value

    def _fill_slots(self, worn: list[int] | None) -> float:
        room = self._room
        headgear, armor, footgear = room.headgear, room.armor, room.footgear
        total = 0.0
        two_handers = 0
        for garment in self._ranked:
            face = garment.face
            if not garment.is_at_hand():
                continue
            if face.hands:
                two_handers += face.hands - 1
                continue
            if face.slot == "headgear":
                places = headgear = headgear - 1
            elif face.slot == "armor":
                places = armor = armor - 1
            elif face.slot == "footgear":
                places = footgear = footgear - 1
            else:
                places = 0
            if places >= 0:
                total += garment.value
                if worn is not None:
                    worn.append(garment.card)
        doubles = 0
        for count in range(1, min(two_handers, room.hands // 2) + 1):
            if self._wield(count, 0.0, None) > self._wield(doubles, 0.0, None):
                doubles = count
        return self._wield(doubles, total, worn)

    def _wield(self, doubles: int, total: float, worn: list[int] | None) -> float:
        """Add so many two-handed Items, and fill the other Hands with the rest."""
        total = self._take(2, doubles, total, worn)
        return self._take(1, self._room.hands - 2 * doubles, total, worn)

    def _take(self, hands: int, count: int, total: float, worn: list[int] | None) -> float:
        for garment in self._ranked:
            if count <= 0:
                break
            if garment.face.hands == hands and garment.is_at_hand():
                count -= 1
                total += garment.value
                if worn is not None:
                    worn.append(garment.card)
        return total


def _is_optional_big(garment: Garment, can_shed: bool) -> bool:
    return garment.face.big and garment.is_at_hand() and (can_shed or not garment.is_on_table)


def _rank(ranked: list[Garment], garment: Garment) -> None:
    """Put it in its place. Of equals, the lower number comes first."""
    place = len(ranked)
    ranked.append(garment)
    while place > 0:
        ahead = ranked[place - 1]
        if ahead.value > garment.value or (ahead.value == garment.value and ahead.card < garment.card):
            break
        ranked[place] = ahead
        place -= 1
    ranked[place] = garment


def _mount(who: Character, outfit: Outfit, mounts: list[Garment], can_shed: bool) -> None:
    """Add the best Steeds and Ships, whose modifier to Run Away replaces that of the Items."""
    ranked: list[Garment] = []
    for mount in mounts:
        if mount.value > 0:
            _rank(ranked, mount)
    ridden: list[Garment] = []
    for group in (STEED, SHIP):
        kept = [each for each in mounts if each.is_on_table and each.face.retinue == group and not can_shed]
        others = [each for each in ranked if each not in kept and each.face.retinue == group]
        ridden += kept + others[: max(0, who.role_limit(group) - len(kept))]
    outfit.value += sum([each.value for each in ridden], 0.0)
    if any(appraise(each.face).running for each in ridden):
        outfit.value -= RUNNING * sum([appraise(who.faces[card]).running for card in outfit.worn])
    outfit.worn += [each.card for each in ridden]


def best_outfit(who: Character, from_hand: list[int], can_shed: bool) -> Outfit:
    return Wardrobe(who, from_hand).best(who, can_shed)
