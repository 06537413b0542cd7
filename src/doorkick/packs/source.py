"""A pack's file: its text, its TOML, and the line on which each key stands."""

import codecs
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from doorkick.packs.faults import Fault, PackError
from doorkick.packs.limits import MAX_BYTES, MAX_CARDS, MAX_NESTING

# Strings and comments, so that what looks like a key inside one is passed over. One that is never closed
# matches too, or the search for its end would begin again at every quote.
_PASSED_OVER = (
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?' r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|\#[^\n]*"
)
_NESTING = re.compile(rf"(?P<mark>[\[\]{{}}.,=\n])|{_PASSED_OVER}", re.DOTALL)
_SCAN = re.compile(
    r"""^[ \t]*\[\[?[ \t]*["']?(?P<table>[^\]\n"', ]+)["']?[ \t]*\]\]?[ \t]*(?=\#|$)"""
    r"""|^[ \t]*["']?(?P<key>[\w-][\w -]{0,80}?)["']?[ \t]*="""
    rf"|{_PASSED_OVER}",
    re.MULTILINE | re.DOTALL,
)
_MOST_BRACKETS = 6 * MAX_CARDS
"""A card opens one, and so does each of its lists."""
_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")


def read_bytes(path: Path, most: int) -> bytes:
    """One byte over `most` is read, which shows that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise PackError([Fault(str(path), 0, f"Cannot read this file: {error.strerror}.")]) from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path, MAX_BYTES), str(path))


def decode(data: str | bytes, file: str) -> str:
    def refuse(message: str, line: int = 0) -> PackError:
        return PackError([Fault(file, line, message)])

    if isinstance(data, str):
        data = data.encode(errors="surrogatepass")
    if len(data) > MAX_BYTES:
        raise refuse(f"A pack may have at most {MAX_BYTES:,} bytes.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refuse("This is not UTF-8 text. Save the file as UTF-8.", line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _landmarks(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each table header and key, with its line."""
    line, counted = 1, 0
    for match in _SCAN.finditer(text):
        if match["table"] or match["key"]:
            line += text.count("\n", counted, match.start())
            counted = match.start()
            yield match, line


class Lines:
    """tomllib keeps no positions, so they are found by a second, rougher reading."""

    def __init__(self, text: str) -> None:
        self._lines: dict[tuple[str, int, str], int] = {}
        seen: Counter[str] = Counter()
        table, number = "", 0
        for match, line in _landmarks(text):
            if match["table"]:
                table, number = match["table"], seen[match["table"]]
                seen[table] += 1
                self._lines.setdefault(("", 0, table), line)
            self._lines.setdefault((table, number, match["key"] or ""), line)

    def of(self, table: str, number: int, key: str) -> int:
        """The line of a key, or else of its table. The file's own keys are in table "", number 0."""
        places = (table, number, key), (table, number, ""), ("", 0, table)
        return next((self._lines[place] for place in places if place in self._lines), 0)


def _check_size(text: str, file: str) -> None:
    """Deep keys cost tomllib the square of their depth, and every faulty table costs a second reading."""
    depth = dots = tables = 0
    for match in _NESTING.finditer(text):
        if not (mark := match["mark"]):
            continue
        dots = dots + 1 if mark == "." else 0
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        tables += mark == "{" or (mark == "[" and depth == 1)
        if mark == "[" and text.startswith("\n[[", match.start() - 1):
            depth = 1  # A bracket that an earlier table left open is that table's fault alone.
        if tables > _MOST_BRACKETS:
            raise PackError([Fault(file, 0, f"A pack may have at most {MAX_CARDS:,} cards.")])
        if depth + dots > MAX_NESTING:
            message = f"This is too deeply nested: a pack may have at most {MAX_NESTING} levels."
            raise PackError([Fault(file, text.count("\n", 0, match.start()) + 1, message)])


def parse(text: str, file: str) -> tuple[dict[str, Any], list[Fault]]:
    """The file's tables. If its TOML is faulty, each table is read alone and a faulty one is left as None."""
    _check_size(text, file)
    try:
        return tomllib.loads(text), []
    except (ValueError, RecursionError) as error:
        whole = _syntax_fault(error, text, 1, file)
    tables: dict[str, Any] = {}
    faults = []
    headers = [(match.start(), line, match["table"]) for match, line in _landmarks(text) if match["table"]]
    ends = [start for start, _, _ in headers] + [len(text)]
    for (start, line, table), end in zip([(0, 1, ""), *headers], ends, strict=True):
        try:
            part = tomllib.loads(text[start:end])
        except (ValueError, RecursionError) as error:
            faults.append(_syntax_fault(error, text[start:end], line, file))
            part = {table: [None]} if table else {"format": None, "name": None}
        for key, value in part.items():
            if isinstance(value, list) and isinstance(tables.get(key), list):
                tables[key] += value
            else:
                tables[key] = value
    return tables, faults or [whole]


def _syntax_fault(error: Exception, text: str, first_line: int, file: str) -> Fault:
    place = _PLACE.search(str(error))
    if not place:
        return Fault(file, first_line, "This is not valid TOML: a value is too large or too deeply nested.")
    lines = text.rstrip("\n").split("\n")
    number = min(int(place[1]), len(lines)) if place[1] else len(lines)
    line = lines[number - 1]
    column = int(place[2]) - 1 if place[2] else len(line)
    reason = str(error)[: place.start()]
    message = f"This is not valid TOML: {reason[0].lower()}{reason[1:]}."
    if line[column : column + 1] in tuple("“”‘’"):
        message += ' Put text between straight quotes: "like this".'
    elif not (found := line[column : column + 1]).isascii() and not found.isprintable():
        message = f"This is not valid TOML: there is an invisible character here, U+{ord(found):04X}."
    elif reason == "Invalid value":
        message += " Text needs quotes, and true and false are in lower case."
    elif reason.startswith("Illegal character '\\n'"):
        message = "This is not valid TOML: the closing quote is missing."
    elif reason.startswith("Cannot overwrite"):
        message = "This is not valid TOML: this key is given twice."
    return Fault(file, first_line + number - 1, message, text=line, start=column, end=column + 1)
