"""Telling when a question or a cost leaves no real choice. Copies of a card count as one."""

from collections.abc import Iterator
from itertools import islice

from doorkick.engine.moves import Move
from doorkick.scenarios.table import Table


def only_answer(table: Table) -> tuple[int, Move] | None:
    """The seat that is being asked and its answer, if it has just one."""
    question = table.question
    if question is None or question.kind not in ("cards", "seat", "option", "place", "charity"):
        return None
    # Selling is a way out of giving up surplus Big Items, so there it is an answer too.
    kinds = ("give",) if question.kind == "charity" else ("choose", "sell")
    moves = [move for move in table.game.moves(question.seat) if move.kind in kinds]
    if len(moves) != 1:
        return None
    move = moves[0]
    if move.kind == "give" and move.pick:
        # How many go at a time makes no difference.
        forced = len(_alike(table, move.pick.cards)) == 1
    else:
        forced = has_one_selection(table, question.seat, move)
    return (question.seat, move) if forced else None


def has_one_selection(table: Table, seat: int, move: Move) -> bool:
    """Whether the listed move's own `cards` are the only ones that it could be made with."""
    if move.pick is None:
        return True
    groups = _alike(table, move.pick.cards)
    sizes = range(move.pick.least, min(move.pick.most, len(move.pick.cards)) + 1)
    tries = (move.picking(cards) for size in sizes for cards in _selections(groups, size))
    legal = (each for each in tries if table.game.refusal(seat, each) is None)
    return len(list(islice(legal, 2))) < 2


def _alike(table: Table, cards: tuple[int, ...]) -> list[list[int]]:
    faces = table.faces()
    groups: dict[str, list[int]] = {}
    for card in cards:
        groups.setdefault(table.name(faces.get(card, card)), []).append(card)
    return list(groups.values())


def _selections(groups: list[list[int]], size: int) -> Iterator[list[int]]:
    """Each way to take so many cards, where only the number taken from each group matters."""
    if size == 0:
        yield []
    elif size <= sum(map(len, groups)):
        for count in range(min(size, len(groups[0])), -1, -1):
            for rest in _selections(groups[1:], size - count):
                yield groups[0][:count] + rest
