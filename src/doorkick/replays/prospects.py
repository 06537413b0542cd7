"""Each seat's chance of winning through a recorded game, by `hard`'s model, and where it turned."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Final

import msgspec
from msgspec import Struct

from doorkick.bots.hard.model import chances
from doorkick.engine.events import SPECTATOR
from doorkick.engine.views import TableView
from doorkick.replays.recording import Plain, Recording, ReplayError, decode
from doorkick.replays.rereading import library_of

MOST_TURNING_POINTS: Final = 5
LEAST_SWING: Final = 50
_WHOLE: Final = 1000
_DAMAGE: Final = (ValueError, LookupError, TypeError, ArithmeticError)
"""A file may come from anyone, and name cards, seats and rooms that it does not have."""


class Standing(Struct, frozen=True):
    step: int
    """It holds from this one of the recording's steps on."""
    turn: int
    chances: tuple[int, ...]
    """By seat, in thousandths."""


class TurningPoint(Struct, frozen=True):
    step: int
    turn: int
    seat: int
    """The one whose chance moved most."""
    before: int
    after: int


class Prospects(Struct, frozen=True):
    standings: tuple[Standing, ...]
    turning_points: tuple[TurningPoint, ...]


def of_file(data: bytes) -> Prospects:
    """Raises `ReplayError`."""
    recording = decode(data)
    try:
        standings = tuple(_standings(recording))
    except _DAMAGE:
        standings = ()
    if not standings:
        raise ReplayError("This replay is damaged, or has cards that need a later Doorkick.")
    return Prospects(standings, turning_points(standings))


def _standings(recording: Recording) -> Iterator[Standing]:
    cards = library_of(recording.cards)
    for step, table in _tables(recording):
        try:
            view = msgspec.convert(table | {"seat": SPECTATOR, "moves": ()}, TableView)
            shares = tuple(round(_WHOLE * share) for share in chances(view, cards))
        except _DAMAGE:
            continue  # The one before holds a little longer.
        if len(shares) == len(recording.players):
            yield Standing(step, view.turn_number, shares)


def _tables(recording: Recording) -> list[tuple[int, Plain]]:
    """Each whole table with the number of its step, but for those of moves that were taken back."""
    tables: list[tuple[int, Plain]] = []
    told: list[int] = []
    board: Plain = {}
    for number, step in enumerate(recording.steps):
        table = step.table
        if table and table.get("board"):
            board = board | table["board"]
            table = table | {"board": board}
        if step.undo:
            undone = told.pop()
            while tables[-1][0] >= undone:
                tables.pop()
            continue
        if step.events:
            told.append(number)
        if table:
            tables.append((number, table))
    return tables


def turning_points(standings: Sequence[Standing]) -> tuple[TurningPoint, ...]:
    """The steps that moved a chance most, one to a turn. What swung back within the turn does not count."""
    found: list[tuple[int, TurningPoint]] = []
    # A step belongs to the turn in which it was made, though it may begin the next.
    for turn, within in groupby(pairwise(standings), key=lambda pair: pair[0].turn):
        pairs = list(within)
        final = pairs[-1][1].chances
        swings = [
            (_lasting(before, after, final[seat]), TurningPoint(new.step, turn, seat, before, after))
            for old, new in pairs
            for seat, (before, after) in enumerate(zip(old.chances, new.chances, strict=True))
        ]
        if turn:
            found.append(max(swings, key=lambda each: each[0]))
    found.sort(key=lambda each: -each[0])
    greatest = [point for swing, point in found[:MOST_TURNING_POINTS] if swing >= LEAST_SWING]
    return tuple(sorted(greatest, key=lambda point: point.step))


def _lasting(before: int, after: int, final: int) -> int:
    """How much of a change is still there at the end of the turn."""
    return max(0, min(after, final) - before, before - max(after, final))
