"""What the guided game says over and above a table's messages."""

from typing import Literal

from doorkick.engine.moves import Move
from doorkick.tables.messages import Message

Spot = Literal["", "rivals", "totals", "wait"]
"""A part of the screen that the coach can point at."""


class Seek(Message, frozen=True, tag="seek"):
    """From the page, in place of `Hello` and at any time after: go to this step, or to 0 if there is none."""

    step: int


class Coach(Message, frozen=True, tag="coach"):
    """Follows each `Welcome` and `Update`."""

    step: int
    steps: int
    lesson: int
    """Counted from 1."""
    starts: tuple[int, ...]
    """The first step of each lesson."""
    title: str
    avatar: str
    text: str
    """Empty while the table plays on by itself."""
    move: Move | None
    """The move that the text asks for. With none, the page seeks the next step once the text is read."""
    spot: Spot
