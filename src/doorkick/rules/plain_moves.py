"""Moves with no selection. The same few are listed again and again, so they are kept once made."""

from typing import Final

from doorkick.engine.moves import Move, MoveKind, Side

KICK: Final = Move("kick")
LOOT: Final = Move("loot")
END: Final = Move("end")


class ByCard:
    """The moves of one kind that name a card and nothing else."""

    def __init__(self, kind: MoveKind) -> None:
        self._kind: Final = kind
        self._moves: Final[dict[int, Move]] = {}

    def of(self, card: int) -> Move:
        move = self._moves.get(card)
        if move is None:
            move = self._moves[card] = Move(self._kind, card)
        return move


PLAY: Final = ByCard("play")
TROUBLE: Final = ByCard("trouble")
EQUIP: Final = ByCard("equip")
UNEQUIP: Final = ByCard("unequip")
DISCARD: Final = ByCard("discard")
DROP: Final = ByCard("drop")

_PLACES: Final = 1 << 13
_FEW_PLACES: Final = 64
"""An offer or a window is soon over, and a table that stays in the processor's cache is the quicker."""
_LATEST: Final = [KICK] * _PLACES
_ANSWERS: Final = [KICK] * _FEW_PLACES
_PASSES: Final = [KICK] * _FEW_PLACES
"""There are too many of these moves to keep them all. Each has a place that its fields pick."""


def aimed(kind: MoveKind, card: int, ability: int, seat: int, on: int, side: Side) -> Move:
    place = (card * 53 + ability * 7 + seat + (on + 1) * 619 + len(side)) & (_PLACES - 1)
    move = _LATEST[place]
    same = move.card == card and move.kind == kind and move.ability == ability
    if not (same and move.seat == seat and move.on == on and move.side == side):
        move = _LATEST[place] = Move(kind, card, ability, seat, on, side)
    return move


def about_offer(kind: MoveKind, offer: int) -> Move:
    place = (offer * 3 + len(kind)) & (_FEW_PLACES - 1)
    move = _ANSWERS[place]
    if move.offer != offer or move.kind != kind:
        move = _ANSWERS[place] = Move(kind, offer=offer)
    return move


def passing(question: int, revision: int) -> Move:
    place = question & (_FEW_PLACES - 1)
    move = _PASSES[place]
    if move.question != question or move.revision != revision or move is KICK:
        move = _PASSES[place] = Move("pass", question=question, revision=revision)
    return move
