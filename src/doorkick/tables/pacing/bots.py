"""Asking a bot for its move."""

import random

from doorkick.bots import make_bot
from doorkick.engine.moves import IllegalMove, Move
from doorkick.tables.faults import log_fault
from doorkick.tables.table import Table


def choose(table: Table, seat: int) -> Move:
    """A legal move, even from a bot that fails."""
    game = table.game
    # Seeded by the seat's own count of moves, so that how quickly people click does not change its mind.
    rng = random.Random(f"{game.seed} bot {seat} {table.match.seats[seat].moves}")
    move = None
    try:
        move = make_bot(table.bot_at(seat)).choose(game.view(seat), rng)
        if reason := game.refusal(seat, move):
            raise IllegalMove(reason)
    except Exception:
        log_fault(table, "a bot failed to choose, and makes the default move", seat, move)
        return game.default_move(seat)
    return move
