"""Seating a user's own bot."""

import reprlib
import traceback
from random import Random

from msgspec import structs

from doorkick.bots import Bot
from doorkick.engine.game import Game
from doorkick.engine.moves import Move
from doorkick.engine.views import View


class BotFault(Exception):
    """A user's bot raised an exception or chose what it may not. The message is for its author."""


class Guest:
    """A user's bot, whose faults are told apart from the engine's."""

    def __init__(self, name: str, bot: Bot, game: Game) -> None:
        self._name, self._bot, self._game = name, bot, game

    def choose(self, view: View, rng: Random) -> Move:
        try:
            move: object = self._bot.choose(view, rng)
        except (Exception, SystemExit) as error:
            frames = error.__traceback__.tb_next if error.__traceback__ else None
            trace = "".join(traceback.format_exception(type(error), error, frames))
            raise self._fault(view, f"raised an exception.\n{trace.rstrip()}") from None
        if not isinstance(move, Move):
            raise self._fault(view, f"returned {reprlib.repr(move)}, which is not a Move.")
        if move in view.moves:
            return move
        try:
            refusal = self._game.refusal(view.seat, move)
        except (TypeError, OverflowError) as error:
            refusal = f"One of its fields has the wrong type: {error}"
        if refusal:
            changed = ", ".join(f"{field}={value!r}" for field, value in _changed(move))
            raise self._fault(view, f"chose an illegal move, Move({changed}). {refusal}")
        return move

    def _fault(self, view: View, what: str) -> BotFault:
        return BotFault(f"In seat {view.seat} on turn {self._game.turn_number}, {self._name} {what}")


def _changed(move: Move) -> list[tuple[str, object]]:
    values = [(field, getattr(move, field.name)) for field in structs.fields(Move)]
    return [
        (field.name, value)
        for field, value in values
        if value != field.default and field.name not in ("pick", "terms")
    ]
