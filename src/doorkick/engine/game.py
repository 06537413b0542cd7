"""The one door into the rules, for pages, bots, scenarios and simulations alike."""

from typing import Protocol

from doorkick.engine.asides import Aside
from doorkick.engine.chance import Chance
from doorkick.engine.events import Event
from doorkick.engine.library import Library
from doorkick.engine.moves import Move
from doorkick.engine.views import TableView, View


class Game(Protocol):
    """A game in progress. It has no clock and does no I/O; the same seed and moves give the same game."""

    @property
    def cards(self) -> Library:
        """Every card in the game, by number."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def turn_number(self) -> int:
        """How many turns have begun. A turn is one seat's."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, in seat order."""

    @property
    def ending(self) -> str:
        """How the game ended, such as `level`; empty until it has."""

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats whose answer the game needs: those with an offer to answer, then in turn order."""

    @property
    def to_ask(self) -> int:
        """The seat to ask next when seats are asked one at a time.

        This is `waiting[0]`, except that each rival gets one chance to act before the kick and one before
        the turn ends, which it gives up with a pass. The game itself does not wait for those.
        """

    def moves(self, seat: int) -> list[Move]:
        """All that the seat may do now, whether or not it is waited on."""

    def default_move(self, seat: int) -> Move:
        """The answer of a seat that is waited on, or is `to_ask`, and does not care to choose."""

    def refusal(self, seat: int, move: Move) -> str | None:
        """Why the move would be refused, or None if it is legal."""

    def reasons(self, seat: int) -> dict[int, str]:
        """For each of the seat's cards that has no move of its own just now, why not."""

    def apply(self, seat: int, move: Move) -> list[Event]:
        """Make a move, or raise `IllegalMove`. The events are for all audiences: see `seen_by`."""

    def view(self, seat: int) -> View:
        """What the seat, or `SPECTATOR`, knows."""

    def copy(self) -> "Game":
        """An independent game that will play on identically."""

    def dumps(self) -> bytes:
        """The whole game, cards and secrets included, for `loads`."""


class HostedGame(Game, Protocol):
    """What a live table needs besides. This is not part of the public interface."""

    @property
    def seed(self) -> str:
        """In hexadecimal."""

    def copy(self) -> "HostedGame":
        """An independent game that will play on identically."""

    def successor(self) -> "HostedGame":
        """A copy on which to make the next move. After a pass, its views cost little."""

    def aside_refusal(self, seat: int, aside: Aside) -> str | None:
        """Why the aside would be refused, or None."""

    def apply_aside(self, seat: int, aside: Aside) -> list[Event]:
        """Make an aside, or raise `IllegalMove`."""

    def revealed(self, events: list[Event]) -> bool:
        """Whether a move from this position, with these events, used chance or showed anyone a card."""

    def chances(self) -> list[Chance]:
        """All that this object has drawn by chance since it was made, copied or loaded."""

    def open_view(self) -> TableView:
        """A spectator's view with every hand open."""

    def catalog(self) -> bytes:
        """The parsed cards, which are the same for every game of these packs."""

    def dumps_apart(self) -> bytes:
        """The game for `loads_apart`: as `dumps`, but naming its catalog by SHA-256."""
