"""Reads and writes Excel workbooks."""

import datetime
import io
import re
import warnings
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from doorkick.packs.sheets import archive
from doorkick.packs.sheets.cells import A_DATE, NOT_WORKED_OUT, formula_error, number_text
from doorkick.packs.sheets.grid import Allowance, Grid, Spoiled


class _Parser(WorkSheetParser):
    """A loaded worksheet fills in every gap and merged range. Its parser gives just the cells in the file."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        if formula is not None and not element.findtext(VALUE_TAG) and element.get("t") != "str":
            cell["value"] = NOT_WORKED_OUT
        return cell


def read(parts: dict[str, bytes], file: str, left: Allowance) -> list[Grid]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and extensions, which are not used.
        reader: Any = ExcelReader(archive.repack(parts), read_only=True, data_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        grids = {}
        for sheet, link in reader.parser.find_sheets():
            if link.target not in grids and "chartsheet" not in link.Type:
                grid = grids[link.target] = Grid(file, sheet.name, left)
                grid.hidden = sheet.state != "visible"
                _fill(grid, parts[link.target], reader)
        return list(grids.values())


def _fill(grid: Grid, part: bytes, reader: Any) -> None:
    dates = reader.wb._date_formats
    parser: Any = _Parser(io.BytesIO(part), reader.shared_strings, data_only=True, date_formats=dates)
    for number, cells in parser.parse():
        for cell in cells:
            if cell["value"] is not None:
                grid.put(number, cell["column"] - 1, _text(cell["value"], cell["data_type"]))
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        grid.merge(merged.min_row, merged.max_row, merged.min_col - 1)


def _text(value: object, data_type: str) -> str:
    if isinstance(value, Spoiled):
        return value
    if data_type == "e":
        return formula_error(str(value))
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return A_DATE
    if isinstance(value, int | float):
        return number_text(value)
    return str(value).replace("_x005F_x", "_x")


def write(rows: list[list[str | int]], widths: list[int]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "C2"
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    for row in rows:
        sheet.append([_cell(sheet, value, row is rows[0]) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _cell(sheet: Any, value: str | int, is_heading: bool) -> object:
    if isinstance(value, int) or not value:
        return None if value == "" else value
    # In a workbook, _x000D_ stands for a character, unless its underscore is written in the same way.
    cell = WriteOnlyCell(sheet, re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value))
    cell.data_type = "s"
    cell.number_format = "@"  # So "+3 against Elves" stays text when it is edited, too.
    if is_heading:
        cell.font = Font(bold=True)
    return cell
