"""A move with its reason."""

from collections.abc import Sequence
from random import Random
from typing import Final

from doorkick.bots.reasons import wording
from doorkick.bots.reasons.naming import Namer
from doorkick.bots.reasons.reason import Reason
from doorkick.bots.temperaments import Temperament
from doorkick.engine.moves import Move
from doorkick.engine.views import View


class Advice:
    """`names` are the seats' names, in seat order. Without them, a seat goes by its number."""

    def __init__(self, view: View, move: Move, reason: Reason, temperament: Temperament) -> None:
        self.move: Final = move
        self.reason: Final = reason
        self._view: Final = view
        self._temperament: Final = temperament

    def hint(self, names: Sequence[str] = ()) -> str:
        """What to do and why, for this seat's eyes alone."""
        return wording.hint(Namer(self._view, names), self.move, self.reason)

    def remark(self, names: Sequence[str], rng: Random) -> str | None:
        """What the bot says to the table once the move is made. Mostly it says nothing."""
        return wording.remark(Namer(self._view, names), self.move, self.reason, self._temperament, rng)


def looked_ahead(
    view: View, move: Move, temperament: Temperament, chance: float = 0.0, instead: float = 0.0
) -> Advice:
    """For a move found by search, with the chances of winning the game by it and by the obvious move."""
    better, worse = round(100 * chance), round(100 * instead)
    reason = Reason("better_odds", better, worse) if better > worse else Reason("looked_ahead")
    return Advice(view, move, reason, temperament)
