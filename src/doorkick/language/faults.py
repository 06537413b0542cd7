"""What can be wrong with a card's text."""

from typing import NamedTuple


class TextFault(NamedTuple):
    """A fault in the characters from `start` up to `end`, with the nearest sentences that would be read."""

    start: int
    end: int
    message: str
    nearest: tuple[str, ...] = ()


class Refusal(Exception):
    """The words were understood, and cannot stand. Raised without a place, it gets that of its phrase."""

    def __init__(self, message: str, span: tuple[int, int] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.span = span


def one_of(choices: list[str]) -> str:
    """Joins choices as "a, b or c"."""
    return " or ".join(filter(None, [", ".join(choices[:-1]), choices[-1]]))
