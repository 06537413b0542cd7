"""The table as the viewer knows it, in the form that the rules read."""

from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.appraisal import STRENGTH
from doorkick.bots.normal.doom import Doom
from doorkick.engine.views import View
from doorkick.rules import saves
from doorkick.rules.game import RunningGame
from doorkick.rules.snapshots import OpenSeat, Recall, Secrets
from doorkick.rules.state import MOST_SEATS, Seat, State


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

    def rehearsal(self) -> RunningGame:
        """A game with no hidden card in it, for a move that will touch none."""
        state = self.state.copy()
        state.seen.extend([0] * len(state.faces))
        state.decks = [[] for _ in range(state.game.decks)]
        state.discards = [[] for _ in range(state.game.decks)]
        me = state.seats[self.view.seat]
        me.fresh = [card for card in self.view.recall.fresh if card in me.hand]
        return RunningGame(state)


class _KnownSeat:
    def __init__(self, shown: OpenSeat, hand: tuple[int, ...], seat: Seat) -> None:
        self.shown: Final = shown
        self.hand: Final = hand
        self.seat: Final = seat


_last_known: Final[list[_KnownSeat | None]] = [None] * (2 * MOST_SEATS)
"""Each seat as it was last built, for itself and for a rival. Views share what has not changed, and no one
changes a known state, so most seats need not be built again."""
_NO_SECRETS: Final = Secrets((), (), (), (), (), "")


def _known_state(view: View) -> State:
    recall: Recall = view.recall
    state = saves.assemble(view.cards, replace(recall.open, seats=()), _NO_SECRETS)
    for number, shown in enumerate(recall.open.seats):
        hand = view.seats[number].hand
        place = 2 * number + (1 if number == view.seat else 0)
        last = _last_known[place]
        if last is None or last.shown is not shown or last.hand != hand:
            secrets = Secrets((), (), (hand,) * (number + 1), (), (), "")
            last = _last_known[place] = _KnownSeat(shown, hand, saves.seat_from(number, shown, secrets))
        state.seats.append(last.seat)
    return state
