"""The table as the viewer knows it, in the form that the rules read."""

from typing import Final

from doorkick.bots.normal.appraisal import STRENGTH
from doorkick.bots.normal.doom import Doom
from doorkick.engine.views import View
from doorkick.rules.saves import assemble
from doorkick.rules.snapshots import Secrets
from doorkick.rules.state import State


class Board:
    def __init__(self, view: View) -> None:
        self.view: Final = view
        self.state: Final = _known_state(view)
        """With no decks, and only the cards that the viewer can place. It is for asking, never playing."""
        self.doom: Final[Doom | None] = None if view.seals is None else Doom(view, view.seals)
        self.edge: Final[float] = STRENGTH if self.doom is None else self.doom.edge
        """What a lasting +1 is worth."""
        self._calm: State | None = self.state if view.fight is None else None

    @property
    def calm(self) -> State:
        """The same with no fight, for what a card is worth in the long run."""
        if self._calm is None:
            self._calm = _known_state(self.view)
            self._calm.fight = None
        return self._calm


def _known_state(view: View) -> State:
    hands = tuple([seat.hand for seat in view.seats])
    return assemble(view.cards, view.recall.open, Secrets((), (), hands, (), (), ""))
