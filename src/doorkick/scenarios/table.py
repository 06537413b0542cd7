"""A scenario's game, and what each seat has been shown of it."""

from collections.abc import Iterable

from doorkick.engine.events import SPECTATOR, Event, seen_by
from doorkick.engine.moves import NONE, Move
from doorkick.engine.views import BoardView, Question, View
from doorkick.quest import setup as quest
from doorkick.rules.mentions import mentioned
from doorkick.rules.position import Position
from doorkick.rules.setup import arrange
from doorkick.scenarios.maps import Chart
from doorkick.scenarios.positions import QuestPosition
from doorkick.scenarios.words import SEATS


def seat_names(seats: Iterable[int]) -> str:
    return " ".join(SEATS[seat] for seat in sorted(seats) if seat != NONE) or "none"


class Table:
    """Every move of a scenario goes through `apply`, so that nothing shown to a seat is missed."""

    def __init__(self, position: Position, watched: Iterable[int]) -> None:
        if isinstance(position, QuestPosition):
            self.game, self.chart = quest.arrange(position, position.board), Chart(position.names)
        else:
            self.game, self.chart = arrange(position), Chart(())
        self.seen: dict[int, set[int]] = {seat: set() for seat in watched}
        self._look([])

    def apply(self, seat: int, move: Move) -> None:
        self._look(self.game.apply(seat, move))

    def _look(self, events: list[Event]) -> None:
        for seat, seen in self.seen.items():
            seen.update(mentioned(self.game.view(seat)))
            for event in seen_by(events, seat):
                seen.update(mentioned(event))

    @property
    def view(self) -> View:
        """What anyone can see."""
        return self.game.view(SPECTATOR)

    @property
    def board(self) -> BoardView:
        board = self.view.board
        assert board is not None
        return board

    @property
    def question(self) -> Question | None:
        return self.view.question

    def name(self, card: int) -> str:
        return self.game.cards[card].name

    def listing(self, cards: Iterable[int]) -> str:
        """The cards in brackets, with copies counted."""
        names = [self.name(card) for card in cards]
        counts = {name: names.count(name) for name in names}
        return " ".join(f"[{name}]" + (f" x{n}" if n > 1 else "") for name, n in counts.items()) or "nothing"

    def faces(self) -> dict[int, int]:
        """For each monster in the fight, the card that it is or is a copy of."""
        fight = self.view.fight
        return {monster.card: monster.face for monster in fight.monsters} if fight else {}
