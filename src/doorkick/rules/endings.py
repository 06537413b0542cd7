"""The end of the game."""

from doorkick.engine.events import Event
from doorkick.engine.moves import NONE
from doorkick.rules.frames import Together
from doorkick.rules.state import State


def share_victory(state: State, frame: Together) -> None:
    if frame.helper != NONE and state.seats[frame.fighter].level >= state.winning_level:
        state.winners = (frame.helper,)


def is_reached(state: State) -> bool:
    """The card game ends here if someone has reached the winning Level."""
    if not state.is_won() or any(isinstance(frame, Together) for frame in state.stack):
        return False
    winners = [
        seat for seat in state.seats if seat.level >= state.winning_level or seat.number in state.winners
    ]
    declare(state, tuple([seat.number for seat in winners]), "level")
    return True


def declare(state: State, winners: tuple[int, ...], ending: str) -> None:
    state.winners = winners
    state.ending = ending
    state.phase = "over"
    state.stack = []
    state.fight = None
    state.offers = ()
    state.tell(Event("game_over", seats=winners, word=ending))
