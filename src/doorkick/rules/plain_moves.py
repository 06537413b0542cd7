"""Moves with no selection. The same few are listed again and again, so they are kept once made."""

from collections.abc import Callable
from typing import Final

from doorkick.engine.moves import Move, MoveKind, Side

KICK: Final = Move("kick")
LOOT: Final = Move("loot")
END: Final = Move("end")

_MOST_KEPT: Final = 1 << 14
_BATCH: Final = 128


class Numbered:
    """The moves of one kind that name a card, an offer or a question, and nothing else."""

    def __init__(self, make: Callable[[int], Move]) -> None:
        self._make: Final = make
        self._moves: list[Move] = []

    def of(self, number: int) -> Move:
        moves = self._moves
        if 0 <= number < len(moves):
            return moves[number]
        if not 0 <= number < _MOST_KEPT:
            return self._make(number)
        self._moves = moves + [self._make(each) for each in range(len(moves), number + _BATCH)]
        return self._moves[number]


PLAY: Final = Numbered(lambda card: Move("play", card))
TROUBLE: Final = Numbered(lambda card: Move("trouble", card))
EQUIP: Final = Numbered(lambda card: Move("equip", card))
UNEQUIP: Final = Numbered(lambda card: Move("unequip", card))
DISCARD: Final = Numbered(lambda card: Move("discard", card))
DROP: Final = Numbered(lambda card: Move("drop", card))
ACCEPT: Final = Numbered(lambda offer: Move("accept", offer=offer))
DECLINE: Final = Numbered(lambda offer: Move("decline", offer=offer))
WITHDRAW: Final = Numbered(lambda offer: Move("withdraw", offer=offer))
_FIRST_PASS: Final = Numbered(lambda question: Move("pass", question=question))


def passing(question: int, revision: int) -> Move:
    return Move("pass", question=question, revision=revision) if revision else _FIRST_PASS.of(question)


_PLACES: Final = 1 << 13
_AIMED: Final = [KICK] * _PLACES
"""There are too many of these to keep them all. Each has a place that its fields pick."""


def aimed(kind: MoveKind, card: int, ability: int, seat: int, on: int, side: Side) -> Move:
    place = (card * 53 + ability * 7 + seat + (on + 1) * 619 + len(side)) & (_PLACES - 1)
    move = _AIMED[place]
    same = move.card == card and move.kind == kind and move.ability == ability
    if not (same and move.seat == seat and move.on == on and move.side == side):
        move = _AIMED[place] = Move(kind, card, ability, seat, on, side)
    return move
