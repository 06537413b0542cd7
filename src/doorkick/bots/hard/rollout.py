"""Playing an imagined game on from one course of action, with `normal` in every seat."""

from random import Random
from typing import Final

from msgspec.structs import replace

from doorkick.bots.normal.bot import NormalBot
from doorkick.engine.moves import Move
from doorkick.engine.views import View
from doorkick.rules.frames import Turn
from doorkick.rules.game import RunningGame
from doorkick.rules.imagine import imagine

_MOST_MOVES: Final = 120
_THOUGHT: Final = 2
"""The work in a move that takes a view, where a forced one is 1. Each two moves to weigh add 1."""
GAMBLES: Final = ("kick", "loot", "trouble", "walk", "search", "engage", "rest")
"""The moves by which a turn goes on to something new."""
_DEALING: Final = ("pass", "trade", "unequip", "discard", "entrust")
_NORMAL: Final = NormalBot()


class Course:
    """A move, and what the seat will refrain from after it."""

    def __init__(
        self, move: Move, shunned: tuple[str, ...] = (), kept: tuple[int, ...] = (), gambles: bool = False
    ) -> None:
        self.move: Final = move
        self.shunned: Final = shunned
        """Kinds of move."""
        self.kept: Final = kept
        """Cards."""
        self.gambles: Final = gambles
        """The choice is among `GAMBLES`. Otherwise every course is scored short of one, to compare alike."""

    def next_move(self, view: View, rng: Random) -> Move:
        """As `normal` would go on, except that a price once named is held to."""
        move = instinct(without(view, self.shunned, self.kept), rng)
        if move.kind == "accept" and self.move.kind == "offer":
            for offer in view.offers:
                if offer.id == move.offer and offer.kind == "help" and offer.treasures < self.move.treasures:
                    return Move("decline", offer=offer.id)
        return move


def without(view: View, kinds: tuple[str, ...], cards: tuple[int, ...]) -> View:
    """The view with fewer moves listed. The first stays, since it is what lets the game go on."""
    if not kinds and not cards:
        return view
    rest = [move for move in view.moves[1:] if move.kind not in kinds and move.card not in cards]
    return replace(view, moves=(view.moves[0], *rest))


def world(view: View, rng: Random) -> RunningGame:
    """An imagined game, in which the rivals' moods are imagined too."""
    game = imagine(view, rng)
    assert isinstance(game, RunningGame)
    # A bot's whims follow from the turn's number. A person's cannot be foreseen, and so neither may these.
    game._state.turn_number += rng.randrange(1, 4) * len(view.seats)
    return game


def instinct(view: View, rng: Random) -> Move:
    return _NORMAL.choose(view, rng)


def play_on(game: RunningGame, seat: int, course: Course, rng: Random) -> int:
    """Until the turn ends, or is about to go on to something new. Returns the work done."""
    state = game._state
    turn = state.turn_number
    if course.move.kind in GAMBLES and not course.gambles:
        return 1
    game.apply(seat, course.move)
    work = 1
    for _ in range(_MOST_MOVES):
        if not state.stack or state.turn_number != turn:
            break
        who = game.to_ask
        moves = game.moves(who)
        move = moves[0]
        work += 1
        if not is_obvious(game, who, moves):
            work += _THOUGHT + len(moves) // 2
            view = game.view(who)
            move = course.next_move(view, rng) if who == seat else instinct(view, rng)
        if move.kind in GAMBLES:
            break
        game.apply(who, move)
    return work


def is_obvious(game: RunningGame, seat: int, moves: list[Move]) -> bool:
    """Whether the seat can only wait, or has nothing to add to somebody else's turn."""
    if moves[0].kind != "pass":
        return len(moves) == 1 and moves[0].pick is None
    state = game._state
    is_quiet = isinstance(state.stack[-1], Turn) and not state.seats[seat].fresh
    return all(move.kind in _DEALING or (is_quiet and move.kind == "play") for move in moves)
