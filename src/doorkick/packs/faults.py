"""What can be wrong with a pack, and how it is shown."""

import unicodedata
from collections.abc import Iterable

from msgspec import Struct

_CONTEXT = 70


class Fault(Struct, frozen=True):
    """One fault and its place. `line` counts from 1, and is 0 where the fault has none."""

    file: str
    line: int
    message: str
    card: str = ""
    key: str = ""
    text: str = ""
    """The text at fault, of which the characters from `start` up to `end` are meant."""
    start: int = 0
    end: int = 0
    nearest: tuple[str, ...] = ()

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        subject = ", ".join(filter(None, [self.card and f'"{self.card}"', self.key]))
        return self.under(": ".join(filter(None, [place, subject, self.message])))

    def under(self, heading: str) -> str:
        """The heading, then the text with its carets, then the nearest sentences."""
        lines = [heading]
        if self.text:
            lines += self._excerpt()
        if self.nearest:
            lines += ["  The nearest sentences:", *(f"    {sentence}" for sentence in self.nearest)]
        return "\n".join(map(printable, lines))

    def _excerpt(self) -> list[str]:
        first = max(0, self.start - _CONTEXT)
        last = min(self.end, self.start + _CONTEXT) + _CONTEXT
        before = ("…" if first else "") + self.text[first : self.start]
        rest = self.text[self.start : last] + ("…" if last < len(self.text) else "")
        carets = "^" * max(1, _width(self.text[self.start : min(self.end, last)]))
        return [f"    {before}{rest}".rstrip(), f"    {' ' * _width(before)}{carets}"]


class PackError(ValueError):
    """A pack cannot be used. Its text lists every fault."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def printable(text: str) -> str:
    """A pack's text must not steer the terminal. Each character stays one, so that carets line up."""
    return "".join(char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in text)


def _width(text: str) -> int:
    spacing = [char for char in printable(text) if not unicodedata.combining(char)]
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)


def did_you_mean(word: str, choices: Iterable[str], likeness: int = 60) -> str:
    from rapidfuzz import fuzz, process

    close = process.extractOne(word.casefold()[:100], list(choices), scorer=fuzz.ratio, score_cutoff=likeness)
    return f' Did you mean "{close[0]}"?' if close else ""
