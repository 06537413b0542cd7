"""The rules behind the `Game` interface."""

from typing import Any

from doorkick.engine.asides import Aside
from doorkick.engine.chance import Chance
from doorkick.engine.events import SPECTATOR, Event
from doorkick.engine.game import Game, HostedGame
from doorkick.engine.library import Library
from doorkick.engine.moves import NONE, IllegalMove, Move
from doorkick.engine.views import TableView, View
from doorkick.rules import acting, asides, flow, invariants, legality, listing, revealing, saves, viewing
from doorkick.rules.state import Seat, State


class RunningGame:
    def __init__(self, state: State) -> None:
        self._state = state
        self._listed: tuple[Move, ...] = ()
        """The moves last listed in this position. They need no second look before they are made."""
        self._listed_for = NONE

    def _seat(self, number: int) -> Seat:
        seats = self._state.seats
        if not 0 <= number < len(seats):
            raise IllegalMove(f"There is no seat {number}: this game has seats 0 to {len(seats) - 1}.")
        return seats[number]

    @property
    def cards(self) -> Library:
        return self._state.library

    @property
    def players(self) -> int:
        return len(self._state.seats)

    @property
    def turn_number(self) -> int:
        return self._state.turn_number

    @property
    def over(self) -> bool:
        return not self._state.stack

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners

    @property
    def ending(self) -> str:
        return self._state.ending

    @property
    def waiting(self) -> tuple[int, ...]:
        return flow.waiting(self._state)

    @property
    def to_ask(self) -> int:
        return flow.to_ask(self._state)

    def moves(self, seat: int) -> list[Move]:
        moves = listing.moves(self._state, self._seat(seat))
        self._listed, self._listed_for = tuple(moves), seat
        return moves

    def default_move(self, seat: int) -> Move:
        return listing.default_move(self._state, self._seat(seat))

    def refusal(self, seat: int, move: Move) -> str | None:
        return legality.refusal(self._state, self._seat(seat), move)

    def reasons(self, seat: int) -> dict[int, str]:
        return listing.reasons(self._state, self._seat(seat))

    def apply(self, seat: int, move: Move) -> list[Event]:
        is_listed = seat == self._listed_for and any(move is each for each in self._listed)
        events = self._begin(None if is_listed else self.refusal(seat, move))
        acting.carry_out(self._state, self._seat(seat), move)
        return events

    def _begin(self, refusal: str | None) -> list[Event]:
        """The list that the coming move's events will go into."""
        if refusal:
            raise IllegalMove(refusal)
        self._listed = ()
        self._state.events = []
        self._state.firings = 0
        return self._state.events

    def view(self, seat: int) -> View:
        view = viewing.view(self._state, seat if seat == SPECTATOR else self._seat(seat).number)
        self._listed, self._listed_for = view.moves, seat
        return view

    def copy(self) -> "RunningGame":
        return RunningGame(self._state.copy())

    def dumps(self) -> bytes:
        return saves.dump(self._state)

    # For live tables

    @property
    def seed(self) -> str:
        return self._state.dice.seed

    def successor(self) -> "RunningGame":
        return RunningGame(self._state.successor())

    def aside_refusal(self, seat: int, aside: Aside) -> str | None:
        return asides.refusal(self._state, self._seat(seat), aside)

    def apply_aside(self, seat: int, aside: Aside) -> list[Event]:
        events = self._begin(self.aside_refusal(seat, aside))
        asides.carry_out(self._state, self._seat(seat), aside)
        return events

    def revealed(self, events: list[Event]) -> bool:
        return revealing.revealed(self._state, events)

    def chances(self) -> list[Chance]:
        return self._state.dice.drawn[:]

    def open_view(self) -> TableView:
        return viewing.open_view(self._state)

    def catalog(self) -> bytes:
        return saves.catalog(self._state.library)

    def dumps_apart(self) -> bytes:
        return saves.dump_apart(self._state)

    # Compiled classes cannot be pickled or copied field by field.

    def __copy__(self) -> "RunningGame":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "RunningGame":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return loads, (self.dumps(),)

    # For scenarios and tests: these show hidden cards.

    @property
    def dice_left(self) -> int:
        dice = self._state.dice
        return 0 if dice.loaded is None else len(dice.loaded) - dice.rolls

    def places(self) -> dict[str, list[int]]:
        return invariants.places(self._state)

    def faults(self) -> list[str]:
        return invariants.faults(self._state)


def loads(data: bytes | str) -> Game:
    """The game that `dumps` saved. Raises `ValueError` if the data is anything else."""
    return RunningGame(saves.load(data))


def loads_apart(data: bytes | str, catalog: bytes) -> HostedGame:
    """The game that `dumps_apart` saved, given its catalog."""
    return RunningGame(saves.load(data, catalog))
