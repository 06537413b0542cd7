"""The race between the Seventh Seal and the winning Level, and whom a Seal more or less would suit."""

from functools import lru_cache
from math import exp
from typing import Final

from doorkick.bots.normal.appraisal import STRENGTH, VICTORY, pace
from doorkick.engine.faces import SEAL
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE
from doorkick.engine.views import SealsView, View

_OPENERS_MET: Final = 1.6
"""How many cards a turn have the chance to open a Seal."""
_DEATHS: Final = 0.02
_TRUST: Final = 30
"""After so many turns, the pace of this game counts for as much as the cards suggest."""
_DREAD: Final = 2.0
"""What one Seal from the end costs a seat that is behind, however slim its hopes."""
_LAST_EDGE: Final = 1.2
"""What a +1 gains in worth with one Seal to go."""


class Doom:
    def __init__(self, view: View, seals: SealsView) -> None:
        self._view: Final = view
        self._seals: Final = seals
        self.open: Final = len(seals.open)
        self.left: Final = seals.last - self.open
        """How many more end the game."""
        self._to_go: Final = min([view.winning_level - seat.level for seat in view.seats]) / pace(view)
        rate = _opening_rate(view.cards) + (1 / 6 if "restless-seals" in view.rules else 0.0)
        rate = (_TRUST * rate + self.open) / (_TRUST + view.turn_number)
        self._expected: Final = rate * len(view.seats) * (0.9 * self._to_go + 0.7)
        self.chance: Final = self._chance(self.left)
        """That the game ends by the Seventh Seal."""
        self.looms: Final = self.left <= 3 and self.chance >= 0.4
        self._urgency: Final = self.chance * (self.open / (seals.last - 1)) ** 2
        self.edge: Final = STRENGTH + _LAST_EDGE * self._urgency
        """What a lasting +1 is worth. It leaves out who leads, so that changing clothes does not move it."""

    def _chance(self, left: int) -> float:
        """That so many Seals open before anyone has the winning Level."""
        if self.left > self._seals.deck:
            return 0.0
        term = exp(-self._expected)
        fewer = 0.0
        for count in range(left):
            fewer += term
            term *= self._expected / (count + 1)
        return 1.0 - fewer

    def _by_bonus(self, seat: int, left: int) -> float:
        """The more Seals there are to go, the less a lead counts."""
        return _share([float(bonus) for bonus in self._seals.bonuses], seat, 0.7 + 0.8 * left)

    def _prospects(self, seat: int, left: int) -> float:
        view = self._view
        ranks = [(0.85 * each.level + 0.15 * each.strength) / pace(view) for each in view.seats]
        by_level = _share(ranks, seat, 0.8 + 0.35 * self._to_go)
        chance = self._chance(left)
        value = VICTORY * (chance * self._by_bonus(seat, left) + (1 - chance) * by_level)
        behind = chance > 0 and seat not in self._seals.leaders
        return value - (_DREAD / float(3 ** (left - 1)) if behind else 0.0)

    def threat(self, seat: int) -> float:
        """From 0 to 1: how near the seat is to winning by its bonus."""
        return min(1.0, 1.3 * self._urgency * self._by_bonus(seat, self.left))

    def is_ended_by(self, opened: int) -> bool:
        return min(opened, self._seals.deck) >= self.left

    def winners(self, dying: int = NONE) -> tuple[int, ...]:
        if dying not in self._seals.leaders:
            return self._seals.leaders
        bonuses = self._seals.bonuses
        living = [seat for seat, each in enumerate(self._view.seats) if not each.dead and seat != dying]
        return tuple([seat for seat in living if all(bonuses[seat] >= bonuses[other] for other in living)])

    def cost(self, seat: int, opened: int, dying: int = NONE) -> float:
        """To this seat, of so many Seals opening; a negative number of them close."""
        if self.is_ended_by(opened):
            return -VICTORY if seat in self.winners(dying) else VICTORY
        opened = max(-self.open, min(opened, self._seals.deck))
        return self._prospects(seat, self.left) - self._prospects(seat, self.left - opened)


def _share(scores: list[float], seat: int, spread: float) -> float:
    """A seat's chance of coming first, when `spread` points are a fair lead."""
    best = max(scores)
    weights = [exp((score - best) / spread) for score in scores]
    return weights[seat] / sum(weights, 0.0)


@lru_cache(maxsize=16)
def _opening_rate(library: Library) -> float:
    """Seals a turn, by how many of the game's cards open one."""
    cards = [face for face in library.faces if face.deck != SEAL]
    return _DEATHS + _OPENERS_MET * len([face for face in cards if face.opens_seal]) / len(cards)
