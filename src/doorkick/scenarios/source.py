"""A scenario file's text, and the lines that its parts are on, which the TOML reader does not keep."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any, Final

from doorkick.scenarios.faults import BadWords

_SCENARIO: Final = re.compile(r"""\s*\[\[\s*["']?scenario["']?\s*\]\]""")


def read_toml(path: Path) -> tuple[dict[str, Any], "Span"]:
    """The file's tables and its lines. Raises `BadWords`, starting with the place."""
    try:
        data = path.read_bytes()
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = re.sub(r"\r\n?", "\n", data.decode("utf-16" if is_wide else "utf-8-sig"))
        lines = text.split("\n")
        return tomllib.loads(text), Span(lines, 0, len(lines))
    except OSError as error:
        raise BadWords(f"{path}: Cannot read the file: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadWords(f"{path}:{line}: This is not UTF-8 text. Save the file as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+)", str(error))
        raise BadWords(f"{path}:{at[1] if at else len(lines)}: This is not valid TOML: {error}.") from None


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
