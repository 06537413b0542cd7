"""Moves with no selection. The same few are listed again and again, so the latest ones made are kept."""

from typing import Final

from doorkick.engine.moves import NONE, Move, MoveKind, Side

_PLACES: Final = 4096
_KEPT: Final = [Move("kick")] * _PLACES
KICK: Final = Move("kick")
LOOT: Final = Move("loot")
END: Final = Move("end")


def of_card(kind: MoveKind, card: int) -> Move:
    return aimed(kind, card, 0, NONE, NONE, "")


def aimed(kind: MoveKind, card: int, ability: int, seat: int, on: int, side: Side) -> Move:
    place = (card * 11 + len(kind) + ability * 577 + seat * 919 + on * 37 + len(side) * 211) & (_PLACES - 1)
    move = _KEPT[place]
    same = move.card == card and move.kind == kind and move.ability == ability
    if not (same and move.seat == seat and move.on == on and move.side == side):
        move = _KEPT[place] = Move(kind, card, ability, seat, on, side)
    return move


def about_offer(kind: MoveKind, offer: int) -> Move:
    place = (offer * 3 + len(kind)) & (_PLACES - 1)
    move = _KEPT[place]
    if move.offer != offer or move.kind != kind:
        move = _KEPT[place] = Move(kind, offer=offer)
    return move


def passing(question: int, revision: int) -> Move:
    place = (question * 5 + revision * 733) & (_PLACES - 1)
    move = _KEPT[place]
    if move.question != question or move.revision != revision or move.kind != "pass":
        move = _KEPT[place] = Move("pass", question=question, revision=revision)
    return move
