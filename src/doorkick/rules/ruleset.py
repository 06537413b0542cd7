"""What one game adds to the rules that all share.

The shared rules know cards, characters, fights, help, flight and Charity. For what a turn holds, who can
reach whom and how the game ends, they ask `state.game`. The defaults here are those of a game with no board.
"""

from typing import TYPE_CHECKING, Any, Final

from doorkick.cards.dungeon import GameName
from doorkick.engine.asides import Adjust
from doorkick.engine.faces import Power
from doorkick.engine.moves import Move
from doorkick.engine.views import BoardView, Odds
from doorkick.rules.asked import Asked
from doorkick.rules.frames import Asking, Do, Frame
from doorkick.rules.records import Fight

if TYPE_CHECKING:
    from doorkick.rules.state import Seat, State

SAME_ROOM: Final = 0
ADJACENT: Final = 1
FAR: Final = 2


class Ruleset:
    def __init__(self, name: GameName, fewest: int, most: int, decks: int, save_type: Any) -> None:
        self.name: Final = name
        self.fewest: Final = fewest
        self.most: Final = most
        """Seats."""
        self.decks: Final = decks
        self.save_type: Final = save_type
        """The stored form, with this game's frames and board."""
        self.wins_by_level = True
        self.limits_big_items = True
        self.sells_items = True
        """Whether the `sell` move exists."""

    def set_up(self, state: "State") -> None:
        """Before the opening hands are dealt."""

    def opening_hand(self, state: "State") -> int:
        """How many cards of each back."""
        raise NotImplementedError

    def is_over(self, state: "State") -> bool:
        """Ends the game if the time has come."""
        raise NotImplementedError

    # The turn

    def begin_turn(self, state: "State", owner: "Seat") -> None:
        """The turn's window is on the stack, and what is queued here comes before it."""
        raise NotImplementedError

    def turn_moves(self, state: "State", owner: "Seat") -> list[Move]:
        """Those that take the turn forward, the default first."""
        raise NotImplementedError

    def list_free_moves(self, state: "State", seat: "Seat", moves: list[Move]) -> None:
        """The game's own moves that a seat may make while nothing is waiting to take effect."""
        raise NotImplementedError

    def why_not(self, state: "State", seat: "Seat", move: Move) -> str | None:
        """For `end`, and every kind of move that the shared rules do not know."""
        raise NotImplementedError

    def carry_out(self, state: "State", seat: "Seat", move: Move) -> None:
        raise NotImplementedError

    # Frames of its own

    def run(self, state: "State", frame: Frame) -> None:
        """A task, or a window in which everyone has passed."""
        raise NotImplementedError

    def ask(self, state: "State", frame: Asking) -> Asked:
        raise NotImplementedError

    def answer(self, state: "State", frame: Asking, move: Move) -> None:
        raise NotImplementedError

    def cause_of(self, frame: Asking) -> Frame | None:
        """The task that would put the question afresh, if its answers can change."""
        return None

    # Who reaches whom

    def distance(self, state: "State", seat: "Seat", other: "Seat") -> int:
        return SAME_ROOM

    def why_not_helper(self, state: "State", seat: "Seat") -> str | None:
        return None

    def helper_joins(self, state: "State", seat: "Seat") -> None:
        pass

    # Cards

    def why_not_ability(self, state: "State", seat: "Seat", card: int, power: Power) -> str | None:
        return None

    def ability_used(self, state: "State", seat: "Seat", card: int) -> None:
        pass

    def do(self, state: "State", frame: Do) -> bool:
        """Carries out an effect in the game's own way, or returns False to leave it to the shared rules."""
        return False

    def is_the_case(self, state: "State", seat: "Seat", fact: str) -> bool:
        return False

    def drop(self, state: "State", seat: "Seat", cards: list[int]) -> None:
        raise NotImplementedError

    def bury(self, state: "State", seat: "Seat") -> None:
        """The seat has just died."""
        raise NotImplementedError

    # A fight

    def assessed(self, state: "State", fight: Fight) -> Fight:
        """Given the fight with its totals worked out."""
        return fight

    def decide(self, state: "State") -> None:
        """Everyone has passed."""
        raise NotImplementedError

    def would_win(self, state: "State", fight: Fight, seat: "Seat") -> bool:
        """Whether winning the fight would win this munchkin the game."""
        raise NotImplementedError

    def clear_fight(self, state: "State", fight: Fight, won: bool) -> None:
        """Just before what is left of the fight's cards in the middle is discarded."""

    # The board

    def lying(self, state_board: object) -> list[int]:
        """The cards on the board."""
        return []

    def board_view(self, state: "State", viewer: int) -> BoardView | None:
        return None

    def odds(self, state: "State", fight: Fight, lead: int) -> Odds | None:
        return None

    def faults(self, state: "State") -> list[str]:
        return []

    def why_not_adjust(self, state: "State", correction: Adjust) -> str | None:
        return "Only Quest has Health, gold and Moves."

    def adjust(self, state: "State", correction: Adjust) -> None:
        raise NotImplementedError


RULESETS: Final[dict[str, Ruleset]] = {}
"""By name. The package fills it in as it is imported, since a game's rules lie above the shared ones."""
