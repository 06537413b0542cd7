"""One game, stepped by actions. Bots and forced moves are played through."""

from random import Random
from typing import Final

from doorkick.bots.bot import Bot
from doorkick.bots.randomly import RandomBot, choose_in
from doorkick.encoding.actions import Actions
from doorkick.encoding.composing import Composer
from doorkick.encoding.layout import Layout
from doorkick.encoding.observing import Observer
from doorkick.engine.moves import NONE, IllegalMove, Move
from doorkick.rules.frames import BeforeDraw, Window
from doorkick.rules.game import RunningGame

_TALK: Final = {"trade", "ask", "offer", "decline", "withdraw"}


class Episode:
    def __init__(
        self,
        actions: Actions,
        layout: Layout,
        game: RunningGame,
        bots: dict[int, tuple[Bot, Random]],
        most_turns: int,
        most_moves_in_a_turn: int,
    ) -> None:
        self._actions: Final = actions
        self.game: Final = game
        self._state: Final = game._state
        self._observer: Final = Observer(layout, self._state)
        self._bots: Final = bots
        self._most_turns: Final = most_turns
        self._most_moves: Final = most_moves_in_a_turn
        self.moves_in_turn = 0
        self.seat = NONE
        """Whose action is wanted. NONE once the game is over, or has gone on too long."""
        self._composer: Composer | None = None
        self.taken: list[int] = []
        """The actions so far of the move that is being made."""

    def advance(self) -> None:
        """Plays on until a seat without a bot has a choice."""
        game, state = self.game, self._state
        while state.stack and state.turn_number <= self._most_turns and self.moves_in_turn < self._most_moves:
            seat = game.to_ask
            listed = game.moves(seat)
            composer = Composer(self._actions, state, state.seats[seat], listed)
            move = composer.move
            if move is None and seat in self._bots:
                bot, rng = self._bots[seat]
                if isinstance(bot, RandomBot):
                    move = choose_in(game, seat, listed, rng)
                else:
                    move = bot.choose(game.view(seat), rng)
            if move is None:
                self.seat, self._composer = seat, composer
                return
            self._apply(seat, move)
        self.seat, self._composer = NONE, None

    def step(self, action: int) -> int:
        """Gives the next seat. Raises `IllegalMove`, and changes nothing, for an action that is masked."""
        composer = self._composer
        if composer is None or action not in composer.legal:
            raise masked(self._actions, action, [] if composer is None else composer.legal)
        composer.take(action)
        if composer.move is None:
            self.taken.append(action)
        else:
            self.taken = []
            self._apply(self.seat, composer.move)
            self.advance()
        return self.seat

    def _apply(self, seat: int, move: Move) -> None:
        state = self._state
        turn, kind = state.turn_number, move.kind
        # A pass that leaves others still to pass sets nothing off.
        is_talk = kind in _TALK or (kind == "pass" and self._others_may_pass(seat))
        self.game.apply(seat, move)
        self.moves_in_turn = self.moves_in_turn + 1 if state.turn_number == turn else 0
        if not is_talk:
            self._observer.forget()

    def _others_may_pass(self, seat: int) -> bool:
        state, top = self._state, self._state.stack[-1]
        assert isinstance(top, Window)
        return not isinstance(top, BeforeDraw) and top.passed | 1 << seat != (1 << len(state.seats)) - 1

    def observation(self, seat: int) -> bytearray:
        return self._observer.observe(seat, self._composer if seat == self.seat else None)

    def mask(self, seat: int) -> bytearray:
        composer = self._composer
        return mask_of(self._actions, composer.legal if composer is not None and seat == self.seat else [])


def mask_of(actions: Actions, legal: list[int]) -> bytearray:
    mask = bytearray(actions.size)
    for action in legal:
        mask[action] = 1
    return mask


def masked(actions: Actions, action: int, legal: list[int]) -> IllegalMove:
    if not 0 <= action < actions.size:
        return IllegalMove(f"There is no action {action}: they run from 0 to {actions.size - 1}.")
    allowed = ", ".join([f"{each} ({actions.names[each]})" for each in sorted(set(legal))])
    return IllegalMove(f"Action {action} ({actions.names[action]}) is masked. The mask allows: {allowed}.")
