"""Asking each seat's bot for its move, and counting what they do. It is here in order to be compiled."""

from collections.abc import Sequence
from random import Random
from typing import Final

from doorkick.bots.bot import Bot
from doorkick.bots.normal.bot import NormalBot
from doorkick.bots.normal.bystanding import is_sure_to_pass
from doorkick.bots.randomly import RandomBot, choose_in
from doorkick.engine.events import Event
from doorkick.engine.moves import Move
from doorkick.rules import flow, listing
from doorkick.rules.game import RunningGame

_NOT_CHOICES: Final = frozenset(
    ["equip", "unequip", "entrust", "trade", "ask", "offer", "withdraw", "decline", "drop"]
)
_USES: Final = frozenset(
    ["play", "use", "entrust", "curse", "fight", "join", "trigger", "seal_opens", "explore"]
)
"""The events whose card has been used. Drawing, selling and discarding are no use of a card."""
_A_JUMP: Final = 3
"""The places in the path of a `walk` event that has an exit."""


class Sitting:
    """One game among bots. `bots` and `rngs` go by seat."""

    def __init__(self, game: RunningGame, bots: Sequence[Bot], rngs: Sequence[Random]) -> None:
        self._game: Final = game
        self._bots: Final = list(bots)
        self._rngs: Final = list(rngs)
        self._forced = False
        """Whether the last move was."""
        self.decisions = 0
        self.choices = 0
        self.jumps = 0
        board = game.view(0).board
        # Every other room is explored before anyone stands in it.
        self.used: Final[set[int]] = set() if board is None else {room.card for room in board.rooms}

    def play_turn(self, most_moves: int) -> bool:
        """Whether the next turn began, or the game ended, within so many moves."""
        game, state = self._game, self._game._state
        turn = state.turn_number
        for _ in range(most_moves):
            seat = state.seats[game.to_ask]
            self.decisions += 1
            if isinstance(self._bots[seat.number], NormalBot) and is_sure_to_pass(state, seat):
                self.choices += 1 if listing.can_do_more_than_pass(state, seat) else 0
                flow.pass_for(state, seat)
                continue
            move = self._move_of(seat.number)
            self.choices += 1 if is_choice(move, self._forced) else 0
            self._note(game.apply(seat.number, move))
            if game.over or state.turn_number != turn:
                return True
        return False

    def _move_of(self, seat: int) -> Move:
        game, bot, rng = self._game, self._bots[seat], self._rngs[seat]
        # Listing moves is cheaper than building a view, and forced ones come in runs or as replies.
        if isinstance(bot, RandomBot) or self._forced or not game._state.is_open():
            moves = game.moves(seat)
            self._forced = is_forced(moves)
            if self._forced:
                return moves[0]
            if isinstance(bot, RandomBot):
                return choose_in(game, seat, moves, rng)
        view = game.view(seat)
        self._forced = is_forced(view.moves)
        if self._forced:
            return view.moves[0]
        if isinstance(bot, NormalBot):
            # Knowing the class makes this a direct call.
            return bot.choose(view, rng)
        return bot.choose(view, rng)

    def _note(self, events: list[Event]) -> None:
        for event in events:
            if event.kind in _USES:
                self.used.add(event.card)
            elif event.kind == "walk" and len(event.path) == _A_JUMP:
                self.jumps += 1


def is_choice(move: Move, forced: bool) -> bool:
    """Whether making this move counts among `choices`. `forced` is `is_forced` of the seat's moves."""
    return not forced and move.kind not in _NOT_CHOICES


def is_forced(moves: Sequence[Move]) -> bool:
    """Whether there is only one legal move, counting each selection as a move."""
    if len(moves) > 1 or moves[0].terms is not None:
        return False
    pick = moves[0].pick
    return pick is None or pick.most == 0 or pick.least == len(pick.cards)
