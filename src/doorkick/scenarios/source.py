"""A scenario file's text, and the lines that its parts are on, which the TOML reader does not keep."""

import re
from pathlib import Path
from typing import Any, Final

from doorkick.packs import PackError
from doorkick.packs.source import parse, read_text

_SCENARIO: Final = re.compile(r"""\s*\[\[\s*["']?scenario["']?\s*\]\]""")


def read_toml(path: Path) -> tuple[dict[str, Any], "Span"]:
    """The file's tables and its lines. Raises `PackError`, as for any other file of cards."""
    text = read_text(path)
    tables, faults = parse(text, str(path))
    if faults:
        raise PackError(faults)
    lines = text.split("\n")
    return tables, Span(lines, 0, len(lines))


class Span:
    """Some of a file's lines. Line numbers count from 1, and what is not found is put on the first."""

    def __init__(self, lines: list[str], start: int, end: int) -> None:
        self._lines = lines
        self._start = start
        self._end = end

    @property
    def first(self) -> int:
        return self._start + 1

    def scenarios(self, count: int) -> list["Span"]:
        starts = [n for n in range(self._start, self._end) if _SCENARIO.match(self._lines[n])]
        if len(starts) != count:
            return [self] * count
        ends = [*starts[1:], self._end]
        return [Span(self._lines, start, end) for start, end in zip(starts, ends, strict=False)]

    def key(self, key: str) -> "Span":
        """From where the key is set."""
        name = rf"""["']?{re.escape(key)}["']?\s*"""
        return self._from(rf"^\s*(?:{name}[=.]|\[+\s*(?:\w+\.)*{name}\])|[{{,.]\s*{name}=")

    def text(self, text: str) -> "Span":
        """From where the text stands alone on a line or between quotes."""
        return self._from(rf"""(?:^|["'])\s*{re.escape(text)}\s*(?:$|["'])""")

    def rest(self) -> "Span":
        return Span(self._lines, min(self._start + 1, self._end - 1), self._end)

    def _from(self, pattern: str) -> "Span":
        search = re.compile(pattern).search
        found = (n for n in range(self._start, self._end) if search(self._lines[n]))
        return Span(self._lines, next(found, self._start), self._end)
