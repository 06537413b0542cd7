"""The cells of a sheet, whatever its format, counted against the limits as they are read."""

from doorkick.packs.faults import Fault, PackError
from doorkick.packs.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED

Row = dict[int, str]
"""The cells that hold anything, by their column from 0."""

TOO_LARGE = f"Spreadsheets may come to at most {MAX_UNPACKED // 10**6} MB, unpacked."


class Spoiled(str):
    """A cell that holds no usable value, such as a formula's error. Its text says why."""


def refusal(file: str, message: str, line: int = 0) -> PackError:
    return PackError([Fault(file, line, message)])


class Allowance:
    """What is left of the limits, for all the files of one import."""

    def __init__(self) -> None:
        self.bytes = MAX_UNPACKED
        self.characters = MAX_UNPACKED
        self.rows = MAX_ROWS
        self.cells = MAX_CELLS

    def unpack(self, file: str, size: int) -> None:
        self.bytes -= size
        if self.bytes < 0:
            raise refusal(file, TOO_LARGE)


class Grid:
    def __init__(self, file: str, sheet: str, allowance: Allowance) -> None:
        self.file = file
        self.sheet = sheet
        self.hidden = False
        self.rows: dict[int, Row] = {}
        """Those that hold anything, by their number from 1."""
        self.notes: list[str] = []
        self.columns: set[int] = set()
        self._left = allowance

    def put(self, row: int, column: int, text: str) -> None:
        if not text.strip():
            return
        left = self._left
        left.rows -= row not in self.rows
        left.cells -= 1
        left.characters -= len(text)
        self.rows.setdefault(row, {})[column] = text
        self.columns.add(column)
        if left.rows < 0:
            raise refusal(self.file, f"Spreadsheets may have at most {MAX_ROWS:,} rows that hold anything.")
        if left.cells < 0:
            raise refusal(self.file, f"Spreadsheets may have at most {MAX_CELLS:,} cells that hold anything.")
        if left.characters < 0:
            raise refusal(self.file, TOO_LARGE)
        if len(self.columns) > MAX_COLUMNS:
            raise refusal(self.file, f"A sheet may have at most {MAX_COLUMNS} columns that hold anything.")

    def merge(self, first_row: int, last_row: int, column: int) -> None:
        """A cell that is merged downwards speaks for each of its rows that has anything else in it."""
        text = self.rows.get(first_row, {}).get(column, "")
        for row in range(first_row + 1, min(last_row, first_row + MAX_ROWS) + 1) if text else ():
            if row in self.rows:
                self.put(row, column, text)
            else:
                self._left.cells -= 1
                if self._left.cells < 0:
                    raise refusal(self.file, f"Spreadsheets may have at most {MAX_CELLS:,} merged cells.")
