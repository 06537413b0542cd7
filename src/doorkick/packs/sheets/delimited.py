"""Reads and writes CSV and its relatives."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from doorkick.packs.sheets import encodings
from doorkick.packs.sheets.grid import Allowance, Grid, refusal

_SEPARATORS = ",;\t|"
_STATED = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*[\r\n]+', re.IGNORECASE)
_BINARY = re.compile("[\0-\x08\x0e-\x1a]")
_SAMPLE_ROWS = 60


def read(data: bytes, file: str, encoding: str, left: Allowance, is_heading: Callable[[str], bool]) -> Grid:
    left.unpack(file, len(data))
    text, note = encodings.decode(data, file, encoding)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if len(_BINARY.findall(text[:4000])) > max(2, len(text[:4000]) // 25):
        raise refusal(file, "This is not a spreadsheet. Save it as CSV, TSV, xlsx or ods.")
    if stated := _STATED.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        sample = text.lstrip()[:100_000]
        separator = max(_SEPARATORS, key=lambda separator: _likeness(sample, separator, is_heading))
    grid = Grid(file, "", left)
    grid.notes += filter(None, [note])
    number = 0
    try:
        for number, cells in enumerate(_rows(text, separator, strict=separator in ",;"), 1):
            for column, cell in enumerate(cells):
                if cell:
                    grid.put(number, column, cell)
                    if "\n" in cell and _holds_rows(cell, separator, len(cells)):
                        raise csv.Error
    except csv.Error as error:
        if "field larger" in str(error):
            raise refusal(
                file, "A cell here is far too long, or a quote is never closed.", number + 1
            ) from None
        message = 'A quote in this row is not closed where its cell ends. Inside quotes, write " as "".'
        raise refusal(file, message, number + bool(error.args)) from None
    return grid


def _rows(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    if separator != "\t":  # Spaces between a closing quote and its separator would be a fault.
        text = re.sub(
            f'(?<=[^"{re.escape(separator)}]") +(?={re.escape(separator)}|\r?$)', "", text, flags=re.M
        )
    if not strict and not _is_well_quoted(
        text, separator
    ):  # Tabs and bars are often written without quoting.
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, quoting=csv.QUOTE_NONE)
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)


def _is_well_quoted(text: str, separator: str) -> bool:
    try:
        for _ in _rows(text, separator, strict=True):
            pass
    except csv.Error:
        return False
    return True


def _holds_rows(cell: str, separator: str, width: int) -> bool:
    """Two stray quotes make one cell of all the rows between them."""
    return cell.count(separator) >= max(width - 1, 4) and separator * 2 in cell


def _likeness(sample: str, separator: str, is_heading: Callable[[str], bool]) -> tuple[int, int]:
    """The most headings that this separator finds in one row, and then how many cells it makes."""
    rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
    first = [cells[:200] for cells in islice(filter(any, rows), _SAMPLE_ROWS)]
    headings = max((sum(map(is_heading, cells)) for cells in first if len(cells) > 1), default=0)
    return headings, sum(map(len, first))


def write(rows: list[list[str | int]], separator: str) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue().encode("utf-8-sig")  # Excel takes a file without the mark for a legacy encoding.
