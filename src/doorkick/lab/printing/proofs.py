"""What one print run keeps track of: its fonts, its progress, and what did not print well."""

import unicodedata
from collections.abc import Callable
from typing import Final

from doorkick.lab.printing.fonts import Fonts

CREDIT: Final = "Made with Doorkick. Icons from game-icons.net, CC BY 3.0, recoloured and outlined."
SMALLEST_POINTS: Final = 5.0
_MOST_LISTED: Final = 8


class Proofs:
    def __init__(self, fonts: Fonts, total: int, on_progress: Callable[[int, int], None] | None) -> None:
        self.fonts = fonts
        self.subject = ""
        """The name of what is being drawn."""
        self._done = 0
        self._total = total
        self._on_progress = on_progress
        self._missing: dict[str, dict[str, None]] = {}
        self._tiny: dict[str, float] = {}

    def advance(self, pieces: int) -> None:
        self._done += pieces
        if self._on_progress:
            self._on_progress(self._done, self._total)

    def note_missing(self, character: str) -> None:
        self._missing.setdefault(self.subject, {})[character] = None

    def note_size(self, points: float) -> None:
        if points < SMALLEST_POINTS:
            self._tiny[self.subject] = points

    def warnings(self) -> tuple[str, ...]:
        missing = [
            f'"{name}": no font has {_listed(list(characters))}. An empty box is printed instead.'
            for name, characters in self._missing.items()
        ]
        tiny = [
            f'"{name}": its text fits only at {points:.1f} points, which is hard to read. Shorten it.'
            for name, points in self._tiny.items()
        ]
        return (*missing, *tiny)


def _listed(characters: list[str]) -> str:
    shown = [
        f"{each} (U+{ord(each):04X})" if unicodedata.category(each)[0] != "C" else f"U+{ord(each):04X}"
        for each in characters[:_MOST_LISTED]
    ]
    more = len(characters) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")
